//! Getting better: lessons, the ladder of puzzles, and mistakes that come back.

mod goal;
mod lessons;

pub(crate) use goal::Goal;
pub(crate) use lessons::{Lesson, LessonStep, lessons};
