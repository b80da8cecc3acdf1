//! `maze play` with no file: a list of the campaigns' mazes, played on from the one that is chosen.

use std::io::{self, IsTerminal, Write};

use super::play::play;
use crate::maze::OpenMaze;
use crate::pack::BuiltIn;
use crate::terminal::input::Input;
use crate::terminal::{Failure, Output};
use crate::text::tr;

pub(super) fn offer(out: &mut Output) -> Result<(), Failure> {
    let levels: Vec<_> = BuiltIn::all_of("maze").collect();
    for (number, level) in (1..).zip(&levels) {
        if *level == level.campaign.first() {
            writeln!(out, "{}", level.campaign.title())?;
        }
        writeln!(out, "{number:>4}  {}", level.title())?;
    }
    let mut input = Input::default();
    let question = tr!("Type a maze’s number, only Enter for the first, or q to stop.");
    let mut chosen = ask(question, levels[0], &levels, &mut input, out)?;
    while let Some(level) = chosen {
        writeln!(out, "{}", level.title())?;
        let has_keys = io::stdin().is_terminal();
        let is_solved = play(OpenMaze::of_campaign(level), has_keys, &mut input, out)?;
        chosen = level.next().filter(|_| is_solved);
        // A person wants to see the end of one maze before the next takes the screen.
        if has_keys && let Some(next) = chosen {
            let question = tr!(
                "Press Enter for “{title}”, or q and Enter to stop.",
                title = next.title()
            );
            chosen = ask(&question, next, &levels, &mut input, out)?;
        }
    }
    input.finish()
}

/// None at the end of the input, or for `q`.
fn ask(
    question: &str,
    usual: BuiltIn,
    levels: &[BuiltIn],
    input: &mut Input,
    out: &mut Output,
) -> io::Result<Option<BuiltIn>> {
    writeln!(out, "\n{question}")?;
    out.flush()?;
    while let Some(line) = input.next_line()? {
        let place = line
            .trim()
            .parse()
            .ok()
            .and_then(|number: usize| number.checked_sub(1));
        match (line.trim(), place.and_then(|place| levels.get(place))) {
            (_, Some(&level)) => return Ok(Some(level)),
            ("", _) => return Ok(Some(usual)),
            ("q" | "Q", _) => break,
            _ => input.reject(&tr!(
                "choose a number from 1 to {most}",
                most = levels.len()
            )),
        }
    }
    Ok(None)
}
