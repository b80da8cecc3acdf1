//! The analysis board. A review is the same board with a finished game on it.

mod controller;
mod input;
mod panel;
mod set_up;
mod showing;
pub(crate) mod verdicts;

pub(crate) use controller::AnalysisController;
pub(crate) use input::{AnalysisInput, Step, Tool};
pub(crate) use panel::{AnalysisPanel, ListedMove};

use crate::four::{FourGame, Study};

/// The discs that an exercise begins with were played by nobody.
pub(super) fn study_of(game: &FourGame) -> Study {
    let placed = game.exercise().map_or(0, |exercise| exercise.discs());
    Study::new(game.moves().to_vec(), placed, game.players())
}
