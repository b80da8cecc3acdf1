//! Opening the user's own files, with errors that say where and why.

use std::fmt::{self, Display};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::bulls::StreetFile;
use crate::maze::{self, Maze, Warning};
use crate::text::{abridged, printable, tr};

const MIB: u64 = 1 << 20;
pub(crate) const LARGEST_MAZE: u64 = 64 * MIB;
const LARGEST_STREETS: u64 = MIB;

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

pub(crate) struct MazeFile {
    pub maze: Maze,
    pub warnings: Vec<Warning>,
}

impl MazeFile {
    pub fn ready_to_play(self, path: &Path) -> maze::OpenMaze {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        maze::OpenMaze::new(self.maze, maze::Source::File(path), self.warnings)
    }
}

/// Reads a maze and logs its warnings. The path `-` is standard input.
/// `wall` holds the characters that are wall in a drawing, if the user has said.
pub(crate) fn open_maze(path: &Path, wall: Option<&str>) -> Result<MazeFile, FileError> {
    let reading = maze::read_with_wall(&read_at_most(path, LARGEST_MAZE)?, wall)
        .map_err(|error| FileError::new(path, Some(error.line), &error))?;
    log::info!("read the maze {path:?}");
    let describe =
        |warning: &Warning| FileError::new(path, Some(warning.line), warning).to_string();
    for line in abridged(
        reading.warnings.iter().map(describe),
        reading.warnings.len(),
    ) {
        log::warn!("{line}");
    }
    Ok(MazeFile {
        maze: reading.maze,
        warnings: reading.warnings,
    })
}

/// A large file takes a while, so a window calls this off its main thread.
pub(crate) fn open_maze_to_play(path: &Path) -> Result<maze::OpenMaze, FileError> {
    Ok(open_maze(path, None)?.ready_to_play(path))
}

pub(crate) fn open_streets(path: &Path) -> Result<StreetFile, FileError> {
    let file = StreetFile::read(&read_at_most(path, LARGEST_STREETS)?)
        .map_err(|error| FileError::new(path, Some(error.line), &error))?;
    log::info!("read the streets {path:?}");
    Ok(file)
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
