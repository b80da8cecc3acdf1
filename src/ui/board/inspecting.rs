//! Selectors for the labels of a square, which the inspector lists.

use crate::controller::GameKind;
use crate::controller::view::{Cell, Class, Layer};

/// These narrow a rule to a few of the squares that look alike.
const DETAILS: [&str; 9] = [
    "pointed", "to-", "sharing", "variant-", "open-", "corner-", "facing-", "across", "upright",
];
/// A square has these only because it is pointed at.
const POINTED_AT: [Class; 3] = ["ghost", "aimed", "cursor"];

/// From the top down, but with a figure before what points at it.
pub(super) fn selectors(game: GameKind, cell: &Cell) -> Vec<String> {
    let mut pieces = Vec::from_iter(cell.all_pieces());
    pieces.retain(|piece| {
        piece
            .classes
            .first()
            .is_some_and(|class| !POINTED_AT.contains(class))
    });
    pieces.sort_by_key(|piece| match piece.layer {
        Layer::Pointers => Layer::Shades,
        layer => layer,
    });
    let is_telling = |class: &&Class| !DETAILS.iter().any(|detail| class.starts_with(detail));
    let selectors = pieces.iter().rev().map(|piece| {
        let classes = Vec::from_iter(piece.classes.iter().filter(is_telling).take(2).copied());
        format!(".{} .{}", game.name(), classes.join("."))
    });
    selectors.collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::controller::view::Piece;

    #[test]
    fn each_label_is_listed_from_the_top_without_its_details() {
        let mut cell = Cell::default();
        cell.ground.classes = vec!["wall", "variant-2", "edge", "open-south"];
        cell.pieces = vec![
            Piece::new(Layer::Figures, ["bull", "facing-east", "stray", "roused"]),
            Piece::new(Layer::Passing, ["bull", "passing"]).fleeting(),
            Piece::mark("watched"),
            Piece::pointer("cursor"),
        ];
        assert_eq!(
            selectors(GameKind::Bulls, &cell),
            [".bulls .bull.stray", ".bulls .watched", ".bulls .wall.edge"]
        );
    }
}
