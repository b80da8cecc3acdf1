//! A game's *Play* page, where all its ways to be played are found.

use super::daily::Daily;
use super::games::GameKind;
use crate::controller::shared::Chapters;
use crate::controller::view::{Modes, Sketch};
use crate::play::Stars;
use crate::store::Records;
use crate::text::tr;

/// Where the page opens.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PlayPart {
    Top,
    Chapters,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PlayPage {
    pub game: GameKind,
    pub opens_at: PlayPart,
    /// A line about the game on the board.
    pub in_play: String,
    pub daily: Daily,
    pub modes: Vec<Modes>,
    pub chapters: Option<ChapterCards>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ChapterCards {
    pub title: &'static str,
    pub introduction: &'static str,
    /// "12 of 27 stars".
    pub earned: String,
    pub cards: Vec<ChapterCard>,
    /// The first that has no star yet.
    pub next: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ChapterCard {
    pub title: &'static str,
    pub sketch: Sketch,
    pub stars: Stars,
}

impl ChapterCards {
    pub(super) fn of(chapters: &Chapters, records: &Records) -> Self {
        let cards = (chapters.list)().into_iter().map(|chapter| ChapterCard {
            title: chapter.title,
            stars: records.stars_for(&chapter.name),
            sketch: chapter.sketch,
        });
        let cards: Vec<_> = cards.collect();
        let earned: usize = cards.iter().map(|card| card.stars.count()).sum();
        let all = cards.len() * Stars::MOST;
        let next = cards.iter().position(|card| card.stars.count() == 0);
        Self {
            title: chapters.title,
            introduction: chapters.introduction,
            earned: tr!("{earned} of {all} stars", earned, all),
            next: next.unwrap_or(0),
            cards,
        }
    }
}
