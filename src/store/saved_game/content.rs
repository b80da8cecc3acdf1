//! What is kept of a game.

use std::path::PathBuf;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::play::{Game, Rounds};

/// Only starts are serialised, so a game's own format need not hold its moves.
pub(crate) trait StoredGame:
    Game + Serialize + DeserializeOwned + Send + Sync + 'static
{
}

impl<G: Game + Serialize + DeserializeOwned + Send + Sync + 'static> StoredGame for G {}

#[derive(Clone)]
pub(crate) struct SavedGame<G: Game> {
    pub rounds: Rounds<G>,
    /// Only the editor has one.
    pub file: Option<EditedFile<G>>,
}

impl<G: Game> From<Rounds<G>> for SavedGame<G> {
    fn from(rounds: Rounds<G>) -> Self {
        Self { rounds, file: None }
    }
}

#[derive(Clone)]
pub(crate) struct EditedFile<G> {
    /// As it was last opened or saved.
    pub original: Arc<G>,
    pub path: Option<PathBuf>,
    /// Whether a restart has put unsaved work into the history.
    pub has_shelved_work: bool,
    /// The start of the round that has another program's changes to the file.
    pub reloaded: Option<Arc<G>>,
}
