//! Laying a graph on squares.

use super::room_graph::{Doorway, Feature, RoomGraph};
use super::room_layout::{RoomLayout, SharedWall};
use crate::geometry::{Direction, Position, Region};
use crate::maze::edge::Edge;
use crate::maze::plan::Plan;
use crate::maze::square::{Barrier, Item};
use crate::play::Dice;

/// A room of so many squares may have a pillar.
const HALL_AREA: usize = 12;

pub(super) fn furnish(graph: &RoomGraph, dice: &mut Dice) -> Plan {
    let layout = graph.layout;
    let mut plan = Plan::new(layout.size);
    let mut thresholds = Vec::new();
    for (wall, &doorway) in layout.walls.iter().zip(&graph.doorways) {
        if doorway == Doorway::Open && is_a_mere_stub(wall, layout) {
            continue;
        }
        for &crossing in &wall.crossings {
            plan.set_barrier(wall.edge_at(crossing), Some(Barrier::Wall));
        }
        if doorway != Doorway::WalledUp {
            let crossing = roll_crossing(wall, dice);
            plan.set_barrier(wall.edge_at(crossing), barrier_in(wall, doorway));
            thresholds.extend(crossing);
        }
    }
    for (index, &room) in layout.rooms.iter().enumerate() {
        let feature = graph.features[index];
        if graph.doorways_of(index) == 0 {
            for at in room.squares() {
                make_turf(&mut plan, at);
            }
            continue;
        }
        let pillar = roll_pillar(room, dice);
        if let Some(at) = pillar {
            make_turf(&mut plan, at);
        }
        let floor = room.squares().filter(|&at| Some(at) != pillar);
        let at = roll_square(floor, &thresholds, dice);
        match feature {
            Feature::Nothing => {}
            Feature::Start => plan.start = at,
            Feature::Exit => plan.add(at, Item::End),
            Feature::Key(colour) => plan.add(at, Item::Key(colour)),
            Feature::Lever => plan.add(at, Item::Lever),
        }
    }
    plan
}

/// Whether the rooms look better as one: they make a rectangle, and little wall would be left.
fn is_a_mere_stub(wall: &SharedWall, layout: &RoomLayout) -> bool {
    let breadth = |room: usize| match wall.way {
        Direction::East | Direction::West => layout.rooms[room].size.rows,
        Direction::North | Direction::South => layout.rooms[room].size.cols,
    };
    wall.crossings.len() == 2 && wall.rooms.map(breadth) == [2, 2]
}

/// A doorway is easier to see with wall on both sides.
fn roll_crossing(wall: &SharedWall, dice: &mut Dice) -> [Position; 2] {
    let choices = match &wall.crossings[..] {
        [_, middle @ .., _] if !middle.is_empty() => middle,
        all => all,
    };
    choices[dice.roll(choices.len())]
}

fn barrier_in(wall: &SharedWall, doorway: Doorway) -> Option<Barrier> {
    match doorway {
        Doorway::Open => None,
        Doorway::WalledUp => Some(Barrier::Wall),
        Doorway::Door(colour) => Some(Barrier::Door(colour)),
        Doorway::Gate { from } => Some(Barrier::Gate([wall.way, wall.way.opposite()][from])),
        Doorway::Portcullis(height) => Some(Barrier::Portcullis(height)),
    }
}

fn make_turf(plan: &mut Plan, at: Position) {
    for way in Direction::ALL {
        plan.set_barrier(Edge::of(at, way), Some(Barrier::Wall));
    }
}

/// It stands clear of the walls, and so blocks nothing.
fn roll_pillar(Region { origin, size }: Region, dice: &mut Dice) -> Option<Position> {
    if size.area() < HALL_AREA || size.rows.min(size.cols) < 3 || dice.roll(3) == 0 {
        return None;
    }
    let row = origin.row + 1 + dice.roll(size.rows - 2);
    Some(Position::new(
        row,
        origin.col + 1 + dice.roll(size.cols - 2),
    ))
}

/// Away from the doorways if possible, so that nobody pulls a lever just by coming in.
fn roll_square(
    floor: impl Iterator<Item = Position>,
    thresholds: &[Position],
    dice: &mut Dice,
) -> Position {
    let (in_the_way, clear): (Vec<_>, Vec<_>) = floor.partition(|at| thresholds.contains(at));
    let squares = if clear.is_empty() { in_the_way } else { clear };
    squares[dice.roll(squares.len())]
}
