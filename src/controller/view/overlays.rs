//! What stands in the footer for a while: a note, and the card with a game's result.

use super::offers::Offer;
use super::piece::Class;
use crate::geometry::Position;
use crate::play::{Finish, Stars};
use crate::text::tr;

/// A tip or a warning. It can always be dismissed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Note {
    pub text: String,
    pub offer: Option<Offer>,
    /// A quieter button, beside that one.
    pub other_offer: Option<Offer>,
    /// The square that it is about, which is marked.
    pub about: Option<Position>,
    /// Whether it tells of work that is going on.
    pub is_busy: bool,
}

impl Note {
    pub fn new(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            offer: None,
            other_offer: None,
            about: None,
            is_busy: false,
        }
    }

    pub fn busy(text: &str) -> Self {
        Self {
            is_busy: true,
            ..Self::new(text)
        }
    }

    pub fn offering(self, offer: Offer) -> Self {
        let offer = Some(offer);
        Self { offer, ..self }
    }

    pub fn or(self, offer: Offer) -> Self {
        let other_offer = Some(offer);
        Self {
            other_offer,
            ..self
        }
    }

    pub fn about(self, square: Position) -> Self {
        let about = Some(square);
        Self { about, ..self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Card {
    pub title: String,
    /// None where there are none to earn, or while the par is being worked out.
    pub stars: Option<Stars>,
    /// Why a star or the game was lost.
    pub lines: Vec<String>,
    /// The one clear next step.
    pub next: Offer,
    /// One or two quieter buttons, beside that one.
    pub others: Vec<Offer>,
    /// These are in a menu.
    pub more: Vec<Offer>,
    /// The class of its picture.
    pub poster: Class,
    /// Whether it ends a pack.
    pub is_finale: bool,
    pub is_win: bool,
    /// Whether the win has only just happened.
    pub is_celebrating: bool,
    /// Folded, it is only a button that brings it back.
    pub is_folded: bool,
}

/// How a pack ends.
pub(crate) struct Finale {
    pub title: String,
    pub line: String,
}

impl Card {
    pub fn new(poster: Class, title: impl Into<String>, next: Offer) -> Self {
        Self {
            title: title.into(),
            stars: None,
            lines: Vec::new(),
            next,
            others: Vec::new(),
            more: Vec::new(),
            poster,
            is_finale: false,
            is_win: false,
            is_celebrating: false,
            is_folded: false,
        }
    }

    /// Gives the card of a win its stars, once the par is known.
    pub fn rate(&mut self, finish: &Finish) {
        self.is_win = true;
        self.stars = finish.par.map(|_| finish.stars());
        let alone = Finish {
            is_assisted: false,
            ..*finish
        };
        if alone.stars() > finish.stars() {
            self.lines.push(tr!("Help cost a star.").into());
        }
    }

    /// The stars and their reason stay.
    pub fn make_finale(&mut self, poster: Class, finale: &Finale) {
        self.is_finale = true;
        self.poster = poster;
        self.title.clone_from(&finale.title);
        self.lines.insert(0, finale.line.clone());
    }

    /// What the status has not said already.
    pub fn spoken(&self) -> String {
        let stars = self.stars.map(|stars| super::words::stars(stars) + ".");
        let next = tr!("Next: {step}.", step = self.next.label);
        let lines = stars.into_iter().chain(self.lines.clone()).chain([next]);
        lines.collect::<Vec<_>>().join(" ")
    }
}
