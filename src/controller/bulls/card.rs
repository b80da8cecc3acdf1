//! The card at the end of a run.

use super::coach::Coach;
use super::input::BullsInput;
use crate::bulls::{BullsGame, Hint, Leg, Tour};
use crate::controller::command::{Command, PlayPart};
use crate::controller::view::{Card, Finale, Offer};
use crate::geometry::Position;
use crate::play::{Ending, Finish};
use crate::text::tr;

pub(super) fn card(game: &BullsGame, coach: &Coach, finish: &Finish) -> Card {
    let is_marked = doomed_square(game, coach).is_some();
    let mut card = match finish.ending {
        Ending::Won => escaped(game),
        Ending::Tied | Ending::Lost => gored(game, coach.doom.as_ref(), is_marked),
    };
    card.more
        .push(Offer::new(tr!("Replay"), BullsInput::Replay));
    if coach.par().is_some() {
        card.more
            .push(Offer::new(tr!("Watch Par"), BullsInput::ReplayPar));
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
    Offer::new(tr!("Go Back to Move {turns}", turns), BullsInput::GoBack)
}

fn new_streets() -> Offer {
    Offer::new(tr!("New Streets"), Command::NewGame)
}

fn escaped(game: &BullsGame) -> Card {
    let onward = if game.run.is_lure() {
        tr!("Next Lure")
    } else {
        tr!("Next Stretch")
    };
    let next = match game.leg().map(Leg::next) {
        Some(Some(leg)) => Offer::new(onward, Command::Chapter(leg.place())),
        Some(None) => Offer::new(tr!("Choose a Game"), Command::ShowPlayPage(PlayPart::Top)),
        None if game.run.is_lure() && game.dealt_as().is_some() => {
            Offer::new(onward, Command::NewGame)
        }
        None => new_streets(),
    };
    let mut card = Card::new("poster-escape", tr!("Into the Bullring!"), next);
    if game.is_edited() {
        card.lines
            .push(tr!("One star, because the streets were changed.").into());
    }
    card
}

fn gored(game: &BullsGame, doom: Option<&Hint>, is_marked: bool) -> Card {
    let again = Offer::new(tr!("Run Again"), Command::Restart);
    let (line, next, more) = match doom {
        Some(&Hint::GoBack { turns, is_edit, .. }) => {
            let cause = if is_edit {
                tr!("A change to the streets doomed the run.").into()
            } else {
                tr!("Move {number} doomed the run.", number = turns + 1)
            };
            let way_out = if is_marked {
                tr!("From the marked square there was still a way out.")
            } else {
                tr!("Before it there was still a way out.")
            };
            let line = format!("{cause} {way_out}");
            // With no dice, running again loses nothing and keeps the stars in play.
            if game.run.is_lure() {
                (line, again, vec![go_back(turns), new_streets()])
            } else {
                let line = format!("{line}\n{}", tr!("Going back counts as assisted."));
                (line, go_back(turns), vec![again, new_streets()])
            }
        }
        Some(_) => (
            tr!("No escape was found, even from the start.").into(),
            new_streets(),
            vec![again],
        ),
        None => (
            tr!("Looking for the move that doomed the run…").into(),
            again,
            vec![new_streets()],
        ),
    };
    Card {
        lines: vec![line],
        more,
        ..Card::new("poster-goring", tr!("Gored"), next)
    }
}
