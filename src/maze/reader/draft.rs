//! A maze while it is being read: what to do when lines disagree.

use super::Reading;
use super::fields::Place;
use super::problem::{Oddity, Warning};
use crate::geometry::{Position, Size};
use crate::maze::layout::Built;
use crate::maze::square::{End, Square};
use crate::maze::{Barrier, Edge, Maze};

pub(super) struct Draft {
    maze: Maze,
    warnings: Vec<Warning>,
    line: usize,
    has_start: bool,
    has_end: bool,
}

impl Draft {
    pub fn new(size: Size, line: usize) -> Self {
        Self {
            maze: Maze::new(size),
            warnings: Vec::new(),
            line,
            has_start: false,
            has_end: false,
        }
    }

    pub fn move_to_line(&mut self, line: usize) {
        self.line = line;
    }

    pub fn add_start(&mut self, place: Place) {
        match self.inside(place) {
            Some(_) if self.has_start => self.warn(Oddity::SecondStart),
            Some(square) => {
                self.maze.set_start(square);
                self.has_start = true;
            }
            None => {}
        }
    }

    pub fn add_end(&mut self, place: Place) {
        if let Some(square) = self.inside(place) {
            self.maze.decorate(square, |inner| End { inner });
            self.has_end = true;
        }
    }

    pub fn decorate<S: Square + 'static>(
        &mut self,
        place: Place,
        decorator: impl FnOnce(Box<dyn Square>) -> S,
    ) {
        if let Some(square) = self.inside(place) {
            self.maze.decorate(square, decorator);
        }
    }

    pub fn add_barrier(&mut self, edge_of: fn(Position) -> Edge, place: Place, barrier: Barrier) {
        let on_border = |square| self.maze.is_border(edge_of(square));
        if place.position().is_some_and(on_border) {
            return self.warn(Oddity::OnBorder);
        }
        let Some(edge) = self.inside(place).map(edge_of) else {
            return;
        };
        match (self.maze.built(edge), barrier) {
            (Built::Nothing, _) => self.maze.build(edge, barrier),
            (Built::Wall, Barrier::Door(_)) => {
                self.maze.build(edge, barrier);
                self.warn(Oddity::DoorReplacesWall);
            }
            (Built::Wall, Barrier::Wall) => self.warn(Oddity::WallThere),
            (Built::Door, _) => self.warn(Oddity::DoorThere),
        }
    }

    pub fn finish(mut self) -> Reading {
        if !self.has_start {
            self.warn(Oddity::NoStart);
        }
        if !self.has_end {
            let Size { rows, cols } = self.maze.size();
            let corner = Position::new(rows - 1, cols - 1);
            self.maze.decorate(corner, |inner| End { inner });
            self.warn(Oddity::NoEnd);
        }
        Reading {
            maze: self.maze,
            warnings: self.warnings,
        }
    }

    /// The square at a place, or a warning that there is none.
    fn inside(&mut self, place: Place) -> Option<Position> {
        let size = self.maze.size();
        let square = place.position().filter(|&at| size.contains(at));
        if square.is_none() {
            self.warn(Oddity::Outside(size));
        }
        square
    }

    fn warn(&mut self, oddity: Oddity) {
        self.warnings.push(oddity.on(self.line));
    }
}
