//! Shortest routes, by breadth-first search over squares and the colours held.

use std::collections::VecDeque;

use super::{Barrier, Colour, Maze, movement};
use crate::geometry::{Direction, Grid, Position};

/// A set of colours, one bit each.
type Colours = u8;

/// A colour that nobody ever holds, which makes a wall one more kind of door.
const WALL: Colours = 1 << 7;

fn bit(colour: Colour) -> Colours {
    1 << colour as u8
}

/// A square as the search needs it, without the decorators.
#[derive(Clone, Copy)]
struct Flat {
    /// What it takes to leave, for each of [`Direction::ALL`].
    needs: [Colours; 4],
    keys: Colours,
    is_end: bool,
}

fn flatten(maze: &Maze) -> Grid<Flat> {
    let mut doors = 0;
    let mut squares = Grid::from_fn(maze.size(), |at| Flat {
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
        let keys = contents.keys.iter().fold(0, |all, &key| all | bit(key));
        // A key that opens nothing would only double the search.
        squares[at].keys = keys & doors;
        squares[at].is_end = contents.is_end;
    }
    squares
}

/// How the search first came to a square with some set of colours.
#[derive(Clone, Copy, PartialEq)]
enum Arrival {
    NotYet,
    Start,
    Step {
        way: Direction,
        held_before: Colours,
    },
}

/// A shortest way to any end, or `None` if the maze cannot be won.
pub(crate) fn shortest_route(maze: &Maze) -> Option<Vec<Direction>> {
    let squares = flatten(maze);
    // One grid for each set of colours, made when that set is first held.
    let mut arrivals: Vec<Option<Grid<Arrival>>> = vec![None; 1 << Colour::ALL.len()];
    let mut queue = VecDeque::new();
    let mut reach = |queue: &mut VecDeque<_>, at, held: Colours, arrival| {
        let grid = arrivals[usize::from(held)]
            .get_or_insert_with(|| Grid::filled(maze.size(), Arrival::NotYet));
        if grid[at] == Arrival::NotYet {
            grid[at] = arrival;
            queue.push_back((at, held));
        }
    };
    let start = maze.start();
    reach(&mut queue, start, squares[start].keys, Arrival::Start);
    while let Some((at, held_before)) = queue.pop_front() {
        if squares[at].is_end {
            return Some(walk_back(&arrivals, at, held_before));
        }
        for (way, needs) in Direction::ALL.into_iter().zip(squares[at].needs) {
            if needs & !held_before == 0 {
                let next = movement::towards(way).destination(at);
                let held = held_before | squares[next].keys;
                reach(&mut queue, next, held, Arrival::Step { way, held_before });
            }
        }
    }
    None
}

fn walk_back(
    arrivals: &[Option<Grid<Arrival>>],
    mut at: Position,
    mut held: Colours,
) -> Vec<Direction> {
    let mut route = Vec::new();
    while let Some(grid) = &arrivals[usize::from(held)]
        && let Arrival::Step { way, held_before } = grid[at]
    {
        route.push(way);
        at = movement::towards(way.opposite()).destination(at);
        held = held_before;
    }
    route.reverse();
    route
}
