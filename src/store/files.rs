//! Opening and saving the user's own files, with errors that say where and why.

use std::fmt::{self, Display};
use std::fs::{self, File, Permissions};
use std::io::{self, Read, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use crate::bulls::{self, Streets};
use crate::maze::{self, Maze, Warning};
use crate::text::{printable, tr};

const MIB: u64 = 1 << 20;
pub(super) const DRAFT_PREFIX: &str = ".feria-draft-";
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

    pub fn io(path: &Path, error: &io::Error) -> Self {
        // The number after the system's own words helps no player.
        let words = error.to_string();
        Self::new(path, None, words.split(" (os error").next().unwrap_or(""))
    }
}

impl Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (file, cause) = (printable(&self.path.to_string_lossy()), &self.cause);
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

/// Reads a maze and logs its warnings. The path `-` is standard input.
pub(crate) fn open_maze(path: &Path) -> Result<MazeFile, FileError> {
    let reading = maze::read(&read_at_most(path, LARGEST_MAZE)?)
        .map_err(|error| FileError::new(path, Some(error.line), &error))?;
    log::info!("read the maze {path:?}");
    for warning in &reading.warnings {
        log::warn!("{}", FileError::new(path, Some(warning.line), warning));
    }
    Ok(MazeFile {
        maze: reading.maze,
        warnings: reading.warnings,
    })
}

/// A large file takes a while, so a window calls this off its main thread.
pub(crate) fn open_maze_to_play(path: &Path) -> Result<maze::OpenMaze, FileError> {
    let file = open_maze(path)?;
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    Ok(maze::OpenMaze::new(
        file.maze,
        maze::Source::File(path),
        file.warnings,
    ))
}

pub(crate) fn open_streets(path: &Path) -> Result<Streets, FileError> {
    let streets = bulls::read(&read_at_most(path, LARGEST_STREETS)?)
        .map_err(|error| FileError::new(path, Some(error.line), &error))?;
    log::info!("read the streets {path:?}");
    Ok(streets)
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
    bytes.ok_or_else(|| {
        let cause = tr!(
            "the file is over the limit of {size} MiB",
            size = limit / MIB
        );
        FileError::new(path, None, cause)
    })
}

/// Replaces a file whole or not at all, keeping its permissions and any link to it.
pub(crate) fn write_atomically(path: &Path, content: impl AsRef<[u8]>) -> Result<(), FileError> {
    let write = || -> io::Result<()> {
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let mut draft = tempfile::Builder::new()
            .prefix(DRAFT_PREFIX)
            .permissions(Permissions::from_mode(0o666))
            .tempfile_in(target.parent().unwrap_or(&target))
            // The draft's own name would only confuse.
            .map_err(|error| io::Error::from(error.kind()))?;
        if let Ok(old) = fs::metadata(&target) {
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.as_file_mut().write_all(content.as_ref())?;
        draft.as_file().sync_all()?;
        draft.persist(target)?;
        Ok(())
    };
    write().map_err(|error| FileError::io(path, &error))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn saving_goes_through_a_link_and_keeps_permissions() {
        let folder = tempfile::tempdir().unwrap();
        let (real, link) = (folder.path().join("real"), folder.path().join("link"));
        fs::write(&real, "old").unwrap();
        fs::set_permissions(&real, Permissions::from_mode(0o640)).unwrap();
        std::os::unix::fs::symlink(&real, &link).unwrap();

        write_atomically(&link, "new").unwrap();

        assert_eq!(fs::read_to_string(&real).unwrap(), "new");
        let mode = fs::metadata(&real).unwrap().permissions().mode();
        assert_eq!(mode & 0o777, 0o640);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }
}
