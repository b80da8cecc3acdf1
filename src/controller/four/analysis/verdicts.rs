//! What is said of a move and of a whole game, in the window and in the terminal.

use crate::controller::four::words::{forecast, name};
use crate::four::{KeyMove, MoveReview, Outcome, Prospect, Review, Slip};
use crate::text::{tr, trn};

pub(crate) fn about_move(review: MoveReview) -> String {
    let MoveReview { number, column, .. } = review;
    let player = name(review.mover());
    match review.slip() {
        None => tr!(
            "Move {number}: {player} played column {column}.",
            number,
            player,
            column
        ),
        Some(Slip::Mistake) => tr!(
            "Move {number}: {player} played column {column}, a mistake.",
            number,
            player,
            column
        ),
        Some(Slip::Blunder) => tr!(
            "Move {number}: {player} played column {column}, a blunder.",
            number,
            player,
            column
        ),
    }
}

/// What follows from the move, and for a slip what could have been.
pub(crate) fn consequence(review: MoveReview) -> String {
    let player = name(review.mover());
    if review.slip().is_none() {
        return forecast(review.played, review.mover());
    }
    let after = match review.played {
        Prospect::LossIn(n) => tr!(
            "It lets {other} win in {n}.",
            other = name(review.mover().other()),
            n
        ),
        Prospect::WinIn(_) | Prospect::Tie => tr!("It leaves only a tie.").into(),
    };
    let before = match review.best {
        Prospect::WinIn(n) => tr!("{player} had a win in {n}.", player, n),
        Prospect::Tie => tr!("{player} had a tie.", player),
        Prospect::LossIn(n) => trn!(
            "{player} could have held out for {n} move.",
            "{player} could have held out for {n} moves.",
            n,
            player
        ),
    };
    format!("{after} {before}")
}

/// One sentence about the game.
pub(crate) fn summary(review: &Review) -> String {
    let key = match (review.key(), review.outcome) {
        (KeyMove::Is(key), _) => key,
        (KeyMove::Unknown, _) => return tr!("Looking for the move that decided the game…").into(),
        (KeyMove::NoSlips, Some(Outcome::Win(winner))) => {
            return tr!(
                "{winner} won, and no move of either side was a slip.",
                winner = name(winner)
            );
        }
        (KeyMove::NoSlips, _) => return tr!("No move of either side was a slip.").into(),
    };
    let number = key.number;
    let player = name(key.mover());
    let other = name(key.mover().other());
    let has_lost = review.outcome == Some(Outcome::Win(key.mover().other()));

    match (key.best, key.played, review.outcome) {
        (Prospect::WinIn(n), _, Some(Outcome::Tie)) => {
            tr!(
                "The game was a tie, after {player} missed a win in {n} at move {number}.",
                player,
                n,
                number
            )
        }
        (Prospect::WinIn(n), ..) if has_lost && key.misses_short_win() => {
            tr!(
                "{player} missed a win in {n} at move {number}, and went on to lose.",
                player,
                n,
                number
            )
        }
        (Prospect::LossIn(_), Prospect::LossIn(n), _) if has_lost => {
            tr!(
                "{player} was losing already, and a blunder at move {number} let {other} win in just {n}.",
                player,
                number,
                other,
                n
            )
        }
        (_, Prospect::LossIn(n), _) if has_lost && key.slip() == Some(Slip::Blunder) => {
            tr!(
                "{player} lost by a blunder at move {number}, which let {other} win in {n}.",
                player,
                number,
                other,
                n
            )
        }
        (_, Prospect::LossIn(n), _) if has_lost => {
            tr!(
                "{player} made no blunder, but a mistake at move {number} let {other} win in {n}.",
                player,
                number,
                other,
                n
            )
        }
        _ => tr!(
            "The last slip was {player}’s, at move {number}.",
            player,
            number
        ),
    }
}
