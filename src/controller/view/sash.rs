//! The route of a finished game, as one band from square to square.

use std::collections::{BTreeMap, BTreeSet};

use super::piece::{Layer, Piece, way_class};
use crate::geometry::{Direction, Position};

/// A piece for each square of the route, which joins those that he came from or went to.
pub(crate) fn sash(route: &[Position]) -> impl Iterator<Item = (Position, Piece)> + use<> {
    let mut joins = BTreeMap::<Position, BTreeSet<Direction>>::new();
    for step in route.windows(2) {
        if let Some(way) = step[0].direction_to(step[1]) {
            joins.entry(step[0]).or_default().insert(way);
            joins.entry(step[1]).or_default().insert(way.opposite());
        }
    }
    joins.into_iter().map(|(square, ways)| {
        let joins = ways.into_iter().map(|way| way_class!("joins-", way));
        let classes = ["taken"].into_iter().chain(joins);
        (square, Piece::new(Layer::Marks, classes))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_joins_only_the_steps_that_were_taken() {
        let route = [(0, 0), (0, 1), (0, 1), (1, 1), (1, 0)];
        let pieces = sash(&route.map(|(row, col)| Position::new(row, col)));
        assert_eq!(
            Vec::from_iter(pieces.map(|(_, piece)| piece.classes[1..].join(" "))),
            [
                "joins-east",
                "joins-south joins-west",
                "joins-east",
                "joins-north joins-west"
            ]
        );
    }
}
