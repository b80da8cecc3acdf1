//! Key Maze: walls, doors, gates and portcullises between squares; keys, levers and messages on them.
//!
//! Imports run down this list:
//!
//! - `open_maze`: a maze in play, with its origin
//! - `reader`, `drawing`: maze files and drawn mazes
//! - `solver`, `making`: routes, hints and the check; edits and the generators
//! - `lantern`, `game`, `layout`: what can be seen, a game, and the maze that it is played in
//! - `plan`: a maze as plain data
//! - `items`: a file for each thing that a maze can hold, with its rule
//! - `square`: what such a file has to provide
//! - `player`, `movement`, `edge`, `colour`

mod colour;
mod drawing;
mod edge;
mod game;
mod items;
mod lantern;
mod layout;
mod making;
mod movement;
mod open_maze;
mod plan;
mod player;
mod reader;
mod solver;
mod square;
#[cfg(test)]
mod tests;

pub(crate) use colour::Colour;
pub(crate) use drawing::{Legend, Outline, Role, UnclearDrawing};
pub(crate) use edge::{Edge, Side};
pub(crate) use game::MazeGame;
pub(crate) use layout::{MOST_SQUARES_A_SIDE, Maze};
pub(crate) use making::{BadEdit, BadRecipe, Edit, Level, Recipe, RecipeKind};
pub(crate) use open_maze::{OpenMaze, Origin, Source};
pub(crate) use plan::Plan;
pub(crate) use reader::{
    Warning, has_more_than_the_maze, is_meant_as_maze, read, read_with, unclear_drawing,
};
pub(crate) use solver::{Check, Hint, Waypoint, route_to, shortest_route};
pub(crate) use square::{
    Appearance, Barrier, Element, FloorAppearance, Item, ItemKind, LONGEST_MESSAGE, Refusal,
};
