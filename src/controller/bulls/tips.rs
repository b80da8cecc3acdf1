//! The tips of a first run. Each is gone for good once it is acted on.

use std::collections::BTreeSet;

use crate::bulls::{Bull, BullsGame, Move, Run};
use crate::controller::view::Note;
use crate::geometry::Direction;
use crate::play::Game;
use crate::text::tr;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tip {
    Step,
    Turn,
    Strays,
    Walls,
    Forecast,
}

impl Tip {
    const ALL: [Self; 5] = [
        Self::Step,
        Self::Turn,
        Self::Strays,
        Self::Walls,
        Self::Forecast,
    ];

    /// In `window.json`.
    pub fn name(self) -> &'static str {
        ["step", "turn", "strays", "walls", "forecast"][self as usize]
    }

    pub fn next(game: &BullsGame, done: &BTreeSet<String>) -> Option<Self> {
        let mut left = Self::ALL
            .into_iter()
            .filter(|tip| !done.contains(tip.name()));
        left.find(|tip| tip.suits(game))
    }

    pub fn on_show(game: &BullsGame, done: &BTreeSet<String>) -> Option<Self> {
        // A map of the tour opens with a lesson of its own.
        let has_lesson = game.leg().is_some() && game.run.turns() == 0;
        let is_timely = |&tip: &Self| !game.is_over() && (tip == Self::Step || !has_lesson);
        Self::next(game, done).filter(is_timely)
    }

    fn suits(self, game: &BullsGame) -> bool {
        match self {
            Self::Step => true,
            Self::Turn => !game.run.is_lure(),
            Self::Strays => game.run.streets().has_strays() && !game.run.is_lure(),
            Self::Forecast => game.has_fixed_walls(),
            Self::Walls => !game.has_fixed_walls(),
        }
    }

    pub fn note(self, game: &BullsGame) -> Note {
        let run = &game.run;
        let runner = game.run.map().runner();
        let text = match self {
            Self::Step if game.has_fixed_walls() => {
                tr!("Click beside the runner, or use the arrow keys, to reach the bullring.")
            }
            Self::Step => tr!("Drag the runner, or use the arrow keys, to reach the bullring."),
            Self::Turn if run.parameters().speed == 2 => {
                tr!("Bulls are twice as fast as you, but chase only what they see. Turn a corner!")
            }
            Self::Turn => tr!("Bulls chase only what they see. Turn a corner!"),
            Self::Strays => {
                tr!("A stray lies still until it sees you, and lies down again where it loses you.")
            }
            Self::Walls => {
                tr!("A click builds or clears a wall. Undo it at once, and it costs no star.")
            }
            Self::Forecast => {
                tr!(
                    "Point at a square beside the runner to see where the strays would end. Click it to step."
                )
            }
        };
        let start = run.streets().start();
        let first_stray = run
            .map()
            .strays()
            .min_by_key(|stray| stray.home().map(|home| home.distance_to(start)));
        let about = match self {
            Self::Step => Some(runner),
            Self::Strays => first_stray.map(Bull::position),
            Self::Turn | Self::Walls | Self::Forecast => None,
        };
        Note {
            about,
            ..Note::new(text)
        }
    }
}

/// What it takes to tell that a tip has been acted on.
#[derive(Default)]
pub(super) struct Tips {
    /// The way of the runner's step before the last.
    heading: Option<Direction>,
}

impl Tips {
    /// The tip that the run's last move has acted on, if any.
    pub fn acted_on(&self, game: &BullsGame, done: &BTreeSet<String>) -> Option<Tip> {
        let run = &game.run;
        let has_lain_down_again = |stray: &Bull| {
            stray.is_resting(run.streets()) && stray.home() != Some(stray.position())
        };
        let is_turn = |way| self.heading.is_some_and(|before| before != way) && run.turns() > 1;
        match (run.last_move()?, Tip::next(game, done)?) {
            (Move::Step(_), Tip::Step) => Some(Tip::Step),
            (Move::Step(way), Tip::Turn) if is_turn(way) => Some(Tip::Turn),
            (Move::Toggle(_), _) => Some(Tip::Walls),
            (_, Tip::Strays) if run.map().strays().any(has_lain_down_again) => Some(Tip::Strays),
            _ => None,
        }
    }

    pub fn note_heading(&mut self, run: &Run) {
        self.heading = run.heading();
    }
}
