//! Routes, hints and the check, all worked out on a flattened copy of the maze.

mod check;
mod flat;
mod greedy;
mod node;
mod obstacle;
mod prospects;
mod search;
mod states;
mod tables;
mod trail;
mod ways;

pub(crate) use check::Check;
pub(crate) use search::{Errand, Hint, route_to, shortest_route};
pub(in crate::maze) use greedy::{beats_greedy_walker, greedy_moves};
