//! What is known about some streets, from their start: the shortest escape, the par and the odds.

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
    /// The most moves that earn three stars: the shortest escape, and more where that takes luck.
    pub par: Option<usize>,
}

impl Survey {
    pub fn of(start: &Run, cancel: &Cancel) -> Result<Self, Cancelled> {
        let escape = Escape::find(start, cancel)?;
        let mut survey = Self {
            par: escape.route().map(<[_]>::len),
            escape,
            grade: None,
        };
        if start.is_lure() {
            return Ok(survey);
        }
        // The solver knows the dice. Classic streets ask for its escape all the same.
        let has_margin = start.streets().has_strays();
        let runs = if has_margin {
            MARGIN_RUNS
        } else {
            GRADING_RUNS
        };
        let grade = Grade::of(start, runs, cancel)?;
        if let Some(fewest) = survey.par.filter(|_| has_margin) {
            let mut moves: Vec<_> = grade.escapes.moves().collect();
            moves.sort_unstable();
            let careful = moves.get(moves.len() * THREE_STAR_PERCENT / 100).copied();
            let with_spare = fewest + fewest.div_ceil(MOVES_FOR_EACH_SPARE_ONE);
            survey.par = careful.max(Some(with_spare));
        }
        survey.grade = Some(grade);
        Ok(survey)
    }
}
