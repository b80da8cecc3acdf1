//! What a graph asks of a player who goes from key to key.

use super::explore::{RoomState, RoomVisit};
use super::room_graph::RoomGraph;

/// A choice that costs this many steps is a mistake.
const COSTLY_DETOUR: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Foresight {
    /// The greedy walker makes for the nearest target.
    None,
    /// This one picks the target that makes the next two the nearest.
    OneKey,
}

/// How often, at the start or at a key of the best route, making straight for some key is a mistake.
pub(super) fn count_decisions(graph: &RoomGraph, route: &[RoomVisit]) -> usize {
    let mut decisions = 0;
    let mut from = graph.start();
    let mut steps_taken = 0;
    for next in route {
        if !has_new_key(from, next.to) && !graph.is_won(next.to) {
            continue;
        }
        let is_mistake = |target: &RoomVisit| {
            let is_too_long = |rest: Vec<_>| {
                steps_taken + target.steps + rest.len() >= route.len() + COSTLY_DETOUR
            };
            target.to != next.to && graph.route_from(target.to).is_none_or(is_too_long)
        };
        decisions += usize::from(targets(graph, from).iter().any(is_mistake));
        from = next.to;
        steps_taken = next.steps;
    }
    decisions
}

fn has_new_key(before: RoomState, after: RoomState) -> bool {
    !after.player.has_same_keys_as(before.player)
}

/// The shortest ways to the exit and to each key that can be taken next, nearest first.
fn targets(graph: &RoomGraph, from: RoomState) -> Vec<RoomVisit> {
    let mut targets: Vec<RoomVisit> = Vec::new();
    for visit in graph.explore(from, |state| has_new_key(from, state)) {
        let is_nearer =
            |other: &RoomVisit| other.to.room == visit.to.room && other.steps < visit.steps;
        if (graph.is_won(visit.to) || has_new_key(from, visit.to)) && !targets.iter().any(is_nearer)
        {
            targets.push(visit);
        }
    }
    targets
}

/// A walker's fewest steps over every way of breaking ties, unless he always gets stuck.
pub(super) fn walk(graph: &RoomGraph, from: RoomState, foresight: Foresight) -> Option<usize> {
    if graph.is_won(from) {
        return Some(0);
    }
    let cost = |target: RoomVisit| {
        let mut cost = target.steps;
        if foresight == Foresight::OneKey && !graph.is_won(target.to) {
            cost += targets(graph, target.to).first()?.steps;
        }
        Some((cost, target))
    };
    let options: Vec<_> = targets(graph, from).into_iter().filter_map(cost).collect();
    let least = options.iter().map(|&(cost, _)| cost).min()?;
    let cheapest = options.iter().filter(|&&(cost, _)| cost == least);
    cheapest
        .filter_map(|(_, target)| Some(target.steps + walk(graph, target.to, foresight)?))
        .min()
}
