//! A run, as CSS classes and words.

use crate::bulls::{Bull, Move, Outcome, Run, Streets, Terrain};
use crate::controller::view::{Cell, Class, Scene, Shape, arriving, facing};
use crate::geometry::{Direction, Grid, Position, Size};
use crate::text::{tr, trn};

const VARIANTS: [Class; 6] = [
    "variant-0",
    "variant-1",
    "variant-2",
    "variant-3",
    "variant-4",
    "variant-5",
];
const OPEN_SIDES: [Class; 4] = ["open-north", "open-east", "open-south", "open-west"];
const STEPS: [Class; 5] = ["step-1", "step-2", "step-3", "step-4", "step-5"];

pub(super) fn scene(run: &Run, shows_aids: bool) -> Scene {
    let streets = run.streets();
    let mut cells = Grid::from_fn(streets.size(), |at| ground(streets, at));
    add_runner(run, &mut cells[run.map().runner()]);
    for (bull, trail) in run.map().bulls().iter().zip(run.trails()) {
        add_bull(run, bull, trail, &mut cells[bull.position()]);
    }
    add_trails(run, &mut cells);
    if shows_aids && run.outcome() == Outcome::Running {
        super::aids::add_dangers(run, &mut cells);
    }
    for cell in cells.values_mut() {
        name_street(cell);
    }
    if let Some(Move::Toggle(square)) = run.last_move() {
        cells[square].motion = vec!["toggled"];
    }
    Scene {
        shape: Shape::Squares,
        extent: streets.size(),
        classes: ending(run).into_iter().collect(),
        landmarks: &["runner", "bull", "exit"],
        cells,
    }
}

fn ending(run: &Run) -> Option<Class> {
    match run.outcome() {
        Outcome::Running => None,
        Outcome::Escaped => Some("escaped"),
        Outcome::Gored => Some("gored"),
    }
}

fn ground(streets: &Streets, at: Position) -> Cell {
    let mut cell = Cell::new(at);
    match streets.terrain(at) {
        Terrain::Street | Terrain::StrayHome => cell.classes.push("street"),
        Terrain::Start => cell.add("start", tr!("start")),
        Terrain::Exit => cell.add("exit", tr!("exit")),
        Terrain::Wall => {
            cell.add("wall", tr!("wall"));
            cell.classes.push(variant(at));
            cell.classes
                .extend(streets.size().is_edge(at).then_some("edge"));
            cell.classes.extend(corner(streets.size(), at));
            let sides = Direction::ALL.into_iter().zip(OPEN_SIDES);
            let open = sides.filter(|&(way, _)| streets.step(at, way).is_some());
            cell.classes.extend(open.map(|(_, class)| class));
        }
    }
    cell
}

fn corner(size: Size, at: Position) -> Option<Class> {
    size.is_corner(at).then_some(match (at.row, at.col) {
        (0, 0) => "corner-north-west",
        (0, _) => "corner-north-east",
        (_, 0) => "corner-south-west",
        _ => "corner-south-east",
    })
}

/// Looks random, but stays the same for a square whatever is built around it.
fn variant(at: Position) -> Class {
    let mixed = ((at.row * 131 + at.col) as u32).wrapping_mul(0x9e37_79b1);
    let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x85eb_ca6b) >> 16;
    VARIANTS[mixed as usize % VARIANTS.len()]
}

/// A street is worth naming only when nobody is on it.
fn name_street(cell: &mut Cell) {
    if cell.classes.contains(&"street") && !is_occupied(cell) {
        cell.things.insert(0, tr!("street").into());
    }
}

fn is_occupied(cell: &Cell) -> bool {
    cell.classes.contains(&"runner") || cell.classes.contains(&"bull")
}

/// The way that someone on the start faces: into the streets.
fn inwards(streets: &Streets) -> Direction {
    let start = streets.start();
    let size = streets.size();
    let leads_out = |&way: &Direction| size.neighbour(start, way).is_none();
    let outwards = Direction::ALL.into_iter().find(leads_out);
    outwards.map_or(Direction::East, Direction::opposite)
}

fn add_runner(run: &Run, cell: &mut Cell) {
    let heading = run.heading().unwrap_or_else(|| inwards(run.streets()));
    cell.add("runner", tr!("runner"));
    cell.classes.push(facing(heading));
    cell.classes.extend(ending(run));
    if let Some(Move::Step(way)) = run.last_move() {
        cell.motion.extend(arriving(way, run.turns()));
    }
}

fn add_bull(run: &Run, bull: &Bull, trail: &[Position], cell: &mut Cell) {
    // A bull that shares a square adds only its number.
    if cell.classes.contains(&"bull") {
        return;
    }
    let runner = run.map().runner();
    let here = bull.position();
    name_bulls(run, here, cell);
    if run.free_moves() > 0 && !bull.is_stray() {
        cell.classes.push("penned");
    }
    let last_step = steps(trail).last();
    if here == runner {
        // The runner holds the square's animation, so give it this bull's timing.
        if let Some(step) = last_step {
            cell.motion = step.motion(run).collect();
        }
        return;
    }
    let towards_runner = here
        .direction_to(runner)
        .filter(|_| bull.sees(runner, run.streets()));
    let heading = towards_runner.or(last_step.map(|step| step.way));
    cell.classes
        .push(facing(heading.unwrap_or_else(|| inwards(run.streets()))));
    cell.motion
        .extend(last_step.iter().flat_map(|step| step.motion(run)));
}

/// Strays that share a square with the herd are drawn as a part of it.
fn name_bulls(run: &Run, square: Position, cell: &mut Cell) {
    let all = run.map().bulls_on(square);
    let strays = run
        .map()
        .strays()
        .filter(|stray| stray.position() == square);
    let strays: Vec<_> = strays.collect();
    if strays.len() < all {
        cell.add("bull", tr!("bull"));
        cell.things
            .extend(strays.first().map(|_| tr!("stray").into()));
    } else {
        cell.classes.push("bull");
        cell.add("stray", tr!("stray"));
        let is_calm = |stray: &&Bull| stray.is_resting(run.streets());
        if strays.iter().all(is_calm) && square != run.map().runner() {
            cell.add("resting", tr!("resting"));
        } else {
            cell.add("roused", tr!("roused"));
        }
    }
    if all > 1 {
        cell.add("herd", trn!("herd of {n}", "herd of {n}", all));
        cell.text = all.to_string();
    }
}

/// Marks the squares that bulls ran through. Each shows its own step in turn,
/// which is how CSS alone can animate a path with corners.
fn add_trails(run: &Run, cells: &mut Grid<Cell>) {
    for (bull, trail) in run.map().bulls().iter().zip(run.trails()) {
        for step in steps(trail) {
            let cell = &mut cells[step.to];
            if cell.classes == ["street"] {
                cell.classes.extend(["trail", facing(step.way)]);
                cell.classes.extend(bull.is_stray().then_some("by-stray"));
                cell.motion.extend(step.motion(run));
            }
        }
    }
}

#[derive(Clone, Copy)]
struct BullStep {
    to: Position,
    way: Direction,
    order: Class,
}

impl BullStep {
    fn motion(self, run: &Run) -> impl Iterator<Item = Class> + use<> {
        arriving(self.way, run.turns())
            .into_iter()
            .chain([self.order])
    }
}

fn steps(trail: &[Position]) -> impl Iterator<Item = BullStep> {
    trail.windows(2).zip(STEPS).filter_map(|(pair, order)| {
        let to = pair[1];
        let way = pair[0].direction_to(pair[1])?;
        Some(BullStep { to, way, order })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bulls::{Parameters, read};
    use crate::play::{Game, Seed, parse_moves};

    fn after(moves: &str) -> Scene {
        let streets = read(b"WWWWWWWWWW\nS        E\nW W      W\nW        W\nWWWWWWWWWW").unwrap();
        let mut run = Run::new(streets, Parameters::default(), Seed(1));
        for next in parse_moves(moves).unwrap() {
            run.play(next).unwrap();
        }
        scene(&run, true)
    }

    fn name(scene: &Scene, row: usize, col: usize) -> String {
        scene.cells[Position::new(row, col)].accessible_name()
    }

    #[test]
    fn everyone_on_the_start_is_named_and_counted() {
        let scene = after("");
        assert_eq!(
            name(&scene, 1, 0),
            "Row 2, column 1: start, runner, bull, herd of 3"
        );
        assert_eq!(scene.cells[Position::new(1, 0)].text, "3");
        assert_eq!(name(&scene, 1, 1), "Row 2, column 2: street, watched");
        assert_eq!(name(&scene, 2, 1), "Row 3, column 2: street");
        assert_eq!(name(&scene, 2, 2), "Row 3, column 3: wall");
    }

    #[test]
    fn each_step_of_a_bull_has_its_own_square_and_order() {
        let scene = after("EEEEEE");
        let cell = |col| &scene.cells[Position::new(1, col)];
        assert_eq!(cell(1).motion, ["from-west", "tick", "step-1"]);
        assert_eq!(cell(2).motion, ["from-west", "tick", "step-2"]);
        assert!(cell(1).classes.contains(&"trail"));
        assert!(cell(2).classes.contains(&"charging"));
        assert!(
            scene
                .still()
                .cells
                .values()
                .all(|cell| cell.motion.is_empty())
        );
    }
}
