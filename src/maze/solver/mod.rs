//! Routes, hints and the check, all worked out on a flattened copy of the maze.

mod check;
mod flat;
mod node;
mod search;
mod trail;
mod ways;

pub(crate) use check::Check;
pub(crate) use search::{Hint, route_to, shortest_route};
