//! The ways to play Bull Run, for its *Play* page.

use super::dealer::RunSetUp;
use super::status;
use crate::bulls::{Level, Limit};
use crate::controller::view::{Choice, Mode, Modes};
use crate::geometry::Size;
use crate::text::tr;

pub(super) fn modes(wanted: RunSetUp) -> Vec<Modes> {
    let chosen = Level::of(wanted.parameters);
    let level = |level: Level| {
        let (mut line, Size { rows, cols }) = (status::chase(level.parameters()), wanted.size);
        if wanted.size != Limit::DEFAULT_SIZE {
            line = format!("{line} {}", tr!("Your size: {rows}×{cols}.", rows, cols));
        }
        Mode::new(level.title(), line, Choice::Streets(level)).current_if(chosen == Some(level))
    };
    let own = [
        Mode::new(
            tr!("Bulls, Speed and Size…"),
            tr!("Set up a run of your own."),
            Choice::SetUpRun,
        )
        .current_if(chosen.is_none()),
        Mode::new(
            tr!("Open Streets…"),
            tr!("Run through a street file."),
            Choice::OpenFile,
        ),
    ];
    vec![Modes {
        title: tr!("New Streets"),
        list: Level::ALL.into_iter().map(level).chain(own).collect(),
    }]
}
