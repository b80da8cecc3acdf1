//! What the window says about a game of Four in a Row.

use crate::four::{Board, Colour, Outcome};
use crate::text::tr;
use crate::ui::words::Status;

pub(super) fn status(board: &Board) -> Status {
    let headline = match (board.outcome(), board.to_move()) {
        (Some(Outcome::Win(Colour::Red)), _) => tr!("Red wins!"),
        (Some(Outcome::Win(Colour::Black)), _) => tr!("Black wins!"),
        (Some(Outcome::Tie), _) => tr!("Tie game."),
        (None, Colour::Red) => tr!("Red to move."),
        (None, Colour::Black) => tr!("Black to move."),
    };
    let detail = match board.last_disc() {
        None => tr!("Click a column, or press 1 to 7.").to_owned(),
        Some(square) => {
            let (column, height) = (square.col + 1, Board::SIZE.rows - square.row);
            match board.disc(square) {
                Some(Colour::Red) => tr!(
                    "Red played column {column}, which is now {height} high.",
                    column,
                    height
                ),
                _ => tr!(
                    "Black played column {column}, which is now {height} high.",
                    column,
                    height
                ),
            }
        }
    };
    Status {
        headline: headline.to_owned(),
        detail,
    }
}
