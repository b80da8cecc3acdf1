//! The tips of the first runs. Each shows when it first matters, until that has passed.

use std::collections::BTreeSet;
use std::iter;

use crate::bulls::{BullsGame, Run};
use crate::controller::view::Note;
use crate::geometry::Position;
use crate::play::Game;
use crate::text::tr;

/// The turns for which a newcomer is told how to step, where a click can also build.
const FIRST_STEPS: usize = 3;
/// The turns of a lure in which its forecast is worth a tip.
const FORECAST_TURNS: usize = 6;

/// The most urgent is first.
#[derive(Clone, Copy, PartialEq, enum_iterator::Sequence)]
pub(super) enum Tip {
    Arrows,
    Fatal,
    Beam,
    Strays,
    Forecast,
}

impl Tip {
    /// In `window.json`.
    pub fn name(self) -> &'static str {
        ["arrows", "fatal", "beam", "strays", "forecast"][self as usize]
    }

    pub fn next(game: &BullsGame, shows_aids: bool, done: &BTreeSet<String>) -> Option<Self> {
        let is_about_aid = |tip| matches!(tip, Self::Fatal | Self::Beam);
        enum_iterator::all::<Self>()
            .filter(|&tip| !done.contains(tip.name()) && (shows_aids || !is_about_aid(tip)))
            .find(|tip| tip.note(game).is_some())
    }

    /// None while it does not matter.
    pub fn note(self, game: &BullsGame) -> Option<Note> {
        let run = &game.run;
        let streets = run.streets();
        let note = Note::new(self.text(game));
        let matters = match self {
            _ if game.is_over() => false,
            Self::Arrows if game.has_fixed_walls() => run.turns() == 0,
            Self::Arrows => run.turns() < FIRST_STEPS,
            Self::Fatal => {
                return Some(note.about(within_a_step(run).find(|&at| run.is_deadly(at))?));
            }
            _ if run.turns() == 0 => false,
            Self::Beam => {
                let bulls = run.map().bulls();
                within_a_step(run).any(|at| bulls.iter().any(|bull| bull.sees(at, streets)))
            }
            Self::Strays => {
                let roused = run
                    .map()
                    .strays()
                    .find(|stray| !stray.is_resting(streets))?;
                return Some(note.about(roused.position()));
            }
            Self::Forecast => game.has_fixed_walls() && run.turns() < FORECAST_TURNS,
        };
        matters.then_some(note)
    }

    #[rustfmt::skip]
    fn text(self, game: &BullsGame) -> &'static str {
        match self {
            Self::Arrows if game.has_fixed_walls() => tr!("Click an arrow to step, or the hourglass to wait."),
            Self::Arrows => tr!("Click an arrow to step, or the hourglass to wait. A click in the middle of a square builds a wall."),
            Self::Fatal => tr!("Red means that a bull can gore you there on this turn. Keep off it!"),
            Self::Beam => tr!("A red beam is what a bull sees. Turn a corner, or it will charge."),
            Self::Strays => tr!("A stray runs to where it last saw you, and lies down there."),
            Self::Forecast => tr!("Point at an arrow to see where the strays would end."),
        }
    }
}

/// Where he can be after this turn, and still be in the streets.
fn within_a_step(run: &Run) -> impl Iterator<Item = Position> {
    let runner = run.map().runner();
    let squares = run
        .streets()
        .open_neighbours(runner)
        .chain(iter::once(runner));
    squares.filter(|&at| at != run.streets().exit() && run.map().bulls_on(at) == 0)
}
