//! A maze as plain data that can be changed: what the reader, the generator and the editor make.
//! It prints as a maze file, and a copy of it is cheap.

mod file;
mod floors;
mod pile;
mod tally;

use floors::Floors;
pub(super) use pile::{Pile, Summary};

use super::edge::Edge;
use super::square::{Appearance, Barrier, Element, FloorAppearance, Item};
use crate::geometry::{Grid, Position, Size};
use crate::play::Credits;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    /// Above each square, and on its left. Those on the border stay empty.
    edges: Grid<[Option<Barrier>; 2]>,
    pub start: Position,
    floors: Floors,
    pub credits: Credits,
}

impl Plan {
    /// With no inner walls, no end, and the start at the top left.
    pub fn new(size: Size) -> Self {
        Self {
            edges: Grid::filled(size, [None; 2]),
            start: Position::default(),
            floors: Floors::new(size),
            credits: Credits::default(),
        }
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

    pub fn items(&self, at: Position) -> &Pile {
        self.floors.pile(at)
    }

    /// Those that hold something, in reading order.
    pub(super) fn piles(&self) -> impl Iterator<Item = (Position, &Pile)> {
        self.floors.piles()
    }

    pub(super) fn all_items(&self) -> impl Iterator<Item = (Position, Item)> {
        self.piles()
            .flat_map(|(at, pile)| pile.iter().map(move |item| (at, item)))
    }

    pub(super) fn add(&mut self, at: Position, item: Item) {
        self.floors.add(at, item);
    }

    pub(super) fn change_items(&mut self, at: Position, change: impl FnOnce(&mut Pile)) {
        self.floors.change(at, change);
    }

    pub(super) fn clear(&mut self, at: Position) {
        self.floors.clear(at);
    }

    /// Drops whatever is left outside, except the start.
    pub(super) fn set_size(&mut self, size: Size) {
        let kept = |at| {
            if self.size().contains(at) {
                self.edges[at]
            } else {
                [None; 2]
            }
        };
        self.edges = Grid::from_fn(size, kept);
        self.floors.resize(size);
    }

    /// So that files that mean the same give equal plans.
    pub(super) fn put_in_standard_order(&mut self) {
        let untidy = self
            .piles()
            .filter(|(_, pile)| !pile.is_in_standard_order());
        for at in untidy.map(|(at, _)| at).collect::<Vec<_>>() {
            self.change_items(at, Pile::put_in_standard_order);
        }
    }

    pub fn floor_appearance(&self, at: Position) -> FloorAppearance {
        let items = self.items(at).summary().items();
        items.map(|item| Element::Item(item).appearance()).collect()
    }

    pub fn edge_appearance(&self, edge: Edge) -> Option<Appearance> {
        Some(Element::Barrier(edge.side(), self.barrier(edge)?).appearance())
    }
}
