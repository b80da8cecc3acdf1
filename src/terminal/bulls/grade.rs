//! `bulls grade`.

use std::fmt;

use serde::Serialize;

use crate::bulls::{Grade, Run, Survey};
use crate::play::to_the_end;
use crate::text::{tr, trn};

/// Enough careful runs to be right within about five in a hundred.
const GRADING_RUNS: usize = 200;

#[derive(Serialize)]
pub(super) struct GradeReport {
    #[serde(skip)]
    grade: Grade,
    beeline: f64,
    careful: f64,
    #[serde(flatten)]
    escapes: Option<EscapesReport>,
}

/// With no escape there is nothing to measure.
#[derive(Serialize)]
struct EscapesReport {
    danger: Option<f64>,
    tail: Option<f64>,
    /// The moves of each.
    moves: Vec<usize>,
    /// The most moves that earn them.
    three_stars: Option<usize>,
}

impl GradeReport {
    pub fn of(start: &Run, measures_escapes: bool) -> Self {
        let grade = to_the_end(|cancel| Grade::of(start, GRADING_RUNS, cancel));
        let escapes = measures_escapes.then(|| EscapesReport {
            danger: grade.escapes.danger(),
            tail: grade.escapes.tail(),
            moves: grade.escapes.moves().collect(),
            three_stars: to_the_end(|cancel| Survey::of(start, cancel)).par,
        });
        Self {
            beeline: grade.beeline,
            careful: grade.careful,
            grade,
            escapes,
        }
    }
}

impl fmt::Display for GradeReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.grade)?;
        let Some(escapes) = &self.escapes else {
            return Ok(());
        };
        if let Some((danger, tail)) = escapes.danger.zip(escapes.tail) {
            let [danger, tail] = [danger, tail].map(|share| (share * 100.0).round());
            let line = tr!(
                "A careful runner has a bull near in {danger} of 100 turns, and none in the last {tail}.",
                danger,
                tail
            );
            writeln!(f, "{line}")?;
        }
        if let Some(most) = escapes.three_stars {
            writeln!(
                f,
                "{}",
                trn!(
                    "Three stars for {n} move or fewer.",
                    "Three stars for {n} moves or fewer.",
                    most
                )
            )?;
        }
        Ok(())
    }
}
