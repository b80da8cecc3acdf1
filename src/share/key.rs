//! What makes two games the same deal for the records.

use std::iter;

use serde::{Deserialize, Serialize};

use super::{Deal, GameId};
use crate::bulls::{BullsGame, Origin, Streets};
use crate::four::FourGame;
use crate::maze::{OpenMaze, Source};

/// A game's id if that is a short recipe, and otherwise a checksum of the board.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct DealKey(String);

impl From<Deal> for DealKey {
    fn from(deal: Deal) -> Self {
        Self(GameId::from(deal).to_string())
    }
}

impl DealKey {
    /// Changing the walls of dealt streets or of the tour makes no other deal.
    pub fn of_bulls(start: &BullsGame) -> Self {
        match start.origin {
            Origin::Tour(leg) => Deal::Leg(leg.place()).into(),
            Origin::Dealt(set_up) => Deal::dealt_streets(set_up, start.run.seed()).into(),
            Origin::Custom { .. } | Origin::Unlocked { .. } => {
                let id = GameId::of_bulls(start, iter::empty()).to_string();
                Self(format!("streets-{:08x}", crc32fast::hash(id.as_bytes())))
            }
        }
    }

    /// The streets alone, whatever bulls run in them.
    pub fn of_layout(streets: &Streets) -> Self {
        let checksum = crc32fast::hash(streets.to_string().as_bytes());
        Self(format!("layout-{checksum:08x}"))
    }

    /// The maze alone, wherever it came from. It is slow for a large one, the first time.
    pub fn of_plan(open: &OpenMaze) -> Self {
        Self(format!("maze-{:08x}", open.checksum()))
    }

    /// None between two people, where every game is a new one.
    pub fn of_four(start: &FourGame) -> Option<Self> {
        let deal = || GameId::of_four(start, iter::empty()).deal.into();
        start.computer().map(|_| deal())
    }

    /// None for a play test.
    pub fn of_maze(start: &OpenMaze) -> Option<Self> {
        match start.origin.source {
            Source::Campaign(_) | Source::Generated(_) => {
                Some(GameId::of_maze(start, iter::empty()).deal.into())
            }
            Source::File(_) | Source::Shared => Some(Self::of_plan(start)),
            Source::Trial => None,
        }
    }

    /// All the edits of one deal count as one more, so they take nothing from the deal itself.
    pub fn edited(self) -> Self {
        Self(self.0 + "-edited")
    }
}
