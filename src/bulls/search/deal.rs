//! Dealing streets on which running straight fails and thinking pays.

use super::bots::{Bot, Simulation};
use super::generate::random_streets;
use crate::bulls::level::DealTarget;
use crate::bulls::{Escape, Level, Outcome, Parameters, Run};
use crate::geometry::Size;
use crate::play::{Cancel, Cancelled, Dice, Seed};

/// The turns of a run use the streams from 1 up.
const DEALING_STREAM: u64 = 0;
/// The search ends after about this many steps of bulls, a second or two.
const BUDGET: usize = 150_000_000;
/// Laying out one square of a map costs about as much as this many steps.
const STEPS_PER_SQUARE: usize = 10;
/// And a search for an escape this many, or a hundred times as many if it finds no answer.
const STEPS_PER_SEARCH: usize = 200_000;
const CAREFUL_RUNS: usize = 36;

/// The fitness of a map that meets the target. Others have less.
const ON_TARGET: f64 = 1.0;

/// The first random map that meets its level's target and has an escape under the seed's dice.
/// Custom parameters aim for the target of `normal`. Where no map fits, it is the nearest found.
pub(crate) fn deal(
    size: Size,
    parameters: Parameters,
    seed: Seed,
    cancel: &Cancel,
) -> Result<Run, Cancelled> {
    let level = Level::of(parameters).unwrap_or_default();
    let mut dice = dealing_dice(seed);
    // Having an escape counts before fitness.
    let (mut best_rank, mut best) = ((false, f64::MIN), None);
    let mut work = 0;
    while work < BUDGET && best_rank < (true, ON_TARGET) {
        cancel.check()?;
        let run = Run::new(random_streets(size, &mut dice), parameters, seed);
        let mut simulation = Simulation::new(&run, Dice::new(Seed(dice.roll(1 << 30) as u64), 0));
        let fitness = if level != Level::Easy && beeline_escapes(&simulation, seed) {
            -1.0 - simulation.escape_rate(Bot::Beeline, 20)
        } else {
            fitness(&mut simulation, level.target())
        };
        work += simulation.turns_played * (8 + parameters.bulls * parameters.speed)
            + size.area() * STEPS_PER_SQUARE;
        if (true, fitness) > best_rank {
            let escape = Escape::find(&run, cancel)?;
            work += STEPS_PER_SEARCH * if escape == Escape::Unknown { 100 } else { 1 };
            let rank = (escape.route().is_some(), fitness);
            if rank > best_rank {
                (best_rank, best) = (rank, Some(run));
            }
        }
    }
    log::info!("dealt {} by {} streets, seed {seed}", size.rows, size.cols);
    Ok(best.expect("the first map is better than none"))
}

pub(super) fn dealing_dice(seed: Seed) -> Dice {
    Dice::new(seed, DEALING_STREAM)
}

/// Below 0 if the beeline wins too often, and otherwise how far Careful gets in its simulation.
/// The cheap simulation comes first, and the costly one stops as soon as it looks bad.
fn fitness(simulation: &mut Simulation, target: DealTarget) -> f64 {
    for (runs, allowance) in [(30, 0.1), (300, 0.0)] {
        let beeline = simulation.escape_rate(Bot::Beeline, runs);
        if beeline > target.beeline_at_most + allowance {
            return -beeline;
        }
    }
    let mut escapes = 0.0;
    for played in 1..=CAREFUL_RUNS {
        escapes += f64::from(simulation.escapes(Bot::Careful));
        let allowance = 2.0 * (1.0 - played as f64 / CAREFUL_RUNS as f64);
        if escapes + allowance < target.careful_at_least * played as f64 {
            return escapes / CAREFUL_RUNS as f64;
        }
    }
    ON_TARGET
}

/// Whether, under the real dice, it is enough to follow a shortest path with some fixed
/// preference for one direction over another.
fn beeline_escapes(simulation: &Simulation, seed: Seed) -> bool {
    let tables = &simulation.tables;
    let preferences = (0..256_u32).map(|code| [0, 2, 4, 6].map(|shift| code >> shift & 3));
    preferences
        .filter(|ranks| (0..4).all(|rank| ranks.contains(&rank)))
        .any(|ranks| {
            let mut state = simulation.start;
            loop {
                let from = state.runner;
                let side =
                    |to: u16| usize::from(to > from) * 2 + usize::from(to.abs_diff(from) == 1);
                let step = tables
                    .neighbours(from)
                    .iter()
                    .min_by_key(|&&to| (tables.to_exit(to), ranks[side(to)]));
                match step.map(|&to| state.seeded_turn(to, tables, seed)) {
                    Some(Outcome::Running) => {}
                    ending => return ending == Some(Outcome::Escaped),
                }
            }
        })
}
