//! What the engine does during a game: the computer's moves, puzzles and their verdicts, hints and
//! the row of scores.

use std::time::Duration;

use super::scene::Prospects;
use crate::controller::shared::{Answer, Delay, Job, JobSlot};
use crate::four::{
    BestMove, Column, Engine, Exercise, ExerciseSource, FourGame, Node, Prospect, Puzzle, Verdict,
};
use crate::play::{Cancel, Cancelled};

/// About as long as a disc takes to fall.
const COMPUTERS_PAUSE: Duration = Duration::from_millis(450);

#[derive(Clone)]
pub(crate) enum Finding {
    Reply(Column),
    Exercise(Exercise),
    Verdict(Verdict),
    Hint(BestMove),
    /// A hint that is played out at once.
    Solution(BestMove),
    /// None for a full column.
    Score(Column, Option<Prospect>),
}

type FindingJob = Job<Answer<Finding>>;

/// All of it is about one position. Another position gets another coach, which ends these jobs.
#[derive(Default)]
pub(super) struct Coach {
    pub hint: Option<BestMove>,
    pub prospects: Prospects,
    pub verdict: Verdict,
    following: JobSlot,
    setting: JobSlot,
    hinting: JobSlot,
    scoring: JobSlot,
}

/// In an exercise the computer answers only a move that is right.
fn verdict_or_reply(game: &FourGame, cancel: &Cancel) -> Result<Finding, Cancelled> {
    let (engine, board) = (Engine::shared(), game.board());
    let verdict = match game.exercise() {
        Some(exercise) => exercise.judge(engine, game.moves(), cancel)?,
        None => Verdict::OnTrack,
    };
    let Some(computer) = (game.computer_to_move()).filter(|_| verdict == Verdict::OnTrack) else {
        return Ok(Finding::Verdict(verdict));
    };
    // Against two threats every move is as bad, but a learner expects to see one blocked.
    let block = board.rack().winning_columns(computer.colour.other()).next();
    Ok(Finding::Reply(match block {
        Some((column, _)) if game.exercise().is_some() => column,
        _ => (computer.level).choose(engine, board, computer.seed, cancel)?,
    }))
}

impl Coach {
    /// The computer's move if it is its turn, and the verdict on an exercise.
    pub fn follow(&mut self, game: &FourGame) -> Option<FindingJob> {
        let is_reply_due = game.computer_to_move().is_some();
        match game.exercise() {
            Some(exercise) if exercise.is_won(game.board()) => {
                self.verdict = Verdict::Solved;
                return None;
            }
            None if !is_reply_due => return None,
            _ => {}
        }
        let game = game.clone();
        let job = (self.following).start(move |cancel| verdict_or_reply(&game, cancel));
        Some(if is_reply_due {
            job.after(Delay::ForAnimation(COMPUTERS_PAUSE))
        } else {
            job
        })
    }

    pub fn find_puzzle(&mut self, puzzle: Puzzle, source: ExerciseSource) -> FindingJob {
        self.setting.start(move |cancel| {
            let problem = puzzle.find(Engine::shared(), cancel)?;
            Ok(Finding::Exercise(Exercise { problem, source }))
        })
    }

    /// It comes back as `finding`.
    pub fn find_hint(&mut self, game: &FourGame, finding: fn(BestMove) -> Finding) -> FindingJob {
        let board = game.board().clone();
        (self.hinting)
            .start(move |cancel| BestMove::find(Engine::shared(), &board, cancel).map(finding))
    }

    /// Scores the column that comes after `last`, if any does.
    pub fn score_next(&mut self, game: &FourGame, last: Option<Column>) -> Option<FindingJob> {
        let mut columns = Column::ALL;
        // Those near the middle are solved soonest, and help with the rest.
        columns.sort_by_key(|column| column.index().abs_diff(Column::MIDDLE.index()));
        let done = columns.iter().position(|&column| Some(column) == last);
        let column = *columns.get(done.map_or(0, |done| done + 1))?;
        let node = Node::of(game.board());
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
