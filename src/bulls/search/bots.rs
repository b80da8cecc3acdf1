//! The two bots by which streets are graded. Neither knows the bulls' dice.

use super::compact::{CompactRun, MapTables, SquareIndex, UNREACHABLE};
use crate::bulls::{Outcome, Run};
use crate::play::{Dice, Seed};

/// Careful plays this many rollouts for each step that it could take.
const ROLLOUTS: usize = 10;
/// A rollout goes no further ahead than this, in turns.
const HORIZON: u32 = 14;
/// The score of a rollout that escapes, where a turn survived scores 1.
const ESCAPE_SCORE: u32 = 100;

#[derive(Clone, Copy)]
pub(in crate::bulls) enum Bot {
    /// Takes any step that is on a shortest path.
    Beeline,
    /// Heads for the exit, and keeps off squares that a bull watches. It plays Careful's
    /// rollouts.
    Greedy,
    Careful,
}

/// One position, played out again and again with new dice.
pub(in crate::bulls) struct Simulation {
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
        self.escapes_watched(bot, |_| {})
    }

    /// The position after each turn of one run, if that run escapes.
    pub fn escape(&mut self, bot: Bot) -> Option<Vec<CompactRun>> {
        let mut turns = Vec::new();
        self.escapes_watched(bot, |state| turns.push(*state))
            .then_some(turns)
    }

    fn escapes_watched(&mut self, bot: Bot, mut watch: impl FnMut(&CompactRun)) -> bool {
        let mut state = self.start;
        let distance = self.tables.to_exit(state.runner);
        if distance == UNREACHABLE {
            return false;
        }
        // A runner who hides for ever has not escaped.
        for _ in 0..30 + 3 * u32::from(distance) {
            let outcome = self.play_turn(&mut state, bot);
            watch(&state);
            if outcome != Outcome::Running {
                return outcome == Outcome::Escaped;
            }
        }
        false
    }

    fn play_turn(&mut self, state: &mut CompactRun, bot: Bot) -> Outcome {
        let square = match bot {
            Bot::Beeline => self.beeline_step(state),
            Bot::Greedy => self.greedy_step(state),
            Bot::Careful => self.careful_step(state),
        };
        self.turns_played += 1;
        state.turn(square, &self.tables, &mut self.dice)
    }

    /// Whether, under the dice of this seed, it is enough to follow a shortest path with some fixed
    /// preference for one direction over another.
    pub fn beeline_escapes(&self, seed: Seed) -> bool {
        let tables = &self.tables;
        let preferences = (0..256_u32).map(|code| [0, 2, 4, 6].map(|shift| code >> shift & 3));
        preferences
            .filter(|ranks| (0..4).all(|rank| ranks.contains(&rank)))
            .any(|ranks| {
                let mut state = self.start;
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

    /// Whether Careful, who does not know them, is out in so many turns under the dice of this seed.
    pub fn careful_escapes(&mut self, seed: Seed, most_turns: u16) -> bool {
        let mut state = self.start;
        for _ in 0..most_turns {
            let square = self.careful_step(&state);
            match state.seeded_turn(square, &self.tables, seed) {
                Outcome::Running => {}
                ending => return ending == Outcome::Escaped,
            }
        }
        false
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
        let tables = &self.tables;
        let bulls = state.bulls(&self.tables);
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
        let mut outcome = state.turn(square, &self.tables, &mut self.dice);
        while outcome == Outcome::Running && state.turns <= start.turns + HORIZON {
            outcome = self.play_turn(&mut state, Bot::Greedy);
        }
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
