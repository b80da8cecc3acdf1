//! The runner and the bulls, and the ways that they have just come.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use super::town;
use crate::bulls::{Bull, Move, Outcome, Parameters, Run, Streets};
use crate::controller::view::{Cell, Class, Layer, Piece, STEP_TIME, arriving, beat, facing};
use crate::geometry::{Direction, Grid, Position};
use crate::text::{tr, trn};

const STEPS: [Class; 5] = ["step-1", "step-2", "step-3", "step-4", "step-5"];

/// One step of a turn. Bulls that take the same one are drawn as one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct BullStep {
    /// Counted from 0.
    order: usize,
    to: Position,
    way: Direction,
}

impl BullStep {
    fn glide(self, run: &Run) -> Vec<Class> {
        let [from, beat] = arriving(self.way, run.turns());
        vec![from, beat, STEPS[self.order]]
    }
}

fn steps(trail: &[Position]) -> impl Iterator<Item = BullStep> {
    trail.windows(2).enumerate().filter_map(|(order, pair)| {
        let to = pair[1];
        let way = pair[0].direction_to(to)?;
        Some(BullStep { order, to, way })
    })
}

/// Until the last figure to move is three quarters through its step, when two of them meet.
pub(super) fn motion_time(run: &Run) -> Duration {
    let most_steps = run.trails().iter().map(|trail| trail.len() - 1).max();
    STEP_TIME * most_steps.unwrap_or(0) as u32 + STEP_TIME / 2
}

pub(super) fn ending(run: &Run) -> Option<Class> {
    match run.outcome() {
        Outcome::Running => None,
        Outcome::Escaped => Some("escaped"),
        Outcome::Gored => Some("gored"),
    }
}

pub(super) fn add_runner(run: &Run, cells: &mut Grid<Cell>) {
    let here = run.map().runner();
    let heading = run.heading().unwrap_or_else(|| inwards(run.streets()));
    let mut runner = Piece::new(Layer::Player, ["runner", facing(heading)]);
    runner.classes.extend(ending(run));
    if run.map().bulls_on(here) > 0 {
        runner.classes.push("sharing");
    }
    if let Some(Move::Step(way)) = run.last_move() {
        runner.motion.extend(arriving(way, run.turns()));
    }
    let limelight = runner.companion(Layer::Scenery, "limelight");
    cells[here].add(runner, tr!("runner"));
    cells[here].pieces.push(limelight);
}

/// CSS cannot take one label round a corner. So each step of a bull has a label of its own, which
/// is seen only while that step lasts, and the last of them stays.
pub(super) fn add_bulls(run: &Run, cells: &mut Grid<Cell>) {
    let mut by_step = BTreeMap::<BullStep, Vec<&Bull>>::new();
    let mut by_square = BTreeMap::<Position, Vec<&Bull>>::new();
    for (bull, trail) in run.map().bulls().iter().zip(run.trails()) {
        by_square.entry(bull.position()).or_default().push(bull);
        for step in steps(trail) {
            by_step.entry(step).or_default().push(bull);
        }
    }
    for (square, bulls) in by_square {
        let arrival = first_arrival(run, square);
        add_standing(run, &bulls, arrival, &mut cells[square]);
        // A bull that took this step only in passing goes on from here as another label.
        if let Some(step) = arrival {
            by_step.remove(&step);
        }
    }
    for (step, bulls) in by_step {
        let cell = &mut cells[step.to];
        add_prints(run, step, bulls[0], cell);
        let mut passing = bull_piece(Layer::Passing, &bulls, step.way);
        passing
            .classes
            .extend(are_strays(&bulls).then_some("roused"));
        for mut piece in with_count(passing, bulls.len()) {
            piece.classes.push("passing");
            piece.motion = step.glide(run);
            cell.pieces.push(piece.fleeting());
        }
    }
}

/// The step with which a bull came to stay on a square. None if one has stood there all along.
fn first_arrival(run: &Run, square: Position) -> Option<BullStep> {
    let trails = run.trails().iter();
    let ending_here = trails.filter(|trail| trail.last() == Some(&square));
    ending_here.map(|trail| steps(trail).last()).min()?
}

/// Strays that are with the herd are drawn as a part of it.
fn are_strays(bulls: &[&Bull]) -> bool {
    bulls.iter().all(|bull| bull.is_stray())
}

fn bull_piece(layer: Layer, bulls: &[&Bull], heading: Direction) -> Piece {
    let mut piece = Piece::new(layer, ["bull", facing(heading)]);
    piece.classes.extend(are_strays(bulls).then_some("stray"));
    piece
}

/// Several bulls are drawn as one, with their number on a label above it.
fn with_count(bull: Piece, count: usize) -> impl Iterator<Item = Piece> {
    let herd = (count > 1).then(|| Piece {
        text: count.to_string(),
        ..Piece::new(bull.layer, ["herd"])
    });
    [bull].into_iter().chain(herd)
}

fn add_standing(run: &Run, bulls: &[&Bull], arrival: Option<BullStep>, cell: &mut Cell) {
    let streets = run.streets();
    let runner = run.map().runner();
    let towards_runner = cell
        .square
        .direction_to(runner)
        .filter(|_| bulls[0].sees(runner, streets));
    let heading = towards_runner
        .or(arrival.map(|step| step.way))
        .unwrap_or_else(|| inwards(streets));
    // Until the ending the runner fills his square, so a bull that gores him lies over him, and
    // keeps to its corner from the start.
    let gores = cell.square == runner && run.outcome() == Outcome::Gored;
    let layer = if gores { Layer::Player } else { Layer::Figures };
    let mut piece = bull_piece(layer, bulls, heading);
    if are_strays(bulls) {
        let is_resting = cell.square != runner && bulls.iter().all(|bull| bull.is_resting(streets));
        let (class, thing) = if is_resting {
            ("resting", tr!("resting"))
        } else {
            ("roused", tr!("roused"))
        };
        piece.classes.push(class);
        cell.say(tr!("stray"));
        cell.say(thing);
    } else {
        piece
            .classes
            .extend((run.free_moves() > 0).then_some("penned"));
        cell.say(tr!("bull"));
        if bulls.iter().any(|bull| bull.is_stray()) {
            cell.say(tr!("stray"));
        }
    }
    if bulls.len() > 1 {
        cell.say(trn!("herd of {n}", "herd of {n}", bulls.len()));
    }
    for mut piece in with_count(piece, bulls.len()) {
        piece
            .classes
            .extend((cell.square == runner).then_some("sharing"));
        piece.motion = arrival.map(|step| step.glide(run)).unwrap_or_default();
        piece.motion.extend(gores.then_some("sharing"));
        cell.pieces.push(piece);
    }
}

fn add_prints(run: &Run, step: BullStep, bull: &Bull, cell: &mut Cell) {
    if cell.has("street")
        && !["runner", "bull", "trail"]
            .iter()
            .any(|class| cell.has(class))
    {
        let mut prints = Piece::new(Layer::Marks, ["trail", facing(step.way)]);
        prints.classes.extend(bull.is_stray().then_some("by-stray"));
        // They show only once the bull has come.
        prints.motion = vec![beat(run.turns()), STEPS[step.order]];
        cell.pieces.push(prints);
    }
}

/// Whether the last move has sent up the rocket, after which the herd is out.
pub(super) fn is_rocket_up(run: &Run) -> bool {
    let Parameters {
        bulls, head_start, ..
    } = run.parameters();
    bulls > 0 && run.turns() == head_start.max(1)
}

/// For each bull that has just caught sight of him: after how many of its steps, and where.
pub(super) fn sightings(run: &Run) -> impl Iterator<Item = (usize, Position)> {
    let streets = run.streets();
    let runner = run.map().runner();
    let before = match run.last_move() {
        Some(Move::Step(way)) => streets.step(runner, way.opposite()),
        Some(Move::Wait) => Some(runner),
        _ => None,
    };
    // Until their first turn no bull has looked, and from the exit he is out before they do.
    let before =
        before.filter(|_| run.turns() > run.parameters().head_start && runner != streets.exit());
    let was_unseen = move |trail: &&Vec<Position>| {
        before.is_some_and(|before| !streets.in_sight(trail[0], before))
    };
    run.trails()
        .iter()
        .filter(was_unseen)
        .filter_map(move |trail| {
            let mut squares = trail.iter().copied().enumerate();
            squares.find(|&(_, at)| streets.in_sight(at, runner))
        })
}

/// The rocket, and the start of a bull that sees him. Each is over within the move.
pub(super) fn add_alarms(run: &Run, cells: &mut Grid<Cell>) {
    if is_rocket_up(run) {
        let rocket = Piece::pointer("rocket");
        cells[run.streets().start()].pieces.push(rocket.fleeting());
    }
    for (steps, square) in BTreeSet::from_iter(sightings(run)) {
        let classes = [
            "startle",
            beat(run.turns()),
            STEPS[steps.min(STEPS.len() - 1)],
        ];
        let startle = Piece::new(Layer::Pointers, classes);
        cells[square].pieces.push(startle.fleeting());
    }
}

/// The way that someone on the start faces: into the streets.
fn inwards(streets: &Streets) -> Direction {
    town::inwards(streets.size(), streets.start())
}
