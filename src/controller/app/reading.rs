//! Reading files and dealing ids, which is done off the main thread.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::games::GameKind;
use crate::bulls::FileOptions;
use crate::controller::editor::Original;
use crate::maze::{MazeGame, OpenMaze, Plan};
use crate::share::{BadId, Start};
use crate::store::{self, FileError};

#[derive(Clone)]
pub(crate) enum Opened {
    File(Result<Start, FileError>),
    Id(Result<Start, BadId>),
    /// A file that holds the maze in play, which goes on.
    AsInPlay,
}

/// With no game given, a name that tells nothing is taken for a maze, unless the file reads as
/// another game's.
pub(super) fn open_file(
    path: &Path,
    game: Option<GameKind>,
    options: FileOptions,
) -> Result<Start, FileError> {
    let open_as = |game: GameKind| {
        let file_type = game.descriptor().file_type.as_ref()?;
        Some((file_type.open)(path, options))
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
    pub(super) plan: Arc<Plan>,
    pub(super) is_as_in_play: bool,
    pub(super) is_as_in_editor: bool,
    pub(super) is_own_save: bool,
}

/// The mazes that a file may still hold.
pub(super) struct Known {
    pub in_play: Option<MazeGame>,
    pub in_editor: Option<Original>,
    pub own_save: Option<Original>,
}

impl Known {
    /// A file that has gone is passed over, because editors save by removing and renaming.
    pub fn reread(&self, paths: Vec<PathBuf>) -> Vec<Result<Reread, FileError>> {
        let files = paths.into_iter().filter(|path| path.is_file());
        files.map(|path| self.reread_one(path)).collect()
    }

    fn reread_one(&self, path: PathBuf) -> Result<Reread, FileError> {
        let open = store::open_maze_to_play(&path)?;
        let plan = Plan::of(open.game.maze());
        let holds =
            |known: &Original| known.path.as_ref() == Some(&path) && known.is_same_as(&plan);
        Ok(Reread {
            is_as_in_play: (self.in_play.as_ref())
                .is_some_and(|game| Plan::of(game.maze()) == plan),
            is_as_in_editor: self.in_editor.as_ref().is_some_and(holds),
            is_own_save: self.own_save.as_ref().is_some_and(holds),
            plan: plan.into(),
            path,
            open,
        })
    }
}

/// `in_play` is the maze that came from this file before, if it is still in play.
pub(super) fn reopen_maze(path: &Path, in_play: Option<MazeGame>) -> Opened {
    match (store::open_maze_to_play(path), in_play) {
        (Ok(open), Some(game)) if Plan::of(open.game.maze()) == Plan::of(game.maze()) => {
            Opened::AsInPlay
        }
        (open, _) => Opened::File(open.map(|open| Start::Maze(open, Vec::new()))),
    }
}
