//! A guess at how good a move is, so that the best is searched first.
//!
//! The weights come from a descent on the number of positions searched.

use super::bits::{BOTTOM, EVEN_ROWS, ODD_ROWS, Spaces};
use super::node::Node;
use crate::four::Column;

const THREAT: i32 = 18;
const PLAYABLE_SOON: i32 = 8;
const ON_OWN_ROW: i32 = 8;
const SPOILS_OWN_THREAT: i32 = -24;

/// Mostly the number of lines through each space, with a bonus for even rows and the middle.
/// A row here is a column of the rack, from the bottom up.
#[rustfmt::skip]
const SPACE_WEIGHTS: [[i8; 8]; 8] = [
    [ 4, 10,  8, 12,  6,  8, 0, 0],
    [ 6, 13, 12, 16,  9, 10, 0, 0],
    [10, 18, 19, 23, 14, 14, 0, 0],
    [15, 23, 24, 28, 19, 19, 0, 0],
    [10, 18, 19, 23, 14, 14, 0, 0],
    [ 6, 13, 12, 16,  9, 10, 0, 0],
    [ 4, 10,  8, 12,  6,  8, 0, 0],
    [0; 8],
];

#[inline(always)]
fn index(space: Spaces) -> usize {
    space.trailing_zeros() as usize % 64
}

/// How good a move looks without a search.
pub(crate) fn rate_column(node: &Node, column: Column) -> i32 {
    let space = node.landing(column);
    rate_space(node, space, node.threats_with(space))
}

/// Judges a move by the `threats` that its player would then have.
#[inline(always)]
pub(super) fn rate_space(node: &Node, space: Spaces, threats: Spaces) -> i32 {
    let count = |spaces: Spaces| spaces.count_ones() as i32;
    // A threat right above one of the enemy's is never reached.
    let threats = threats & !(node.enemy_threats << 1);
    let playable = (node.taken | space) + BOTTOM;
    let own_rows = if node.discs % 2 == 0 {
        ODD_ROWS
    } else {
        EVEN_ROWS
    };
    THREAT * count(threats)
        + PLAYABLE_SOON * count(threats & (playable | playable << 1))
        + ON_OWN_ROW * count(threats & own_rows)
        + SPOILS_OWN_THREAT * count(node.own_threats & space << 1)
        + i32::from(SPACE_WEIGHTS.as_flattened()[index(space)])
}

/// The history heuristic: how often each space has lately caused a cutoff for each player,
/// as a running average in 256ths.
pub(super) struct CutoffStats([[i32; 64]; 2]);

impl CutoffStats {
    const BEST: i32 = 8 << 8;

    pub fn new() -> Self {
        Self([[0; 64]; 2])
    }

    #[inline(always)]
    pub fn bonus(&self, node: &Node, space: Spaces) -> i32 {
        self.0[node.discs as usize % 2][index(space)] >> 8
    }

    #[inline(always)]
    pub fn record(&mut self, node: &Node, space: Spaces, was_cutoff: bool) {
        let average = &mut self.0[node.discs as usize % 2][index(space)];
        let result = if was_cutoff { Self::BEST } else { -Self::BEST };
        *average += (result - *average) >> 5;
    }
}
