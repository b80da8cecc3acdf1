//! The ways to play Bull Run, for its *Play* page.

use super::input::BullsInput;
use super::next_deal::at_level;
use super::status;
use crate::bulls::{DealMode, Level, RunSetUp};
use crate::controller::command::Command;
use crate::controller::view::{Mode, Modes};
use crate::geometry::Size;
use crate::text::tr;

pub(super) fn modes(wanted: RunSetUp) -> Vec<Modes> {
    let levels = |mode, title, introduction| Modes {
        title,
        introduction: Some(introduction),
        list: Level::ALL.map(|level| tile(wanted, mode, level)).into(),
    };
    vec![
        levels(
            DealMode::Festival,
            DealMode::Festival.title(),
            tr!("The herd behind you, and strays lying in wait ahead."),
        ),
        levels(
            DealMode::Lure,
            tr!("Lures"),
            tr!(
                "Puzzles with no luck: show yourself, draw the strays away, and go round. The Strays, below, teaches how."
            ),
        ),
        levels(
            DealMode::Classic,
            DealMode::Classic.title(),
            tr!("Wide streets, and the herd alone."),
        ),
        your_own(wanted),
    ]
}

fn tile(wanted: RunSetUp, mode: DealMode, level: Level) -> Mode {
    let set_up = at_level(wanted, mode, level);
    let mut line = match (mode, level) {
        (DealMode::Lure, Level::Easy) => tr!("One stray, and one idea.").into(),
        (DealMode::Lure, Level::Normal) => tr!("Two strays, each in your way.").into(),
        (DealMode::Lure, Level::Hard) => tr!("Two strays, and many false trails.").into(),
        (DealMode::Lure, Level::Expert) => tr!("Three strays, moved again and again.").into(),
        _ => status::chase(set_up.parameters, mode.strays(level)),
    };
    if set_up.size != mode.size(level) {
        let Size { rows, cols } = set_up.size;
        line = format!("{line} {}", tr!("Your size: {rows}×{cols}.", rows, cols));
    }
    let is_current = (wanted.mode, wanted.level) == (mode, level) && wanted.has_numbers_of_level();
    Mode {
        title: level.title().into(),
        ..Mode::new(
            mode.title_at(level),
            line,
            BullsInput::ChooseLevel(mode, level),
        )
        .current_if(is_current)
    }
}

fn your_own(wanted: RunSetUp) -> Modes {
    Modes {
        title: tr!("Your Own Streets"),
        introduction: None,
        list: vec![
            Mode::new(
                tr!("Bulls, Speed and Size…"),
                tr!("Set up a run of your own."),
                Command::SetUp,
            )
            .current_if(!wanted.has_numbers_of_level()),
            Mode::new(
                tr!("Edit These Streets"),
                tr!("Build walls and place strays."),
                BullsInput::Edit,
            ),
            Mode::new(
                tr!("Open Streets…"),
                tr!("Run through a street file."),
                Command::ChooseFile,
            ),
        ],
    }
}
