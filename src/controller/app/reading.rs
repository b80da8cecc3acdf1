//! Reading files and dealing ids, which is done off the main thread.

use std::path::{Path, PathBuf};

use super::games::GameKind;
use crate::bulls::Parameters;
use crate::maze::{MazeGame, OpenMaze, Plan};
use crate::play::Seed;
use crate::share::{BadId, Start};
use crate::store::{self, FileError};

#[derive(Clone)]
pub(crate) enum Opened {
    File(Result<Start, FileError>),
    Id(Result<Start, BadId>),
}

/// With no game given, a name that tells nothing is taken for a maze, unless the file reads as
/// another game's.
pub(super) fn open_file(
    path: &Path,
    game: Option<GameKind>,
    parameters: Parameters,
    seed: Seed,
) -> Result<Start, FileError> {
    let open_as = |game: GameKind| {
        let file_type = game.descriptor().file_type.as_ref()?;
        Some((file_type.open)(path, parameters, seed))
    };
    let opened = match game.or_else(|| GameKind::of_file(path)) {
        Some(game) => open_as(game),
        // A pipe can be read only once.
        None => GameKind::all()
            .filter(|&game| game != GameKind::Maze && path.is_file())
            .find_map(|game| open_as(game).filter(Result::is_ok)),
    };
    opened
        .or_else(|| open_as(GameKind::Maze))
        .expect("mazes have files")
}

/// A maze file that is open, as it is now.
#[derive(Clone)]
pub(crate) struct Reread {
    pub(super) path: PathBuf,
    pub(super) open: OpenMaze,
    pub(super) plan: Plan,
    pub(super) is_as_in_play: bool,
}

/// A file that has gone is passed over, because editors save by removing and renaming.
pub(super) fn reread(paths: Vec<PathBuf>, in_play: &MazeGame) -> Vec<Result<Reread, FileError>> {
    let reread = |path: PathBuf| {
        let open = store::open_maze_to_play(&path)?;
        let plan = Plan::of(open.game.maze());
        Ok(Reread {
            is_as_in_play: plan == Plan::of(in_play.maze()),
            path,
            open,
            plan,
        })
    };
    let files = paths.into_iter().filter(|path| path.is_file());
    files.map(reread).collect()
}
