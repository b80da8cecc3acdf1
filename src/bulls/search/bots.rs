//! The two bots by which streets are graded. Neither knows the bulls' dice.

use std::fmt;

use serde::Serialize;

use super::compact::{CompactRun, MapTables, SquareIndex, UNREACHABLE};
use crate::bulls::{Outcome, Run};
use crate::play::{Cancel, Cancelled, Dice, Seed};
use crate::text::tr;

/// Careful plays this many rollouts for each step that it could take.
const ROLLOUTS: usize = 10;
/// A rollout goes no further ahead than this, in turns.
const HORIZON: u32 = 14;
/// The score of a rollout that escapes, where a turn survived scores 1.
const ESCAPE_SCORE: u32 = 100;

/// A run's turns use the streams from 1 up, and dealing uses 0.
const GRADING_STREAM: u64 = u64::MAX - 1;

/// The share of runs in which each bot escapes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Grade {
    pub beeline: f64,
    pub careful: f64,
}

impl Grade {
    /// Plays `runs` careful runs, and more of the beeline's, which cost almost nothing.
    pub fn of(run: &Run, runs: usize, cancel: &Cancel) -> Result<Self, Cancelled> {
        let mut simulation = Simulation::new(run, Dice::new(run.seed(), GRADING_STREAM));
        let beeline = simulation.escape_rate(Bot::Beeline, 10 * runs);
        let mut escapes = 0;
        for _ in 0..runs {
            cancel.check()?;
            escapes += usize::from(simulation.escapes(Bot::Careful));
        }
        Ok(Self {
            beeline,
            careful: escapes as f64 / runs as f64,
        })
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [careful, beeline] = [self.careful, self.beeline].map(|rate| (rate * 100.0).round());
        f.write_str(&tr!(
            "Of 100 careful runners {careful} escape, and of 100 who run straight, {beeline}.",
            careful,
            beeline
        ))
    }
}

#[derive(Clone, Copy)]
pub(super) enum Bot {
    /// Takes any step that is on a shortest path.
    Beeline,
    /// Heads for the exit, and keeps off squares that a bull watches. It plays Careful's
    /// rollouts.
    Greedy,
    Careful,
}

/// One position, played out again and again with new dice.
pub(super) struct Simulation {
    pub tables: MapTables,
    pub start: CompactRun,
    dice: Dice,
    /// How many turns have been played, rollouts included, as a measure of work that needs no clock.
    pub turns_played: usize,
}

impl Simulation {
    pub fn new(run: &Run, dice: Dice) -> Self {
        let tables = MapTables::new(run.streets(), run.parameters());
        let start = CompactRun::of(run, &tables);
        Self {
            tables,
            start,
            dice,
            turns_played: 0,
        }
    }

    pub fn escape_rate(&mut self, bot: Bot, runs: usize) -> f64 {
        (0..runs).filter(|_| self.escapes(bot)).count() as f64 / runs as f64
    }

    pub fn escapes(&mut self, bot: Bot) -> bool {
        let mut state = self.start;
        // A runner who hides for ever has not escaped.
        let most_turns = 30 + 3 * u32::from(self.tables.to_exit(state.runner));
        self.tables.to_exit(state.runner) != UNREACHABLE
            && self.play_out(&mut state, bot, most_turns) == Outcome::Escaped
    }

    fn play_out(&mut self, state: &mut CompactRun, bot: Bot, most_turns: u32) -> Outcome {
        for _ in 0..most_turns {
            let square = match bot {
                Bot::Beeline => self.beeline_step(state),
                Bot::Greedy => self.greedy_step(state),
                Bot::Careful => self.careful_step(state),
            };
            self.turns_played += 1;
            match state.turn(square, &self.tables, &mut self.dice) {
                Outcome::Running => {}
                ending => return ending,
            }
        }
        Outcome::Running
    }

    /// The choice that costs least, with chance between equals.
    fn cheapest(
        tables: &MapTables,
        from: SquareIndex,
        dice: &mut Dice,
        cost: impl Fn(SquareIndex) -> u32,
    ) -> SquareIndex {
        let mut tie_break = dice.roll(1 << 20) as u32;
        let rank = |square| {
            tie_break >>= 3;
            (cost(square) << 4 | tie_break & 15, square)
        };
        tables
            .choices(from)
            .map(rank)
            .min()
            .map_or(from, |(_, square)| square)
    }

    fn beeline_step(&mut self, state: &CompactRun) -> SquareIndex {
        let tables = &self.tables;
        Self::cheapest(tables, state.runner, &mut self.dice, |square| {
            tables.to_exit(square).into()
        })
    }

    fn greedy_step(&mut self, state: &CompactRun) -> SquareIndex {
        let (tables, bulls) = (&self.tables, state.bulls(&self.tables));
        let speed = tables.parameters.speed as u8;
        // A step further from the exit costs 2, and standing still as much as a step back.
        let cost = |square| {
            let danger = bulls.iter().map(|bull| {
                let is_near = tables.distance(bull.square, square) <= speed;
                match (tables.in_sight(bull.square, square), is_near) {
                    (true, true) => 40,
                    (true, false) => 3,
                    (false, true) => 1,
                    (false, false) => 0,
                }
            });
            match tables.to_exit(square) {
                0 => 0,
                distance => {
                    2 * u32::from(distance)
                        + danger.max().unwrap_or(0)
                        + 4 * u32::from(square == state.runner)
                }
            }
        };
        Self::cheapest(tables, state.runner, &mut self.dice, cost)
    }

    fn careful_step(&mut self, state: &CompactRun) -> SquareIndex {
        let mut choices: Vec<_> = self.tables.choices(state.runner).collect();
        choices.sort_by_key(|&square| self.tables.to_exit(square));
        // Every choice meets the same dice, so that the choices are compared and not their luck.
        let rollout_seed = Seed(self.dice.roll(1 << 30) as u64);
        let real_dice = self.dice.clone();
        let mut best = (0, choices[0]);
        for square in choices {
            let further =
                u32::from(self.tables.to_exit(square) + 1 - self.tables.to_exit(state.runner));
            let penalty = further * ESCAPE_SCORE / 10;
            let mut score = (ROLLOUTS as u32 + 1) * ESCAPE_SCORE - penalty;
            for run in 0..ROLLOUTS {
                // It starts with full marks, and is given up once it has lost too many.
                if score <= best.0 {
                    break;
                }
                self.dice = Dice::new(rollout_seed, run as u64);
                score -= ESCAPE_SCORE - self.rollout(*state, square);
            }
            if score > best.0 {
                best = (score, square);
            }
        }
        self.dice = real_dice;
        best.1
    }

    /// The score of one random playout that begins with this step.
    fn rollout(&mut self, mut state: CompactRun, square: SquareIndex) -> u32 {
        let start = state;
        self.turns_played += 1;
        let outcome = match state.turn(square, &self.tables, &mut self.dice) {
            Outcome::Running => self.play_out(&mut state, Bot::Greedy, HORIZON),
            ending => ending,
        };
        let has_advanced =
            self.tables.to_exit(state.runner) + 5 < self.tables.to_exit(start.runner);
        match outcome {
            Outcome::Escaped => ESCAPE_SCORE,
            Outcome::Running if has_advanced => ESCAPE_SCORE,
            // Where all is lost, lasting longer leaves more room for luck.
            Outcome::Running | Outcome::Gored => state.turns - start.turns,
        }
    }
}
