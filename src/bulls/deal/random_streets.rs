//! Random streets, good or bad.

use crate::bulls::Streets;
use crate::geometry::{Grid, Position, Size};
use crate::play::Dice;

/// One inner square in this many is a wall.
const SQUARES_PER_WALL: usize = 5;

/// Random streets, from the west edge to the east, with a way through.
pub(crate) fn random_streets(size: Size, dice: &mut Dice) -> Streets {
    loop {
        // More than half of all attempts are connected.
        let streets = scatter_walls(size, dice);
        if streets.leads_to_exit(streets.start()) {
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
