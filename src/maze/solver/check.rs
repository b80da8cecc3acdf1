//! Whether a maze can be won, what in it nobody can reach, and where a player can be stranded.

use std::fmt;
use std::sync::Arc;

use super::flat::FlatMaze;
use super::obstacle::{Obstacle, Reachability};
use super::prospects::{Reached, StrandingStep, Winnable};
use super::search::{first_node, search};
use crate::geometry::Position;
use crate::maze::colour::Colour;
use crate::maze::game::MazeGame;
use crate::maze::layout::Maze;
use crate::maze::player::PlayerState;
use crate::play::{Cancel, Cancelled};
use crate::text::{tr, trn};

/// Of the ends, and of the keys of each colour.
const MOST_LANDMARKS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Check {
    /// The par, or what stands in the way.
    pub verdict: Result<usize, Vec<Obstacle>>,
    /// In reading order, with each colour of a square once.
    pub lost_keys: Vec<(Position, Colour)>,
    pub lost_ends: Vec<Position>,
    /// In the reading order of the squares that they lead onto.
    pub traps: Vec<StrandingStep>,
    /// The first few ends and keys of each colour, to find in a maze that has millions.
    pub landmarks: Vec<Position>,
    /// It is kept only for a maze that has traps.
    winnable: Option<Arc<Winnable>>,
}

impl Check {
    pub fn of(maze: &Maze, cancel: &Cancel) -> Result<Self, Cancelled> {
        let flat = FlatMaze::of(maze);
        let (keys, ends) = keys_and_ends(maze);
        let start = first_node(maze, &flat);
        let reached = Reached::new(start, &flat, cancel)?;
        let is_reached = |at| reached.includes(at);
        let (found, lost): (Vec<_>, Vec<_>) = keys.iter().partition(|&&(at, _)| is_reached(at));
        let lost = lost.into_iter();
        let lost_keys = lost.flat_map(|&(at, colours)| colours.keys().map(move |key| (at, key)));
        let mut check = Self {
            verdict: Err(Vec::new()),
            lost_keys: lost_keys.collect(),
            lost_ends: Vec::from_iter(ends.iter().copied().filter(|&at| !is_reached(at))),
            traps: Vec::new(),
            landmarks: landmarks(&keys, &ends),
            winnable: None,
        };
        // A search that must fail is the longest of all, so none is begun.
        if check.lost_ends.len() == ends.len() {
            // A key on an end comes too late to use.
            let usable = found.into_iter().filter(|&&(at, _)| !flat.is_end(at));
            let held = usable.fold(PlayerState::default(), |all, &(_, colours)| all | colours);
            let reachability = Reachability {
                maze,
                flat: flat.without_keys(),
                keys: &keys,
                ends: &ends,
                cancel,
            };
            check.verdict = Err(reachability.obstacles(held)?);
            return Ok(check);
        }
        let (traps, winnable) = reached.stranding(&ends, cancel)?;
        check.winnable = (!traps.is_empty()).then(|| Arc::new(winnable));
        check.traps = traps;
        let route = search(&flat, start, cancel)?.expect("an end has been reached");
        check.verdict = Ok(route.len());
        Ok(check)
    }

    /// Whether a game in this maze could be won at its start, and now cannot.
    pub fn is_stranded(&self, game: &MazeGame) -> bool {
        self.winnable
            .as_ref()
            .is_some_and(|winnable| !winnable.includes(game))
    }

    /// Whether a step onto this square can strand a player.
    pub fn has_trap_on(&self, square: Position) -> bool {
        let found = self.traps.binary_search_by_key(&square, |trap| trap.onto);
        found.is_ok()
    }
}

/// Each square that has keys, with their colours, and each end.
fn keys_and_ends(maze: &Maze) -> (Vec<(Position, PlayerState)>, Vec<Position>) {
    let mut keys = Vec::new();
    let mut ends = Vec::new();
    for (at, _) in maze.piles() {
        let square = maze.square(at);
        let colours = square
            .keys()
            .fold(PlayerState::default(), PlayerState::with_key);
        keys.extend((colours != PlayerState::default()).then_some((at, colours)));
        ends.extend(square.is_end().then_some(at));
    }
    (keys, ends)
}

fn landmarks(keys: &[(Position, PlayerState)], ends: &[Position]) -> Vec<Position> {
    let of_colour = |colour| {
        let places = keys.iter().filter(move |(_, held)| held.holds(colour));
        places.map(|&(at, _)| at).take(MOST_LANDMARKS)
    };
    let keys = Colour::ALL.into_iter().flat_map(of_colour);
    keys.chain(ends.iter().copied().take(MOST_LANDMARKS))
        .collect()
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
            Err(obstacles) => {
                let causes: Vec<_> = obstacles.iter().map(Obstacle::to_string).collect();
                tr!("It cannot be won: {causes}.", causes = causes.join("; "))
            }
        })
    }
}
