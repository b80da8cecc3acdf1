//! The three tips of a first run. Each is gone for good once it is acted on.

use std::collections::BTreeSet;

use crate::bulls::{Attempt, Move, Run};
use crate::controller::view::Note;
use crate::geometry::Direction;
use crate::play::Game;
use crate::text::tr;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tip {
    Step,
    Turn,
    Walls,
}

impl Tip {
    const ALL: [Self; 3] = [Self::Step, Self::Turn, Self::Walls];

    /// In `window.json`.
    pub fn name(self) -> &'static str {
        ["step", "turn", "walls"][self as usize]
    }

    pub fn note(self, run: &Run) -> Note {
        let text = match self {
            Self::Step => {
                tr!("Drag the runner, or use the arrow keys, to reach the bullring.")
            }
            Self::Turn if run.parameters().speed == 2 => {
                tr!("Bulls are twice as fast as you, but chase only what they see. Turn a corner!")
            }
            Self::Turn => tr!("Bulls chase only what they see. Turn a corner!"),
            Self::Walls => {
                tr!("A click builds or clears a wall. Undo it at once, and it costs no star.")
            }
        };
        match self {
            Self::Step => Note::new(text).about(run.map().runner()),
            Self::Turn | Self::Walls => Note::new(text),
        }
    }
}

#[derive(Default)]
pub(super) struct Tips {
    left: Vec<Tip>,
    /// The way of the runner's step before the last.
    heading: Option<Direction>,
}

impl Tips {
    pub fn without(done: &BTreeSet<String>) -> Self {
        let mut left = Tip::ALL.to_vec();
        left.retain(|tip| !done.contains(tip.name()));
        Self {
            left,
            heading: None,
        }
    }

    pub fn next(&self) -> Option<Tip> {
        self.left.first().copied()
    }

    pub fn on_show(&self, attempt: &Attempt) -> Option<Tip> {
        // A map of the tour opens with a lesson of its own.
        let has_lesson = attempt.leg.is_some() && attempt.run.turns() == 0;
        let is_timely = |&tip: &Tip| !attempt.is_over() && (tip == Tip::Step || !has_lesson);
        self.next().filter(is_timely)
    }

    /// The tip that the run's last move has acted on, if any.
    pub fn acted_on(&mut self, run: &Run) -> Option<Tip> {
        let before = std::mem::replace(&mut self.heading, run.heading());
        let is_turn = |way| before.is_some_and(|before| before != way) && run.turns() > 1;
        match (run.last_move()?, self.next()?) {
            (Move::Step(_), Tip::Step) => Some(Tip::Step),
            (Move::Step(way), Tip::Turn) if is_turn(way) => Some(Tip::Turn),
            (Move::Toggle(_), _) => self.left.contains(&Tip::Walls).then_some(Tip::Walls),
            _ => None,
        }
    }

    pub fn remove(&mut self, tip: Tip) {
        self.left.retain(|&left| left != tip);
    }
}
