//! Scenes from many random games, which between them have every class.

use crate::controller::four::scene;
use crate::controller::view::Scene;
use crate::four::{Board, Column, ColumnScores, Prospect};
use crate::geometry::Position;
use crate::play::{Seed, random_game};

pub(in crate::controller) fn varied_scenes() -> Vec<Scene> {
    let moves: Vec<_> = (0..7).filter_map(Column::new).collect();
    let games = (0..600).flat_map(|seed| random_game(Board::default(), &moves, 200, Seed(seed)));
    let prospects = [Prospect::WinIn(2), Prospect::Tie, Prospect::LossIn(3)];
    let marks = |turn: usize| scene::Marks {
        chosen: Some(Column::MIDDLE),
        scores: turn.is_multiple_of(3).then(|| ColumnScores {
            prospects: std::array::from_fn(|col| prospects.get(col).copied()),
            best: vec![Column::ALL[0]],
        }),
        hinted: Column::new(turn % 7),
        played: Column::new(turn % 5),
        wrong: turn.is_multiple_of(11).then_some(Position::new(5, 3)),
        ghosts: moves.iter().copied().take(turn % 4).collect(),

        shows_threats: turn.is_multiple_of(2),
    };
    (0..)
        .zip(games)
        .map(|(turn, board)| scene::scene(&board, &marks(turn)))
        .collect()
}
