//! Key Maze in the window.

mod key_ring;
mod open_maze;
mod pane;
mod scene;
mod status;

pub(super) use open_maze::OpenMaze;
pub(super) use pane::MazePane;

/// Scenes from many random games, which between them have every class.
#[cfg(test)]
pub(super) fn varied_scenes() -> Vec<super::board::Scene> {
    use crate::geometry::{Direction, Region, Size};
    use crate::maze::{BuiltIn, MazeGame};
    use crate::play::{Seed, random_game};

    let walk = |which: BuiltIn| {
        random_game(
            MazeGame::new(which.maze()),
            &Direction::ALL,
            20_000,
            Seed(1),
        )
    };
    let view = |game: MazeGame| {
        let region = Region::around(
            game.player().position(),
            Size::new(3, 3),
            game.maze().size(),
        );
        scene::scene(&game, region)
    };
    BuiltIn::ALL.into_iter().flat_map(walk).map(view).collect()
}
