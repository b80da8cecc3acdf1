//! Getting better: lessons, the ladder of puzzles, and mistakes that come back.

mod goal;

pub(crate) use goal::Goal;
