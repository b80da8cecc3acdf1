//! A game that is on its way from a file or an id.

use std::path::Path;

use super::games::GameKind;
use super::slow_job::SlowJob;
use crate::controller::shared::FileOptions;
use crate::share::{BadId, Start};
use crate::store::FileError;

/// Dropping it calls the work off.
pub(super) struct Opening {
    pub job: SlowJob<Opened>,
    /// The moves that the command line adds.
    pub moves: String,
}

pub(super) enum Opened {
    File(Result<Start, FileError>),
    Id(Result<Start, BadId>),
    /// A file that holds the game in play, which goes on.
    AsInPlay,
}

/// With no game given, the name of the file decides, or else what it holds.
pub(super) fn read(
    path: &Path,
    game: Option<GameKind>,
    options: FileOptions,
) -> Result<Start, FileError> {
    let read_as = |game: GameKind| {
        let file_type = game.descriptor().file_type.as_ref()?;
        Some((file_type.open)(path, options))
    };
    let read = match game.or_else(|| GameKind::of_file(path)) {
        Some(game) => read_as(game),
        // A pipe can be read only once.
        None => GameKind::all()
            .filter(|&game| game != GameKind::OF_ANY_FILE && path.is_file())
            .find_map(|game| read_as(game).filter(Result::is_ok)),
    };
    read.or_else(|| read_as(GameKind::OF_ANY_FILE))
        .expect("that game has files")
}
