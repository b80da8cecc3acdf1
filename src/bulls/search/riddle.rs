//! What a lure asks of a player, measured over all its positions.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::compact::{CompactBull, CompactRun, MapTables, SquareIndex, UNREACHABLE};
use crate::bulls::{Outcome, Parameters, Streets};
use crate::play::{Dice, Seed};

/// Streets with more positions than this are too open to be a puzzle.
const MOST_POSITIONS: usize = 2_000;
/// In a lure that is dealt.
const MOST_STRAYS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::bulls) struct Riddle {
    pub par: usize,
    /// How much longer the par is than the shortest path.
    pub detour: usize,
    /// The fewest times that a resting stray is set moving, in any escape.
    pub rousings: usize,
    /// How hard the idea is to find: the ways in which the strays come to rest before a player who
    /// always tries the step nearest the exit gets out. Mere walking adds nothing to it.
    pub tries: usize,
}

struct Turn {
    to: usize,
    rousings: usize,
}

/// Every position that can be reached alive, the start first and the nearest next.
struct Positions {
    all: Vec<CompactRun>,
    /// Those from each position end where the next one's begin.
    turns: Vec<Turn>,
    first_turns: Vec<usize>,
}

/// The same for positions with the same future. Hashing it is most of the work, so it is small.
fn key(state: &CompactRun, tables: &MapTables) -> (SquareIndex, usize, [CompactBull; MOST_STRAYS]) {
    let mut strays = [CompactBull::default(); MOST_STRAYS];
    for (copy, stray) in strays.iter_mut().zip(state.strays(tables)) {
        *copy = *stray;
    }
    (
        state.runner,
        tables.parameters.head_start.min(state.turns as usize),
        strays,
    )
}

impl Riddle {
    /// None if there is no escape. `work` grows by the positions that were looked at.
    pub fn of(streets: &Streets, parameters: Parameters, work: &mut usize) -> Option<Self> {
        let tables = MapTables::new(streets, parameters);
        let homes = streets.stray_homes().map(|home| tables.square(home));
        let start = CompactRun::with_strays(tables.square(streets.start()), homes);
        let shortest = Some(tables.to_exit(start.runner)).filter(|&steps| steps != UNREACHABLE)?;
        let positions = Positions::from(start, &tables);
        *work += positions.all.len();
        let is_out = |state: &&CompactRun| tables.to_exit(state.runner) == 0;
        let par = positions.all.iter().find(is_out)?.turns as usize;
        (positions.all.len() <= MOST_POSITIONS).then(|| Self {
            par,
            detour: par - usize::from(shortest),
            rousings: positions.fewest_rousings(&tables),
            tries: positions.tries(&tables),
        })
    }
}

impl Positions {
    fn from(start: CompactRun, tables: &MapTables) -> Self {
        let mut all = vec![start];
        let mut turns = Vec::new();
        let mut first_turns = Vec::new();
        let mut numbers = FxHashMap::from_iter([(key(&start, tables), 0)]);
        numbers.reserve(1000);
        all.reserve(1000);
        let mut unused_dice = Dice::new(Seed::default(), 0);
        while let Some(&from) = all
            .get(first_turns.len())
            .filter(|_| all.len() <= MOST_POSITIONS)
        {
            first_turns.push(turns.len());
            let is_running = tables.to_exit(from.runner) > 0;
            for square in tables.choices(from.runner).filter(|_| is_running) {
                let mut state = from;
                if state.turn(square, tables, &mut unused_dice) == Outcome::Gored {
                    continue;
                }
                let to = *numbers.entry(key(&state, tables)).or_insert_with(|| {
                    all.push(state);
                    all.len() - 1
                });
                let strays = from.strays(tables).iter().zip(state.strays(tables));
                let roused = strays.filter(|(before, after)| !before.has_goal() && before != after);
                turns.push(Turn {
                    to,
                    rousings: roused.count(),
                });
            }
        }
        first_turns.push(turns.len());
        Self {
            all,
            turns,
            first_turns,
        }
    }

    fn turns_from(&self, position: usize) -> &[Turn] {
        &self.turns[self.first_turns[position]..self.first_turns[position + 1]]
    }

    fn fewest_rousings(&self, tables: &MapTables) -> usize {
        let mut is_done = vec![false; self.all.len()];
        let mut waiting = BinaryHeap::from([Reverse((0, 0))]);
        while let Some(Reverse((rousings, at))) = waiting.pop() {
            if tables.to_exit(self.all[at].runner) == 0 {
                return rousings;
            }
            if !std::mem::replace(&mut is_done[at], true) {
                let onward = self.turns_from(at).iter().filter(|turn| !is_done[turn.to]);
                waiting.extend(onward.map(|turn| Reverse((rousings + turn.rousings, turn.to))));
            }
        }
        unreachable!("there is an escape")
    }

    fn tries(&self, tables: &MapTables) -> usize {
        let mut is_known = vec![false; self.all.len()];
        let mut resting_places = FxHashSet::default();
        let mut waiting = BinaryHeap::from([Reverse((UNREACHABLE, 0))]);
        while let Some(Reverse((1.., at))) = waiting.pop() {
            let strays = self.all[at].strays(tables);
            if !strays.iter().any(|stray| stray.has_goal()) {
                resting_places.insert(strays);
            }
            for turn in self.turns_from(at) {
                if !std::mem::replace(&mut is_known[turn.to], true) {
                    waiting.push(Reverse((tables.to_exit(self.all[turn.to].runner), turn.to)));
                }
            }
        }
        resting_places.len()
    }
}
