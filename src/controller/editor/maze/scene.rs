//! A maze that is being edited, as CSS classes and words.

use crate::controller::maze::view::lattice;
use crate::controller::view::{Cell, Piece, Scene};
use crate::geometry::Region;
use crate::maze::{Check, Plan};
use crate::text::tr;

pub(in crate::controller) fn scene(plan: &Plan, region: Region, check: Option<&Check>) -> Scene {
    let mut scene = lattice::scene(
        plan.size(),
        region,
        |edge| plan.edge_appearance(edge),
        |cell| describe_floor(plan, check, cell),
    );
    scene.classes.push("editing");
    scene
}

fn describe_floor(plan: &Plan, check: Option<&Check>, cell: &mut Cell) {
    let at = cell.square;
    lattice::add_items(cell, at == plan.start, &plan.floor_appearance(at));
    let is_lost = |check: &Check| {
        check.lost_ends.binary_search(&at).is_ok()
            || check
                .lost_keys
                .binary_search_by_key(&at, |&(at, _)| at)
                .is_ok()
    };
    if cell.things.is_empty() {
        cell.say(tr!("empty"));
    } else if check.is_some_and(is_lost) {
        cell.add(Piece::pointer("lost"), tr!("out of reach"));
    }
    if check.is_some_and(|check| check.has_trap_on(at)) {
        cell.add(Piece::pointer("stranding"), tr!("can strand the player"));
    }
}
