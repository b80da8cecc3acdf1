//! A line of best play, which comes onto the rack one numbered disc at a time.

use std::time::Duration;

use super::reasons::reason;
use super::status::name;
use crate::controller::shared::{Answer, Delay, Job, JobSlot};
use crate::controller::view::{FourChoice, Offer};
use crate::four::{BestMove, Board, Colour, Column, Engine, play_out};
use crate::play::Game;
use crate::text::tr;

/// From one disc to the next, and the same in the rest of a long line.
const PAUSE: Duration = Duration::from_millis(420);
const SHORT_PAUSE: Duration = Duration::from_millis(250);

/// A win in 7. Nobody follows a longer line at one go, so that stops after its first discs.
const LONGEST_AT_ONCE: usize = 13;
const FIRST_DISCS: usize = 8;

#[derive(Clone, Default)]
pub(crate) struct BestLine {
    moves: Vec<Column>,
    /// The reply that refutes its first move, and whose it is.
    refutation: Option<(BestMove, Colour)>,
}

#[derive(Clone)]
pub(crate) enum GhostNews {
    Line(BestLine),
    NextDisc,
}

/// What the move that begins a line is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum FirstMove {
    Good,
    Bad,
    /// It is a real disc already, so the ghosts begin with the reply.
    BadAndPlayed,
}

type GhostJob = Job<Answer<GhostNews>>;

#[derive(Default)]
pub(super) struct Ghosts {
    line: BestLine,
    shown: usize,
    /// How many discs are to be shown.
    wanted: usize,
    job: JobSlot,
}

impl Ghosts {
    /// `board` is without the first move.
    pub fn play(&mut self, mut board: Board, first: Column, kind: FirstMove) -> GhostJob {
        *self = Self::default();
        self.job.start(move |cancel| {
            let mut moves = play_out(Engine::shared(), &board, first, cancel)?;
            board.play(first).expect("it has just been played out");
            let reply = moves.get(1).filter(|_| kind != FirstMove::Good);
            let explain = |&reply| BestMove::explain(Engine::shared(), &board, reply, cancel);
            let refutation = reply
                .map(explain)
                .transpose()?
                .map(|reply| (reply, board.to_move()));
            if kind == FirstMove::BadAndPlayed {
                moves.remove(0);
            }
            Ok(GhostNews::Line(BestLine { moves, refutation }))
        })
    }

    pub fn accept(&mut self, news: GhostNews) -> Option<GhostJob> {
        if let GhostNews::Line(line) = news {
            let all = line.moves.len();
            self.wanted = if all > LONGEST_AT_ONCE {
                FIRST_DISCS
            } else {
                all
            };
            self.line = line;
        }
        self.show_next()
    }

    pub fn go_on(&mut self) -> Option<GhostJob> {
        self.wanted = self.line.moves.len();
        self.show_next()
    }

    fn show_next(&mut self) -> Option<GhostJob> {
        self.shown = (self.shown + 1).min(self.wanted);
        let pause = if self.wanted > LONGEST_AT_ONCE {
            SHORT_PAUSE
        } else {
            PAUSE
        };
        (self.shown < self.wanted).then(|| {
            let next = self.job.start(|_| Ok(GhostNews::NextDisc));
            next.after(Delay::ForAnimation(pause))
        })
    }

    pub fn on_show(&self) -> &[Column] {
        &self.line.moves[..self.shown]
    }

    pub fn offer_of_rest(&self) -> Option<Offer> {
        (self.wanted < self.line.moves.len())
            .then(|| Offer::new(tr!("Show the Rest"), FourChoice::ShowRestOfLine))
    }

    /// Why the line's first move is bad.
    pub fn refutation(&self) -> Option<String> {
        let (reply, colour) = self.line.refutation?;
        Some(tr!(
            "{player}’s answer: {reason}",
            player = name(colour),
            reason = reason(reply, colour)
        ))
    }

    pub fn spoken(&self) -> Option<String> {
        let columns: Vec<_> = self.line.moves[..self.wanted]
            .iter()
            .map(Column::to_string)
            .collect();
        (!columns.is_empty())
            .then(|| tr!("The line goes: {columns}.", columns = columns.join(", ")))
    }
}
