//! Bull Run in the window.

mod pane;
mod scene;
mod status;

pub(super) use pane::MazeGuiPane;

/// Scenes from many random games, which between them have every class.
#[cfg(test)]
pub(super) fn varied_scenes() -> Vec<super::board::Scene> {
    use crate::bulls::{Move, Parameters, Run, generate};
    use crate::geometry::{Direction, Position, Size};
    use crate::play::{Seed, random_game};

    let mut moves = Direction::ALL.map(Move::Step).to_vec();
    moves.extend([
        Move::Step(Direction::East),
        Move::Toggle(Position::new(1, 2)),
    ]);
    let games = (0..200).map(Seed).flat_map(|seed| {
        let parameters = Parameters {
            speed: 1 + seed.0 as usize % 5,
            head_start: 12,
            ..Parameters::default()
        };
        random_game(
            Run::new(generate(Size::new(7, 8), seed), parameters, seed),
            &moves,
            40,
            seed,
        )
    });
    games.map(|run| scene::scene(&run)).collect()
}
