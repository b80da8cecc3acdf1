//! All that can happen to a run.

use super::coach::Survey;
use super::dealer::RunSetUp;
use crate::bulls::{Attempt, Hint, Level, Move};
use crate::controller::shared::{Answer, Command};

#[derive(Clone)]
pub(crate) enum BullsInput {
    Command(Command),
    /// Streets from a file or an id, and the moves to play in them.
    Begin(Box<Attempt>, Vec<Move>),
    ChooseLevel(Level),
    /// Another size needs new streets. Other changes keep them, and start the run again.
    Adjust(RunSetUp),
    NextLeg,
    /// To where a hint has found an escape.
    GoBack,
    /// Either of these stops a replay that is running.
    Replay,
    ReplayPar,
    Surveyed(Answer<Survey>),
    Hinted(Answer<Hint>),
    Dealt(Answer<Attempt>),
    DealtAhead(Answer<Attempt>),
    ReplayTurnIsOver(Answer<()>),
}
