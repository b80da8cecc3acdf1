//! What is particular to editing a maze.

pub(in crate::controller) mod scene;
mod tool;

pub(crate) use tool::MazeTool;
use tool::edge_at;

use super::controller::EditorController;
use super::input::EditorDialog;
use crate::controller::game_loop::Table;
use crate::controller::maze::view::sketch::KnownMaze;
use crate::controller::view::{Part, Sketch, Spot, Status};
use crate::design::Edit;
use crate::geometry::{Position, Region};
use crate::maze::{Barrier, Check, Colour, Plan};
use crate::text::tr;

/// More messages than this on one square are kept, but get no field in the form.
pub(super) const MOST_FIELDS: usize = 8;

pub(super) fn click(
    plan: &Plan,
    tool: MazeTool,
    colour: Colour,
    spot: Spot,
    table: &mut Table<EditorController>,
) {
    match (edge_at(spot), spot.part) {
        (Some(edge), _) if tool.works_on_edges() => {
            table.play(Edit::Maze(tool.on_edge(plan, edge, colour)))
        }
        (_, Part::Floor) if tool.asks_for_messages() => table.ask(messages_on(plan, spot.square)),
        (_, Part::Floor) => match tool.on_square(spot.square, colour) {
            Some(edit) => table.play(Edit::Maze(edit)),
            // This is also how a mouse gets around a maze that is larger than the window.
            None => table.steer_cursor(spot.square),
        },
        _ => {}
    }
}

pub(super) fn has_wall_at(plan: &Plan, spot: Spot) -> bool {
    edge_at(spot).is_some_and(|edge| plan.barrier(edge).is_some())
}

pub(super) fn drag(tool: MazeTool, began: Spot, spot: Spot, is_clearing: bool) -> Option<Edit> {
    tool.on_drag(began, spot, (!is_clearing).then_some(Barrier::Wall))
        .map(Edit::Maze)
}

fn messages_on(plan: &Plan, at: Position) -> EditorDialog {
    let messages = plan.items(at).messages().take(MOST_FIELDS);
    let mut texts: Vec<_> = messages.map(String::from).collect();
    if texts.is_empty() {
        texts.push(String::new());
    }
    EditorDialog::EditMessages(at, texts)
}

pub(super) fn overview(
    plan: &Plan,
    region: Region,
    cursor: Position,
    check: Option<&Check>,
) -> Option<Sketch> {
    let known = KnownMaze {
        plan,
        is_seen: &|_| true,
        lying_on: &|at| plan.floor_appearance(at),
    };
    known.overview(region, cursor, check)
}

pub(super) fn status(check: &Check, instructions: &str) -> Status {
    let warning = tr!("A step onto a dotted square can strand the player.");
    let (headline, detail) = match check.verdict {
        Ok(_) if check.traps.is_empty() => (check.to_string(), instructions.into()),
        Ok(_) => (check.to_string(), format!("{instructions} {warning}")),
        Err(_) => (tr!("There is no way out.").into(), check.to_string()),
    };
    Status { headline, detail }
}
