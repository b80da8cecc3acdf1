//! The piles of a whole maze. Copies share each row and each pile until one of them changes it,
//! so they are quick to make and to compare.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use super::pile::Pile;
use crate::geometry::{Position, Size};
use crate::maze::square::{Item, Token};

static EMPTY: LazyLock<Pile> = LazyLock::new(Pile::default);

/// Most piles are a single token, so those are shared even within a maze.
static SINGLES: LazyLock<Vec<Arc<Pile>>> = LazyLock::new(|| {
    let single = |token: Token| Arc::new(Pile::from_iter([token.into()]));
    enum_iterator::all().map(single).collect()
});

/// For each row, its piles by column. None is empty, so that equal mazes compare equal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Floors(Vec<Arc<BTreeMap<usize, Arc<Pile>>>>);

impl Floors {
    pub fn new(size: Size) -> Self {
        Self((0..size.rows).map(|_| Arc::default()).collect())
    }

    pub fn pile(&self, at: Position) -> &Pile {
        let pile = self.0.get(at.row).and_then(|row| row.get(&at.col));
        pile.map_or(&EMPTY, |pile| pile)
    }

    /// In reading order.
    pub fn piles(&self) -> impl Iterator<Item = (Position, &Pile)> {
        self.0.iter().enumerate().flat_map(|(row, piles)| {
            let piles = piles.iter();
            piles.map(move |(&col, pile)| (Position::new(row, col), &**pile))
        })
    }

    pub fn add(&mut self, at: Position, item: Item) {
        let row = Arc::make_mut(&mut self.0[at.row]);
        if let Some(pile) = row.get_mut(&at.col) {
            return Arc::make_mut(pile).add(item);
        }
        let single = item
            .token()
            .and_then(|token| SINGLES.iter().find(|one| one.holds(token)));
        let own = || Arc::new(Pile::from_iter([item]));
        row.insert(at.col, single.map_or_else(own, Arc::clone));
    }

    pub fn change(&mut self, at: Position, change: impl FnOnce(&mut Pile)) {
        let row = Arc::make_mut(&mut self.0[at.row]);
        let pile = Arc::make_mut(row.entry(at.col).or_default());
        change(pile);
        if pile.is_empty() {
            row.remove(&at.col);
        }
    }

    pub fn clear(&mut self, at: Position) {
        Arc::make_mut(&mut self.0[at.row]).remove(&at.col);
    }

    /// Drops whatever is left outside.
    pub fn resize(&mut self, size: Size) {
        self.0.resize_with(size.rows, Arc::default);
        for row in &mut self.0 {
            if row.range(size.cols..).next().is_some() {
                Arc::make_mut(row).retain(|&col, _| col < size.cols);
            }
        }
    }
}
