//! A maze as searches need it: a few bytes a square, without the decorators.

use super::{Barrier, Colour, Maze, movement};
use crate::geometry::{Direction, Grid, Position};

/// A set of colours, one bit each.
pub(super) type Colours = u8;

pub(super) const EVERY_COLOUR: Colours = (1 << Colour::ALL.len()) - 1;

/// A colour that nobody ever holds, which makes a wall one more kind of door.
const WALL: Colours = 1 << 7;

pub(super) fn bit(colour: Colour) -> Colours {
    1 << colour as u8
}

pub(super) fn set_of(colours: impl IntoIterator<Item = Colour>) -> Colours {
    colours.into_iter().fold(0, |all, colour| all | bit(colour))
}

pub(super) fn colours_in(set: Colours) -> impl Iterator<Item = Colour> {
    Colour::ALL
        .into_iter()
        .filter(move |&colour| set & bit(colour) != 0)
}

#[derive(Clone, Copy)]
pub(super) struct FlatSquare {
    /// What it takes to leave, for each of [`Direction::ALL`].
    pub needs: [Colours; 4],
    /// Only keys that open some door. The others would only double a search.
    pub keys: Colours,
    pub is_end: bool,
}

impl FlatSquare {
    /// The steps from this square, which is `at`. There are none from an end: the game is over.
    pub fn steps(self, at: Position, held: Colours) -> impl Iterator<Item = (Direction, Position)> {
        let sides = Direction::ALL.into_iter().zip(self.needs);
        let open = sides.filter(move |&(_, needs)| needs & !held == 0 && !self.is_end);
        open.map(move |(way, _)| (way, movement::towards(way).destination(at)))
    }
}

pub(super) fn flatten(maze: &Maze) -> Grid<FlatSquare> {
    let mut doors = 0;
    let mut squares = Grid::from_fn(maze.size(), |at| FlatSquare {
        needs: Direction::ALL.map(|way| match maze.barrier_towards(at, way) {
            None => 0,
            Some(Barrier::Wall) => WALL,
            Some(Barrier::Door(colour)) => {
                doors |= bit(colour);
                bit(colour)
            }
        }),
        keys: 0,
        is_end: false,
    });
    for (at, contents) in maze.decorated() {
        squares[at].keys = set_of(contents.keys) & doors;
        squares[at].is_end = contents.is_end;
    }
    squares
}
