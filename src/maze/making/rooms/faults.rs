//! Counting the ways in which a graph falls short of the demands.

use std::ops::RangeInclusive;

use super::choices::{Foresight, count_decisions, walk};
use super::demands::{Demands, GreedyFate};
use super::explore::RoomVisit;
use super::reach::flood;
use super::room_graph::{Doorway, Feature, RoomGraph};
use crate::maze::square::Height;

/// No more than one square in this many is turf.
const SQUARES_PER_TURF: usize = 9;
/// The faults for a colour, or for levers, that a player can do without.
const NEEDLESS: usize = 2;

type RouteTest = fn(&RoomGraph, &Demands, &[RoomVisit]) -> usize;

/// Most graphs fail early, so the cheap tests come first.
const ROUTE_TESTS: [RouteTest; 5] = [
    in_route,
    in_greedy_fate,
    in_first_room,
    in_decisions,
    in_looking_ahead,
];

/// `None` if there are more than `most`, or the graph cannot be won.
pub(super) fn count_faults(graph: &RoomGraph, demands: &Demands, most: usize) -> Option<usize> {
    let within_limit = |faults| (faults <= most).then_some(faults);
    let mut faults = within_limit(in_shape(graph, demands))?;
    faults = within_limit(faults + in_reach(graph, demands)?)?;
    faults = within_limit(faults + in_dependence(graph, demands))?;
    let route = graph.route_from(graph.start())?;
    for test in ROUTE_TESTS {
        faults = within_limit(faults + test(graph, demands, &route))?;
    }
    Some(faults)
}

/// By how much.
fn outside(range: &RangeInclusive<usize>, value: usize) -> usize {
    range.start().saturating_sub(value) + value.saturating_sub(*range.end())
}

fn in_shape(graph: &RoomGraph, demands: &Demands) -> usize {
    let mut faults = 0;
    let mut rooms = 0;
    let mut turf = 0;
    for (room, &feature) in graph.features.iter().enumerate() {
        let doorways = graph.doorways_of(room);
        rooms += usize::from(doorways > 0);
        match (feature, doorways) {
            (Feature::Nothing, 0) => turf += graph.layout.rooms[room].size.area(),
            (Feature::Nothing, 1) => faults += 1,
            // With two, a player could walk round the exit, which a graph does not allow for.
            (Feature::Exit, 2..) => faults += doorways - 1,
            _ => {}
        }
    }
    let doorways = graph.count_doorways(|doorway| doorway != Doorway::WalledUp);
    faults
        + turf.saturating_sub(demands.size.area() / SQUARES_PER_TURF)
        + outside(&demands.loops, (doorways + 1).saturating_sub(rooms))
        + outside(&demands.doors, graph.count_doorways(Doorway::is_door))
        + outside(&demands.gates, graph.count_doorways(Doorway::is_gate))
        + outside(
            &demands.portcullises,
            graph.count_doorways(Doorway::is_portcullis),
        )
}

/// The maze is lost without any one colour, and no doorway is a wall in disguise.
/// `None` if it is lost anyway.
fn in_reach(graph: &RoomGraph, demands: &Demands) -> Option<usize> {
    let reach = flood(graph);
    let at_exit = reach[graph.room_of(Feature::Exit)];
    if !at_exit.is_reached() {
        return None;
    }
    let mut faults = 0;
    for &colour in &demands.colours {
        faults += NEEDLESS * usize::from(at_exit.is_reached_without(colour));
    }
    for (wall, &doorway) in graph.layout.walls.iter().zip(&graph.doorways) {
        let is_passed = |side: usize| reach[wall.rooms[side]].through(doorway, side).is_reached();
        faults += usize::from(doorway != Doorway::WalledUp && !is_passed(0) && !is_passed(1));
    }
    Some(faults)
}

/// The maze is lost without its levers, and some keys lead to others.
fn in_dependence(graph: &RoomGraph, demands: &Demands) -> usize {
    let walling_up = |is_shut: fn(Doorway) -> bool| {
        let mut shut = graph.clone();
        for doorway in shut.doorways.iter_mut().filter(|it| is_shut(**it)) {
            *doorway = Doorway::WalledUp;
        }
        flood(&shut)
    };
    let unlocked = walling_up(Doorway::is_door);
    let is_free = |&&colour: &&_| unlocked[graph.room_of(Feature::Key(colour))].is_reached();
    let free_keys = demands.colours.iter().filter(is_free).count();

    // A lever is of use only for raising a portcullis.
    let unraised = walling_up(|doorway| doorway == Doorway::Portcullis(Height::Down));
    let are_levers_needless =
        demands.levers > 0 && unraised[graph.room_of(Feature::Exit)].is_reached();
    outside(&demands.free_keys, free_keys) + NEEDLESS * usize::from(are_levers_needless)
}

fn in_route(graph: &RoomGraph, demands: &Demands, route: &[RoomVisit]) -> usize {
    let pulls = || route.iter().filter(|visit| visit.wall.is_none());
    let is_idle_lever = |&room: &usize| {
        graph.features[room] == Feature::Lever && pulls().all(|pull| pull.to.room != room)
    };
    let mut spare = graph.doorways.clone();
    for wall in route.iter().filter_map(|visit| visit.wall) {
        spare[wall] = Doorway::WalledUp;
    }
    spare.retain(|&doorway| doorway != Doorway::WalledUp);
    outside(&demands.steps, route.len())
        + outside(&demands.pulls, pulls().count())
        + outside(&demands.spare_doorways, spare.len())
        + (0..graph.features.len()).filter(is_idle_lever).count()
}

/// No doorway strands a player who has only just started.
fn in_first_room(graph: &RoomGraph, _: &Demands, _: &[RoomVisit]) -> usize {
    let start = graph.start();
    let walls = graph.layout.walls_of[start.room].iter().copied();
    let gates = walls.filter(|&wall| graph.doorways[wall].is_gate());
    let beyond = gates.filter_map(|wall| graph.cross(start, wall));
    beyond
        .filter(|&next| graph.route_from(next).is_none())
        .count()
}

fn in_decisions(graph: &RoomGraph, demands: &Demands, route: &[RoomVisit]) -> usize {
    outside(&demands.decisions, count_decisions(graph, route))
}

fn in_greedy_fate(graph: &RoomGraph, demands: &Demands, route: &[RoomVisit]) -> usize {
    match (
        demands.greedy_fate,
        walk(graph, graph.start(), Foresight::None),
    ) {
        (GreedyFate::Any, _) | (GreedyFate::Stuck | GreedyFate::StuckOrSlow, None) => 0,
        (GreedyFate::Stuck, Some(_)) => 2,
        // As bad as the quickest walk, or the search would settle for stranding him.
        (GreedyFate::Slow, None) => too_quick(route.len(), route),
        (GreedyFate::Slow | GreedyFate::StuckOrSlow, Some(steps)) => too_quick(steps, route),
    }
}

fn in_looking_ahead(graph: &RoomGraph, demands: &Demands, route: &[RoomVisit]) -> usize {
    if !demands.beats_looking_ahead {
        return 0;
    }
    let steps = walk(graph, graph.start(), Foresight::OneKey);
    steps.map_or(0, |steps| too_quick(steps, route))
}

/// The steps that a walk lacks, to be a quarter longer than the best route.
fn too_quick(steps: usize, route: &[RoomVisit]) -> usize {
    (route.len() * 5).div_ceil(4).saturating_sub(steps)
}
