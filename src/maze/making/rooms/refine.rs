//! Changing a graph a little at a time, until it has no faults and no clutter.

use super::choices::{Foresight, walk};
use super::demands::Demands;
use super::faults::count_faults;
use super::room_graph::{Doorway, RoomGraph};
use crate::play::Dice;

/// A graph that is not right by then is seldom going to be.
const MOST_CHANGES: usize = 5000;
/// One change in this many may add a fault, to get out of a dead end.
const CHANGES_PER_SETBACK: usize = 20;

pub(super) fn refine<'a>(
    mut graph: RoomGraph<'a>,
    demands: &Demands,
    dice: &mut Dice,
) -> Option<RoomGraph<'a>> {
    let mut faults = count_faults(&graph, demands, usize::MAX)?;
    for _ in 0..MOST_CHANGES {
        let varied = graph.varied(demands, dice);
        let most = faults + usize::from(dice.roll(CHANGES_PER_SETBACK) == 0);
        if let Some(new_faults) = count_faults(&varied, demands, most) {
            graph = varied;
            faults = new_faults;
        }
        if faults == 0 {
            open_idle_barriers(&mut graph);
            faults = count_faults(&graph, demands, usize::MAX)?;
            if faults == 0 {
                return Some(graph);
            }
        }
    }
    None
}

/// Takes away each barrier that changes neither the par nor what becomes of the greedy walker.
fn open_idle_barriers(graph: &mut RoomGraph) {
    let outcome = |graph: &RoomGraph| {
        let par = graph.route_from(graph.start()).map(|route| route.len());
        (par, walk(graph, graph.start(), Foresight::None))
    };
    let before = outcome(graph);
    for wall in 0..graph.doorways.len() {
        if !matches!(graph.doorways[wall], Doorway::WalledUp | Doorway::Open) {
            let mut opened = graph.clone();
            opened.doorways[wall] = Doorway::Open;
            if outcome(&opened) == before {
                *graph = opened;
            }
        }
    }
}
