//! The card at the end of a maze.

use crate::controller::command::{Command, PlayPart};
use crate::controller::view::{Card, Finale, Offer};
use crate::maze::{BuiltIn, Campaign, Source};
use crate::text::tr;

pub(in crate::controller::maze) fn card(source: &Source) -> Card {
    let mut card = Card::new("poster-way-out", tr!("You Are Out!"), next(source));
    card.is_win = true;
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

pub(in crate::controller::maze) fn next(source: &Source) -> Offer {
    let choose = Offer::new(tr!("Choose a Game"), Command::ShowPlayPage(PlayPart::Top));
    match *source {
        Source::Campaign(which) if which.next() == BuiltIn::default() => choose,
        Source::Campaign(_) | Source::Generated(_) => {
            Offer::new(tr!("Next Maze"), Command::NewGame)
        }
        Source::File(_) | Source::Shared => choose,
        Source::Trial => Offer::new(tr!("Keep Editing"), Command::Edit),
    }
}
