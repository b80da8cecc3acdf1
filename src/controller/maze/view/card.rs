//! The card at the end of a maze.

use crate::controller::command::{Command, PlayPart};
use crate::controller::view::{Card, Offer};
use crate::geometry::Region;
use crate::maze::{BuiltIn, OpenMaze, Source};
use crate::text::tr;

pub(in crate::controller::maze) fn card(open: &OpenMaze, shown: Region) -> Card {
    let mut card = Card::new(tr!("You Are Out!"), next(&open.origin.source));
    card.is_win = true;
    card.more
        .push(Offer::new(tr!("Walk It Again"), Command::Restart));
    let player = open.game.player();
    let route = shown.squares().filter(|&at| player.has_visited(at));
    card.ending.push(player.position());
    card.route.extend(route);
    card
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
