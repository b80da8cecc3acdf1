//! What the window says about a game of Four in a Row.

use super::players;
use super::reasons::reason;
use super::words::{forecast, name};
use crate::controller::command::Command;
use crate::controller::view::{Note, Offer, Status};
use crate::four::{BestMove, Board, Colour, Column, FourGame, Outcome, Prospect, Rivalries};
use crate::play::Game;
use crate::text::{tr, trn};

pub(super) fn status(game: &FourGame, rivalries: &Rivalries) -> Status {
    let board = game.board();
    let headline = match game.computer_to_move() {
        Some(computer) if game.exercise().is_some() => {
            tr!("{player} is thinking…", player = name(computer.colour))
        }
        Some(computer) => tr!("{player} is thinking…", player = computer.level.character()),
        None => whose_turn(board).into(),
    };
    let is_first_move = board.last_disc().is_none() && !game.is_computers_turn();
    let advice = is_first_move.then(|| tr!("Click a column, or press 1 to 7.").into());
    Status {
        headline,
        detail: players::whose_turn(game, rivalries)
            .or(advice)
            .unwrap_or_default(),
    }
}

pub(super) fn hint(advice: BestMove, mover: Colour) -> Status {
    Status {
        headline: tr!("Column {column} is best.", column = advice.column),
        detail: forecast(advice.prospect, mover),
    }
}

/// It is too long for the footer. A move that makes four has no line to show.
pub(super) fn hints_reason(advice: BestMove, mover: Colour) -> Note {
    let offer = Offer::new(tr!("Show Line"), Command::Hint);
    let mut text = reason(advice, mover);
    // A reason alone would sound more hopeful than it should.
    if let Prospect::LossIn(_) = advice.prospect {
        text = format!(
            "{} {text}",
            tr!("{player} has a won game.", player = name(mover.other()))
        );
    }
    Note {
        offer: (advice.prospect != Prospect::WinIn(1)).then_some(offer),
        ..Note::new(text)
    }
}

/// Why a move that was tried is not the answer.
pub(super) fn wrong_move(column: Column, prospect: Prospect, mover: Colour) -> Status {
    Status {
        headline: match prospect {
            Prospect::WinIn(_) => tr!("Column {column} is too slow.", column),
            Prospect::Tie => tr!("Column {column} lets the win go.", column),
            Prospect::LossIn(_) => tr!("Column {column} loses.", column),
        },
        detail: match prospect {
            Prospect::WinIn(n) => trn!("That win takes {n} move.", "That win takes {n} moves.", n),
            _ => forecast(prospect, mover),
        },
    }
}

pub(super) fn whose_turn(board: &Board) -> &'static str {
    match (board.outcome(), board.to_move()) {
        (Some(Outcome::Win(Colour::Red)), _) => tr!("Red wins!"),
        (Some(Outcome::Win(Colour::Black)), _) => tr!("Black wins!"),
        (Some(Outcome::Tie), _) => tr!("Tie game."),
        (None, Colour::Red) => tr!("Red to move."),
        (None, Colour::Black) => tr!("Black to move."),
    }
}

/// For someone who did not see it fall.
pub(super) fn last_disc(board: &Board) -> Option<String> {
    let square = board.last_disc()?;
    let column = square.col + 1;
    let height = Board::SIZE.rows - square.row;
    Some(match board.disc(square)? {
        Colour::Red => tr!(
            "Red played column {column}, which is now {height} high.",
            column,
            height
        ),
        Colour::Black => tr!(
            "Black played column {column}, which is now {height} high.",
            column,
            height
        ),
    })
}
