//! A maze as plain data that can be changed: what generators, pictures and the editor make.
//! It prints as a maze file.

use std::collections::BTreeMap;
use std::fmt;

use super::square::{End, Key, Message};
use super::{Barrier, Colour, Drawn, Edge, Maze};
use crate::geometry::{Grid, Position, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Item {
    Message(String),
    Key(Colour),
    End,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    /// Above each square, and on its left. Those on the border stay empty.
    edges: Grid<[Option<Barrier>; 2]>,
    pub start: Position,
    /// No list is empty, so that equal mazes compare equal.
    items: BTreeMap<Position, Vec<Item>>,
}

impl Plan {
    /// With no inner walls, no end, and the start at the top left.
    pub fn new(size: Size) -> Self {
        Self {
            edges: Grid::filled(size, [None; 2]),
            start: Position::default(),
            items: BTreeMap::new(),
        }
    }

    pub fn of(maze: &Maze) -> Self {
        let mut plan = Self::new(maze.size());
        plan.start = maze.start();
        for edge in Edge::inner(maze.size()) {
            plan.set_barrier(edge, maze.barrier(edge));
        }
        for (at, on) in maze.decorated() {
            let mut items: Vec<_> = on
                .messages
                .into_iter()
                .map(|text| Item::Message(text.into()))
                .collect();
            // Whichever comes last is drawn.
            let is_end_drawn = on.drawn == Some(Drawn::End);
            items.extend((on.is_end && !is_end_drawn).then_some(Item::End));
            items.extend(on.keys.into_iter().map(Item::Key));
            items.extend(is_end_drawn.then_some(Item::End));
            plan.set_items(at, items);
        }
        plan
    }

    pub fn to_maze(&self) -> Maze {
        let mut maze = Maze::new(self.size());
        maze.set_start(self.start);
        for (edge, barrier) in self.barriers() {
            maze.build(edge, barrier);
        }
        for (at, item) in self.all_items() {
            match *item {
                Item::Message(ref text) => maze.decorate(at, |inner| Message {
                    inner,
                    text: text.as_str().into(),
                }),
                Item::Key(colour) => maze.decorate(at, |inner| Key { inner, colour }),
                Item::End => maze.decorate(at, |inner| End { inner }),
            }
        }
        maze
    }

    pub fn size(&self) -> Size {
        self.edges.size()
    }

    pub fn barrier(&self, edge: Edge) -> Option<Barrier> {
        let (square, side) = edge.slot();
        match edge.is_inside(self.size()) {
            true => self.edges[square][side],
            false => Some(Barrier::Wall),
        }
    }

    /// The border cannot be changed.
    pub fn set_barrier(&mut self, edge: Edge, barrier: Option<Barrier>) {
        let (square, side) = edge.slot();
        if edge.is_inside(self.size()) {
            self.edges[square][side] = barrier;
        }
    }

    pub fn barriers(&self) -> impl Iterator<Item = (Edge, Barrier)> {
        Edge::inner(self.size()).filter_map(|edge| Some((edge, self.barrier(edge)?)))
    }

    pub fn items(&self, at: Position) -> &[Item] {
        self.items.get(&at).map_or(&[], Vec::as_slice)
    }

    pub fn all_items(&self) -> impl Iterator<Item = (Position, &Item)> {
        self.items
            .iter()
            .flat_map(|(&at, items)| items.iter().map(move |item| (at, item)))
    }

    pub fn set_items(&mut self, at: Position, items: Vec<Item>) {
        match items.is_empty() {
            true => self.items.remove(&at),
            false => self.items.insert(at, items),
        };
    }

    pub fn add(&mut self, at: Position, item: Item) {
        self.items.entry(at).or_default().push(item);
    }
}

/// The plainest form of the format, which older readers accept too.
impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.size().rows, self.size().cols)?;
        writeln!(f, "S {} {}", self.start.row, self.start.col)?;
        for (Position { row, col }, item) in self.all_items() {
            match item {
                Item::Message(text) => writeln!(f, "M {row} {col} {text}")?,
                Item::Key(colour) => writeln!(f, "K {row} {col} {}", colour.number())?,
                Item::End => writeln!(f, "E {row} {col}")?,
            }
        }
        for (edge, barrier) in self.barriers() {
            let (Position { row, col }, side) = edge.slot();
            let lie = ['H', 'V'][side];
            match barrier {
                Barrier::Wall => writeln!(f, "W{lie} {row} {col}")?,
                Barrier::Door(colour) => writeln!(f, "D{lie} {row} {col} {}", colour.number())?,
            }
        }
        Ok(())
    }
}
