//! Four in a Row in the window.

mod pane;
mod scene;
mod status;

pub(super) use pane::FourPane;

/// Scenes from many random games, which between them have every class.
#[cfg(test)]
pub(super) fn varied_scenes() -> Vec<super::board::Scene> {
    use crate::four::{Board, Column};
    use crate::play::{Seed, random_game};

    let moves: Vec<_> = (0..7).filter_map(Column::new).collect();
    let games = (0..600).flat_map(|seed| random_game(Board::default(), &moves, 200, Seed(seed)));
    games
        .map(|board| scene::scene(&board, Column::MIDDLE))
        .collect()
}
