//! Where a player can get to, and from where they can still win.

use super::flat::{FlatMaze, Node, StateSet, Zones};
use super::flood::Flood;
use crate::geometry::{Direction, Grid, Position};
use crate::maze::game::MazeGame;
use crate::maze::player::PlayerState;
use crate::play::{Cancel, Cancelled};

/// A step that can take a player who could still win to where they cannot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct StrandingStep {
    pub onto: Position,
    pub way: Direction,
}

/// For each zone, the states in which a player there can win.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Winnable {
    zones: Grid<u32>,
    states: Vec<StateSet>,
    relevant: PlayerState,
}

impl Winnable {
    pub fn includes(&self, game: &MazeGame) -> bool {
        let player = game.player();
        let zone = self.zones[player.position()] as usize;
        self.states[zone].contains(player.state() & self.relevant)
    }
}

/// For each zone, the states that a player can have there.
pub(super) struct Reached<'a> {
    maze: &'a FlatMaze,
    zones: Zones,
    states: Vec<StateSet>,
}

impl<'a> Reached<'a> {
    pub fn new(start: Node, maze: &'a FlatMaze, cancel: &Cancel) -> Result<Self, Cancelled> {
        let zones = Zones::of(maze);
        let leaving = zones.crossings(maze, |crossing| crossing.from);
        let mut flood = Flood::new(zones.count);
        flood.add(zones.around(start.square), StateSet::of(start.state), false);
        let states = flood.run(cancel, |flood, zone, states| {
            for &crossing in leaving.of(zone) {
                let to = crossing.to;
                let after = maze.after(crossing, states);
                flood.add(zones.around(to), after, maze.changes_state(to));
            }
        })?;
        Ok(Self {
            maze,
            zones,
            states,
        })
    }

    fn zone_of(&self, at: Position) -> usize {
        self.zones.around(self.maze.offset(at) as u32)
    }

    pub fn includes(&self, at: Position) -> bool {
        !self.states[self.zone_of(at)].is_empty()
    }

    /// Works back from the ends. The steps are in the reading order of the squares that they lead onto.
    pub fn stranding(
        &self,
        ends: &[Position],
        cancel: &Cancel,
    ) -> Result<(Vec<StrandingStep>, Winnable), Cancelled> {
        let maze = self.maze;
        let zones = &self.zones;
        let entering = zones.crossings(maze, |crossing| crossing.to);
        let mut flood = Flood::new(zones.count);
        for zone in ends.iter().map(|&end| self.zone_of(end)) {
            flood.add(zone, self.states[zone], false);
        }
        let safe = flood.run(cancel, |flood, zone, states| {
            for &crossing in entering.of(zone) {
                let from = zones.around(crossing.from);
                let before = maze.before(crossing, states) & self.states[from];
                flood.add(from, before, maze.changes_state(crossing.from));
            }
        })?;
        let mut steps = Vec::new();
        for &crossing in entering.all() {
            let after = maze.after(crossing, safe[zones.around(crossing.from)]);
            if !(after & !safe[zones.around(crossing.to)]).is_empty() {
                let onto = maze.position(crossing.to);
                let way = crossing.way;
                steps.push(StrandingStep { onto, way });
            }
        }
        steps.sort_unstable_by_key(|step| (step.onto, step.way as u8));
        let winnable = Winnable {
            zones: Grid::from_fn(maze.size(), |at| zones.numbers[maze.offset(at)]),
            states: safe,
            relevant: maze.relevant(),
        };
        Ok((steps, winnable))
    }
}
