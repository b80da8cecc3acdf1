//! The reasons for a move that show only as the best line goes on.

use super::candidate::Candidate;
use super::reason::Reason;
use crate::four::{Colour, Column, Prospect, Rack, Space};

/// So many answers on top, one after the other, are a plan and no accident.
const FOLLOW_UPS: usize = 3;

/// A trap that is more moves off than this has little to do with the move at hand.
const LONGEST_WAY_TO_TRAP: usize = 5;

/// One move of the line.
struct LineMove {
    colour: Colour,
    space: Space,
    before: Rack,
    after: Rack,
}

/// The best line, from the candidate to the end of the game.
pub(super) struct Continuation<'a> {
    candidate: &'a Candidate,
    steps: Vec<LineMove>,
}

impl<'a> Continuation<'a> {
    pub fn new(candidate: &'a Candidate, moves: &[Column]) -> Self {
        let mut before = candidate.before;
        let mut colour = candidate.mover;
        let mut steps = Vec::new();
        for &column in moves {
            let space = before.landing(column).expect("the line is legal");
            let after = before.with(space, colour);
            steps.push(LineMove {
                colour,
                space,
                before,
                after,
            });
            before = after;
            colour = colour.other();
        }
        Self { candidate, steps }
    }

    /// How the move wins, or takes the sting out of the enemy's threat.
    pub fn decisive_reason(&self) -> Option<Reason> {
        self.way_to_win().or_else(|| self.undercuts())
    }

    /// What the move does for the mover's threats, or against the enemy's.
    pub fn helpful_reason(&self) -> Option<Reason> {
        self.builds_four()
            .or_else(|| self.forces())
            .or_else(|| self.makes_threat())
            .or_else(|| self.prevents_threat())
            .or_else(|| self.follows_up())
            .or_else(|| self.prepares_threat())
    }

    /// For a best move that does nothing itself.
    pub fn waiting_reason(&self) -> Option<Reason> {
        self.delays().or_else(|| self.stays_out_from_under())
    }

    fn way_to_win(&self) -> Option<Reason> {
        let mover = self.candidate.mover;
        let (Prospect::WinIn(moves), [.., last_but_one, _, last]) =
            (self.candidate.prospect, &self.steps[..])
        else {
            return None;
        };
        let threatens = |step: &LineMove| !step.after.playable_threats(mover).is_empty();
        let runs_out = !threatens(last_but_one);
        if self.own_steps().rev().skip(1).all(threatens) {
            return Some(Reason::ForcingChain);
        }
        if self.candidate.quiet_threats(mover).contains(&last.space) {
            return Some(if runs_out {
                Reason::UnanswerableThreat(last.space)
            } else {
                Reason::WinningThreat(last.space)
            });
        }
        if runs_out && self.candidate.after.is_threat(last.space, mover) {
            return Some(Reason::RunsEnemyOut(last.space));
        }
        let (trap, threats) = last_but_one.after.trap(mover)?;
        let columns = threats.map(|threat| threat.column);
        (moves <= LONGEST_WAY_TO_TRAP).then_some(Reason::LeadsToTrap(trap, columns))
    }

    fn undercuts(&self) -> Option<Reason> {
        let enemy = self.enemy();
        let own = self.candidate.quiet_threats(self.candidate.mover);
        let is_spoilt = |&above: &Space| {
            self.candidate.after.is_threat(above, enemy) && self.taker(above) != Some(enemy)
        };
        let live = own.into_iter().filter(|&threat| self.is_live(threat));
        let spoilt = live.filter_map(Space::above).find(is_spoilt);
        spoilt.map(Reason::Undercuts)
    }

    fn builds_four(&self) -> Option<Reason> {
        let last = self.steps.last()?;
        let four = last
            .before
            .fours_completed(last.space, last.colour)
            .find(|four| four.spaces.contains(&self.candidate.space))?;
        Some(Reason::BuildsFour(four.line, last.space))
    }

    fn forces(&self) -> Option<Reason> {
        let reply = self.steps.get(1)?;
        let is_block = reply.before.is_threat(reply.space, self.candidate.mover);
        let is_win = reply.before.is_threat(reply.space, reply.colour);
        (is_block && !is_win).then_some(Reason::Forces)
    }

    fn makes_threat(&self) -> Option<Reason> {
        let threats = self.candidate.quiet_threats(self.candidate.mover);
        let threat = threats.into_iter().find(|&at| self.is_live(at))?;
        match self.taker(threat) {
            None if matches!(self.candidate.prospect, Prospect::LossIn(_)) => {
                Some(Reason::CounterThreat(threat))
            }
            Some(taker) if taker == self.enemy() => Some(Reason::ThreatToBlock(threat)),
            _ => None,
        }
    }

    fn prevents_threat(&self) -> Option<Reason> {
        let enemy = self.enemy();
        let is_never_made =
            |&threat: &Space| !(self.steps.iter()).any(|step| step.after.is_threat(threat, enemy));
        let threats = self.candidate.quiet_threats(enemy);
        let prevented = threats.into_iter().find(is_never_made);
        prevented.map(Reason::PreventsThreat)
    }

    fn follows_up(&self) -> Option<Reason> {
        let replies = self.steps.iter().skip(1).step_by(2).map(|step| step.space);
        let answered = std::iter::once(self.candidate.answers?).chain(replies);
        let follow_ups = answered
            .zip(self.own_steps())
            .take_while(|(lower, own)| lower.is_odd() && lower.above() == Some(own.space));
        let holds = self.candidate.score.0 >= 0;
        (holds && follow_ups.count() >= FOLLOW_UPS).then_some(Reason::FollowsUp)
    }

    fn prepares_threat(&self) -> Option<Reason> {
        let next = self.steps.get(2)?;
        let is_prepared = |&threat: &Space| {
            let mut fours = next.after.fours_completed(threat, next.colour);
            !next.after.is_playable(threat)
                && self.is_live(threat)
                && fours.any(|four| four.spaces.contains(&self.candidate.space))
        };
        let threats = next.before.threats_made(next.space, next.colour);
        let prepared = threats.into_iter().find(is_prepared);
        prepared.map(Reason::PreparesThreat)
    }

    fn delays(&self) -> Option<Reason> {
        let last = self.steps.last()?;
        let enemy = self.enemy();
        let is_decisive =
            last.colour == enemy && self.candidate.before.is_threat(last.space, enemy);
        is_decisive.then_some(Reason::Delays(last.space))
    }

    fn stays_out_from_under(&self) -> Option<Reason> {
        let is_threat = |&space: &Space| self.candidate.before.is_threat(space, self.enemy());
        let mut above = self.candidate.other_spaces().filter_map(Space::above);
        let is_safe = self.candidate.is_safe(self.candidate.space);
        let threat = above.find(is_threat).filter(|_| is_safe);
        threat.map(Reason::StaysOutFromUnder)
    }

    /// A threat is worth nothing on or right above one of the enemy's.
    fn is_live(&self, threat: Space) -> bool {
        let is_enemys = |space| self.candidate.after.is_threat(space, self.enemy());
        !is_enemys(threat) && !threat.below().is_some_and(is_enemys)
    }

    fn taker(&self, space: Space) -> Option<Colour> {
        let step = self.steps.iter().find(|step| step.space == space)?;
        Some(step.colour)
    }

    fn own_steps(&self) -> impl DoubleEndedIterator<Item = &LineMove> {
        self.steps.iter().step_by(2)
    }

    fn enemy(&self) -> Colour {
        self.candidate.mover.other()
    }
}
