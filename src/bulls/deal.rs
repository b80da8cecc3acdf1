//! Dealing streets on which running straight fails and thinking pays.

use super::generate::random_streets;
use super::level::Band;
use super::players::{Player, Trial};
use super::{Escape, Level, Outcome, Parameters, Run};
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

/// The merit of a map that is in the band. Others have less.
const FITS: f64 = 1.0;

/// The first random map that is in its level's band and has an escape under the seed's dice.
/// Custom parameters aim for the band of `normal`. Where no map fits, it is the nearest found.
pub(crate) fn deal(
    size: Size,
    parameters: Parameters,
    seed: Seed,
    cancel: &Cancel,
) -> Result<Run, Cancelled> {
    let level = Level::of(parameters).unwrap_or_default();
    let mut dice = Dice::new(seed, DEALING_STREAM);
    // Having an escape counts before merit.
    let (mut best_rank, mut best) = ((false, f64::MIN), None);
    let mut work = 0;
    while work < BUDGET && best_rank < (true, FITS) {
        cancel.check()?;
        let run = Run::new(random_streets(size, &mut dice), parameters, seed);
        let mut trial = Trial::new(&run, Dice::new(Seed(dice.roll(1 << 30) as u64), 0));
        let merit = match level != Level::Easy && beeline_escapes(&trial, seed) {
            true => -1.0 - trial.share(Player::Beeline, 20),
            false => merit(&mut trial, level.band()),
        };
        work += trial.turns_played * (8 + parameters.bulls * parameters.speed)
            + size.area() * STEPS_PER_SQUARE;
        if (true, merit) > best_rank {
            let escape = Escape::find(&run, cancel)?;
            work += STEPS_PER_SEARCH * if escape == Escape::Unknown { 100 } else { 1 };
            let rank = (escape.route().is_some(), merit);
            if rank > best_rank {
                (best_rank, best) = (rank, Some(run));
            }
        }
    }
    log::info!("dealt {} by {} streets, seed {seed}", size.rows, size.cols);
    Ok(best.expect("the first map is better than none"))
}

/// Below 0 if the beeline wins too often, and otherwise how far Careful gets in its trial.
/// The cheap trial comes first, and the costly one stops as soon as it looks bad.
fn merit(trial: &mut Trial, band: Band) -> f64 {
    for (runs, allowance) in [(30, 0.1), (300, 0.0)] {
        let beeline = trial.share(Player::Beeline, runs);
        if beeline > band.beeline_at_most + allowance {
            return -beeline;
        }
    }
    let mut escapes = 0.0;
    for played in 1..=CAREFUL_RUNS {
        escapes += f64::from(trial.escapes(Player::Careful));
        let allowance = 2.0 * (1.0 - played as f64 / CAREFUL_RUNS as f64);
        if escapes + allowance < band.careful_at_least * played as f64 {
            return escapes / CAREFUL_RUNS as f64;
        }
    }
    FITS
}

/// Whether, under the real dice, it is enough to follow a shortest path with some fixed
/// liking for one direction over another.
fn beeline_escapes(trial: &Trial, seed: Seed) -> bool {
    let course = &trial.course;
    let likings = (0..256_u32).map(|code| [0, 2, 4, 6].map(|shift| code >> shift & 3));
    likings
        .filter(|ranks| (0..4).all(|rank| ranks.contains(&rank)))
        .any(|ranks| {
            let mut chase = trial.start;
            loop {
                let from = chase.runner;
                let side =
                    |to: u16| usize::from(to > from) * 2 + usize::from(to.abs_diff(from) == 1);
                let step = course
                    .neighbours(from)
                    .iter()
                    .min_by_key(|&&to| (course.to_exit(to), ranks[side(to)]));
                match step.map(|&to| chase.real_turn(to, course, seed)) {
                    Some(Outcome::Running) => {}
                    ending => return ending == Some(Outcome::Escaped),
                }
            }
        })
}
