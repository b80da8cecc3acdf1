//! `four play`.

use std::io::{self, Write};

use crossterm::style::Color;

use crate::four::{Board, Colour};
use crate::geometry::Position;
use crate::play::{Game, History};
use crate::terminal::input::Input;
use crate::terminal::{Failure, Output};
use crate::text::tr;

pub(super) fn play(out: &mut Output) -> Result<(), Failure> {
    let mut history = History::<Board>::default();
    let mut input = Input::default();
    show(history.game(), out)?;
    while !history.game().is_over()
        && let Some(columns) = input.next_moves()?
    {
        for column in columns {
            match history.play(column) {
                Ok(()) => show(history.game(), out)?,
                Err(refusal) => input.warn(&refusal),
            }
            if history.game().is_over() {
                break;
            }
        }
    }
    input.finish()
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
