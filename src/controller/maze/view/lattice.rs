//! The part of a maze's scene that playing and editing share: its walls, doors and posts.

use crate::controller::view::{Cell, Class, Layer, Part, Piece, Scene, Shape, hidden_sides, words};
use crate::geometry::{Direction, Grid, Position, Region, Size};
use crate::maze::{Appearance, Edge, Element, FloorAppearance};
use crate::text::tr;

/// A label for each square of `region`, and for each side and post around them.
/// `furnish` adds what lies on a floor.
pub(in crate::controller) fn scene(
    size: Size,
    region: Region,
    barrier: impl Fn(Edge) -> Option<Appearance>,
    furnish: impl Fn(&mut Cell),
) -> Scene {
    let labels = Size::new(2 * region.size.rows + 1, 2 * region.size.cols + 1);
    let cells = Grid::from_fn(labels, |label| {
        let at = Position::new(
            region.origin.row + label.row / 2,
            region.origin.col + label.col / 2,
        );
        let mut cell = Cell::new(at);
        match (label.row % 2, label.col % 2) {
            (0, 0) => post(&mut cell, size, &barrier),
            (0, _) => side(&mut cell, Part::Above, barrier(Edge::Above(at))),
            (_, 0) => side(&mut cell, Part::Left, barrier(Edge::LeftOf(at))),
            _ => {
                cell.ground.classes.push("floor");
                furnish(&mut cell);
                let name = |way| Some(barrier_name(barrier(Edge::of(at, way))?, way).into());
                cell.things
                    .extend(Direction::ALL.into_iter().filter_map(name));
            }
        }
        cell
    });
    Scene {
        shape: Shape::Lattice,
        extent: size,
        classes: hidden_sides(region, size).collect(),
        cells,
        ..Scene::default()
    }
}

/// Each item has a label of its own, over the floor.
pub(in crate::controller) fn add_items(cell: &mut Cell, is_start: bool, floor: &FloorAppearance) {
    let piece = |item: Appearance| Piece::new(Layer::Items, item.classes());
    if is_start {
        let start = Element::Start.appearance();
        cell.add(piece(start), start.name);
    }
    cell.pieces.extend(floor.shown().map(piece));
    cell.things.extend(floor.names().map(Into::into));
    // A message makes way for the rest.
    let mut items = Vec::from_iter(
        cell.pieces
            .iter_mut()
            .filter(|piece| piece.layer == Layer::Items),
    );
    if items.len() > 1
        && let Some(message) = items.iter_mut().find(|item| item.classes == ["message"])
    {
        message.classes.push("sharing");
    }
}

fn post(cell: &mut Cell, size: Size, barrier: impl Fn(Edge) -> Option<Appearance>) {
    let Position { row, col } = cell.square;
    let is_on_border = row == 0 || col == 0 || row == size.rows || col == size.cols;
    let arms = || {
        [
            Edge::Above(cell.square),
            Edge::LeftOf(cell.square),
            Edge::Above(Position::new(row, col - 1)),
            Edge::LeftOf(Position::new(row - 1, col)),
        ]
    };
    let is_joined = is_on_border || arms().into_iter().any(|edge| barrier(edge).is_some());
    cell.part = Part::Corner;
    cell.ground.classes.push("post");
    cell.ground.classes.extend(is_joined.then_some("wall"));
}

fn side(cell: &mut Cell, part: Part, barrier: Option<Appearance>) {
    cell.part = part;
    let way = if part == Part::Above {
        "across"
    } else {
        "upright"
    };
    cell.ground.classes.extend(["side", way]);
    match barrier {
        Some(wall) if wall.classes().eq(["wall"]) => cell.ground.classes.push("wall"),
        Some(barrier) => {
            let piece = |classes: &[Class]| Piece::new(Layer::Items, [classes, &[way]].concat());
            let classes = Vec::from_iter(barrier.classes());
            cell.pieces.push(piece(&classes));
            // What takes a key of some colour has a lock, which is in the same state.
            if barrier.colour.is_some() {
                cell.pieces
                    .push(piece(&[&["lock"], &classes[1..]].concat()));
            }
        }
        None => {}
    }
}

/// The squares of the maze that a label touches.
pub(super) fn squares_beside(cell: &Cell, size: Size) -> impl Iterator<Item = Position> + use<> {
    let (up, left) = match cell.part {
        Part::Floor => (0, 0),
        Part::Above => (1, 0),
        Part::Left => (0, 1),
        Part::Corner => (1, 1),
    };
    let Position { row, col } = cell.square;
    let back = move |by: Position| {
        Some(Position::new(
            row.checked_sub(by.row)?,
            col.checked_sub(by.col)?,
        ))
    };
    Size::new(up + 1, left + 1)
        .positions()
        .filter_map(back)
        .filter(move |&at| size.contains(at))
}

/// "wall north", "blue door east".
pub(super) fn barrier_name(barrier: Appearance, way: Direction) -> String {
    tr!(
        "{barrier} {direction}",
        barrier = barrier.name,
        direction = words::direction(way)
    )
}
