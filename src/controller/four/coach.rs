//! What the engine does during a game: the computer's moves, puzzles, hints and the row of scores.

use std::time::Duration;

use super::scene::Prospects;
use crate::controller::shared::{Answer, Delay, Job, JobSlot};
use crate::four::{BestMove, Column, Computer, Contest, Engine, Node, Prospect, puzzle};
use crate::play::{Game, Seed};

/// About as long as a disc takes to fall.
const COMPUTERS_PAUSE: Duration = Duration::from_millis(450);

#[derive(Clone)]
pub(crate) enum Finding {
    Reply(Column),
    Puzzle(Contest),
    /// Whether Red can no longer win the puzzle in time.
    PuzzleFailed(bool),
    Hint(BestMove),
    /// None for a full column.
    Score(Column, Option<Prospect>),
}

type FindingJob = Job<Answer<Finding>>;

/// All of it is about one position. Another position gets another coach, which ends these jobs.
#[derive(Default)]
pub(super) struct Coach {
    pub hint: Option<BestMove>,
    pub prospects: Prospects,
    pub is_puzzle_failed: bool,
    /// A move or a puzzle that is on its way.
    next: JobSlot,
    hinting: JobSlot,
    scoring: JobSlot,
}

impl Coach {
    /// The computer's move if it is its turn, or else whether a puzzle can still be won.
    pub fn follow(&mut self, contest: &Contest) -> Option<FindingJob> {
        let (contest, engine) = (contest.clone(), Engine::shared);
        if let Some(Computer { level, seed, .. }) = contest.computer_to_move() {
            let reply = self.next.start(move |cancel| {
                let column = level.choose(engine(), contest.board(), seed, cancel)?;
                Ok(Finding::Reply(column))
            });
            return Some(reply.after(Delay::ForAnimation(COMPUTERS_PAUSE)));
        }
        (contest.puzzle_length().is_some() && !contest.is_over()).then(|| {
            self.next.start(move |cancel| {
                let is_failed = contest.is_puzzle_failed(engine(), cancel)?;
                Ok(Finding::PuzzleFailed(is_failed))
            })
        })
    }

    pub fn find_puzzle(&mut self, length: usize, seed: Seed) -> FindingJob {
        self.next.start(move |cancel| {
            let moves = puzzle(Engine::shared(), length, seed, cancel)?;
            let contest = Contest::puzzle(&moves, length, seed);
            Ok(Finding::Puzzle(
                contest.expect("a puzzle's moves are legal"),
            ))
        })
    }

    pub fn find_hint(&mut self, contest: &Contest) -> FindingJob {
        let board = contest.board().clone();
        self.hinting.start(move |cancel| {
            BestMove::find(Engine::shared(), &board, cancel).map(Finding::Hint)
        })
    }

    /// Scores the column that comes after `last`, if any does.
    pub fn score_next(&mut self, contest: &Contest, last: Option<Column>) -> Option<FindingJob> {
        let mut columns = Column::ALL;
        // Those near the middle are solved soonest, and help with the rest.
        columns.sort_by_key(|column| column.index().abs_diff(Column::MIDDLE.index()));
        let done = columns.iter().position(|&column| Some(column) == last);
        let column = *columns.get(done.map_or(0, |done| done + 1))?;
        let node = Node::of(contest.board());
        Some(self.scoring.start(move |cancel| {
            let score = Engine::shared().score_of_move(&node, column, cancel)?;
            let prospect = score.map(|score| score.prospect(node.discs()));
            Ok(Finding::Score(column, prospect))
        }))
    }

    pub fn stop_scoring(&mut self) {
        self.scoring.cancel();
        self.prospects = Prospects::default();
    }
}
