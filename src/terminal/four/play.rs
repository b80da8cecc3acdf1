//! `four play`.

use std::io::{self, IsTerminal, Write};

use crossterm::style::Color;

use crate::controller::four::{FourController, FourInput};
use crate::controller::{Command, GameLoop};
use crate::four::{Board, Colour, Column, Computer, FourGame, read_columns};
use crate::geometry::Position;
use crate::play::Game;
use crate::terminal::game::run_jobs;
use crate::terminal::input::Input;
use crate::terminal::{Failure, Output};
use crate::text::tr;

pub(super) fn play(computer: Option<Computer>, out: &mut Output) -> Result<(), Failure> {
    let mut four = GameLoop::alone(FourGame::new(computer));
    let mut input = Input::default();
    if io::stdin().is_terminal() {
        eprintln!(
            "{}",
            tr!("Type a column from 1 to 7, u to undo or q to quit, and press Enter.")
        );
    }
    show_and_reply(&mut four, out)?;
    while !four.game().is_over()
        && let Some(line) = input.next_line()?
    {
        match line.trim() {
            "q" | "Q" => break,
            "u" | "U" => {
                four.handle(Command::Undo);
                show_and_reply(&mut four, out)?;
            }
            // A bad line is skipped whole: its later moves would mean something else.
            line => match read_columns(line) {
                Ok(columns) => drop_discs(&mut four, columns, &mut input, out)?,
                Err(cause) => input.reject(&cause),
            },
        }
    }
    input.finish()
}

fn drop_discs(
    four: &mut GameLoop<FourController>,
    columns: Vec<Column>,
    input: &mut Input,
    out: &mut Output,
) -> io::Result<()> {
    for column in columns {
        if four.game().is_over() {
            break;
        }
        four.handle(FourInput::Drop(column).into());
        match four.table().narrator.refusal() {
            Some(refusal) => input.warn(&refusal),
            None => show_and_reply(four, out)?,
        }
    }
    Ok(())
}

/// With no hints, scores or puzzles, the only job that is ever asked for is the computer's move.
fn show_and_reply(four: &mut GameLoop<FourController>, out: &mut Output) -> io::Result<()> {
    show(four.game().board(), out)?;
    for id in run_jobs(four) {
        four.finish_job(id);
        let column = four.game().moves().last().expect("it has just moved");
        writeln!(out, "\n{}", tr!("The computer plays {column}.", column))?;
        show(four.game().board(), out)?;
    }
    Ok(())
}

fn show(board: &Board, out: &mut Output) -> io::Result<()> {
    writeln!(out, "\n  1 2 3 4 5 6 7")?;
    for row in 0..Board::SIZE.rows {
        let space = |col| match board.disc(Position::new(row, col)) {
            Some(Colour::Red) => out.palette.paint("R", Color::Red),
            // Black would vanish on a dark terminal, so it takes the text's own colour.
            Some(Colour::Black) => "B".to_owned(),
            None => out.palette.paint("·", Color::DarkGrey),
        };
        let spaces: Vec<_> = (0..Board::SIZE.cols).map(space).collect();
        writeln!(out, "│ {} │", spaces.join(" "))?;
    }
    writeln!(out, "└───────────────┘")?;
    let status = match (board.outcome(), board.to_move()) {
        (Some(outcome), _) => outcome.result_line(),
        (None, Colour::Red) => tr!("Red to move"),
        (None, Colour::Black) => tr!("Black to move"),
    };
    writeln!(out, "{status}")?;
    out.flush()
}
