//! A maze cut into zones, within each of which a player can go anywhere and nothing changes.
//! So an open field of a million squares is one place, to those who ask only where one can get to.

use super::FlatMaze;
use crate::geometry::Direction;

/// A step that leads from one zone into another. Squares are numbered in reading order.
#[derive(Clone, Copy)]
pub(in crate::maze::solver) struct Crossing {
    pub from: u32,
    pub to: u32,
    pub way: Direction,
}

pub(in crate::maze::solver) struct Zones {
    /// For each square.
    pub numbers: Vec<u32>,
    pub count: usize,
}

/// Crossings, grouped by the zone at one of their ends.
pub(in crate::maze::solver) struct Crossings {
    all: Vec<Crossing>,
    /// Where each zone's begin, and then where the last one's end.
    starts: Vec<u32>,
}

const UNNUMBERED: u32 = u32::MAX;

impl Zones {
    pub fn of(maze: &FlatMaze) -> Self {
        let mut numbers = vec![UNNUMBERED; maze.size().area()];
        let mut count = 0;
        let mut waiting = Vec::new();
        for first in 0..numbers.len() {
            if numbers[first] != UNNUMBERED {
                continue;
            }
            numbers[first] = count;
            waiting.push(first);
            while let Some(from) = waiting.pop() {
                for way in Direction::ALL {
                    if let Some(to) = maze.free_step(from, way)
                        && numbers[to] == UNNUMBERED
                    {
                        numbers[to] = count;
                        waiting.push(to);
                    }
                }
            }
            count += 1;
        }
        Self {
            numbers,
            count: count as usize,
        }
    }

    pub fn around(&self, square: u32) -> usize {
        self.numbers[square as usize] as usize
    }

    /// `end` gives the square of a crossing by whose zone it is grouped.
    pub fn crossings(&self, maze: &FlatMaze, end: fn(&Crossing) -> u32) -> Crossings {
        let mut all = Vec::new();
        for from in 0..self.numbers.len() {
            for way in Direction::ALL {
                if let Some(to) = maze.possible_step(from, way)
                    && self.numbers[to] != self.numbers[from]
                {
                    let from = from as u32;
                    let to = to as u32;
                    all.push(Crossing { from, to, way });
                }
            }
        }
        all.sort_unstable_by_key(|crossing| self.around(end(crossing)));
        let mut starts = vec![0; self.count + 1];
        for crossing in &all {
            starts[self.around(end(crossing)) + 1] += 1;
        }
        for zone in 0..self.count {
            starts[zone + 1] += starts[zone];
        }
        Crossings { all, starts }
    }
}

impl Crossings {
    pub fn all(&self) -> &[Crossing] {
        &self.all
    }

    pub fn of(&self, zone: usize) -> &[Crossing] {
        &self.all[self.starts[zone] as usize..self.starts[zone + 1] as usize]
    }
}
