//! Reading the user's own files, with errors that say where and why.

use std::fmt::{self, Display};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::text::{printable, tr};

pub(super) const MIB: u64 = 1 << 20;

/// Something wrong with a file, or with one line of it.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) struct FileError {
    pub path: PathBuf,
    pub line: Option<usize>,
    pub cause: String,
}

impl FileError {
    pub fn new(path: &Path, line: Option<usize>, cause: impl Display) -> Self {
        Self {
            path: path.to_owned(),
            line,
            cause: cause.to_string(),
        }
    }

    /// For a file whose folder is known already.
    pub fn without_folder(&self) -> Self {
        Self::new(
            self.path.file_name().unwrap_or_default().as_ref(),
            self.line,
            &self.cause,
        )
    }

    pub fn over_limit(path: &Path, limit: u64) -> Self {
        let size = limit / MIB;
        Self::new(
            path,
            None,
            tr!("the file is over the limit of {size} MiB", size),
        )
    }

    pub fn io(path: &Path, error: &io::Error) -> Self {
        // The number after the system's own words helps no player.
        let words = error.to_string();
        Self::new(path, None, words.split(" (os error").next().unwrap_or(""))
    }
}

impl Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let file = printable(&self.path.to_string_lossy());
        let cause = &self.cause;
        f.write_str(&match self.line {
            Some(line) => tr!("{file}: line {line}: {cause}", file, line, cause),
            None => tr!("{file}: {cause}", file, cause),
        })
    }
}

pub(crate) fn read_at_most(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    let read = || -> io::Result<Option<Vec<u8>>> {
        let source: Box<dyn Read> = if path == Path::new("-") {
            Box::new(io::stdin())
        } else if fs::metadata(path)?.len() > limit {
            return Ok(None);
        } else {
            Box::new(File::open(path)?)
        };
        // Pipes and devices have no length to check beforehand.
        let mut bytes = Vec::new();
        let length = source.take(limit + 1).read_to_end(&mut bytes)?;
        Ok((length as u64 <= limit).then_some(bytes))
    };
    let bytes = read().map_err(|error| FileError::io(path, &error))?;
    bytes.ok_or_else(|| FileError::over_limit(path, limit))
}
