//! Dealing random streets.

use super::Streets;
use crate::geometry::{Grid, Position, Size};
use crate::play::{Dice, Seed};

/// One inner square in this many is a wall.
const SQUARES_PER_WALL: usize = 5;

/// The turns of a run use the streams from 1 up.
const DEALING_STREAM: u64 = 0;

/// Random streets, from the west edge to the east, with a way through.
pub(crate) fn generate(size: Size, seed: Seed) -> Streets {
    let mut dice = Dice::new(seed, DEALING_STREAM);
    loop {
        // More than half of all attempts are connected.
        let streets = scatter_walls(size, &mut dice);
        if streets.leads_to_exit(streets.start()) {
            log::info!("dealt {} by {} streets, seed {seed}", size.rows, size.cols);
            return streets;
        }
    }
}

fn scatter_walls(size: Size, dice: &mut Dice) -> Streets {
    let start = Position::new(1 + dice.roll(size.rows - 2), 0);
    let exit = Position::new(1 + dice.roll(size.rows - 2), size.cols - 1);
    let mut open: Vec<_> = size.positions().filter(|&at| !size.is_edge(at)).collect();
    let mut walls = Grid::filled(size, false);
    for _ in 0..(open.len() + SQUARES_PER_WALL / 2) / SQUARES_PER_WALL {
        walls[open.swap_remove(dice.roll(open.len()))] = true;
    }
    Streets::new(size, start, exit, |at| walls[at])
}
