//! `four play`.

use std::io::{self, IsTerminal, Write};

use crossterm::style::Color;

use crate::four::{Board, Colour, Computer, Contest, Engine};
use crate::geometry::Position;
use crate::play::{Game, History, parse_moves, to_the_end};
use crate::terminal::input::Input;
use crate::terminal::{Failure, Output};
use crate::text::tr;

pub(super) fn play(computer: Option<Computer>, out: &mut Output) -> Result<(), Failure> {
    let mut history = History::new(Contest::new(computer));
    let mut input = Input::default();
    if io::stdin().is_terminal() {
        eprintln!(
            "{}",
            tr!("Type a column from 1 to 7, u to undo or q to quit, and press Enter.")
        );
    }
    show_and_reply(&mut history, out)?;
    while !history.game().is_over()
        && let Some(line) = input.next_line()?
    {
        match line.trim() {
            "q" | "Q" => break,
            "u" | "U" => {
                history.undo();
                show(history.game().board(), out)?;
            }
            // A bad line is skipped whole: its later moves would mean something else.
            line => match parse_moves(line) {
                Err(cause) => input.reject(&cause),
                Ok(columns) => {
                    for column in columns {
                        match history.play(column) {
                            Ok(()) => show_and_reply(&mut history, out)?,
                            Err(_) if history.game().is_over() => break,
                            Err(refusal) => input.warn(&refusal),
                        }
                    }
                }
            },
        }
    }
    input.finish()
}

fn show_and_reply(history: &mut History<Contest>, out: &mut Output) -> io::Result<()> {
    let board = history.game().board();
    show(board, out)?;
    if let Some(Computer { level, seed, .. }) = history.game().computer_to_move() {
        let column = to_the_end(|cancel| level.choose(Engine::shared(), board, seed, cancel));
        history.play(column).expect("the computer's move is legal");
        writeln!(out, "\n{}", tr!("The computer plays {column}.", column))?;
        show(history.game().board(), out)?;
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
