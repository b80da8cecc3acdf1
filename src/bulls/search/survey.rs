//! What is known about some streets, from their start: the par, the stars and the odds.

use super::{Escape, Grade};
use crate::bulls::Run;
use crate::play::{Cancel, Cancelled};

const GRADING_RUNS: usize = 50;
/// The margin has to be right for other dice than those that measured it, so it takes more runs.
const MARGIN_RUNS: usize = 100;
/// Careful earns three stars in this share of the escapes that set the margin. That leaves room
/// for it to earn them in half of any others.
const THREE_STAR_PERCENT: usize = 70;
/// A person cannot look ahead as Careful does, and gets some moves to spare in any case.
const MOVES_FOR_EACH_SPARE_ONE: usize = 8;

#[derive(Clone)]
pub(crate) struct Survey {
    pub escape: Escape,
    /// None for a lure, which has no odds.
    pub grade: Option<Grade>,
    /// The moves over par that still earn three stars.
    pub margin: usize,
}

impl Survey {
    pub fn of(start: &Run, cancel: &Cancel) -> Result<Self, Cancelled> {
        let escape = Escape::find(start, cancel)?;
        let mut survey = Self {
            escape,
            grade: None,
            margin: 0,
        };
        if start.is_lure() {
            return Ok(survey);
        }
        // The par knows the dice. Classic streets have always asked for it all the same.
        let has_margin = start.streets().has_strays();
        let runs = if has_margin {
            MARGIN_RUNS
        } else {
            GRADING_RUNS
        };
        let grade = Grade::of(start, runs, cancel)?;
        if let Some(par) = survey.par().filter(|_| has_margin) {
            let mut moves: Vec<_> = grade.escapes.moves().collect();
            moves.sort_unstable();
            let most = moves.get(moves.len() * THREE_STAR_PERCENT / 100);
            let careful = most.map_or(0, |most| most.saturating_sub(par));
            survey.margin = careful.max(par.div_ceil(MOVES_FOR_EACH_SPARE_ONE));
        }
        survey.grade = Some(grade);
        Ok(survey)
    }

    pub fn par(&self) -> Option<usize> {
        self.escape.route().map(<[_]>::len)
    }

    /// The most moves that earn three stars.
    pub fn three_stars(&self) -> Option<usize> {
        Some(self.par()? + self.margin)
    }
}
