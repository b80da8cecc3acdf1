//! The ground of a run, as a town: buildings, roads, the barrier and landmarks.

mod buildings;
mod roads;
#[cfg(test)]
mod tests;

use crate::bulls::{BullsGame, Streets, Terrain};
use crate::controller::view::{Cell, Class, Place, way_class};
use crate::geometry::{Direction, Grid, Position, Size};
use crate::text::tr;

const VARIANTS: [Class; 6] = [
    "variant-0",
    "variant-1",
    "variant-2",
    "variant-3",
    "variant-4",
    "variant-5",
];

/// What stays the same throughout a game, whatever is built or cleared in it.
pub(super) struct Town {
    pub place: &'static Place,
    is_road: Grid<bool>,
}

impl Town {
    pub fn of(start: &BullsGame) -> Self {
        Self {
            place: Place::of(start.built_in()),
            is_road: roads::roads(start.run.streets()),
        }
    }

    pub fn ground(&self, streets: &Streets) -> Grid<Cell> {
        let size = streets.size();
        let mut cells = Grid::from_fn(size, |at| terrain(streets, at));
        let setting = |at| self.place.setting_at(at);
        // Each wall has one of these roles, or else it is a house.
        let mut roles = Grid::from_fn(size, |at| setting(at).or_else(|| barrier(streets, at)));
        add_wings(streets, &mut roles);
        for landmark in &self.place.landmarks {
            // It falls with any of its walls.
            if landmark.area.squares().all(|at| cells[at].has("wall")) {
                cells[landmark.area.origin].pieces.push(landmark.piece());
                for at in landmark.area.squares() {
                    roles[at] = Some("plot");
                }
            }
        }
        let is_house = |at| streets.terrain(at) == Terrain::Wall && roles[at].is_none();
        let buildings = buildings::buildings(streets, is_house);
        for at in size.positions() {
            let classes = &mut cells[at].ground.classes;
            let is_gate = matches!(classes[0], "start" | "exit");
            classes.extend(roles[at].filter(|_| !is_gate));
            classes.extend(&buildings[at]);
            if classes == &["street"] && self.is_road[at] {
                classes.push("road");
                classes.extend(self.kerbs(streets, at));
            }
        }
        cells
    }

    /// Where a road meets the pavement.
    fn kerbs(&self, streets: &Streets, at: Position) -> impl Iterator<Item = Class> {
        let ends = move |&way: &Direction| {
            streets
                .step(at, way)
                .is_some_and(|next| !self.is_road[next])
        };
        let sides = Direction::ALL.into_iter().filter(ends);
        sides.map(|way| way_class!("kerb-", way))
    }
}

fn terrain(streets: &Streets, at: Position) -> Cell {
    let mut cell = Cell::new(at);
    let (class, thing) = match streets.terrain(at) {
        Terrain::Street | Terrain::StrayHome => ("street", None),
        Terrain::Start => ("start", Some(tr!("start"))),
        Terrain::Exit => ("exit", Some(tr!("exit"))),
        Terrain::Wall => ("wall", Some(tr!("wall"))),
    };
    cell.things.extend(thing.map(Into::into));
    let size = streets.size();
    let classes = &mut cell.ground.classes;
    classes.push(class);
    match streets.terrain(at) {
        Terrain::Street | Terrain::StrayHome => {}
        Terrain::Start | Terrain::Exit => classes.push(way_class!("open-", inwards(size, at))),
        Terrain::Wall => {
            classes.push(VARIANTS[scatter(at, 0) % VARIANTS.len()]);
            classes.extend(size.is_edge(at).then_some("edge"));
            classes.extend(corner(size, at));
            let open = Direction::ALL
                .into_iter()
                .filter(|&way| streets.step(at, way).is_some());
            classes.extend(open.map(|way| way_class!("open-", way)));
        }
    }
    cell
}

/// From a square of the edge into the streets.
pub(super) fn inwards(size: Size, at: Position) -> Direction {
    let leads_out = |&way: &Direction| size.neighbour(at, way).is_none();
    let outwards = Direction::ALL.into_iter().find(leads_out);
    outwards.map_or(Direction::East, Direction::opposite)
}

/// The edge is a barrier wherever a street runs up to it.
fn barrier(streets: &Streets, at: Position) -> Option<Class> {
    let size = streets.size();
    if streets.terrain(at) != Terrain::Wall || !size.is_edge(at) || size.is_corner(at) {
        return None;
    }
    let way = inwards(size, at);
    streets.step(at, way).map(|_| way_class!("barrier-", way))
}

/// The walls on both sides of the start are the corral's pens, and those of the exit the bullring's.
fn add_wings(streets: &Streets, roles: &mut Grid<Option<Class>>) {
    let size = streets.size();
    let wings = |gate| {
        let wing = move |way| Some((way, size.neighbour(gate, way)?));
        let sides = Direction::ALL.into_iter().filter_map(wing);
        sides.filter(move |&(_, at)| size.is_edge(at) && streets.terrain(at) == Terrain::Wall)
    };
    for (way, at) in wings(streets.start()) {
        roles[at] = Some(way_class!("pen-", way));
    }
    for (way, at) in wings(streets.exit()) {
        roles[at] = Some(way_class!("arena-", way));
    }
}

fn corner(size: Size, at: Position) -> Option<Class> {
    size.is_corner(at).then_some(match (at.row, at.col) {
        (0, 0) => "corner-north-west",
        (0, _) => "corner-north-east",
        (_, 0) => "corner-south-west",
        _ => "corner-south-east",
    })
}

/// Looks random, but stays the same for a square. Each use has its own `salt`.
fn scatter(at: Position, salt: usize) -> usize {
    let mixed = ((at.row * 131 + at.col + salt * 7919) as u32).wrapping_mul(0x9e37_79b1);
    ((mixed ^ (mixed >> 15)).wrapping_mul(0x85eb_ca6b) >> 16) as usize
}
