//! What the other columns allow, which is a reason to play this one.

use super::candidate::Candidate;
use crate::four::engine::Score;
use crate::four::{Board, Engine, Node};
use crate::play::{Cancel, Cancelled};

/// A loss that is further off than this is too hard to see to be a reason.
const LONGEST_QUICK_LOSS: usize = 6;

/// In a lost game, a difference of fewer moves than this is not worth a word.
const TELLING_MOVES: i32 = 2;

/// The moves other than the candidate.
pub(super) struct Rivals<'a> {
    engine: &'a Engine,
    node: Node,
    candidate: &'a Candidate,
    cancel: &'a Cancel,
}

impl<'a> Rivals<'a> {
    pub fn new(
        engine: &'a Engine,
        board: &Board,
        candidate: &'a Candidate,
        cancel: &'a Cancel,
    ) -> Self {
        Self {
            engine,
            node: Node::of(board),
            candidate,
            cancel,
        }
    }

    pub fn include_better(&self) -> Result<bool, Cancelled> {
        Ok(self.engine.score(&self.node, self.cancel)? > self.candidate.score)
    }

    pub fn are_all_worse(&self) -> Result<bool, Cancelled> {
        self.all_fall_short_of(self.candidate.score)
    }

    pub fn all_change_result(&self) -> Result<bool, Cancelled> {
        Ok(self.candidate.score.0 >= 0 && self.all_fall_short_of(self.much_the_same())?)
    }

    /// The fewest moves in which the enemy wins after any of them, if those are few.
    pub fn lose_within(&self) -> Result<Option<usize>, Cancelled> {
        for moves in 2..=LONGEST_QUICK_LOSS {
            let surviving = Score::surviving(moves, self.node.discs());
            if surviving <= self.much_the_same() && self.all_fall_short_of(surviving)? {
                return Ok(Some(moves));
            }
        }
        Ok(None)
    }

    /// Whether the enemy would punish each safe one by taking the candidate's space.
    pub fn leave_needed_space(&self) -> Result<bool, Cancelled> {
        let Self { candidate, .. } = self;
        if self.node.can_win_now() {
            return Ok(false);
        }
        let reply = candidate.space.column;
        let punishing = Score(1 - self.much_the_same().0);
        let safe = candidate
            .other_spaces()
            .filter(|&space| candidate.is_safe(space));
        let children: Vec<_> = safe
            .filter_map(|space| self.node.child(space.column))
            .collect();
        for child in &children {
            if !(self.engine).move_reaches(child, reply, punishing, self.cancel)? {
                return Ok(false);
            }
        }
        Ok(!children.is_empty())
    }

    /// The least score that is as good as the candidate's, to a person.
    fn much_the_same(&self) -> Score {
        match self.candidate.score.0 {
            loss @ ..0 => Score(loss + 1 - TELLING_MOVES),
            score => Score(score.signum()),
        }
    }

    fn all_fall_short_of(&self, goal: Score) -> Result<bool, Cancelled> {
        for space in self.candidate.other_spaces() {
            if self
                .engine
                .move_reaches(&self.node, space.column, goal, self.cancel)?
            {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
