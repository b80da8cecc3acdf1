//! What makes two games the same deal for the records.

use std::iter;

use serde::{Deserialize, Serialize};

use super::{Deal, GameId};
use crate::bulls::{BullsGame, Origin};
use crate::four::FourGame;
use crate::maze::{OpenMaze, Source};

/// A game's id if that is a short recipe, and otherwise a checksum of the board.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct DealKey(String);

impl From<Deal> for DealKey {
    fn from(deal: Deal) -> Self {
        Self(GameId::from(deal).to_string())
    }
}

impl DealKey {
    /// Changing the walls of dealt streets or of a campaign makes no other deal, and nor does a title.
    pub fn of_bulls(start: &BullsGame) -> Self {
        match start.origin {
            Origin::Campaign(level) => Deal::Leg(level.place()).into(),
            Origin::Dealt(set_up) => Deal::dealt_streets(set_up, start.run.seed()).into(),
            Origin::File(_) | Origin::Trial | Origin::Custom => {
                let id = GameId::from(Deal::whole_streets(&start.run)).to_string();
                Self(format!("streets-{:08x}", crc32fast::hash(id.as_bytes())))
            }
        }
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
            // The first checksum of a large maze is slow.
            Source::File(_) | Source::Shared => {
                Some(Self(format!("maze-{:08x}", start.checksum())))
            }
            Source::Trial => None,
        }
    }

    /// None for a checksum.
    pub fn deal(&self) -> Option<Deal> {
        self.0.parse().ok().map(|id: GameId| id.deal)
    }

    /// All the edits of one deal count as one more, so they take nothing from the deal itself.
    pub fn edited(self) -> Self {
        Self(self.0 + "-edited")
    }
}
