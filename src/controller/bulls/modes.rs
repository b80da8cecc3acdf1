//! The ways to play Bull Run, for its *Play* page and its set-up.

use super::input::BullsInput;
use super::next_deal::{at_level, fewest_bulls};
use super::status;
use crate::bulls::{BullsGame, DealMode, Level, RunSetUp};
use crate::controller::command::Command;
use crate::controller::view::{Choice, Mode};
use crate::geometry::Size;
use crate::text::tr;

pub(super) fn modes(wanted: RunSetUp) -> Vec<Mode> {
    let set_up = Mode::plain(
        tr!("Set Up a Run"),
        tr!("Classic streets, or any bulls, speed and size."),
        Command::SetUp,
    );
    vec![
        levels(wanted, DealMode::Festival),
        levels(wanted, DealMode::Lure),
        set_up,
    ]
}

pub(super) fn levels(wanted: RunSetUp, mode: DealMode) -> Mode {
    let choice = |level: Level| {
        let mut line = about(mode, level);
        let Size { rows, cols } = at_level(wanted, mode, level).size;
        if Size::new(rows, cols) != mode.size(level) {
            line = format!("{line} {}", tr!("Your size: {rows}×{cols}.", rows, cols));
        }
        Choice::new(level.title(), line, BullsInput::ChooseLevel(mode, level))
    };
    let current = (wanted.mode == mode).then_some(wanted.level as usize);
    Mode::new(mode.title(), Level::ALL.map(choice), current)
}

fn about(mode: DealMode, level: Level) -> String {
    let line = match (mode, level) {
        (DealMode::Classic, _) => return status::chase(mode.parameters(level), 0),
        (DealMode::Festival, _) => tr!("The herd behind you, and strays lying in wait ahead."),
        (DealMode::Lure, Level::Easy) => tr!("A new puzzle, with one stray and one idea."),
        (DealMode::Lure, Level::Normal) => tr!("A new puzzle, with two strays in your way."),
        (DealMode::Lure, Level::Hard) => {
            tr!("A new puzzle, with two strays and many false trails.")
        }
        (DealMode::Lure, Level::Expert) => {
            tr!("A new puzzle, with three strays to move again and again.")
        }
    };
    line.into()
}

/// What the set-up of a run can change.
pub(crate) struct Adjustable {
    pub classic: Mode,
    /// The bulls on the board, and the size of the next deal.
    pub set_up: RunSetUp,
    pub fewest_bulls: usize,
}

impl Adjustable {
    pub fn of(game: &BullsGame, wanted: RunSetUp) -> Self {
        Self {
            set_up: RunSetUp {
                parameters: game.run.parameters(),
                ..wanted
            },
            fewest_bulls: fewest_bulls(game),
            classic: levels(wanted, DealMode::Classic),
        }
    }
}
