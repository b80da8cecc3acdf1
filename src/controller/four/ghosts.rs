//! A line of best play, which comes onto the rack one numbered disc at a time.

use std::time::Duration;

use crate::controller::shared::{Answer, Delay, Job, JobSlot};
use crate::four::{Board, Column, Engine, Outcome, play_out};
use crate::play::Game;
use crate::text::tr;

/// From one disc to the next, unless the whole line would then take too long.
const PAUSE: Duration = Duration::from_millis(420);
const LONGEST_SHOWING: Duration = Duration::from_secs(6);

/// Of a tie, or of a win that is too slow, only the first moves say anything.
const DISCS_OF_A_DEFENCE: usize = 8;

#[derive(Clone)]
pub(crate) enum GhostNews {
    Line(Vec<Column>),
    NextDisc,
}

type GhostJob = Job<Answer<GhostNews>>;

#[derive(Default)]
pub(super) struct Ghosts {
    line: Vec<Column>,
    shown: usize,
    job: JobSlot,
}

impl Ghosts {
    /// The line from a move that has not been played, which is its first disc.
    pub fn play_from(&mut self, board: &Board, first: Column) -> GhostJob {
        self.find(board.clone(), first, 0)
    }

    /// The answer to a move that is on the rack. `before` is the board without it.
    pub fn play_after(&mut self, before: Board, played: Column) -> GhostJob {
        self.find(before, played, 1)
    }

    fn find(&mut self, mut board: Board, first: Column, on_the_rack: usize) -> GhostJob {
        *self = Self::default();
        self.job.start(move |cancel| {
            let mut line = play_out(Engine::shared(), &board, first, cancel)?;
            let mover = board.to_move();
            for &column in &line {
                board.play(column).expect("the engine's moves are legal");
            }
            line.drain(..on_the_rack);
            let is_too_slow = on_the_rack > 0 && board.outcome() == Some(Outcome::Win(mover));
            if is_too_slow || board.outcome() == Some(Outcome::Tie) {
                line.truncate(DISCS_OF_A_DEFENCE);
            }
            Ok(GhostNews::Line(line))
        })
    }

    pub fn accept(&mut self, news: GhostNews) -> Option<GhostJob> {
        if let GhostNews::Line(line) = news {
            self.line = line;
        }
        self.shown = (self.shown + 1).min(self.line.len());
        (self.shown < self.line.len()).then(|| {
            let pause = PAUSE.min(LONGEST_SHOWING / self.line.len() as u32);
            let next = self.job.start(|_| Ok(GhostNews::NextDisc));
            next.after(Delay::ForAnimation(pause))
        })
    }

    /// With the discs that are still to come.
    pub fn line(&self) -> &[Column] {
        &self.line
    }

    pub fn on_show(&self) -> &[Column] {
        &self.line[..self.shown]
    }

    pub fn spoken(&self) -> Option<String> {
        let columns: Vec<_> = self.line.iter().map(Column::to_string).collect();
        (!columns.is_empty())
            .then(|| tr!("The line goes: {columns}.", columns = columns.join(", ")))
    }
}
