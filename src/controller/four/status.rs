//! What the window says about a game of Four in a Row.

use super::reasons::reason;
use crate::controller::view::Status;
use crate::four::{BestMove, Board, Colour, Column, Contest, MoveReview, Outcome, Prospect};
use crate::play::Game;
use crate::text::{tr, trn};

pub(super) fn status(contest: &Contest, is_failed: bool) -> Status {
    let (board, mut detail) = (contest.board(), "");
    let headline = match (contest.computer_to_move(), contest.puzzle_moves_left()) {
        (Some(computer), _) => tr!("{player} is thinking…", player = name(computer.colour)),
        (None, Some(0..)) if board.outcome() == Some(Outcome::Win(Colour::Red)) => {
            detail = tr!("Puzzle solved.");
            whose_turn(board).into()
        }
        (None, Some(_)) if is_failed && board.outcome().is_none() => {
            let n = contest.puzzle_length().unwrap_or_default();
            tr!("That was not the win in {n}.", n)
        }
        (None, Some(n)) if board.outcome().is_none() => tr!("Red to win in {n}.", n),
        (None, _) => whose_turn(board).into(),
    };
    if board.last_disc().is_none() && !contest.is_computers_turn() {
        detail = tr!("Click a column, or press 1 to 7.");
    }
    Status {
        headline,
        detail: detail.into(),
    }
}

pub(super) fn name(colour: Colour) -> &'static str {
    match colour {
        Colour::Red => tr!("Red"),
        Colour::Black => tr!("Black"),
    }
}

pub(super) fn prospect(prospect: Prospect) -> String {
    match prospect {
        Prospect::WinIn(n) => tr!("win in {n}", n),
        Prospect::Tie => tr!("tie").into(),
        Prospect::LossIn(n) => tr!("loss in {n}", n),
    }
}

/// How the game ends with the best play, when `mover` has this prospect.
fn forecast(prospect: Prospect, mover: Colour) -> String {
    let (player, n) = match prospect {
        Prospect::WinIn(n) => (name(mover), n),
        Prospect::Tie => return tr!("With the best play it is a tie.").into(),
        Prospect::LossIn(n) => (name(mover.other()), n),
    };
    // The result's own words are kept for the end of the game.
    trn!(
        "{player} can win in {n} move.",
        "{player} can win in {n} moves.",
        n,
        player
    )
}

pub(super) fn hint(advice: BestMove, mover: Colour) -> Status {
    Status {
        headline: reason(advice, mover),
        detail: forecast(advice.prospect, mover),
    }
}

/// One move of a review, which was made on this board.
pub(super) fn reviewed(board: &Board, column: Column, judgement: Option<MoveReview>) -> Status {
    let (mover, number) = (board.to_move(), board.discs_played() + 1);
    let player = name(mover);
    let played = tr!(
        "Move {number}: {player} played column {column}.",
        number,
        player,
        column
    );
    let (headline, detail) = match judgement {
        None => (played, tr!("Working it out…").into()),
        Some(MoveReview {
            prospect,
            better: None,
        }) => (played, forecast(prospect, mover)),
        Some(MoveReview {
            prospect,
            better: Some(better),
        }) => (
            match better.prospect {
                Prospect::Tie => tr!(
                    "Move {number}: {player} gave up the tie in column {column}.",
                    number,
                    player,
                    column
                ),
                _ => tr!(
                    "Move {number}: {player} gave up the win in column {column}.",
                    number,
                    player,
                    column
                ),
            },
            format!(
                "{} {}",
                forecast(prospect, mover),
                tr!("Better: {reason}", reason = reason(better, mover))
            ),
        ),
    };
    Status { headline, detail }
}

fn whose_turn(board: &Board) -> &'static str {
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
    let (column, height) = (square.col + 1, Board::SIZE.rows - square.row);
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
