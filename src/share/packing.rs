//! Moves, streets and mazes in few bytes.

use crate::bulls::{self, Limit, Move, Streets, Terrain};
use crate::four::Column;
use crate::geometry::{Direction, Position, Size};
use crate::maze::{self, Barrier, Edge, Maze, Plan};
use crate::play::Credits;
use crate::text::tr;

/// A move as a number.
pub(super) trait Packed: Sized {
    fn pack(self) -> u32;
    fn unpack(number: u32) -> Option<Self>;
}

impl Packed for Direction {
    fn pack(self) -> u32 {
        self as u32
    }

    fn unpack(number: u32) -> Option<Self> {
        Self::ALL.get(number as usize).copied()
    }
}

impl Packed for Column {
    fn pack(self) -> u32 {
        self.index() as u32
    }

    fn unpack(number: u32) -> Option<Self> {
        Self::new(number as usize)
    }
}

const WAIT: u32 = 4;
const FIRST_TOGGLE: u32 = 5;
const TOGGLES_A_ROW: usize = 100;
const FIRST_STRAY: u32 = FIRST_TOGGLE + 10_000;

impl Packed for Move {
    fn pack(self) -> u32 {
        let offset = |at: Position| (at.row * TOGGLES_A_ROW + at.col) as u32;
        match self {
            Self::Step(way) => way.pack(),
            Self::Wait => WAIT,
            Self::Toggle(at) => FIRST_TOGGLE + offset(at),
            Self::ToggleStray(at) => FIRST_STRAY + offset(at),
        }
    }

    fn unpack(number: u32) -> Option<Self> {
        let square = |first: u32| {
            let offset = (number - first) as usize;
            Position::new(offset / TOGGLES_A_ROW, offset % TOGGLES_A_ROW)
        };
        match number {
            ..WAIT => Direction::unpack(number).map(Self::Step),
            WAIT => Some(Self::Wait),
            FIRST_TOGGLE..FIRST_STRAY => Some(Self::Toggle(square(FIRST_TOGGLE))),
            FIRST_STRAY.. => Some(Self::ToggleStray(square(FIRST_STRAY))),
        }
    }
}

fn to_bits(flags: impl Iterator<Item = bool>) -> Vec<u8> {
    let flags: Vec<_> = flags.collect();
    let byte = |eight: &[bool]| {
        (0..)
            .zip(eight)
            .map(|(bit, &is_set)| u8::from(is_set) << bit)
            .sum()
    };
    flags.chunks(8).map(byte).collect()
}

fn from_bits(bytes: &[u8]) -> impl Iterator<Item = bool> {
    bytes
        .iter()
        .flat_map(|byte| (0..8).map(move |bit| byte >> bit & 1 == 1))
}

pub(super) fn out_of_range() -> String {
    tr!("a number is out of range").into()
}

/// A bit for each inner square.
pub(super) fn street_walls(streets: &Streets) -> Vec<u8> {
    let inner = streets
        .size()
        .positions()
        .filter(|&at| !streets.size().is_edge(at));
    to_bits(inner.map(|at| streets.terrain(at) == Terrain::Wall))
}

/// By way of a street file, whose reader knows what is allowed.
pub(super) fn streets(
    size: Size,
    start: Position,
    exit: Position,
    walls: &[u8],
    strays: &[Position],
) -> Result<Streets, String> {
    if !Limit::allow_size(size) || strays.len() > Limit::MOST_STRAYS {
        return Err(out_of_range());
    }
    let mut walls = from_bits(walls);
    let mut text = String::new();
    for at in size.positions() {
        let terrain = match at {
            _ if at == start => Terrain::Start,
            _ if at == exit => Terrain::Exit,
            _ if size.is_edge(at) || walls.next() == Some(true) => Terrain::Wall,
            _ if strays.contains(&at) => Terrain::StrayHome,
            _ => Terrain::Street,
        };
        text.push(terrain.symbol());
        text.extend((at.col + 1 == size.cols).then_some('\n'));
    }
    bulls::read(text.as_bytes()).map_err(|error| error.to_string())
}

/// A bit for each inner edge, and all but the walls as a maze file.
pub(super) fn maze_parts(maze: &Maze) -> (Vec<u8>, String) {
    let is_wall = |edge: &Edge| maze.barrier(*edge) == Some(Barrier::Wall);
    let mut rest = Plan::of(maze);
    for edge in Edge::inner(maze.size()).filter(is_wall) {
        rest.set_barrier(edge, None);
    }
    (
        to_bits(Edge::inner(maze.size()).map(|edge| is_wall(&edge))),
        rest.bare_file(),
    )
}

pub(super) fn maze(walls: &[u8], rest: &str, credits: &Credits) -> Result<Maze, String> {
    let mut plan = Plan::of(
        &maze::read(rest.as_bytes())
            .map_err(|error| error.to_string())?
            .maze,
    );
    for (edge, _) in Edge::inner(plan.size())
        .zip(from_bits(walls))
        .filter(|&(_, is_wall)| is_wall)
    {
        plan.set_barrier(edge, Some(Barrier::Wall));
    }
    plan.credits = credits.clone();
    Ok(plan.to_maze())
}
