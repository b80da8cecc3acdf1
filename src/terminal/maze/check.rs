//! `maze check`.

use std::io::Write;
use std::path::PathBuf;

use crate::controller::view::words;
use crate::maze::{Check, Legend};
use crate::play::to_the_end;
use crate::store;
use crate::terminal::output::with_spinner;
use crate::terminal::{Failure, Output};
use crate::text::{abridged, printable, tr};

/// A file that cannot be read is reported, and the rest are still checked.
pub(super) fn check(files: &[PathBuf], legend: &Legend, out: &mut Output) -> Result<(), Failure> {
    let mut outcome = Ok(());
    for path in files {
        let file = match store::open_maze(path, legend) {
            Ok(file) => file,
            Err(error) => {
                log::error!("{error}");
                outcome = Err(Failure::BadLines);
                continue;
            }
        };
        let check = with_spinner(tr!("Solving"), || {
            to_the_end(|cancel| Check::of(&file.maze, cancel))
        });
        writeln!(out, "{}: {check}", printable(&path.to_string_lossy()))?;
        for line in out_of_reach(&check).chain(traps(&check)) {
            writeln!(out, "  {line}")?;
        }
        out.flush()?;
    }
    outcome
}

/// Positions are as the file gives them.
fn out_of_reach(check: &Check) -> impl Iterator<Item = String> {
    let keys = check.lost_keys.iter().map(|(at, colour)| {
        tr!(
            "Nobody can reach the {key} at {row} {column}.",
            key = colour.key_name(),
            row = at.row,
            column = at.col
        )
    });
    let ends = check.lost_ends.iter().map(|at| {
        tr!(
            "Nobody can reach the exit at {row} {column}.",
            row = at.row,
            column = at.col
        )
    });
    abridged(keys, check.lost_keys.len()).chain(abridged(ends, check.lost_ends.len()))
}

fn traps(check: &Check) -> impl Iterator<Item = String> {
    let lines = check.traps.iter().map(|trap| {
        tr!(
            "A step {direction} onto {row} {column} can strand the player.",
            direction = words::direction(trap.way),
            row = trap.onto.row,
            column = trap.onto.col
        )
    });
    abridged(lines, check.traps.len())
}
