//! The array of coordinates, and what can be walked and seen in it.

use std::iter;

use super::{Coordinate, Terrain};
use crate::geometry::{Direction, Grid, Position, Size};

/// The buildings and the ways between them, with nobody in them.
pub(crate) type Streets = Grid<Coordinate>;

impl Streets {
    /// Streets with a wall all round but for `start` and `exit`, and with the
    /// inner walls for which `is_wall` holds.
    pub(in crate::bulls) fn new(
        size: Size,
        start: Position,
        exit: Position,
        is_wall: impl Fn(Position) -> bool,
    ) -> Self {
        let terrain = |at| match at {
            _ if at == start => Terrain::Start,
            _ if at == exit => Terrain::Exit,
            _ if size.is_edge(at) || is_wall(at) => Terrain::Wall,
            _ => Terrain::Street,
        };
        Self::from_fn(size, |at| Coordinate::new(at.row, at.col, terrain(at)))
    }

    pub fn start(&self) -> Position {
        self.find_gate(Terrain::Start)
    }

    pub fn exit(&self) -> Position {
        self.find_gate(Terrain::Exit)
    }

    fn find_gate(&self, gate: Terrain) -> Position {
        let square = self.values().find(|square| square.value() == gate);
        square.expect("streets have a start and an exit").position()
    }

    /// In reading order.
    pub fn stray_homes(&self) -> impl Iterator<Item = Position> {
        let homes = self.values().filter(|at| at.value() == Terrain::StrayHome);
        homes.map(Coordinate::position)
    }

    pub fn has_strays(&self) -> bool {
        self.stray_homes().next().is_some()
    }

    pub(in crate::bulls) fn set_terrain(&mut self, at: Position, terrain: Terrain) {
        self[at].set_value(terrain);
    }

    pub fn terrain(&self, at: Position) -> Terrain {
        self[at].value()
    }

    /// The next square that way, unless it is a wall or off the map.
    pub fn step(&self, from: Position, way: Direction) -> Option<Position> {
        let next = self.size().neighbour(from, way)?;
        (self.terrain(next) != Terrain::Wall).then_some(next)
    }

    pub fn open_neighbours(&self, of: Position) -> impl Iterator<Item = Position> {
        Direction::ALL
            .into_iter()
            .filter_map(move |way| self.step(of, way))
    }

    /// The squares straight ahead, up to the first wall.
    pub fn lane(&self, from: Position, way: Direction) -> impl Iterator<Item = Position> {
        iter::successors(self.step(from, way), move |&at| self.step(at, way))
    }

    /// Whether two squares share a row or a column with no wall in the way.
    pub fn in_sight(&self, from: Position, to: Position) -> bool {
        match from.direction_to(to) {
            Some(way) => self.lane(from, way).any(|at| at == to),
            None => from == to,
        }
    }

    pub fn leads_to_exit(&self, from: Position) -> bool {
        self.reachable(from, |_| true)[self.exit()]
    }

    /// Whether he can get from the start to the exit with no stray ever seeing him.
    pub fn has_unseen_route(&self) -> bool {
        let homes = Vec::from_iter(self.stray_homes());
        let exit = self.exit();
        // On the exit he is out before they look.
        let is_safe = |at| at == exit || !homes.iter().any(|&home| self.in_sight(home, at));
        self.reachable(self.start(), is_safe)[exit]
    }

    /// The squares that can be walked to over those that he `may_enter`.
    pub(in crate::bulls) fn reachable(
        &self,
        from: Position,
        may_enter: impl Fn(Position) -> bool,
    ) -> Grid<bool> {
        let mut reached = Grid::filled(self.size(), false);
        reached[from] = true;
        let mut pending = vec![from];
        while let Some(at) = pending.pop() {
            for next in self.open_neighbours(at) {
                if !reached[next] && may_enter(next) {
                    reached[next] = true;
                    pending.push(next);
                }
            }
        }
        reached
    }
}
