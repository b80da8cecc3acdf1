//! A set of directions, in a byte.

use crate::geometry::Direction;

#[derive(Clone, Copy, Default)]
pub(in crate::maze::solver) struct Ways(u8);

impl Ways {
    #[inline]
    pub fn insert_if(&mut self, way: Direction, is_wanted: bool) {
        self.0 |= u8::from(is_wanted) << way as u8;
    }

    #[inline]
    pub fn contains(self, way: Direction) -> bool {
        self.0 & 1 << way as u8 != 0
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// In the order of [`Direction::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Direction> {
        let all = Direction::ALL.into_iter();
        all.filter(move |&way| self.contains(way))
    }
}
