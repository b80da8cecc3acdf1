//! The two reference players, by whom streets are graded. Neither knows the bulls' dice.

use std::fmt;

use serde::Serialize;

use super::chase::{Chase, Course, Square, UNREACHABLE};
use super::{Outcome, Run};
use crate::play::{Cancel, Cancelled, Dice, Seed};
use crate::text::tr;

/// Careful imagines this many runs for each step that it could take.
const IMAGINED_RUNS: usize = 10;
/// It imagines no further ahead than this, in turns.
const HORIZON: u32 = 14;
/// The worth of an imagined escape, where a turn survived is worth 1.
const ESCAPE: u32 = 100;

/// A run's turns use the streams from 1 up, and dealing uses 0.
const GRADING_STREAM: u64 = u64::MAX - 1;

/// The share of runs in which each player escapes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Grade {
    pub beeline: f64,
    pub careful: f64,
}

impl Grade {
    /// Plays `runs` careful runs, and more of the beeline's, which cost almost nothing.
    pub fn of(run: &Run, runs: usize, cancel: &Cancel) -> Result<Self, Cancelled> {
        let mut trial = Trial::new(run, Dice::new(run.seed(), GRADING_STREAM));
        let beeline = trial.share(Player::Beeline, 10 * runs);
        let mut escapes = 0;
        for _ in 0..runs {
            cancel.check()?;
            escapes += usize::from(trial.escapes(Player::Careful));
        }
        Ok(Self {
            beeline,
            careful: escapes as f64 / runs as f64,
        })
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [careful, beeline] = [self.careful, self.beeline].map(|share| (share * 100.0).round());
        f.write_str(&tr!(
            "Of 100 careful runners {careful} escape, and of 100 who run straight, {beeline}.",
            careful,
            beeline
        ))
    }
}

#[derive(Clone, Copy)]
pub(super) enum Player {
    /// Takes any step that is on a shortest path.
    Beeline,
    /// Heads for the exit, and keeps off squares that a bull watches. This is how Careful
    /// imagines itself.
    Wary,
    Careful,
}

/// One position, played out again and again with new dice.
pub(super) struct Trial {
    pub course: Course,
    pub start: Chase,
    dice: Dice,
    /// How many turns have been played or imagined, as a measure of work that needs no clock.
    pub turns_played: usize,
}

impl Trial {
    pub fn new(run: &Run, dice: Dice) -> Self {
        let course = Course::new(run.streets(), run.parameters());
        let start = Chase::of(run, &course);
        Self {
            course,
            start,
            dice,
            turns_played: 0,
        }
    }

    pub fn share(&mut self, player: Player, runs: usize) -> f64 {
        (0..runs).filter(|_| self.escapes(player)).count() as f64 / runs as f64
    }

    pub fn escapes(&mut self, player: Player) -> bool {
        let mut chase = self.start;
        // A runner who hides for ever has not escaped.
        let patience = 30 + 3 * u32::from(self.course.to_exit(chase.runner));
        self.course.to_exit(chase.runner) != UNREACHABLE
            && self.play_out(&mut chase, player, patience) == Outcome::Escaped
    }

    fn play_out(&mut self, chase: &mut Chase, player: Player, most_turns: u32) -> Outcome {
        for _ in 0..most_turns {
            let square = match player {
                Player::Beeline => self.beeline_step(chase),
                Player::Wary => self.wary_step(chase),
                Player::Careful => self.careful_step(chase),
            };
            self.turns_played += 1;
            match chase.turn(square, &self.course, &mut self.dice) {
                Outcome::Running => {}
                ending => return ending,
            }
        }
        Outcome::Running
    }

    /// The choice that costs least, with chance between equals.
    fn cheapest(
        course: &Course,
        from: Square,
        dice: &mut Dice,
        cost: impl Fn(Square) -> u32,
    ) -> Square {
        let mut luck = dice.roll(1 << 20) as u32;
        let rank = |square| {
            luck >>= 3;
            (cost(square) << 4 | luck & 15, square)
        };
        course
            .choices(from)
            .map(rank)
            .min()
            .map_or(from, |(_, square)| square)
    }

    fn beeline_step(&mut self, chase: &Chase) -> Square {
        let course = &self.course;
        Self::cheapest(course, chase.runner, &mut self.dice, |square| {
            course.to_exit(square).into()
        })
    }

    fn wary_step(&mut self, chase: &Chase) -> Square {
        let (course, bulls) = (&self.course, chase.bulls(&self.course));
        let speed = course.parameters.speed as u8;
        // A step further from the exit costs 2, and standing still as much as a step back.
        let cost = |square| {
            let danger = bulls.iter().map(|bull| {
                let is_near = course.distance(bull.square, square) <= speed;
                match (course.in_sight(bull.square, square), is_near) {
                    (true, true) => 40,
                    (true, false) => 3,
                    (false, true) => 1,
                    (false, false) => 0,
                }
            });
            match course.to_exit(square) {
                0 => 0,
                distance => {
                    2 * u32::from(distance)
                        + danger.max().unwrap_or(0)
                        + 4 * u32::from(square == chase.runner)
                }
            }
        };
        Self::cheapest(course, chase.runner, &mut self.dice, cost)
    }

    fn careful_step(&mut self, chase: &Chase) -> Square {
        let mut choices: Vec<_> = self.course.choices(chase.runner).collect();
        choices.sort_by_key(|&square| self.course.to_exit(square));
        // Every choice meets the same luck, so that the choices are compared and not the dice.
        let luck = Seed(self.dice.roll(1 << 30) as u64);
        let real_dice = self.dice.clone();
        let mut best = (0, choices[0]);
        for square in choices {
            let further =
                u32::from(self.course.to_exit(square) + 1 - self.course.to_exit(chase.runner));
            let handicap = further * ESCAPE / 10;
            let mut worth = (IMAGINED_RUNS as u32 + 1) * ESCAPE - handicap;
            for run in 0..IMAGINED_RUNS {
                // It starts with full marks, and is given up once it has lost too many.
                if worth <= best.0 {
                    break;
                }
                self.dice = Dice::new(luck, run as u64);
                worth -= ESCAPE - self.imagine(*chase, square);
            }
            if worth > best.0 {
                best = (worth, square);
            }
        }
        self.dice = real_dice;
        best.1
    }

    /// What one imagined run that begins with this step is worth.
    fn imagine(&mut self, mut chase: Chase, square: Square) -> u32 {
        let began = chase;
        self.turns_played += 1;
        let outcome = match chase.turn(square, &self.course, &mut self.dice) {
            Outcome::Running => self.play_out(&mut chase, Player::Wary, HORIZON),
            ending => ending,
        };
        let has_advanced =
            self.course.to_exit(chase.runner) + 5 < self.course.to_exit(began.runner);
        match outcome {
            Outcome::Escaped => ESCAPE,
            Outcome::Running if has_advanced => ESCAPE,
            // Where all is lost, lasting longer leaves more room for luck.
            Outcome::Running | Outcome::Gored => chase.turns - began.turns,
        }
    }
}
