//! `maze check`.

use std::io::Write;
use std::path::PathBuf;

use crate::maze::Check;
use crate::play::to_the_end;
use crate::store;
use crate::terminal::output::with_spinner;
use crate::terminal::{Failure, Output};
use crate::text::{printable, tr};

/// A file that cannot be read is reported, and the rest are still checked.
pub(super) fn check(files: &[PathBuf], out: &mut Output) -> Result<(), Failure> {
    let mut outcome = Ok(());
    for path in files {
        let file = match store::open_maze(path) {
            Ok(file) => file,
            Err(error) => {
                log::error!("{error}");
                outcome = Err(Failure::BadLines);
                continue;
            }
        };
        let check = with_spinner(tr!("Solving"), || {
            to_the_end(|cancel| Check::of(&file.maze, cancel))
        });
        writeln!(out, "{}: {check}", printable(&path.to_string_lossy()))?;
        // Positions are as the file gives them.
        for (at, colour) in &check.lost_keys {
            let (key, row, column) = (colour.key_name(), at.row, at.col);
            writeln!(
                out,
                "  {}",
                tr!(
                    "Nobody can reach the {key} at {row} {column}.",
                    key,
                    row,
                    column
                )
            )?;
        }
        for at in &check.lost_ends {
            writeln!(
                out,
                "  {}",
                tr!(
                    "Nobody can reach the exit at {row} {column}.",
                    row = at.row,
                    column = at.col
                )
            )?;
        }
        out.flush()?;
    }
    outcome
}
