//! Opening and writing the files of mazes and streets.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::files::{FileError, MIB, read_at_most};
use super::replace::replace_file;
use crate::bulls::{BullsGame, FileOptions, Origin, StreetFile};
use crate::design::{Design, Format};
use crate::maze::{self, Legend, OpenMaze, Source, UnclearDrawing, Warning};
use crate::share::Start;
use crate::text::{abridged, file_stem, tr};

pub(crate) const LARGEST_MAZE: u64 = 64 * MIB;
const LARGEST_STREETS: u64 = MIB;

/// What a person says about a file. By default it is read as it is written.
#[derive(Clone, Debug, Default)]
pub(crate) struct LevelOptions {
    /// With none, the name of the file decides, or else what it holds.
    pub format: Option<Format>,
    pub streets: FileOptions,
    pub legend: Legend,
    /// Whether the text is from the clipboard, so that its path is only a name.
    pub is_pasted: bool,
}

impl LevelOptions {
    /// For a file whose format is known, whatever its name.
    pub fn for_format(format: Format) -> Self {
        Self {
            format: Some(format),
            ..Self::default()
        }
    }
}

/// Why a level did not open.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct OpenError {
    pub error: FileError,
    /// Some if a legend may settle it.
    pub drawing: Option<Arc<UnclearDrawing>>,
}

impl From<FileError> for OpenError {
    fn from(error: FileError) -> Self {
        Self {
            error,
            drawing: None,
        }
    }
}

impl OpenError {
    /// For someone at a command line.
    pub fn with_options(mut self) -> FileError {
        let options = self
            .drawing
            .map(|drawing| drawing.options())
            .unwrap_or_default();
        let either = |one, other| tr!("{one}, or {other}", one, other);
        if let Some(options) = options.into_iter().reduce(either) {
            self.error.cause = tr!("{cause}; try {options}", cause = self.error.cause, options);
        }
        self.error
    }
}

/// Logs what it has read, and the warnings. The path `-` is standard input.
/// A large file takes a while, so a window calls this off its main thread.
pub(crate) fn open_level(path: &Path, options: &LevelOptions) -> Result<Start, OpenError> {
    let start = peek_at_level(path, options)?;
    match &start {
        Start::Maze(open, _) => log_maze(path, &open.origin.warnings),
        _ => log::info!("read the streets {path:?}"),
    }
    Ok(start)
}

/// The same with nothing logged, for a level that nobody has asked to play yet.
pub(crate) fn peek_at_level(path: &Path, options: &LevelOptions) -> Result<Start, OpenError> {
    let format = options.format.or_else(|| Format::of_file(path));
    let limit = if format == Some(Format::Streets) {
        LARGEST_STREETS
    } else {
        LARGEST_MAZE
    };
    let options = LevelOptions {
        format,
        ..options.clone()
    };
    read_level(&read_at_most(path, limit)?, path, &options)
}

/// `path` is where the bytes are from.
pub(crate) fn read_level(
    bytes: &[u8],
    path: &Path,
    options: &LevelOptions,
) -> Result<Start, OpenError> {
    let may_be_streets = options.format.is_none() && bytes.len() as u64 <= LARGEST_STREETS;
    if options.format == Some(Format::Streets) {
        return Ok(read_streets(bytes, path, options)?.into());
    }
    if may_be_streets && let Ok(game) = read_streets(bytes, path, options) {
        return Ok(game.into());
    }
    let MazeFile { mut maze, warnings } = read_maze(bytes, path, &options.legend)?;
    // A drawing could not be read again without its legend, so the game keeps no link to it.
    let source = if options.legend.is_empty() && !options.is_pasted {
        Source::File(whole_path(path))
    } else {
        maze.name_if_untitled(&file_stem(path));
        Source::Shared
    };
    Ok(OpenMaze::new(maze, source, warnings).into())
}

pub(crate) struct MazeFile {
    pub maze: maze::Maze,
    pub warnings: Vec<Warning>,
}

/// For the commands that take only a maze.
pub(crate) fn open_maze(path: &Path, legend: &Legend) -> Result<MazeFile, FileError> {
    let bytes = read_at_most(path, LARGEST_MAZE)?;
    let file = read_maze(&bytes, path, legend).map_err(OpenError::with_options)?;
    log_maze(path, &file.warnings);
    Ok(file)
}

pub(crate) fn open_streets(path: &Path) -> Result<StreetFile, FileError> {
    let file = street_file(&read_at_most(path, LARGEST_STREETS)?, path)?;
    log::info!("read the streets {path:?}");
    Ok(file)
}

/// A file that Feria would refuse to open is not written.
pub(crate) fn write_level(path: &Path, design: &Design) -> Result<(), FileError> {
    let text = design.to_string();
    if text.len() as u64 > LARGEST_MAZE {
        return Err(FileError::over_limit(path, LARGEST_MAZE));
    }
    replace_file(path, text)
}

/// The first hundred, and how many more there are.
pub(crate) fn describe_warnings(path: &Path, warnings: &[Warning]) -> Vec<String> {
    let line = |warning: &Warning| FileError::new(path, Some(warning.line), warning).to_string();
    abridged(warnings.iter().map(line), warnings.len()).collect()
}

fn read_maze(bytes: &[u8], path: &Path, legend: &Legend) -> Result<MazeFile, OpenError> {
    let reading = maze::read_with(bytes, legend).map_err(|error| OpenError {
        error: FileError::new(path, Some(error.line), &error),
        drawing: maze::unclear_drawing(bytes, legend).map(Arc::new),
    })?;
    Ok(MazeFile {
        maze: reading.maze,
        warnings: reading.warnings,
    })
}

fn log_maze(path: &Path, warnings: &[Warning]) {
    log::info!("read the maze {path:?}");
    for line in describe_warnings(path, warnings) {
        log::warn!("{line}");
    }
}

fn street_file(bytes: &[u8], path: &Path) -> Result<StreetFile, FileError> {
    StreetFile::read(bytes).map_err(|error| FileError::new(path, Some(error.line), &error))
}

fn read_streets(bytes: &[u8], path: &Path, options: &LevelOptions) -> Result<BullsGame, FileError> {
    let game = BullsGame::of_file(street_file(bytes, path)?, whole_path(path), options.streets);
    let mut game = game.map_err(|cause| FileError::new(path, None, cause))?;
    if options.is_pasted {
        game.origin = Origin::Custom;
    }
    Ok(game)
}

fn whole_path(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}
