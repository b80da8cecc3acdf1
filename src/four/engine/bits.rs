//! Sets of spaces as bits: a byte for each column, with the bottom row in its lowest bit.
//!
//! The two spare bits of each byte keep lines from wrapping round an edge.

pub(super) type Spaces = u64;

pub(super) const BOTTOM: Spaces = 0x01_01_01_01_01_01_01;
pub(super) const RACK: Spaces = BOTTOM * 0b11_1111;
/// The first, third and fifth rows, which fall to Red when the rack fills in pairs.
pub(super) const ODD_ROWS: Spaces = BOTTOM * 0b01_0101;
pub(super) const EVEN_ROWS: Spaces = BOTTOM * 0b10_1010;

/// The shifts that step along a row and along each diagonal.
const SIDEWAYS: [u32; 3] = [8, 7, 9];

#[inline(always)]
pub(super) const fn column(index: usize) -> Spaces {
    0b11_1111 << (8 * index)
}

/// Where one more disc would make four. Mask it with the free spaces.
#[inline(always)]
pub(super) fn completing(discs: Spaces) -> Spaces {
    let mut found = (discs << 1) & (discs << 2) & (discs << 3);
    for step in SIDEWAYS {
        let behind = discs << step;
        let ahead = discs >> step;
        found |= behind & (discs << (2 * step)) & ((discs << (3 * step)) | ahead);
        found |= ahead & (discs >> (2 * step)) & ((discs >> (3 * step)) | behind);
    }
    found
}

/// The first space of each line of four.
#[inline(always)]
pub(super) fn lines(discs: Spaces) -> Spaces {
    let mut starts = 0;
    for step in [1, 8, 7, 9] {
        let pairs = discs & (discs >> step);
        starts |= pairs & (pairs >> (2 * step));
    }
    starts
}

/// The whole of each column that holds one of these spaces.
#[inline(always)]
pub(super) fn columns_of(spaces: Spaces) -> Spaces {
    let carried = (spaces + RACK) & (BOTTOM << 6);
    carried - (carried >> 6)
}

/// In each column, everything higher than the lowest of these spaces.
#[inline(always)]
pub(super) fn above(spaces: Spaces) -> Spaces {
    let capped = spaces | (BOTTOM << 6);
    RACK & !(capped ^ (capped - BOTTOM))
}

#[inline(always)]
pub(super) fn lowest(spaces: Spaces) -> Spaces {
    spaces & spaces.wrapping_neg()
}

#[inline(always)]
pub(super) fn each(mut spaces: Spaces) -> impl Iterator<Item = Spaces> {
    std::iter::from_fn(move || {
        let space = lowest(spaces);
        spaces ^= space;
        (space != 0).then_some(space)
    })
}

#[inline(always)]
pub(super) fn column_of(space: Spaces) -> usize {
    space.trailing_zeros() as usize / 8 % 8
}

#[inline(always)]
pub(super) fn mirrored(spaces: Spaces) -> Spaces {
    spaces.swap_bytes() >> 8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn column_arithmetic_stays_in_its_column() {
        let spaces = 0b10_0000 | (0b00_1010 << 16);
        assert_eq!(columns_of(spaces), column(0) | column(2));
        assert_eq!(above(spaces), 0b11_1100 << 16);
        assert_eq!(mirrored(column(1)), column(5));
    }
}
