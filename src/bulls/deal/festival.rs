//! Festival streets: the herd behind, and strays placed where he has to pass.

use super::ambush::lay_out;
use super::best::{Best, ON_TARGET};
use super::{Level, RunSetUp, dealing_dice};
use crate::bulls::Run;
use crate::bulls::search::{Bot, Escapes, Simulation};
use crate::play::{Cancel, Cancelled, Dice, Seed};

/// The search ends after about this many steps of bulls, which take under a second.
const BUDGET: usize = 120_000_000;
/// Laying out and trying one square of a map costs about as much as this many steps.
const STEPS_PER_SQUARE: usize = 50;
const CAREFUL_RUNS: usize = 28;

/// What a deal asks of one map. It is stricter than what the level promises on average,
/// because a map that passes a short simulation has often been lucky in it.
#[derive(Clone, Copy)]
struct Target {
    beeline_at_most: f64,
    /// Careful finds a single narrow way where a person would not. Greedy does not look ahead.
    greedy_at_least: f64,
    careful_at_least: f64,
    /// Or the harder levels would have easy days.
    careful_at_most: f64,
    danger_at_least: f64,
}

const TAIL_AT_MOST: f64 = 0.1;
/// Strays that he can simply walk round are only scenery.
const CHASES_AT_LEAST: f64 = 0.85;

impl Target {
    fn of(level: Level) -> Self {
        let greedy_at_least = [0.4, 0.15, 0.05, 0.0][level as usize];
        let (beeline_at_most, careful_at_least, careful_at_most, danger_at_least) = match level {
            Level::Easy => (0.35, 0.95, 1.0, 0.4),
            Level::Normal => (0.1, 0.74, 0.97, 0.52),
            Level::Hard => (0.05, 0.55, 0.8, 0.55),
            Level::Expert => (0.03, 0.35, 0.62, 0.58),
        };
        Self {
            beeline_at_most,
            greedy_at_least,
            careful_at_least,
            careful_at_most,
            danger_at_least,
        }
    }
}

/// The first map that meets its level's target and has an escape under the seed's dice. Where no
/// map fits, it is the nearest found.
pub(super) fn deal(set_up: RunSetUp, seed: Seed, cancel: &Cancel) -> Result<Run, Cancelled> {
    let mut dice = dealing_dice(seed);
    let mut best = Best::new();
    while !best.is_final(BUDGET) {
        cancel.check()?;
        let (run, maps) = lay_out(set_up, seed, &mut dice);
        let mut simulation = Simulation::new(&run, Dice::new(Seed(dice.roll(1 << 30) as u64), 0));
        let fitness = fitness(&mut simulation, set_up.level, seed);
        best.work += simulation.turns_played
            * (8 + run.map().bulls().len() * set_up.parameters.speed)
            + maps * set_up.size.area() * STEPS_PER_SQUARE;
        // Where Careful has not escaped, a search is long and mostly in vain.
        if fitness == 0.0 && best.run.is_some() {
            continue;
        }
        best.consider(run, fitness, cancel)?;
    }
    Ok(best.into_run())
}

/// Below 0 if the beeline wins too often or Greedy too seldom, and otherwise how far Careful gets in
/// its simulation. The cheap ones come first, and the costly one stops as soon as it looks bad.
fn fitness(simulation: &mut Simulation, level: Level, seed: Seed) -> f64 {
    let target = Target::of(level);
    if level != Level::Easy && simulation.beeline_escapes(seed) {
        return -1.0 - simulation.escape_rate(Bot::Beeline, 20);
    }
    for (runs, allowance) in [(30, 0.1), (200, 0.0)] {
        let beeline = simulation.escape_rate(Bot::Beeline, runs);
        if beeline > target.beeline_at_most + allowance {
            return -beeline;
        }
    }
    if simulation.escape_rate(Bot::Greedy, 20) < target.greedy_at_least {
        return -f64::EPSILON;
    }
    // Good odds are no comfort under dice that leave only a freak escape.
    let shortest = simulation.tables.to_exit(simulation.start.runner);
    if !simulation.careful_escapes(seed, shortest + shortest / 2) {
        return 0.0;
    }
    let mut escapes = Escapes::default();
    for played in 1..=CAREFUL_RUNS {
        escapes.try_another(simulation, Bot::Careful);
        let count = escapes.count() as f64;
        let runs = played as f64;
        let doubt = 1.0 - runs / CAREFUL_RUNS as f64;
        // A mean of few escapes is given the benefit of it.
        let slack = 0.2 * doubt / count.max(1.0);
        let is_off_target = count + 1.2 * doubt < target.careful_at_least * runs
            || count - 1.5 * doubt > target.careful_at_most * runs
            || escapes
                .danger()
                .is_some_and(|danger| danger + slack < target.danger_at_least)
            || escapes
                .tail()
                .is_some_and(|tail| tail - slack > TAIL_AT_MOST)
            || escapes
                .chases()
                .is_some_and(|chases| chases + slack < CHASES_AT_LEAST);
        if is_off_target {
            return count / (CAREFUL_RUNS + 1) as f64;
        }
    }
    ON_TARGET
}
