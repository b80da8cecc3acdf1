//! The card at the end of a maze.

use crate::controller::command::Command;
use crate::controller::view::{Card, Offer, words};
use crate::maze::Source;
use crate::store::Record;
use crate::text::tr;

/// A play test has no record.
pub(in crate::controller::maze) fn card(source: &Source, record: Option<Record>) -> Card {
    let next = match source {
        Source::Generated(_) => Offer::new(tr!("Next Maze"), Command::NewGame),
        _ => Offer::choose_a_game(),
    };
    let mut card = Card::new("poster-way-out", tr!("You Are Out!"), next);
    card.is_win = true;
    if let Some(Record { finish, .. }) = record {
        card.lines.extend(words::against_par(&finish));
        card.rate(&finish);
    }

    card.more
        .push(Offer::new(tr!("Walk It Again"), Command::Restart));
    card
}
