//! Finding an escape under a run's own dice.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::compact::{CompactRun, MapTables, UNREACHABLE};
use crate::bulls::{Move, Outcome, Run};
use crate::play::{Cancel, Cancelled, Game};

/// Each search is how much the distance to the exit weighs against the turns taken, and
/// how many positions it may reach. The first finds a shortest escape; the others give
/// that up in order to find one at all.
const SEARCHES: [(u32, usize); 3] = [(1, 100_000), (2, 60_000), (8, 140_000)];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Escape {
    Found(Vec<Move>),
    /// Every way has been tried.
    Impossible,
    /// The search ran out of budget.
    Unknown,
}

impl Escape {
    /// From the position that the run is in. The answer depends on nothing else.
    pub fn find(run: &Run, cancel: &Cancel) -> Result<Self, Cancelled> {
        match run.outcome() {
            Outcome::Escaped => return Ok(Self::Found(Vec::new())),
            Outcome::Gored => return Ok(Self::Impossible),
            Outcome::Running => {}
        }
        let tables = MapTables::new(run.streets(), run.parameters());
        for (distance_weight, budget) in SEARCHES {
            match search(run, &tables, distance_weight, budget, cancel)? {
                Self::Unknown => {}
                answer => return Ok(answer),
            }
        }
        Ok(Self::Unknown)
    }

    pub fn route(&self) -> Option<&[Move]> {
        match self {
            Self::Found(route) => Some(route),
            Self::Impossible | Self::Unknown => None,
        }
    }
}

/// Whether these moves take the runner out.
pub(in crate::bulls) fn is_escape(run: &Run, route: &[Move]) -> bool {
    let mut run = run.clone();
    route.iter().all(|&next| run.play(next).is_ok()) && run.outcome() == Outcome::Escaped
}

fn search(
    run: &Run,
    tables: &MapTables,
    distance_weight: u32,
    budget: usize,
    cancel: &Cancel,
) -> Result<Escape, Cancelled> {
    let start = CompactRun::of(run, tables);
    if tables.to_exit(start.runner) == UNREACHABLE {
        return Ok(Escape::Impossible);
    }
    // Each position, with the index of the one before it.
    let mut reached = vec![(start, 0)];
    let mut fewest_turns = FxHashMap::default();
    let mut waiting = BinaryHeap::from([Reverse((0, 0, 0))]);
    while let Some(Reverse((_, _, index))) = waiting.pop() {
        cancel.check()?;
        if reached.len() > budget {
            return Ok(Escape::Unknown);
        }
        let (from, _) = reached[index];
        for square in tables.choices(from.runner) {
            let mut state = from;
            let outcome = state.seeded_turn(square, tables, run.seed());
            if outcome == Outcome::Gored {
                continue;
            }
            let fewest = fewest_turns
                .entry(state.situation(tables))
                .or_insert(u32::MAX);
            if state.turns >= *fewest {
                continue;
            }
            *fewest = state.turns;
            reached.push((state, index));
            if outcome == Outcome::Escaped {
                return Ok(Escape::Found(route_to_last(&reached, tables)));
            }
            let to_exit = u32::from(tables.to_exit(square));
            waiting.push(Reverse((
                state.turns + distance_weight * to_exit,
                to_exit,
                reached.len() - 1,
            )));
        }
    }
    Ok(Escape::Impossible)
}

fn route_to_last(reached: &[(CompactRun, usize)], tables: &MapTables) -> Vec<Move> {
    let back = std::iter::successors(Some(reached.len() - 1), |&index| {
        (index > 0).then(|| reached[index].1)
    });
    let squares: Vec<_> = back.map(|index| reached[index].0.runner).collect();
    squares
        .windows(2)
        .rev()
        .map(|pair| tables.move_between(pair[1], pair[0]))
        .collect()
}
