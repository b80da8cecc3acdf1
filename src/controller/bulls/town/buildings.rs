//! Joining the walls into buildings: terraces and corners along the streets, and behind those
//! more roofs and courtyards.

use super::scatter;
use crate::bulls::Streets;
use crate::controller::view::{Class, way_class};
use crate::geometry::{Direction, Grid, Position};

const ROOFS: [Class; 4] = ["roof-0", "roof-1", "roof-2", "roof-3"];
/// One in so many squares that touch no street is a courtyard.
const COURTYARDS: usize = 7;

/// The classes of each square for which `is_house` holds.
pub(super) fn buildings(
    streets: &Streets,
    is_house: impl Fn(Position) -> bool,
) -> Grid<Vec<Class>> {
    let size = streets.size();
    let mut site = Site {
        streets,
        is_free: Grid::from_fn(size, is_house),
        classes: Grid::filled(size, Vec::new()),
    };
    for at in size.positions() {
        if site.is_free[at] && site.is_inland(at) && scatter(at, 1).is_multiple_of(COURTYARDS) {
            site.take(at, &["courtyard"]);
        }
    }
    for at in size.positions() {
        if site.is_free[at] {
            site.build_from(at);
        }
    }
    site.classes
}

struct Site<'a> {
    streets: &'a Streets,
    /// The houses that are in no building yet.
    is_free: Grid<bool>,
    classes: Grid<Vec<Class>>,
}

impl Site<'_> {
    /// A building is a chain of squares, with up to two wings that meet at its first.
    fn build_from(&mut self, first: Position) {
        let house = ["house", ROOFS[scatter(first, 2) % ROOFS.len()]];
        let most = if self.is_inland(first) { 2 } else { 3 } + scatter(first, 3) % 3;
        let mut building = vec![first];
        self.take(first, &house);
        for _wing in 0..2 {
            let mut tip = first;
            while building.len() < most
                && let Some((way, next)) = self.next_square(tip, &building)
            {
                self.take(next, &house);
                self.classes[tip].push(way_class!("joins-", way));
                self.classes[next].push(way_class!("joins-", way.opposite()));
                building.push(next);
                tip = next;
            }
        }
    }

    fn next_square(&self, tip: Position, building: &[Position]) -> Option<(Direction, Position)> {
        let mut ways = [Direction::East, Direction::South, Direction::West];
        if self.is_inland(tip) && scatter(building[0], 4).is_multiple_of(2) {
            ways.swap(0, 1);
        }
        ways.into_iter().find_map(|way| {
            let size = self.streets.size();
            let next = size.neighbour(tip, way)?;
            let touches_itself = |&part: &Position| part != tip && part.distance_to(next) == 1;
            let suits = self.is_free[next]
                && size.is_edge(tip) == size.is_edge(next)
                && !building.iter().any(touches_itself)
                && (self.is_along_street(tip, next, way)
                    || self.is_inland(tip) && self.is_inland(next));
            suits.then_some((way, next))
        })
    }

    fn is_along_street(&self, one: Position, other: Position, way: Direction) -> bool {
        let sides = Direction::ALL.into_iter();
        let mut sides = sides.filter(|&side| side != way && side != way.opposite());
        sides.any(|side| {
            [one, other]
                .iter()
                .any(|&at| self.streets.step(at, side).is_some())
        })
    }

    fn is_inland(&self, at: Position) -> bool {
        self.streets.open_neighbours(at).next().is_none()
    }

    fn take(&mut self, at: Position, classes: &[Class]) {
        self.is_free[at] = false;
        self.classes[at].extend(classes);
    }
}
