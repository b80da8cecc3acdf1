//! Lures: small streets that are changed a square or two at a time, until they hold an idea.

use std::ops::RangeInclusive;

use super::{DealMode, Level, RunSetUp, dealing_dice};
use crate::bulls::search::Riddle;
use crate::bulls::{Run, Streets, Terrain};
use crate::geometry::Position;
use crate::play::{Cancel, Cancelled, Dice, Seed};

/// The search ends after about this many positions, a few seconds.
const BUDGET: usize = 20_000_000;
/// A climb is given up after so many changes in a row that gain nothing.
const PATIENCE: usize = 1500;
/// At first, so many in a hundred inner squares are walls.
const WALL_PERCENT: usize = 40;

/// From Normal up, even a map that falls short in all else has this.
const PLAIN_DETOUR: usize = 4;

/// A level asks for ideas, and limits the length.
struct Target {
    strays: usize,
    detour_at_least: usize,
    rousings_at_least: usize,
    tries: RangeInclusive<usize>,
    par_at_most: usize,
}

impl Target {
    fn of(level: Level) -> Self {
        let (detour_at_least, rousings_at_least, tries, par_at_most) = match level {
            Level::Easy => (2, 1, 2..=4, 14),
            Level::Normal => (4, 2, 4..=8, 22),
            Level::Hard => (6, 3, 10..=20, 28),
            Level::Expert => (8, 4, 25..=usize::MAX, 40),
        };
        let strays = DealMode::Lure.strays(level);
        Self {
            strays,
            detour_at_least,
            rousings_at_least,
            tries,
            par_at_most,
        }
    }

    /// 0 on target. The detour alone would reward long corridors, so rousings count most.
    fn shortfall(&self, riddle: Riddle) -> usize {
        let fewest = *self.tries.start();
        let most = *self.tries.end();
        let tries = fewest.saturating_sub(riddle.tries) + riddle.tries.saturating_sub(most);
        let is_no_lure = riddle.detour < self.detour_at_least.min(PLAIN_DETOUR);
        1000 * usize::from(is_no_lure)
            + 5 * self.detour_at_least.saturating_sub(riddle.detour)
            + 40 * self.rousings_at_least.saturating_sub(riddle.rousings)
            + 10 * riddle.par.saturating_sub(self.par_at_most)
            + (120 * tries).div_ceil(fewest)
    }
}

struct Search {
    set_up: RunSetUp,
    target: Target,
    dice: Dice,
    work: usize,
}

/// Shortfalls.
const NO_ESCAPE: usize = usize::MAX;
const IDLE_STRAY: usize = 25;
const MISSING_STRAY: usize = 100;

/// The first map that meets its level's target, or else the nearest found.
pub(super) fn deal(set_up: RunSetUp, seed: Seed, cancel: &Cancel) -> Result<Run, Cancelled> {
    let mut target = Target::of(set_up.level);
    // A larger map takes longer to cross.
    let usual = set_up.mode.size(set_up.level);
    target.par_at_most +=
        (set_up.size.rows + set_up.size.cols).saturating_sub(usual.rows + usual.cols);
    let mut search = Search {
        set_up,
        target,
        dice: dealing_dice(seed),
        work: 0,
    };
    let mut best = search.climb(cancel)?;
    while best.0 > 0 && search.work < BUDGET {
        best = std::cmp::min_by_key(best, search.climb(cancel)?, |(shortfall, _)| *shortfall);
    }
    let streets = search.wall_up(best.1);
    Ok(Run::new(streets, set_up.parameters, seed))
}

impl Search {
    /// From new streets, keeps each change that is no worse. Gives the last, with its shortfall.
    fn climb(&mut self, cancel: &Cancel) -> Result<(usize, Streets), Cancelled> {
        let mut streets = self.scatter();
        let mut shortfall = self.shortfall(&streets);
        let mut idle = 0;
        while shortfall > 0 && idle < PATIENCE && self.work < BUDGET {
            cancel.check()?;
            let mut changed = streets.clone();
            for _ in 0..=self.dice.roll(2) {
                self.change(&mut changed);
            }
            if !is_worth_solving(&changed) {
                self.work += changed.size().area();
                continue;
            }
            let now = self.shortfall(&changed);
            idle = if now < shortfall { 0 } else { idle + 1 };
            if now <= shortfall {
                streets = changed;
                shortfall = now;
            }
        }
        Ok((shortfall, streets))
    }

    /// With one stray. Few maps with more have any escape, so the others are added on the climb.
    fn scatter(&mut self) -> Streets {
        let size = self.set_up.size;
        loop {
            let start = Position::new(1 + self.dice.roll(size.rows - 2), 0);
            let is_far_edge =
                |&at: &Position| size.is_edge(at) && !size.is_corner(at) && at.col >= size.cols / 2;
            let exits: Vec<_> = size.positions().filter(is_far_edge).collect();
            let exit = exits[self.dice.roll(exits.len())];
            let mut streets = Streets::new(size, start, exit, |_| false);
            for at in size.positions().filter(|&at| !size.is_edge(at)) {
                if self.dice.roll(100) < WALL_PERCENT {
                    streets.set_terrain(at, Terrain::Wall);
                }
            }
            streets.set_terrain(self.inner_square(), Terrain::StrayHome);
            if is_worth_solving(&streets)
                && (self.riddle(&streets).is_some() || self.work >= BUDGET)
            {
                return streets;
            }
        }
    }

    fn inner_square(&mut self) -> Position {
        let size = self.set_up.size;
        Position::new(
            1 + self.dice.roll(size.rows - 2),
            1 + self.dice.roll(size.cols - 2),
        )
    }

    /// Builds or clears a wall, or moves or adds a stray.
    fn change(&mut self, streets: &mut Streets) {
        let square = self.inner_square();
        match streets.terrain(square) {
            Terrain::StrayHome => {}
            _ if self.dice.roll(3) == 0 => {
                let homes: Vec<_> = streets.stray_homes().collect();
                if homes.len() == self.target.strays || self.dice.roll(2) == 0 {
                    streets.set_terrain(homes[self.dice.roll(homes.len())], Terrain::Street);
                }
                streets.set_terrain(square, Terrain::StrayHome);
            }
            Terrain::Wall => streets.set_terrain(square, Terrain::Street),
            _ => streets.set_terrain(square, Terrain::Wall),
        }
    }

    fn riddle(&mut self, streets: &Streets) -> Option<Riddle> {
        // Laying out a square costs about as much as trying a position.
        self.work += streets.size().area();
        Riddle::of(streets, self.set_up.parameters, &mut self.work)
    }

    fn shortfall(&mut self, streets: &Streets) -> usize {
        let homes = Vec::from_iter(streets.stray_homes());
        let Some(riddle) = self.riddle(streets) else {
            return NO_ESCAPE;
        };
        let shortfall =
            self.target.shortfall(riddle) + MISSING_STRAY * (self.target.strays - homes.len());
        // Finding idle strays costs most, so until the rest is right they are all taken to be.
        if shortfall > 0 {
            return shortfall + IDLE_STRAY * self.target.strays;
        }
        let is_idle = |home: &&Position| {
            let mut without = streets.clone();
            without.set_terrain(**home, Terrain::Street);
            self.riddle(&without)
                .is_some_and(|easier| easier.par >= riddle.par)
        };
        IDLE_STRAY * homes.iter().filter(is_idle).count()
    }

    /// Builds on every square that plays no part, in the solution or in the false trails that the
    /// level needs.
    fn wall_up(&mut self, mut streets: Streets) -> Streets {
        let before = self.riddle(&streets);
        let shortfall = self.shortfall(&streets);
        let idea = |riddle: Option<Riddle>| riddle.map(|riddle| (riddle.par, riddle.rousings));
        loop {
            let mut has_built = false;
            for at in streets.size().positions() {
                if streets.terrain(at) != Terrain::Street {
                    continue;
                }
                let mut built = streets.clone();
                built.set_terrain(at, Terrain::Wall);
                if is_worth_solving(&built)
                    && idea(self.riddle(&built)) == idea(before)
                    && self.shortfall(&built) <= shortfall
                {
                    streets = built;
                    has_built = true;
                }
            }
            if !has_built {
                return streets;
            }
        }
    }
}

/// There is a way but no unseen one, he has a place to think, and each stray is a problem of its own.
fn is_worth_solving(streets: &Streets) -> bool {
    let start = streets.start();
    let homes = Vec::from_iter(streets.stray_homes());
    let is_apart = |home: &Position| {
        let is_near = |other: &Position| other != home && other.distance_to(*home) < 3;
        !streets.in_sight(*home, start) && !homes.iter().any(is_near)
    };
    homes.iter().all(is_apart) && !streets.has_unseen_route() && streets.leads_to_exit(start)
}
