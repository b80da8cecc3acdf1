//! A maze while it is being read: what to do when lines disagree.

use super::problem::{Warning, WarningCause};
use crate::geometry::{Position, Size};
use crate::maze::edge::Edge;
use crate::maze::layout::Maze;
use crate::maze::square::{Barrier, Element, Item, RawPosition};

/// A maze, and what had to be ignored or assumed to read it.
#[derive(Debug)]
pub(crate) struct Reading {
    pub maze: Maze,
    pub warnings: Vec<Warning>,
}

pub(super) struct MazeBuilder {
    maze: Maze,
    warnings: Vec<Warning>,
    line: usize,
    has_start: bool,
    has_end: bool,
}

impl MazeBuilder {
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

    pub fn add(&mut self, position: RawPosition, element: Element) {
        let (size, position) = (self.maze.size(), position.checked());
        // The south and east borders belong to squares outside the maze.
        if let (Element::Barrier(side, _), Some(at)) = (&element, position)
            && side.of(at).is_border(size)
        {
            return self.warn(WarningCause::OnBorder);
        }
        let Some(at) = position.filter(|&at| size.contains(at)) else {
            return self.warn(WarningCause::Outside(size));
        };
        match element {
            Element::Barrier(side, barrier) => self.add_barrier(side.of(at), barrier),
            Element::Item(item) => self.add_item(at, item),
            Element::Start if self.has_start => self.warn(WarningCause::SecondStart),
            Element::Start => {
                self.maze.set_start(at);
                self.has_start = true;
            }
        }
    }

    /// Every barrier but a wall counts as a door.
    fn add_barrier(&mut self, edge: Edge, barrier: Barrier) {
        match (self.maze.barrier(edge), barrier) {
            (None, _) => self.maze.add_barrier(edge, barrier),
            (Some(Barrier::Wall), Barrier::Wall) => self.warn(WarningCause::WallThere),
            (Some(Barrier::Wall), _) => {
                self.maze.add_barrier(edge, barrier);
                self.warn(WarningCause::DoorReplacesWall);
            }
            (Some(_), _) => self.warn(WarningCause::DoorThere),
        }
    }

    fn add_item(&mut self, at: Position, item: Item) {
        self.has_end |= item == Item::End;
        self.maze.add_item(at, item);
    }

    pub fn finish(mut self) -> Reading {
        if !self.has_start {
            self.warn(WarningCause::NoStart);
        }
        if !self.has_end {
            let Size { rows, cols } = self.maze.size();
            self.add_item(Position::new(rows - 1, cols - 1), Item::End);
            self.warn(WarningCause::NoEnd);
        }
        Reading {
            maze: self.maze,
            warnings: self.warnings,
        }
    }

    fn warn(&mut self, cause: WarningCause) {
        self.warnings.push(cause.on(self.line));
    }
}
