//! A maze that is being edited, as CSS classes and words.

use crate::controller::maze::lattice::{self, colour_class};
use crate::controller::view::{Cell, Scene};
use crate::geometry::Region;
use crate::maze::{Check, Item, Plan};
use crate::text::tr;

pub(in crate::controller) fn scene(plan: &Plan, region: Region, check: Option<&Check>) -> Scene {
    let mut scene = lattice::scene(
        plan.size(),
        region,
        |edge| plan.barrier(edge),
        |cell| furnish(plan, check, cell),
    );
    scene.classes.push("editing");
    scene
}

fn furnish(plan: &Plan, check: Option<&Check>, cell: &mut Cell) {
    let (at, items) = (cell.square, plan.items(cell.square));
    if at == plan.start {
        cell.add("start", tr!("start"));
    }
    for item in items {
        let thing = match item {
            Item::Message(_) => tr!("message"),
            Item::Key(colour) => colour.key_name(),
            Item::End => tr!("exit"),
        };
        if !cell.things.contains(&thing.into()) {
            cell.things.push(thing.into());
        }
    }
    cell.classes
        .extend(matches!(items.first(), Some(Item::Message(_))).then_some("message"));
    match items.last() {
        Some(&Item::Key(colour)) => cell.classes.extend(["key", colour_class(colour)]),
        Some(Item::End) => cell.classes.push("exit"),
        _ => {}
    }
    let is_lost = |check: &Check| {
        check.lost_ends.binary_search(&at).is_ok()
            || check
                .lost_keys
                .binary_search_by_key(&at, |&(at, _)| at)
                .is_ok()
    };
    if items.is_empty() && cell.things.is_empty() {
        cell.things.push(tr!("empty").into());
    } else if check.is_some_and(is_lost) {
        cell.add("lost", tr!("out of reach"));
    }
}
