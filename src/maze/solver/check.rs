//! Whether a maze can be won, why not, and what in it nobody can reach.

use std::fmt;

use super::flat::FlatMaze;
use super::node::NodeSet;
use super::search::shortest_route;
use crate::geometry::{Direction, Grid, Position};
use crate::maze::colour::Colour;
use crate::maze::layout::Maze;
use crate::maze::player::PlayerState;
use crate::maze::square::Token;
use crate::play::{Cancel, Cancelled};
use crate::text::{tr, trn};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Check {
    /// The par, or what stands in the way.
    pub verdict: Result<usize, Vec<Obstacle>>,
    /// In reading order, with each colour of a square once.
    pub lost_keys: Vec<(Position, Colour)>,
    pub lost_ends: Vec<Position>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    EndsWalledOff,
    NoKey(Colour),
    /// No key of this colour can be had. With no `door`, no one colour is to blame.
    KeysBehind {
        key: Colour,
        count: usize,
        door: Option<Colour>,
    },
    KeysWalledOff(Colour),
}

impl Check {
    pub fn of(maze: &Maze, cancel: &Cancel) -> Result<Self, Cancelled> {
        let reachability = Reachability::new(maze, cancel);
        let (reached, held) = reachability.in_play()?;
        // A search that must fail is the longest of all.
        let route = if reachability.ends.iter().any(|&end| reached[end]) {
            shortest_route(maze, cancel)?
        } else {
            None
        };
        let verdict = match route {
            Some(route) => Ok(route.len()),
            None => Err(reachability.obstacles(&reached, held)?),
        };
        let Reachability { keys, mut ends, .. } = reachability;
        let lost = keys.into_iter().filter(|&(at, _)| !reached[at]);
        let lost_keys = lost.flat_map(|(at, colours)| colours.keys().map(move |key| (at, key)));
        ends.retain(|&at| !reached[at]);
        Ok(Self {
            verdict,
            lost_keys: lost_keys.collect(),
            lost_ends: ends,
        })
    }
}

/// The verdict, in a sentence.
impl fmt::Display for Check {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match &self.verdict {
            Ok(moves) => trn!(
                "It can be won in {n} move.",
                "It can be won in {n} moves.",
                *moves
            ),
            // Only keys, doors and walls are ever blamed.
            Err(obstacles) if obstacles.is_empty() => tr!("This maze cannot be won.").into(),
            Err(obstacles) => {
                let causes: Vec<_> = obstacles.iter().map(Obstacle::to_string).collect();
                tr!("It cannot be won: {causes}.", causes = causes.join("; "))
            }
        })
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::EndsWalledOff => tr!("walls cut off every exit").into(),
            Self::NoKey(key) => tr!(
                "there is no {key} for the {door}",
                key = key.key_name(),
                door = key.door_name()
            ),
            Self::KeysWalledOff(key) => tr!("walls cut off every {key}", key = key.key_name()),
            Self::KeysBehind {
                key, door: None, ..
            } => tr!("locked doors guard every {key}", key = key.key_name()),
            Self::KeysBehind {
                key,
                count: 1,
                door: Some(door),
            } => {
                tr!(
                    "the only {key} is behind a {door}",
                    key = key.key_name(),
                    door = door.door_name()
                )
            }
            Self::KeysBehind {
                key,
                door: Some(door),
                ..
            } => {
                tr!(
                    "every {key} is behind a {door}",
                    key = key.key_name(),
                    door = door.door_name()
                )
            }
        })
    }
}

/// Asks where a player could go if they held certain keys from the start.
struct Reachability<'a> {
    maze: FlatMaze,
    start: Position,
    /// Each square that has keys, with their colours.
    keys: Vec<(Position, PlayerState)>,
    /// By colour.
    key_counts: [usize; Colour::ALL.len()],
    ends: Vec<Position>,
    cancel: &'a Cancel,
}

impl<'a> Reachability<'a> {
    fn new(maze: &Maze, cancel: &'a Cancel) -> Self {
        let (mut keys, mut ends) = (Vec::new(), Vec::new());
        let mut key_counts = [0; Colour::ALL.len()];
        for (at, pile) in maze.piles() {
            let (square, mut colours) = (maze.square(at), PlayerState::default());
            for colour in square.keys() {
                colours = colours.with_key(colour);
                key_counts[colour as usize] += pile.count(Token::Key(colour));
            }
            keys.extend((colours != PlayerState::default()).then_some((at, colours)));
            ends.extend(square.is_end().then_some(at));
        }
        Self {
            maze: FlatMaze::of(maze).without_keys(),
            start: maze.start(),
            keys,
            key_counts,
            ends,
            cancel,
        }
    }

    /// Where a player could go with just these colours.
    fn reach(&self, held: PlayerState) -> Result<Grid<bool>, Cancelled> {
        self.cancel.check()?;
        let mut reached = Grid::filled(self.maze.size(), false);
        let mut seen = NodeSet::new(self.maze.size());
        let (mut next, mut arrivals) = (Some(self.maze.node(self.start, held)), Vec::new());
        while let Some(node) = next {
            reached[self.maze.position(node)] = true;
            self.maze.explore(node, &mut seen, &mut arrivals);
            next = arrivals.pop().map(|arrival| self.maze.enter(arrival));
        }
        Ok(reached)
    }

    /// Where a player can go by fetching every key that can be had, and their colours.
    /// This is exact as long as every step can be taken back.
    fn in_play(&self) -> Result<(Grid<bool>, PlayerState), Cancelled> {
        let mut held = PlayerState::default();
        loop {
            let reached = self.reach(held)?;
            // A key on an end comes too late to use.
            let usable = self
                .keys
                .iter()
                .filter(|&&(at, _)| reached[at] && !self.maze.is_end(at));
            let found = usable.fold(held, |all, &(_, colours)| all | colours);
            if std::mem::replace(&mut held, found) == found {
                return Ok((reached, held));
            }
        }
    }

    /// The colours that a step from any of these squares can need.
    fn doors_around(&self, squares: &Grid<bool>) -> impl Iterator<Item = Colour> {
        let mut needed = PlayerState::default();
        for at in squares.size().positions().filter(|&at| squares[at]) {
            for way in Direction::ALL {
                needed = needed | self.maze.decided_by(at, way);
            }
        }
        needed.keys()
    }

    fn obstacles(
        &self,
        reached: &Grid<bool>,
        held: PlayerState,
    ) -> Result<Vec<Obstacle>, Cancelled> {
        let with_all = self.reach(PlayerState::EVERY_KEY)?;
        if !self.ends.iter().any(|&end| with_all[end]) {
            return Ok(vec![Obstacle::EndsWalledOff]);
        }
        let without = |colour| {
            Ok((
                colour,
                self.reach(PlayerState::EVERY_KEY.without_key(colour))?,
            ))
        };
        let missing = Colour::ALL.into_iter().filter(|&key| !held.holds(key));
        let without: Vec<_> = missing.map(without).collect::<Result<_, _>>()?;
        // The colours of which every way to these squares needs one.
        let guards = |goals: &[Position]| {
            let cuts_off = |(_, reach): &&(Colour, Grid<bool>)| goals.iter().all(|&at| !reach[at]);
            without
                .iter()
                .filter(cuts_off)
                .map(|&(colour, _)| colour)
                .collect::<Vec<_>>()
        };
        let mut wanted = guards(&self.ends);
        if wanted.is_empty() {
            wanted.extend(self.doors_around(reached).filter(|&key| !held.holds(key)));
        }
        let mut obstacles = Vec::new();
        while let Some(&key) = wanted.get(obstacles.len()) {
            let places: Vec<_> = self
                .keys
                .iter()
                .filter(|&&(_, colours)| colours.holds(key))
                .map(|&(at, _)| at)
                .collect();
            obstacles.push(if places.is_empty() {
                Obstacle::NoKey(key)
            } else if places
                .iter()
                .all(|&at| !with_all[at] || self.maze.is_end(at))
            {
                Obstacle::KeysWalledOff(key)
            } else {
                let door = guards(&places).into_iter().max_by_key(|&door| door == key);
                wanted.extend(door.filter(|door| !wanted.contains(door)));
                Obstacle::KeysBehind {
                    key,
                    count: self.key_counts[key as usize],
                    door,
                }
            });
        }
        Ok(obstacles)
    }
}
