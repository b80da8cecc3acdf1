//! Routes, hints and the check, all worked out on a flattened copy of the maze.
//!
//! The copy is made by asking each decorator for its rule. A route is a breadth-first search over
//! squares and `PlayerState`s. The check cuts the copy into zones, within which nothing changes. It
//! floods them with sets of states, forwards from the start and back from the exits. Whether a move
//! strands the player is then one look-up.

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
