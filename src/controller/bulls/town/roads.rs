//! Laying roads through the streets, so that scattered houses stand in blocks. They are only paint.

use std::cmp::Reverse;

use crate::bulls::{Streets, Terrain};
use crate::geometry::{Direction, Grid, Position};

/// In squares.
const SMALLEST_TOWN: usize = 150;
const SHORTEST: usize = 3;
/// The squares between two roads side by side, unless a wall parts them.
const BLOCK: usize = 2;

/// The longest straights become roads, and leave the squares beside them to the pavement.
pub(super) fn roads(streets: &Streets) -> Grid<bool> {
    let mut is_road = Grid::filled(streets.size(), false);
    // Where the houses are close or few, they make streets by themselves.
    let size = streets.size();
    let inner = || size.positions().filter(|&at| !size.is_edge(at));
    let walls = inner()
        .filter(|&at| streets.terrain(at) == Terrain::Wall)
        .count();
    if 4 * walls > inner().count() || size.area() < SMALLEST_TOWN {
        return is_road;
    }
    let gates = [streets.start(), streets.exit()];
    for (along, across) in [
        (Direction::East, Direction::South),
        (Direction::South, Direction::East),
    ] {
        let mut straights = straights(streets, along);
        straights.sort_by_cached_key(|straight| {
            let has_gate = gates.iter().any(|gate| straight.contains(gate));
            Reverse((has_gate, straight.len()))
        });
        let mut is_beside_road = Grid::filled(streets.size(), false);
        for straight in straights {
            let crowded = straight.iter().filter(|&&at| is_beside_road[at]).count();
            if 3 * crowded > straight.len() {
                continue;
            }
            for at in straight {
                is_road[at] = true;
                for side in [across, across.opposite()] {
                    for beside in streets.lane(at, side).take(BLOCK) {
                        is_beside_road[beside] = true;
                    }
                }
            }
        }
    }
    is_road
}

fn straights(streets: &Streets, way: Direction) -> Vec<Vec<Position>> {
    let is_first = |&at: &Position| {
        streets.terrain(at) != Terrain::Wall && streets.step(at, way.opposite()).is_none()
    };
    let from = |first| Vec::from_iter([first].into_iter().chain(streets.lane(first, way)));
    let straights = streets.size().positions().filter(is_first).map(from);
    straights
        .filter(|straight| straight.len() >= SHORTEST)
        .collect()
}
