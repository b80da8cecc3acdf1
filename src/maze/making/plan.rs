//! A maze as plain data that can be changed: what generators, pictures and the editor make.
//! It prints as a maze file.

use std::collections::BTreeMap;
use std::fmt;

use crate::geometry::{Grid, Position, Size};
use crate::maze::edge::Edge;
use crate::maze::layout::Maze;
use crate::maze::square::{Appearance, Barrier, Element, FloorAppearance, Item};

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
        for (at, square) in maze.decorated() {
            plan.set_items(at, in_standard_order(square.items().collect()));
        }
        plan
    }

    pub fn to_maze(&self) -> Maze {
        let mut maze = Maze::new(self.size());
        maze.set_start(self.start);
        for (edge, barrier) in self.barriers() {
            maze.add_barrier(edge, barrier);
        }
        for (at, item) in self.all_items() {
            maze.add_item(at, item.clone());
        }
        maze
    }

    pub fn size(&self) -> Size {
        self.edges.size()
    }

    pub fn barrier(&self, edge: Edge) -> Option<Barrier> {
        if edge.is_inside(self.size()) {
            self.edges[edge.square()][edge.side() as usize]
        } else {
            Some(Barrier::Wall)
        }
    }

    /// The border cannot be changed.
    pub fn set_barrier(&mut self, edge: Edge, barrier: Option<Barrier>) {
        if edge.is_inside(self.size()) {
            self.edges[edge.square()][edge.side() as usize] = barrier;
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
        if items.is_empty() {
            self.items.remove(&at);
        } else {
            self.items.insert(at, items);
        }
    }

    pub fn add(&mut self, at: Position, item: Item) {
        self.items.entry(at).or_default().push(item);
    }

    pub fn floor_appearance(&self, at: Position) -> FloorAppearance {
        let items = self.items(at).iter().cloned();
        items.map(|item| Element::Item(item).appearance()).collect()
    }

    pub fn edge_appearance(&self, edge: Edge) -> Option<Appearance> {
        Some(Element::Barrier(edge.side(), self.barrier(edge)?).appearance())
    }
}

/// Messages first, and at most one end, so that files that mean the same give equal plans.
fn in_standard_order(mut items: Vec<Item>) -> Vec<Item> {
    // Whichever comes last is drawn.
    let is_end_drawn = items.iter().rfind(|item| !item.is_message()) == Some(&Item::End);
    if items.contains(&Item::End) {
        items.retain(|item| *item != Item::End);
        items.insert(if is_end_drawn { items.len() } else { 0 }, Item::End);
    }
    items.sort_by_key(|item| !item.is_message());
    items
}

/// The plainest form of the format, which older readers accept too.
impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.size().rows, self.size().cols)?;
        write_line(f, self.start, Element::Start)?;
        for (at, item) in self.all_items() {
            write_line(f, at, Element::Item(item.clone()))?;
        }
        for (edge, barrier) in self.barriers() {
            write_line(f, edge.square(), Element::Barrier(edge.side(), barrier))?;
        }
        Ok(())
    }
}

fn write_line(f: &mut fmt::Formatter<'_>, at: Position, element: Element) -> fmt::Result {
    let (line, Position { row, col }) = (element.on_plain_square().file_line(), at);
    match line.after_position {
        Some(rest) => writeln!(f, "{} {row} {col} {rest}", line.code),
        None => writeln!(f, "{} {row} {col}", line.code),
    }
}
