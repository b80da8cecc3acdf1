//! Making mazes of corridors, in which every colour is needed.
//!
//! A random tree of passages is cut into zones by doors. The zones open in a random order,
//! each holding the key to the next, and the last holds the end. So the player often has to
//! come back. Loops are then opened within zones, where they can spoil no door.

use std::collections::VecDeque;

use crate::geometry::{Direction, Grid, Position, Size};
use crate::maze::colour::Colour;
use crate::maze::edge::Edge;
use crate::maze::plan::Plan;
use crate::maze::square::{Barrier, Item};
use crate::play::{Dice, Seed};

pub(super) const SQUARES_PER_ZONE: usize = 4;
/// About one in this many of the walls within a zone is opened.
const WALLS_PER_LOOP: usize = 14;

pub(super) fn deal(size: Size, colours: usize, seed: Seed) -> Plan {
    let mut dice = Dice::new(seed, 0);
    // Only in the smallest mazes does an attempt often fail.
    loop {
        if let Some(plan) = attempt(size, colours, &mut dice) {
            return plan;
        }
    }
}

fn attempt(size: Size, colour_count: usize, dice: &mut Dice) -> Option<Plan> {
    let mut plan = Plan::new(size);
    plan.start = Position::new(dice.roll(size.rows), 0);
    let branches = dig(&mut plan, dice);
    let doorways = choose_doorways(&branches, size, colour_count, dice)?;

    let mut zones = Grid::filled(size, 0);
    for branch in &branches {
        let doorway = doorways.iter().position(|doorway| doorway.to == branch.to);
        zones[branch.to] = doorway.map_or(zones[branch.from], |index| index + 1);
    }
    open_loops(&mut plan, &zones, dice);

    let in_zone = |zone| {
        let zones = &zones;
        size.positions().filter(move |&at| zones[at] == zone)
    };
    let order = opening_order(&doorways, &zones, dice);
    let from_start = distances(&plan, plan.start);
    let end = in_zone(order[colour_count]).max_by_key(|&at| from_start[at])?;
    plan.add(end, Item::End);
    let from_end = distances(&plan, end);
    let detour = |at: Position| from_start[at] + from_end[at] - from_start[end];
    let mut colours = Colour::ALL.to_vec();
    for pair in order.windows(2) {
        let colour = colours.swap_remove(dice.roll(colours.len()));
        let key = in_zone(pair[0])
            .max_by_key(|&at| detour(at))
            .filter(|&at| detour(at) > 0)?;
        plan.add(key, Item::Key(colour));
        plan.set_barrier(doorways[pair[1] - 1].edge, Some(Barrier::Door(colour)));
    }
    Some(plan)
}

/// A passage of the tree, leading away from the start.
#[derive(Clone, Copy)]
struct Branch {
    from: Position,
    to: Position,
    edge: Edge,
}

/// Walls everything in and digs a tree. A branch comes after the one that leads to it.
fn dig(plan: &mut Plan, dice: &mut Dice) -> Vec<Branch> {
    let size = plan.size();
    for edge in Edge::inner(size) {
        plan.set_barrier(edge, Some(Barrier::Wall));
    }
    let mut is_dug = Grid::filled(size, false);
    is_dug[plan.start] = true;
    let mut growing = vec![plan.start];
    let mut branches = Vec::new();
    while let Some(newest) = growing.len().checked_sub(1) {
        // Mostly the newest passage goes on, which makes it wind. Now and then an old one forks.
        if dice.roll(10) == 0 {
            growing.swap(dice.roll(newest + 1), newest);
        }
        let from = growing[newest];
        let step = |way| Some((way, size.neighbour(from, way).filter(|&to| !is_dug[to])?));
        let ways = || Direction::ALL.into_iter().filter_map(step);
        let Some((way, to)) = ways().nth(dice.roll(ways().count().max(1))) else {
            growing.pop();
            continue;
        };
        let edge = Edge::of(from, way);
        plan.set_barrier(edge, None);
        is_dug[to] = true;
        growing.push(to);
        branches.push(Branch { from, to, edge });
    }
    branches
}

/// Branches that cut the tree into zones of like size. Doorway n leads into zone n + 1.
fn choose_doorways(
    branches: &[Branch],
    size: Size,
    count: usize,
    dice: &mut Dice,
) -> Option<Vec<Branch>> {
    let least = (size.area() / (count + 1) * (55 + dice.roll(30)) / 100).max(2);
    let mut beyond = Grid::filled(size, 1);
    let mut doorways = Vec::new();
    for branch in branches.iter().rev() {
        if doorways.len() < count && beyond[branch.to] >= least {
            doorways.push(*branch);
        } else {
            beyond[branch.from] += beyond[branch.to];
        }
    }
    (doorways.len() == count).then_some(doorways)
}

/// Every zone, from the start's, each after the one that its doorway is reached from.
fn opening_order(doorways: &[Branch], zones: &Grid<usize>, dice: &mut Dice) -> Vec<usize> {
    let mut order = vec![0];
    while order.len() <= doorways.len() {
        let is_next = |doorway: &&Branch| {
            order.contains(&zones[doorway.from]) && !order.contains(&zones[doorway.to])
        };
        let next: Vec<_> = doorways.iter().filter(is_next).collect();
        order.push(zones[next[dice.roll(next.len())].to]);
    }
    order
}

fn open_loops(plan: &mut Plan, zones: &Grid<usize>, dice: &mut Dice) {
    let is_within_zone = |edge: &Edge| match *edge {
        Edge::Above(at) => zones[at] == zones[Position::new(at.row - 1, at.col)],
        Edge::LeftOf(at) => zones[at] == zones[Position::new(at.row, at.col - 1)],
    };
    let mut walls: Vec<_> = plan
        .barriers()
        .map(|(edge, _)| edge)
        .filter(is_within_zone)
        .collect();
    for _ in 0..walls.len().div_ceil(WALLS_PER_LOOP) {
        plan.set_barrier(walls.swap_remove(dice.roll(walls.len())), None);
    }
}

/// Before any door is hung.
fn distances(plan: &Plan, from: Position) -> Grid<u32> {
    let mut distances = Grid::filled(plan.size(), u32::MAX);
    let mut queue = VecDeque::from([(from, 0)]);
    while let Some((at, distance)) = queue.pop_front() {
        if distances[at] == u32::MAX {
            distances[at] = distance;
            let open = Direction::ALL
                .into_iter()
                .filter(|&way| plan.barrier(Edge::of(at, way)).is_none());
            queue.extend(
                open.filter_map(|way| Some((plan.size().neighbour(at, way)?, distance + 1))),
            );
        }
    }
    distances
}
