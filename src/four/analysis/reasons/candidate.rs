//! A move to be explained, and the reasons for it that can be seen on the rack.

use super::reason::Reason;
use crate::four::engine::Score;
use crate::four::{Board, Colour, Column, Prospect, Rack, Space};

/// With more discs than this, threats count for more than the centre.
const OPENING_DISCS: usize = 10;

pub(in crate::four::analysis) struct Candidate {
    pub mover: Colour,
    pub space: Space,
    pub score: Score,
    pub prospect: Prospect,
    pub before: Rack,
    pub after: Rack,
    discs: usize,
}

impl Candidate {
    /// The move must be legal.
    pub fn new(board: &Board, column: Column, score: Score) -> Self {
        let mover = board.to_move();
        let before = *board.rack();
        let discs = board.discs_played();
        let space = before.landing(column).expect("the move is legal");
        Self {
            mover,
            space,
            score,
            prospect: score.prospect(discs),
            before,
            after: before.with(space, mover),
            discs,
        }
    }

    pub fn plain_reason(&self) -> Option<Reason> {
        let enemy = self.mover.other();
        let completed = |colour| self.before.fours_completed(self.space, colour).next();
        if let Some(four) = completed(self.mover) {
            Some(Reason::Completes(four.line))
        } else if let Some((trap, _)) = self.after.trap(self.mover) {
            Some(Reason::SetsTrap(trap))
        } else if let Some(four) = completed(enemy) {
            Some(Reason::Blocks(four.line))
        } else if self.other_spaces().next().is_none() {
            Some(Reason::LastColumn)
        } else if self.has_only_unsafe_rivals() && self.is_safe(self.space) {
            Some(Reason::OnlySafeMove)
        } else if self.has_only_unsafe_rivals() && self.before.playable_threats(enemy).is_empty() {
            Some(Reason::NoSafeMove)
        } else {
            self.stops_trap()
        }
    }

    fn has_only_unsafe_rivals(&self) -> bool {
        !self.other_spaces().any(|space| self.is_safe(space))
    }

    fn stops_trap(&self) -> Option<Reason> {
        let enemy = self.mover.other();
        let (trap, _) = self.before.trap_in_one(enemy)?;
        // A threat of the mover's own would only put the trap off.
        let is_quiet = self.after.playable_threats(self.mover).is_empty();
        let is_stopped = self.is_safe(self.space) && self.after.trap_in_one(enemy).is_none();
        (is_quiet && is_stopped).then_some(Reason::StopsTrap(trap))
    }

    pub fn takes_centre(&self) -> bool {
        let fours = |space: Space| space.fours().count();
        self.discs <= OPENING_DISCS
            && self.space.column == Column::MIDDLE
            && self
                .other_spaces()
                .all(|other| fours(other) < fours(self.space))
    }

    /// What it does to the threats on the rack, whatever comes of those.
    pub fn about_threats(&self) -> Option<Reason> {
        let enemy = self.mover.other();
        if self.is_safe(self.space) && !self.after.playable_threats(self.mover).is_empty() {
            return Some(Reason::Forces);
        }
        let made = self.live_threats().next().map(Reason::MakesThreat);
        let denied = self.quiet_threats(enemy).into_iter().next();
        made.or(denied.map(Reason::DeniesThreat))
    }

    pub fn stays_out_from_under(&self) -> Option<Reason> {
        let is_threat = |&space: &Space| self.before.is_threat(space, self.mover.other());
        let mut above = self.other_spaces().filter_map(Space::above);
        let threat = above.find(is_threat).filter(|_| self.is_safe(self.space));
        threat.map(Reason::StaysOutFromUnder)
    }

    /// A threat is worth nothing on or right above one of the enemy's.
    pub fn is_live(&self, threat: Space) -> bool {
        let is_enemys = |space| self.after.is_threat(space, self.mover.other());
        !is_enemys(threat) && !threat.below().is_some_and(is_enemys)
    }

    pub fn live_threats(&self) -> impl Iterator<Item = Space> {
        let threats = self.quiet_threats(self.mover).into_iter();
        threats.filter(|&threat| self.is_live(threat))
    }

    /// Where the other moves would land.
    pub fn other_spaces(&self) -> impl Iterator<Item = Space> {
        self.before.landings().filter(|&space| space != self.space)
    }

    /// Whether a move to this space keeps the enemy from making four at once.
    pub fn is_safe(&self, space: Space) -> bool {
        let after = self.before.with(space, self.mover);
        self.before.is_threat(space, self.mover)
            || after.playable_threats(self.mover.other()).is_empty()
    }

    /// The new threats that cannot be played yet, lowest first.
    pub fn quiet_threats(&self, colour: Colour) -> Vec<Space> {
        let mut threats = self.before.threats_made(self.space, colour);
        threats.retain(|&threat| !self.after.is_playable(threat));
        threats
    }
}
