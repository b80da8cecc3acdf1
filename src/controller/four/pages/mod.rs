//! The pages behind *Play* that only Four in a Row has.

mod opponents;
mod past_games;

pub(crate) use opponents::{OpponentsPage, Rival};
pub(super) use past_games::about_past_games;
pub(crate) use past_games::{ListedGame, PastGamesPage};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum FourPage {
    Opponents(OpponentsPage),
    PastGames(PastGamesPage),
}
