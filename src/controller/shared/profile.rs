//! What belongs to the player, and not to one game.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use super::library::Library;
use super::record_keeper::RecordKeeper;
use crate::store::{PastGames, Settings};

#[derive(Default)]
pub(crate) struct Profile {
    pub records: RecordKeeper,
    pub past_games: PastGames,
    pub settings: Settings,
    pub library: Library,
    /// The names of the tips that have been acted on or dismissed.
    pub tips_done: BTreeSet<String>,
}

/// The app and every game loop hold the same profile, so none has a stale copy.
pub(crate) type SharedProfile = Rc<RefCell<Profile>>;
