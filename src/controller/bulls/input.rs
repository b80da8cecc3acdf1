//! All that can happen to a run.

use std::collections::BTreeSet;

use crate::bulls::{BullsGame, DealMode, Hint, Level, Move, RunSetUp, Survey};
use crate::controller::shared::{Answer, Command};
use crate::store::Record;

#[derive(Clone)]
pub(crate) enum BullsInput {
    Command(Command),
    /// Streets from a file or an id, and the moves to play in them.
    Begin(Box<BullsGame>, Vec<Move>),
    ChooseLevel(DealMode, Level),
    /// Says how to edit, and first unlocks a copy of a lure.
    Edit,
    /// Another size needs new streets. Other changes keep them, and start the run again.
    Adjust(RunSetUp),
    /// The names of the tips that need not be shown.
    TipsDone(BTreeSet<String>),
    /// To where the solver has found an escape.
    GoBack,
    /// Either of these stops a replay that is running.
    Replay,
    ReplayPar,
    Surveyed(Answer<Survey>),
    Hinted(Answer<Hint>),
    /// The last position of a lost run from which there was an escape.
    DoomFound(Answer<Hint>),
    /// A win that was recorded before its par was known.
    Rated(Record),
    Dealt(Answer<BullsGame>),
    DealtAhead(Answer<BullsGame>),
    ReplayTurnIsOver(Answer<()>),
}
