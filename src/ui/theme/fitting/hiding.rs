//! Which of the things that share a square a rule would hide.

use std::collections::{BTreeSet, HashMap};

use super::paint::Painter;
use super::subject;
use crate::controller::GameKind;
use crate::ui::theme::reading::Specificity;

/// Each class, and those that stand on it and must not vanish under it.
const STANDING_ON: [(&str, &[&str]); 12] = [
    ("street", &["runner", "bull"]),
    ("watched", &["runner", "bull"]),
    ("bull", &["runner"]),
    (
        "start",
        &["runner", "bull", "exit", "key", "message", "lever"],
    ),
    ("exit", &["runner", "bull"]),
    ("floor", &["runner", "exit", "key", "message", "lever"]),
    (
        "visited",
        &["runner", "start", "exit", "key", "message", "lever"],
    ),
    ("message", &["runner", "exit", "key", "lever"]),
    ("lever", &["runner"]),
    ("side", &["wall", "door", "gate", "portcullis"]),
    ("post", &["wall"]),
    ("tray", &["red", "black"]),
];

/// A theme that draws all its own figures may do without these. Any other gets them back.
const LYING_ON: [(&str, &[&str]); 2] = [
    ("street", &["watched", "reachable", "trail", "remembered"]),
    ("floor", &["visited", "start"]),
];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Medium {
    Colour,
    Pictures,
}

/// The highest rank at which a sheet gives each class a colour, or pictures, in a game or in all.
pub(super) struct Looks(HashMap<(&'static str, Medium), RankByGame>);

type Rank = (Specificity, usize);
type RankByGame = Vec<(Option<GameKind>, Rank)>;

impl Looks {
    pub fn new(painters: &[Painter]) -> Self {
        let tables = STANDING_ON.iter().chain(&LYING_ON);
        let classes: BTreeSet<_> = tables.flat_map(|(_, above)| *above).collect();
        let mut looks = HashMap::<_, Vec<_>>::new();
        for painter in painters {
            let (game, rank) = (subject::game(painter.selector), painter.rank());
            let media = [
                painter.paint.is_opaque.then_some(Medium::Colour),
                painter.paint.replaces_pictures.then_some(Medium::Pictures),
            ];
            for &&class in classes.iter().filter(|class| painter.shows(class)) {
                for medium in media.into_iter().flatten() {
                    let ranks = looks.entry((class, medium)).or_default();
                    match ranks.iter_mut().find(|(own, _)| *own == game) {
                        Some((_, highest)) => *highest = rank.max(*highest),
                        None => ranks.push((game, rank)),
                    }
                }
            }
        }
        Self(looks)
    }

    /// The figures that a painter would hide.
    pub fn figures_under(&self, painter: &Painter) -> Vec<&'static str> {
        // The tray has no ground to clear, so this can only be meant to hide the waiting disc.
        let is_blank = painter.paint.colour.is_none() && painter.paint.pictures.is_empty();
        if is_blank && painter.selector.subject.has("tray") {
            return Vec::new();
        }
        self.hidden_by(painter, &STANDING_ON)
    }

    pub fn marks_under(&self, painter: &Painter) -> Vec<&'static str> {
        self.hidden_by(painter, &LYING_ON)
    }

    fn highest(&self, class: &'static str, medium: Medium, game: Option<GameKind>) -> Option<Rank> {
        let ranks = self.0.get(&(class, medium))?.iter();
        let applying = ranks.filter(|(own, _)| own.is_none() || game.is_none() || *own == game);
        applying.map(|(_, rank)| *rank).max()
    }

    /// Of the classes that the table puts above the painter's, those that it would hide.
    fn hidden_by(&self, painter: &Painter, table: &[(&str, &[&'static str])]) -> Vec<&'static str> {
        let topic = subject::topic(painter.selector);
        let Some((_, above)) = table.iter().find(|(class, _)| Some(*class) == topic) else {
            return Vec::new();
        };
        let (game, rank) = (subject::game(painter.selector), Some(painter.rank()));
        let spared = &painter.selector.subject.negated;
        let is_hidden = |class: &&'static str| {
            let colour = self.highest(class, Medium::Colour, game);
            let pictures = self.highest(class, Medium::Pictures, game);
            if spared.iter().any(|own| own == class) || pictures > rank {
                false
            } else if painter.covers() {
                colour < rank || !painter.paint.pictures.is_empty()
            } else {
                colour.is_some() && colour < rank
            }
        };
        above.iter().copied().filter(is_hidden).collect()
    }
}
