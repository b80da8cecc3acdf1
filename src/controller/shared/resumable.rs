//! A controller whose game outlasts a run of the app.

use crate::play::{Round, RoundId, Seed};
use crate::store::{SavedGame, StoredGame};

pub(crate) trait Resumable: Send + 'static {
    type Game: StoredGame;

    /// It replays the game, so call it off the main thread.
    fn resume(saved: SavedGame<Self::Game>, seed: Seed) -> Self;

    /// A copy that costs next to nothing, however large the game.
    fn saved(&self) -> SavedGame<Self::Game>;

    /// Takes a round of its history that was unread. With none, it could not be read.
    fn fill_in(&mut self, id: RoundId, round: Option<Round<Self::Game>>);
}
