//! `four play`.

use std::io::{self, IsTerminal, Write};

use crossterm::style::Color;

use crate::controller::view::Spot;
use crate::controller::{Command, Controller, CoreCommand, Effect, FourController, FourInput};
use crate::four::{Board, Colour, Column, Computer, FourGame, read_columns};
use crate::geometry::Position;
use crate::play::{Game, History, Seed};
use crate::terminal::input::Input;
use crate::terminal::{Failure, Output};
use crate::text::tr;

pub(super) fn play(computer: Option<Computer>, out: &mut Output) -> Result<(), Failure> {
    let mut controller = FourController::new(History::new(FourGame::new(computer)), Seed::fresh());
    let mut input = Input::default();
    if io::stdin().is_terminal() {
        eprintln!(
            "{}",
            tr!("Type a column from 1 to 7, u to undo or q to quit, and press Enter.")
        );
    }
    send(&mut controller, CoreCommand::Show.into(), out)?;
    while !controller.game().is_over()
        && let Some(line) = input.next_line()?
    {
        match line.trim() {
            "q" | "Q" => break,
            "u" | "U" => send(&mut controller, CoreCommand::Undo.into(), out)?,
            // A bad line is skipped whole: its later moves would mean something else.
            line => match read_columns(line) {
                Ok(columns) => drop_discs(&mut controller, columns, &mut input, out)?,
                Err(cause) => input.reject(&cause),
            },
        }
    }
    input.finish()
}

fn drop_discs(
    controller: &mut FourController,
    columns: Vec<Column>,
    input: &mut Input,
    out: &mut Output,
) -> io::Result<()> {
    for column in columns {
        let click = Command::Click(Spot::floor(Position::new(0, column.index())));
        let was_over = controller.game().is_over();
        let effects = controller.update(FourInput::Command(click));
        match controller.refusal() {
            _ if was_over => break,
            Some(refusal) => input.warn(&refusal),
            None => show_and_reply(controller, effects, out)?,
        }
    }
    Ok(())
}

fn send(controller: &mut FourController, command: Command, out: &mut Output) -> io::Result<()> {
    let effects = controller.update(FourInput::Command(command));
    show_and_reply(controller, effects, out)
}

/// With no hints, scores or puzzles, the only job that is ever asked for is the computer's move.
fn show_and_reply(
    controller: &mut FourController,
    effects: Vec<Effect<FourInput>>,
    out: &mut Output,
) -> io::Result<()> {
    show(controller.game().board(), out)?;
    for effect in effects {
        if let Effect::Run(job) = effect
            && let Some(reply) = job.run()
        {
            controller.update(reply);
            let column = controller.game().moves().last().expect("it has just moved");
            writeln!(out, "\n{}", tr!("The computer plays {column}.", column))?;
            show(controller.game().board(), out)?;
        }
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
