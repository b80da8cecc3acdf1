//! Colours and prospects, in words.

use crate::four::{Colour, Prospect};
use crate::text::{tr, trn};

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
pub(super) fn forecast(prospect: Prospect, mover: Colour) -> String {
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
