//! How hard streets are, by what the bots make of them.

use std::fmt;

use super::bots::{Bot, Simulation};
use super::compact::{CompactRun, MapTables};
use crate::bulls::Run;
use crate::play::{Cancel, Cancelled, Dice};
use crate::text::trn;

/// A run's turns use the streams from 1 up, and dealing uses 0.
const GRADING_STREAM: u64 = u64::MAX - 1;
/// A stray that first sees him in these last moves has no time to give chase.
pub(in crate::bulls) const LAST_DASH: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Grade {
    /// The share of runs in which each bot escapes.
    pub beeline: f64,
    pub careful: f64,
    /// Those of Careful.
    pub escapes: Escapes,
}

impl Grade {
    /// Plays `runs` careful runs, and more of the beeline's, which cost almost nothing.
    pub fn of(run: &Run, runs: usize, cancel: &Cancel) -> Result<Self, Cancelled> {
        let mut simulation = Simulation::new(run, Dice::new(run.seed(), GRADING_STREAM));
        let beeline = simulation.escape_rate(Bot::Beeline, 10 * runs);
        let mut escapes = Escapes::default();
        for _ in 0..runs {
            cancel.check()?;
            escapes.try_another(&mut simulation, Bot::Careful);
        }
        Ok(Self {
            beeline,
            careful: escapes.count() as f64 / runs as f64,
            escapes,
        })
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [careful, beeline] = [self.careful, self.beeline].map(|rate| (rate * 100.0).round());
        f.write_str(&trn!(
            "Of 100 careful runners {n} escapes, and of 100 who run straight, {beeline}.",
            "Of 100 careful runners {n} escape, and of 100 who run straight, {beeline}.",
            careful as usize,
            beeline
        ))
    }
}

/// A bot's escapes from one map.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Escapes(Vec<Measures>);

#[derive(Clone, Copy, Debug, PartialEq)]
struct Measures {
    moves: usize,
    danger: f64,
    tail: f64,
    chases: usize,
}

impl Escapes {
    pub(in crate::bulls) fn try_another(&mut self, simulation: &mut Simulation, bot: Bot) {
        if let Some(turns) = simulation.escape(bot) {
            self.0.push(Measures::of(&turns, simulation));
        }
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// The share of turns after the head start that end with a bull within 2 × speed + 1 steps.
    pub fn danger(&self) -> Option<f64> {
        self.mean(|escape| escape.danger)
    }

    /// The share of a run that comes after its last danger.
    pub fn tail(&self) -> Option<f64> {
        self.mean(|escape| escape.tail)
    }

    /// How many strays he rouses while it still matters.
    pub fn chases(&self) -> Option<f64> {
        self.mean(|escape| escape.chases as f64)
    }

    pub fn moves(&self) -> impl Iterator<Item = usize> {
        self.0.iter().map(|escape| escape.moves)
    }

    fn mean(&self, measure: fn(&Measures) -> f64) -> Option<f64> {
        let sum: f64 = self.0.iter().map(measure).sum();
        (!self.0.is_empty()).then(|| sum / self.count() as f64)
    }
}

impl Measures {
    fn of(turns: &[CompactRun], simulation: &Simulation) -> Self {
        let tables = &simulation.tables;
        let chased = turns
            .get(tables.parameters.head_start..)
            .unwrap_or_default();
        let dangers: Vec<_> = chased.iter().map(|turn| is_danger(turn, tables)).collect();
        let tail = match dangers.iter().rev().position(|&is_danger| is_danger) {
            Some(calm_turns) => calm_turns,
            None => turns.len(),
        };
        let danger = dangers.iter().filter(|&&is_danger| is_danger).count();
        let homes = simulation.start.strays(tables).iter().enumerate();
        let roused = homes.filter(|&(number, at_home)| {
            turns[..turns.len().saturating_sub(LAST_DASH)]
                .iter()
                .any(|turn| turn.strays(tables)[number] != *at_home)
        });
        Self {
            moves: turns.len(),
            danger: danger as f64 / dangers.len().max(1) as f64,
            tail: tail as f64 / turns.len() as f64,
            chases: roused.count(),
        }
    }
}

fn is_danger(turn: &CompactRun, tables: &MapTables) -> bool {
    let has_bull = |square| turn.bulls(tables).iter().any(|bull| bull.square == square);
    tables.is_within(2 * tables.parameters.speed + 1, turn.runner, has_bull)
}
