//! Routes, hints and the check, all worked out on a flattened copy of the maze.

mod check;
mod flat;
mod flood;
mod greedy;
mod obstacle;
mod prospects;
mod search;
mod trail;

pub(crate) use check::Check;
pub(in crate::maze) use greedy::{beats_greedy_walker, greedy_moves};
pub(crate) use search::{Hint, Waypoint, route_to, shortest_route};
