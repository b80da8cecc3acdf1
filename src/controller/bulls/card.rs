//! The card at the end of a run.

use super::coach::Coach;
use super::input::BullsInput;
use crate::bulls::{BullsGame, Hint};
use crate::controller::command::Command;
use crate::controller::view::{Card, Offer, words};
use crate::geometry::Position;
use crate::pack::{Campaign, LevelFile};
use crate::play::{Ending, Finish, Game};
use crate::text::tr;

pub(super) fn card(game: &BullsGame, coach: &Coach, finish: &Finish) -> Card {
    let mut card = match finish.ending {
        Ending::Won => escaped(game, finish),
        Ending::Tied | Ending::Lost => gored(coach.doom.as_ref()),
    };
    card.more
        .push(Offer::new(tr!("Replay"), BullsInput::Replay));
    if coach.par().is_some() {
        card.more.push(Offer::new(
            tr!("Watch the Best Route"),
            BullsInput::ReplayBest,
        ));
    }
    if finish.ending == Ending::Lost && game.built_in().is_none() && !game.is_trial() {
        let first = LevelFile::BuiltIn(teaching(game).first());
        card.more.push(Offer::new(
            tr!("Learn on the Tour"),
            Command::PlayLevel(first),
        ));
    }
    card.is_folded = coach.replay.is_some();
    card
}

/// The campaign that teaches streets like these.
pub(super) fn teaching(game: &BullsGame) -> Campaign {
    if game.run.streets().has_strays() {
        Campaign::Strays
    } else {
        Campaign::Encierro
    }
}

/// Where the runner stood when he still had an escape, unless he was gored on that very square.
pub(super) fn doomed_square(game: &BullsGame, coach: &Coach) -> Option<Position> {
    let &Hint::GoBack { turns, .. } = coach.doom.as_ref()? else {
        return None;
    };
    let on_the_way = turns.checked_sub(1).map(|last| game.path()[last]);
    let square = on_the_way.unwrap_or_else(|| game.run.streets().start());
    (square != game.run.map().runner()).then_some(square)
}

pub(super) fn go_back(turns: usize) -> Offer {
    Offer::new(words::go_back_to(turns), BullsInput::GoBack)
}

fn new_streets() -> Offer {
    Offer::new(tr!("New Streets"), Command::NewGame)
}

fn escaped(game: &BullsGame, finish: &Finish) -> Card {
    let next = if game.run.is_lure() && game.dealt_as().is_some() {
        Offer::new(tr!("Next Lure"), Command::NewGame)
    } else {
        new_streets()
    };
    let mut card = Card::new("poster-escape", tr!("Into the Bullring!"), next);
    card.lines.extend(words::against_par(finish));
    card.rate(finish);

    card
}

/// *Run* stands beside the card, so the card offers it only while it has nothing better.
fn gored(doom: Option<&Hint>) -> Card {
    let (line, next) = match doom {
        Some(&Hint::GoBack {
            turns,
            is_edit: true,
            ..
        }) => (
            tr!("A change to the streets doomed the run.").into(),
            go_back(turns),
        ),
        Some(&Hint::GoBack { turns, .. }) => (
            tr!("Move {number} doomed the run.", number = turns + 1),
            go_back(turns),
        ),
        Some(_) => (
            tr!("No escape was found, even from the start.").into(),
            new_streets(),
        ),
        None => (
            tr!("Looking for the move that doomed the run…").into(),
            Offer::new(tr!("Run Again"), Command::Restart),
        ),
    };
    Card {
        lines: vec![line],
        more: Vec::from_iter((next != new_streets()).then(new_streets)),
        ..Card::new("poster-goring", tr!("Gored"), next)
    }
}
