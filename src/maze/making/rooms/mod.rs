//! Making mazes of rooms.

use std::ops::RangeInclusive;

use super::classic;
use super::level::Level;
use crate::geometry::Size;
use crate::maze::plan::Plan;
use crate::play::Seed;

/// The rows, and the columns, that a level can be dealt with.
pub(super) const SIDES: RangeInclusive<usize> = 6..=20;
pub(super) const LANTERN_SIZE: Size = Size::new(10, 16);

pub(super) fn size_of(_: Level) -> Size {
    Size::new(7, 10)
}

pub(super) fn deal(_: Level, size: Size, seed: Seed) -> Plan {
    classic::deal(size, 3, seed)
}

pub(super) fn deal_for_lantern(seed: Seed) -> Plan {
    classic::deal(LANTERN_SIZE, 3, seed)
}
