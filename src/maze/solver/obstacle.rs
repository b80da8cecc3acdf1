//! Why a maze cannot be won.

use std::fmt;

use super::flat::FlatMaze;
use super::prospects::Reached;
use crate::geometry::{Direction, Grid, Position};
use crate::maze::colour::Colour;
use crate::maze::layout::Maze;
use crate::maze::plan::Plan;
use crate::maze::player::PlayerState;
use crate::maze::square::{Barrier, Token};
use crate::play::{Cancel, Cancelled};
use crate::text::tr;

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
    /// By gates or portcullises, like the next two.
    EndsBarred,
    KeysBarred(Colour),
    /// Each key that is needed can be had, but not on the way to an end.
    KeysCutOff,
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::EndsWalledOff => tr!("walls cut off every exit").into(),
            Self::EndsBarred => tr!("gates or portcullises bar the way to every exit").into(),
            Self::KeysBarred(key) => tr!(
                "gates or portcullises bar the way to every {key}",
                key = key.key_name()
            ),
            Self::KeysCutOff => {
                tr!("gates or portcullises leave no way to fetch the keys and get out").into()
            }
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
pub(super) struct Reachability<'a> {
    pub maze: &'a Maze,
    /// Its player takes no keys.
    pub flat: FlatMaze,
    /// Each square that has keys, with their colours.
    pub keys: &'a [(Position, PlayerState)],
    pub ends: &'a [Position],
    pub cancel: &'a Cancel,
}

impl Reachability<'_> {
    /// `held` has every colour of which a key can be had.
    pub fn obstacles(&self, held: PlayerState) -> Result<Vec<Obstacle>, Cancelled> {
        let with_all = self.reach(&self.flat, PlayerState::EVERY_KEY)?;
        if !self.ends.iter().any(|&end| with_all[end]) {
            return Ok(vec![if self.are_walled_off(self.ends)? {
                Obstacle::EndsWalledOff
            } else {
                Obstacle::EndsBarred
            }]);
        }
        let with_held = self.reach(&self.flat, held)?;
        if self.ends.iter().any(|&end| with_held[end]) {
            return Ok(vec![Obstacle::KeysCutOff]);
        }
        let mut without = Vec::new();
        for key in Colour::ALL.into_iter().filter(|&key| !held.holds(key)) {
            let others = PlayerState::EVERY_KEY.without_key(key);
            without.push((key, self.reach(&self.flat, others)?));
        }
        // The colours of which every way to these squares needs one.
        let guards = |goals: &[Position]| {
            let cuts_off = |(_, reach): &&(Colour, Grid<bool>)| goals.iter().all(|&at| !reach[at]);
            Vec::from_iter(without.iter().filter(cuts_off).map(|&(colour, _)| colour))
        };
        let mut wanted = guards(self.ends);
        if wanted.is_empty() {
            let doors = self.doors_around(&with_held);
            wanted.extend(doors.filter(|&key| !held.holds(key)));
        }
        let mut obstacles = Vec::new();
        while let Some(&key) = wanted.get(obstacles.len()) {
            let with_key = self.keys.iter().filter(|(_, colours)| colours.holds(key));
            let places: Vec<_> = with_key.map(|&(at, _)| at).collect();
            // A key on an end comes too late to use.
            let usable = Vec::from_iter(places.iter().copied().filter(|&at| !self.flat.is_end(at)));
            obstacles.push(if places.is_empty() {
                Obstacle::NoKey(key)
            } else if usable.iter().any(|&at| with_all[at]) {
                let door = guards(&places).into_iter().max_by_key(|&door| door == key);
                wanted.extend(door.filter(|door| !wanted.contains(door)));
                let lying_on = |&at: &Position| self.maze.pile(at).count(Token::Key(key));
                let count = places.iter().map(lying_on).sum();
                Obstacle::KeysBehind { key, count, door }
            } else if self.are_walled_off(&usable)? {
                Obstacle::KeysWalledOff(key)
            } else {
                Obstacle::KeysBarred(key)
            });
        }
        Ok(obstacles)
    }

    fn reach(&self, flat: &FlatMaze, held: PlayerState) -> Result<Grid<bool>, Cancelled> {
        let reached = Reached::new(flat.node(self.maze.start(), held), flat, self.cancel)?;
        Ok(Grid::from_fn(flat.size(), |at| reached.includes(at)))
    }

    /// Whether walls alone would keep a player from all of these.
    fn are_walled_off(&self, squares: &[Position]) -> Result<bool, Cancelled> {
        let mut plan = Plan::of(self.maze);
        for (edge, barrier) in self.maze.plan().barriers() {
            plan.set_barrier(edge, Some(barrier).filter(|&kept| kept == Barrier::Wall));
        }
        let reached = self.reach(&FlatMaze::of(&Maze::new(plan)), PlayerState::default())?;
        Ok(squares.iter().all(|&at| !reached[at]))
    }

    /// The colours that a step from any of these squares can need.
    fn doors_around(&self, squares: &Grid<bool>) -> impl Iterator<Item = Colour> {
        let mut needed = PlayerState::default();
        for at in squares.size().positions().filter(|&at| squares[at]) {
            for way in Direction::ALL {
                needed = needed | self.flat.decided_by(at, way);
            }
        }
        needed.keys()
    }
}
