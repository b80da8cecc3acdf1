//! Getting better: lessons, the ladder of puzzles, and mistakes that come back.

mod exercise;
mod goal;
mod ladder;
mod lessons;
mod mistakes;
mod problem;

pub(crate) use exercise::{Exercise, ExerciseSource, LessonPlace, Verdict};
pub(crate) use goal::Goal;
pub(crate) use ladder::Ladder;
pub(crate) use lessons::{Lesson, LessonStep, lessons};
pub(crate) use mistakes::Mistakes;
pub(crate) use problem::Problem;

/// What the trainer remembers of its player.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub(crate) struct Training {
    pub ladder: Ladder,
    pub mistakes: Mistakes,
}
