//! Placing a Festival's strays.
//!
//! At twice his speed, a stray that sees him from under five squares catches him, so strays
//! scattered near the way leave hardly one map in ten with any escape. Instead a way out is found
//! first. Then each stray is put where that way rouses it, and only just gets past.

use super::{RunSetUp, random_streets};
use crate::bulls::search::{Bot, CompactRun, LAST_DASH, MapTables, Simulation, SquareIndex};
use crate::bulls::{Limit, Outcome, Run, Streets, Terrain};
use crate::geometry::{Direction, Position};
use crate::play::{Dice, Seed};

/// After so many squares of maps without room for all their strays, fewer will do.
const PATIENCE: usize = 60_000;
const GREEDY_RUNS: u32 = 8;
const FEWEST_WAYS: usize = 4;
/// As many as a set of them has bits.
const BEELINES: u32 = u16::BITS;
/// A stray that gives chase is worth as much as one that catches this many of them.
const WORTH_OF_A_CHASE: usize = 12;
/// A stray in a nook is only scenery.
const FEWEST_WATCHED: usize = 6;
/// The strays are met between these points of his way, and the last at the second.
const FIRST_PERCENT: usize = 28;
const LAST_PERCENT: usize = 82;
const LEEWAY_PERCENT: usize = 15;

/// His square after each turn.
type Way = Vec<SquareIndex>;

/// Random streets with their strays, and how many maps it took to find them.
pub(super) fn lay_out(set_up: RunSetUp, seed: Seed, dice: &mut Dice) -> (Run, usize) {
    let RunSetUp {
        mode,
        level,
        size,
        parameters,
    } = set_up;
    // Larger streets get more strays, so that they are no emptier.
    let usual = mode.size(level);
    let span = size.rows + size.cols;
    let count =
        (mode.strays(level) * span / (usual.rows + usual.cols)).clamp(1, Limit::MOST_STRAYS);
    let mut maps = 0;
    loop {
        maps += 1;
        let is_patient = maps * size.area() < PATIENCE;
        let bare = Run::new(random_streets(size, dice), parameters, seed);
        let mut streets = bare.streets().clone();
        place(
            &mut streets,
            count,
            &find_ambushes(&bare, is_patient, dice),
            dice,
        );
        if !is_patient && !streets.has_strays() {
            streets.set_terrain(
                Position::new(size.rows / 2, size.cols / 2),
                Terrain::StrayHome,
            );
        }
        if !is_patient || streets.stray_homes().count() == count {
            return (Run::new(streets, parameters, seed), maps);
        }
    }
}

/// Along one way out. While `is_choosy`, that is one on which he can lose the herd without much
/// luck, and no shortest path, which the strays would then have to let through.
fn find_ambushes(bare: &Run, is_choosy: bool, dice: &mut Dice) -> Vec<Ambush> {
    let mut simulation = Simulation::new(bare, Dice::new(Seed(dice.roll(1 << 30) as u64), 0));
    let shortest = usize::from(simulation.tables.to_exit(simulation.start.runner));
    let ways = escapes(&mut simulation, Bot::Greedy, GREEDY_RUNS);
    let suits = |way: &&Way| !is_choosy || (ways.len() >= FEWEST_WAYS && way.len() > shortest);
    let Some(way) = ways.iter().find(suits) else {
        return Vec::new();
    };
    let beelines = escapes(&mut simulation, Bot::Beeline, BEELINES);
    ambushes(bare, &simulation.tables.for_one_stray(), way, &beelines)
}

fn escapes(simulation: &mut Simulation, bot: Bot, runs: u32) -> Vec<Way> {
    let squares = |turns: Vec<CompactRun>| turns.iter().map(|turn| turn.runner).collect();
    (0..runs)
        .filter_map(|_| simulation.escape(bot))
        .map(squares)
        .collect()
}

/// A square from which a stray threatens him on his way, and does not catch him.
struct Ambush {
    home: Position,
    encounter: Encounter,
    /// A bit for each beeline that it does catch.
    caught: u16,
}

struct Encounter {
    /// How far along the way the stray first comes near, in percent.
    when: Option<usize>,
    gives_chase: bool,
}

/// None if he is gored.
fn encounter(start: CompactRun, way: &Way, tables: &MapTables) -> Option<Encounter> {
    let mut state = start;
    let mut unused_dice = Dice::new(Seed::default(), 0);
    let mut when = None;
    let mut gives_chase = false;
    for (turn, &square) in way.iter().enumerate() {
        if state.turn(square, tables, &mut unused_dice) == Outcome::Gored {
            return None;
        }
        let stray = state.strays(tables)[0];
        gives_chase |= stray != start.strays(tables)[0] && turn + LAST_DASH < way.len();
        if usize::from(tables.distance(stray.square, square)) <= 2 * tables.parameters.speed {
            when.get_or_insert(100 * turn / way.len());
        }
    }
    Some(Encounter { when, gives_chase })
}

fn ambushes(bare: &Run, tables: &MapTables, way: &Way, beelines: &[Way]) -> Vec<Ambush> {
    let streets = bare.streets();
    let start = bare.map().runner();
    let ambush = |home: Position| {
        let state = CompactRun::with_strays(tables.square(start), [tables.square(home)]);
        let met = encounter(state, way, tables).filter(|met| met.when.is_some())?;
        let is_caught = |beeline| encounter(state, beeline, tables).is_none();
        let caught = beelines
            .iter()
            .fold(0, |bits, beeline| bits << 1 | u16::from(is_caught(beeline)));
        Some(Ambush {
            home,
            encounter: met,
            caught,
        })
    };
    // The head start is for losing the herd. A stray that joined in would decide the run at once.
    let opening = bare.parameters().head_start.min(streets.size().cols / 3);
    let is_fair = |&home: &Position| {
        let lanes = Direction::ALL.map(|way| streets.lane(home, way));
        let watched: Vec<_> = lanes.into_iter().flatten().collect();
        streets.terrain(home) == Terrain::Street
            && watched.len() >= FEWEST_WATCHED
            && watched.iter().all(|at| at.distance_to(start) > opening)
    };
    streets
        .size()
        .positions()
        .filter(is_fair)
        .filter_map(ambush)
        .collect()
}

/// Spreads them from where the herd falls behind to the last steps, each a problem of its own.
/// Between them they should catch whoever runs straight.
fn place(streets: &mut Streets, count: usize, ambushes: &[Ambush], dice: &mut Dice) {
    let mut caught = 0;
    for number in (1..=count).rev() {
        let wanted = FIRST_PERCENT + (LAST_PERCENT - FIRST_PERCENT) * number / count;
        let others: Vec<_> = streets.stray_homes().collect();
        let suits = |ambush: &&Ambush| {
            ambush
                .encounter
                .when
                .is_some_and(|when| when.abs_diff(wanted) <= LEEWAY_PERCENT)
                && others
                    .iter()
                    .all(|other| other.distance_to(ambush.home) > 2)
        };
        let worth = |ambush: &&Ambush| {
            (ambush.caught & !caught).count_ones() as usize
                + WORTH_OF_A_CHASE * usize::from(ambush.encounter.gives_chase)
                + dice.roll(3)
        };
        if let Some(ambush) = ambushes.iter().filter(suits).max_by_key(worth) {
            caught |= ambush.caught;
            streets.set_terrain(ambush.home, Terrain::StrayHome);
        }
    }
}
