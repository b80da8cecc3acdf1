//! The card at the end of a maze.

use crate::controller::command::{Command, PlayPart};
use crate::controller::view::{Card, Finale, Offer, words};
use crate::maze::{BuiltIn, Campaign, Source};
use crate::store::Record;
use crate::text::tr;

/// A play test has no record.
pub(in crate::controller::maze) fn card(source: &Source, record: Option<Record>) -> Card {
    let mut card = Card::new("poster-way-out", tr!("You Are Out!"), next(source));
    card.is_win = true;
    if let Some(Record { finish, .. }) = record {
        card.lines.extend(words::against_par(&finish));
        card.rate(&finish);
    }
    if let Some(finale) = finale(source) {
        card.make_finale(&finale);
    }
    card.more
        .push(Offer::new(tr!("Walk It Again"), Command::Restart));
    card
}

/// None but in the last maze of a campaign.
pub(in crate::controller::maze) fn finale(source: &Source) -> Option<Finale> {
    let is_last = |which: &BuiltIn| which.campaign().mazes().last() == Some(*which);
    Some(match source.built_in().filter(is_last)?.campaign() {
        Campaign::Citadel => Finale {
            poster: "poster-citadel",
            title: tr!("The Festival Begins!"),
            line: tr!("The gatekeeper is free, and the rockets are in time."),
        },
        Campaign::Steer => Finale {
            poster: "poster-steer",
            title: tr!("Canelo Is Home!"),
            line: tr!("The bulls follow his bell, and the run is saved."),
        },
    })
}

fn next(source: &Source) -> Offer {
    let choose = Offer::new(tr!("Choose a Game"), Command::ShowPlayPage(PlayPart::Front));
    match *source {
        Source::Campaign(which) if which.next() == BuiltIn::default() => choose,
        Source::Campaign(which) => {
            Offer::new(tr!("Next Maze"), Command::Chapter(which.next().place()))
        }
        Source::Generated(_) => Offer::new(tr!("Next Maze"), Command::NewGame),
        Source::File(_) | Source::Shared => choose,
        Source::Trial => Offer::new(tr!("Keep Editing"), Command::Edit),
    }
}
