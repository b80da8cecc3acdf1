//! Key Maze: walls and doors between squares, keys and messages on them.

mod built_in;
mod check;
mod colour;
mod drawing;
mod edit;
mod flat;
mod game;
mod generate;
mod layout;
#[cfg(test)]
mod making_tests;
mod movement;
mod open_maze;
mod plan;
mod player;
mod reader;
mod solve;
mod square;
#[cfg(test)]
mod tests;

pub(crate) use built_in::BuiltIn;
pub(crate) use check::Check;
pub(crate) use colour::Colour;
pub(crate) use edit::Edit;
pub(crate) use game::{MazeGame, Refusal};
pub(crate) use generate::{BadRecipe, Recipe};
pub(crate) use layout::{Barrier, Edge, Maze};
pub(crate) use open_maze::{OpenMaze, Origin, Source};
pub(crate) use plan::{Item, Plan};
pub(crate) use reader::{
    LONGEST_MESSAGE, MOST_SQUARES_A_SIDE, Warning, has_more_than_the_maze, read,
};
pub(crate) use solve::{Hint, route_to, shortest_route};
pub(crate) use square::Drawn;
