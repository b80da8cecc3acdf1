//! The reasons for a move that show only as the game goes on. The best line suggests each, and it
//! is given only if it holds against every other best defence too.

use super::candidate::Candidate;
use super::defences::{Defences, Step};
use super::reason::Reason;
use crate::four::{Board, Colour, Engine, Prospect, Space, play_out};
use crate::play::{Cancel, Cancelled};

/// So many answers on top, one after the other, are a plan and no accident.
const FOLLOW_UPS: usize = 3;

/// A trap that is more moves off than this has little to do with the move at hand.
const LONGEST_WAY_TO_TRAP: usize = 5;

const TO_THE_END: usize = Board::SIZE.rows * Board::SIZE.cols;

type Finding = Result<Option<Reason>, Cancelled>;

pub(super) struct Continuation<'a> {
    candidate: &'a Candidate,
    /// The best line, from the candidate to the end of the game.
    line: Vec<Step>,
    defences: Defences<'a>,
}

impl<'a> Continuation<'a> {
    pub fn new(
        engine: &'a Engine,
        board: &Board,
        candidate: &'a Candidate,
        cancel: &'a Cancel,
    ) -> Result<Self, Cancelled> {
        let mut boards = vec![board.clone()];
        for column in play_out(engine, board, candidate.space.column, cancel)? {
            boards.extend(boards[boards.len() - 1].with(column));
        }
        let step = |pair: &[Board]| Step::between(&pair[0], &pair[1], board.discs_played());
        Ok(Self {
            candidate,
            line: boards.windows(2).map(step).collect(),
            defences: Defences::new(engine, boards[1].clone(), cancel),
        })
    }

    /// How the move wins, or takes the sting out of the enemy's threat.
    pub fn decisive_reason(&mut self) -> Finding {
        self.first_of(&[
            Self::forcing_chain,
            Self::unanswerable_threat,
            Self::runs_enemy_out,
            Self::leads_to_trap,
            Self::undercuts,
        ])
    }

    /// What the move does for the mover's threats, or against the enemy's.
    pub fn helpful_reason(&mut self) -> Finding {
        self.first_of(&[
            Self::builds_four,
            |this| Ok(this.candidate.about_threats()),
            Self::follows_up,
            Self::prepares_threat,
        ])
    }

    /// For a best move that does nothing itself.
    pub fn waiting_reason(&mut self) -> Finding {
        let stays_out = |this: &mut Self| Ok(this.candidate.stays_out_from_under());
        self.first_of(&[Self::delays, stays_out])
    }

    fn first_of(&mut self, finders: &[fn(&mut Self) -> Finding]) -> Finding {
        for find in finders {
            if let Some(reason) = find(self)? {
                return Ok(Some(reason));
            }
        }
        Ok(None)
    }

    /// The reason, if the claim is true of every move up to the one with this number.
    fn prove(&mut self, reason: Reason, last: usize, claim: impl Fn(&Step) -> bool) -> Finding {
        let mut line = self.line.iter().take_while(|step| step.number <= last);
        let holds = line.all(&claim) && self.defences.all(last, claim)?;
        Ok(holds.then_some(reason))
    }

    /// The space in which this colour wins the best line.
    fn winning_space(&self, colour: Colour) -> Option<Space> {
        let last = self.line.last()?;
        wins_at(last, colour, last.space).then_some(last.space)
    }

    fn forcing_chain(&mut self) -> Finding {
        let mover = self.candidate.mover;
        if self.winning_space(mover).is_none() {
            return Ok(None);
        }
        self.prove(Reason::ForcingChain, TO_THE_END, |step| {
            step.colour != mover || step.is_last || !step.after.playable_threats(mover).is_empty()
        })
    }

    fn unanswerable_threat(&mut self) -> Finding {
        let mover = self.candidate.mover;
        let made = self.candidate.quiet_threats(mover);
        let Some(space) = self.winning_space(mover).filter(|at| made.contains(at)) else {
            return Ok(None);
        };
        self.prove(Reason::UnanswerableThreat(space), TO_THE_END, |step| {
            !step.is_last || wins_at(step, mover, space)
        })
    }

    fn runs_enemy_out(&mut self) -> Finding {
        let mover = self.candidate.mover;
        let stands = |&space: &Space| self.candidate.before.is_threat(space, mover);
        let Some(space) = self.winning_space(mover).filter(stands) else {
            return Ok(None);
        };
        let last = self.line.len() - 1;
        self.prove(Reason::RunsEnemyOut(space), TO_THE_END, |step| {
            match last - step.number {
                0 => step.answers == space.below() && wins_at(step, mover, space),
                // The enemy is not blocking anything when he opens that space.
                1 => step.before.playable_threats(mover).is_empty(),
                _ => true,
            }
        })
    }

    fn leads_to_trap(&mut self) -> Finding {
        let mover = self.candidate.mover;
        let trap_of = |step: &Step| {
            let (trap, threats) = step.after.trap(mover)?;
            Some(Reason::LeadsToTrap(trap, threats.map(|at| at.column)))
        };
        let (Prospect::WinIn(..=LONGEST_WAY_TO_TRAP), [.., setting, _, _]) =
            (self.candidate.prospect, &self.line[..])
        else {
            return Ok(None);
        };
        let number = setting.number;
        let Some(reason) = trap_of(setting) else {
            return Ok(None);
        };
        self.prove(reason, number, |step| {
            step.number != number || trap_of(step) == Some(reason)
        })
    }

    fn undercuts(&mut self) -> Finding {
        let enemy = self.candidate.mover.other();
        let mut above = self.candidate.live_threats().filter_map(Space::above);
        let Some(space) = above.find(|&at| self.candidate.after.is_threat(at, enemy)) else {
            return Ok(None);
        };
        self.prove(Reason::Undercuts(space), TO_THE_END, |step| {
            !wins_at(step, enemy, space)
        })
    }

    fn builds_four(&mut self) -> Finding {
        let Candidate {
            mover, space: disc, ..
        } = *self.candidate;
        let built = |step: &Step, space| {
            let mut fours = step.before.fours_completed(space, mover);
            let four = fours.find(|four| four.spaces.contains(&disc))?;
            wins_at(step, mover, space).then_some(Reason::BuildsFour(four.line, space))
        };
        let last = &self.line[self.line.len() - 1];
        let space = last.space;
        let Some(reason) = built(last, space) else {
            return Ok(None);
        };
        self.prove(reason, TO_THE_END, |step| {
            !step.is_last || built(step, space) == Some(reason)
        })
    }

    fn follows_up(&mut self) -> Finding {
        let mover = self.candidate.mover;
        let last = 2 * (FOLLOW_UPS - 1);
        if self.candidate.score.0 < 0 || self.line.len() <= last {
            return Ok(None);
        }
        self.prove(Reason::FollowsUp, last, |step| {
            step.colour != mover || (!step.space.is_odd() && step.answers == step.space.below())
        })
    }

    fn prepares_threat(&mut self) -> Finding {
        let Candidate {
            mover, space: disc, ..
        } = *self.candidate;
        let is_made = |step: &Step, threat| {
            let mut fours = step.after.fours_completed(threat, mover);
            step.after.is_threat(threat, mover) && fours.any(|four| four.spaces.contains(&disc))
        };
        let prepared = self.line.get(2).and_then(|next| {
            let mut threats = next.before.threats_made(next.space, mover).into_iter();
            threats.find(|&at| is_made(next, at) && self.candidate.is_live(at))
        });
        let Some(threat) = prepared else {
            return Ok(None);
        };
        self.prove(Reason::PreparesThreat(threat), 2, |step| {
            step.number < 2 || is_made(step, threat)
        })
    }

    fn delays(&mut self) -> Finding {
        let enemy = self.candidate.mover.other();
        let stands = |&space: &Space| self.candidate.before.is_threat(space, enemy);
        let Some(space) = self.winning_space(enemy).filter(stands) else {
            return Ok(None);
        };
        self.prove(Reason::Delays(space), TO_THE_END, |step| {
            !step.is_last || wins_at(step, enemy, space)
        })
    }
}

/// Whether this move could be the one that makes four there, even if another would do as well.
fn wins_at(step: &Step, colour: Colour, space: Space) -> bool {
    step.colour == colour && step.before.is_playable(space) && step.before.is_threat(space, colour)
}
