//! The card at the end of a game.

use super::input::FourInput;
use crate::controller::command::Command;
use crate::controller::view::{Card, Offer};
use crate::four::{Colour, FourGame, Players};
use crate::play::{Ending, Finish};
use crate::text::{tr, trn};

pub(super) fn card(game: &FourGame, finish: &Finish) -> Card {
    let (title, line) = match (game.computer(), finish.ending) {
        (_, Ending::Tied) => (
            tr!("A Tie").into(),
            tr!("The rack is full, and nobody has four.").into(),
        ),
        (None, ending) => (
            four_for(game, ending),
            trn!("It took {n} disc.", "It took {n} discs.", finish.moves),
        ),
        (Some(computer), Ending::Won) => (
            tr!("You Win!").into(),
            tr!(
                "You beat {level}.",
                level = computer.level.character_with_title()
            ),
        ),
        (Some(computer), Ending::Lost) => (
            tr!("{level} Wins", level = computer.level.character()),
            tr!("A review shows the move to learn from.").into(),
        ),
    };
    let mut more = Vec::new();
    let review = Offer::new(tr!("Review"), FourInput::Analyse);
    let again = if game.is_in_match() {
        more.push(Offer::new(tr!("Again, Same Colours"), Command::NewGame));
        more.push(Offer::new(tr!("Names…"), FourInput::AskForNames));
        Offer::new(tr!("Rematch"), FourInput::Rematch)
    } else if game.is_match_waiting() {
        Offer::new(tr!("Back to the Match"), FourInput::Rematch)
    } else {
        Offer::new(tr!("Play Again"), Command::NewGame)
    };
    let has_lost = game.computer().is_some() && finish.ending == Ending::Lost;
    let (next, other) = if has_lost {
        (review, again)
    } else {
        (again, review)
    };
    let poster = if has_lost || finish.ending == Ending::Tied {
        "poster-rack"
    } else {
        "poster-four"
    };
    Card {
        lines: vec![line],
        others: vec![other],
        more,
        is_win: game.computer().is_none() && finish.ending != Ending::Tied,
        ..Card::new(poster, title, next)
    }
}

/// Between two people, an ending is Red's.
fn four_for(game: &FourGame, ending: Ending) -> String {
    let (winner, plain) = match ending {
        Ending::Won => (Colour::Red, tr!("Four for Red!")),
        _ => (Colour::Black, tr!("Four for Black!")),
    };
    match game.players().filter(Players::are_named) {
        Some(players) => tr!("Four for {name}!", name = players.name_of(winner)),
        None => plain.into(),
    }
}
