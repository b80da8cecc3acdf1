//! Classic streets, on which running straight fails and thinking pays.

use super::best::{Best, ON_TARGET};
use super::{DealMode, Level, dealing_dice, random_streets};
use crate::bulls::search::{Bot, Simulation};
use crate::bulls::{Parameters, Run};
use crate::geometry::Size;
use crate::play::{Cancel, Cancelled, Dice, Seed};

/// The search ends after about this many steps of bulls, a second or two.
const BUDGET: usize = 150_000_000;
/// Laying out one square of a map costs about as much as this many steps.
const STEPS_PER_SQUARE: usize = 10;
const CAREFUL_RUNS: usize = 36;

/// What a deal asks of one map. It is stricter than what the level promises on average,
/// because a map that passes a short simulation has often been lucky in it.
#[derive(Clone, Copy)]
struct Target {
    beeline_at_most: f64,
    careful_at_least: f64,
}

impl Target {
    fn of(level: Level) -> Self {
        let (beeline_at_most, careful_at_least) = match level {
            Level::Easy => (0.6, 0.93),
            Level::Normal => (0.24, 0.77),
            Level::Hard => (0.1, 0.49),
            Level::Expert => (0.05, 0.35),
        };
        Self {
            beeline_at_most,
            careful_at_least,
        }
    }
}

/// The first random map that meets its level's target and has an escape under the seed's dice.
/// Custom parameters aim for the target of `normal`. Where no map fits, it is the nearest found.
pub(super) fn deal(
    size: Size,
    parameters: Parameters,
    seed: Seed,
    cancel: &Cancel,
) -> Result<Run, Cancelled> {
    let level = DealMode::Classic.level_of(parameters).unwrap_or_default();
    let mut dice = dealing_dice(seed);
    let mut best = Best::new();
    while !best.is_final(BUDGET) {
        cancel.check()?;
        let run = Run::new(random_streets(size, &mut dice), parameters, seed);
        let mut simulation = Simulation::new(&run, Dice::new(Seed(dice.roll(1 << 30) as u64), 0));
        let fitness = if level != Level::Easy && simulation.beeline_escapes(seed) {
            -1.0 - simulation.escape_rate(Bot::Beeline, 20)
        } else {
            fitness(&mut simulation, Target::of(level))
        };
        best.work += simulation.turns_played * (8 + parameters.bulls * parameters.speed)
            + size.area() * STEPS_PER_SQUARE;
        best.consider(run, fitness, cancel)?;
    }
    Ok(best.into_run())
}

/// Below 0 if the beeline wins too often, and otherwise how far Careful gets in its simulation.
/// The cheap simulation comes first, and the costly one stops as soon as it looks bad.
fn fitness(simulation: &mut Simulation, target: Target) -> f64 {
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
