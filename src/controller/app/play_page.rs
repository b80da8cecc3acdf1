//! A game's *Play* page, where all its ways to be played are found.

use super::daily::Daily;
use super::games::GameKind;
use crate::controller::command::PlayPart;
use crate::controller::shared::Chapters;
use crate::controller::view::{Sketch, WaysToPlay};
use crate::play::Stars;
use crate::store::Records;
use crate::text::trn;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PlayPage {
    pub game: GameKind,
    pub opens_at: PlayPart,
    pub own: WaysToPlay,
    pub daily: Daily,
    pub chapters: Vec<ChapterCards>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ChapterCards {
    pub title: &'static str,
    pub introduction: &'static str,
    /// "12 of 27 stars".
    pub earned: String,
    pub cards: Vec<ChapterCard>,
    /// The place of the first that has no star yet.
    pub next: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ChapterCard {
    /// As `Command::Chapter` takes it.
    pub place: usize,
    /// In its own tour, from 1.
    pub number: usize,
    pub title: &'static str,
    pub part: Option<&'static str>,
    pub sketch: Sketch,
    pub stars: Stars,
}

impl PlayPage {
    pub fn next_chapter(&self) -> Option<usize> {
        Some(self.chapters.get(self.own.tour)?.next)
    }
}

impl ChapterCards {
    pub(super) fn all(tours: &[Chapters], records: &Records) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for chapters in tours {
            let first = all.iter().map(|earlier| earlier.cards.len()).sum();
            all.push(Self::of(chapters, first, records));
        }
        all
    }

    fn of(chapters: &Chapters, first: usize, records: &Records) -> Self {
        let list = (chapters.list)().into_iter().enumerate();
        let cards = list.map(|(earlier, chapter)| ChapterCard {
            place: first + earlier,
            number: earlier + 1,
            title: chapter.title,
            part: chapter.part,
            stars: records.stars_for(&chapter.name),
            sketch: chapter.sketch,
        });
        let cards: Vec<_> = cards.collect();
        let earned: usize = cards.iter().map(|card| card.stars.count()).sum();
        let all = cards.len() * Stars::MOST;
        let next = cards.iter().find(|card| card.stars.count() == 0);
        Self {
            title: chapters.title,
            introduction: chapters.introduction,
            earned: trn!("{earned} of {n} star", "{earned} of {n} stars", all, earned),
            next: next.map_or(first, |card| card.place),
            cards,
        }
    }
}
