//! A theme's mistakes and warnings, as lines to read.

use crate::store::FileError;
use crate::text::{printable, tr};

/// A file with several has its path once, above them.
pub(in crate::ui) fn report(findings: &[FileError]) -> Vec<String> {
    let mut lines = Vec::new();
    for of_file in findings.chunk_by(|a, b| a.path == b.path) {
        if let [only] = of_file {
            lines.push(only.to_string());
            continue;
        }
        lines.push(format!(
            "{}:",
            printable(&of_file[0].path.to_string_lossy())
        ));
        for FileError { line, cause, .. } in of_file {
            let finding = match line {
                Some(line) => tr!("line {line}: {cause}", line, cause),
                None => cause.clone(),
            };
            lines.push(format!("  {finding}"));
        }
    }
    lines
}
