//! Making mazes of rooms, which can be planned by eye.
//!
//! The maze is cut into rooms (`room_layout`), and a `room_graph` says what each room and doorway
//! holds. The graph is changed a little at a time (`refine`) until it meets the level's `demands`,
//! which `faults` judges by going from room to room (`reach`, `explore`, `choices`). Then it is laid
//! on squares (`furnish`), and the real solver and greedy walker have the last word (`verify`).
//!
//! A game id holds only the level, the size and the seed, so no roll of the dice here may change.

mod choices;
mod demands;
mod explore;
mod faults;
mod furnish;
mod reach;
mod refine;
mod room_graph;
mod room_layout;
#[cfg(test)]
mod tests;
mod verify;

use std::ops::RangeInclusive;

use demands::{Demands, GreedyFate};
use furnish::furnish;
use refine::refine;
use room_graph::RoomGraph;
use room_layout::RoomLayout;
use verify::is_acceptable;

use super::level::Level;
use crate::geometry::Size;
use crate::maze::plan::Plan;
use crate::play::{Dice, Seed};

/// The rows, and the columns, that a level can be dealt with.
pub(super) const SIDES: RangeInclusive<usize> = 6..=16;
pub(super) const LANTERN_SIZE: Size = demands::LANTERN_SIZE;
/// How many ways of laying one graph on squares are tried.
const FURNISHINGS: usize = 12;

pub(super) fn size_of(level: Level) -> Size {
    demands::size_of(level)
}

pub(super) fn deal(level: Level, size: Size, seed: Seed) -> Plan {
    let mut dice = Dice::new(seed, 1 + level as u64);
    let demands = Demands::roll(level, size, &mut dice);
    meet(demands, &mut dice)
}

pub(super) fn deal_for_lantern(seed: Seed) -> Plan {
    let mut dice = Dice::new(seed, 0);
    let demands = Demands::for_lantern(&mut dice);
    meet(demands, &mut dice)
}

fn meet(mut demands: Demands, dice: &mut Dice) -> Plan {
    // Each attempt starts afresh, and most succeed, at every size.
    loop {
        if let Some(plan) = attempt(&demands, dice) {
            return plan;
        }
        // To slow the walker without stranding him is the hardest demand, so it gets one attempt.
        if demands.greedy_fate == GreedyFate::Slow {
            demands.greedy_fate = GreedyFate::StuckOrSlow;
        }
    }
}

fn attempt(demands: &Demands, dice: &mut Dice) -> Option<Plan> {
    let layout = RoomLayout::roll(demands.size, demands.rooms, dice);
    let graph = refine(RoomGraph::roll(&layout, demands, dice)?, demands, dice)?;
    let mut plans = (0..FURNISHINGS).map(|_| furnish(&graph, dice));
    plans.find(|plan| is_acceptable(plan, demands))
}
