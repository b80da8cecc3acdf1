//! The card at the end of a run.

use super::coach::Coach;
use super::input::BullsInput;
use crate::bulls::{BullsGame, Hint, Leg, Tour};
use crate::controller::command::{Command, PlayPart};
use crate::controller::view::{Card, Finale, Offer, words};
use crate::geometry::Position;
use crate::play::{Ending, Finish};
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
    if finish.ending == Ending::Lost && game.leg().is_none() {
        let tour = Tour::teaching(game.run.streets());
        let learn =
            |first: Leg| Offer::new(tr!("Learn on the Tour"), Command::Chapter(first.place()));
        card.more.extend(tour.legs().next().map(learn));
    }
    card.is_folded = coach.replay.is_some();
    card
}

/// None but on the last map of a tour.
pub(super) fn finale(game: &BullsGame) -> Option<Finale> {
    let last = game.leg().filter(|leg| leg.next().is_none())?;
    Some(match last.tour() {
        Tour::Encierro => Finale {
            poster: "poster-encierro",
            title: tr!("¡Viva San Fermín!"),
            line: tr!("You have run the Encierro, from the corrals to the sand."),
        },
        Tour::Strays => Finale {
            poster: "poster-strays",
            title: tr!("The Festival Is Over"),
            line: tr!("The candles burn down, and the last stray sleeps."),
        },
    })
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
    let onward = if game.run.is_lure() {
        tr!("Next Lure")
    } else {
        tr!("Next Stretch")
    };
    let next = match game.leg().map(Leg::next) {
        Some(Some(leg)) => Offer::new(onward, Command::Chapter(leg.place())),
        Some(None) => Offer::new(tr!("Choose a Game"), Command::ShowPlayPage(PlayPart::Front)),
        None if game.run.is_lure() && game.dealt_as().is_some() => {
            Offer::new(onward, Command::NewGame)
        }
        None => new_streets(),
    };
    let mut card = Card::new("poster-escape", tr!("Into the Bullring!"), next);
    card.lines.extend(words::against_par(finish));
    card.rate(finish);
    if let Some(finale) = finale(game) {
        card.make_finale(&finale);
    }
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
