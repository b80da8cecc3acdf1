//! Finding a legal order of moves that leads to a rack, by taking its discs out again.

use rustc_hash::FxHashSet;

use super::BadPosition;
use crate::four::{Board, Colour, Column, Rack, Space, Stacks};

/// How many discs of each stack are still in the rack.
type Heights = [u8; Board::SIZE.cols];

/// Taking the outer discs first gives a game that begins in the middle, as most do.
const OUTSIDE_IN: [usize; Board::SIZE.cols] = [0, 6, 1, 5, 2, 4, 3];

/// Red must have as many discs as Black, or one more.
pub(crate) fn find_order(stacks: &Stacks) -> Result<Vec<Column>, BadPosition> {
    let heights = Column::ALL.map(|column| stacks.column(column).len() as u8);
    if heights == Heights::default() {
        return Ok(Vec::new());
    }
    // The last disc must be in every line. No line can appear as more discs are taken out.
    let mut last_moves = takebacks(stacks, heights);
    last_moves.retain(|&(_, before)| !has_line(stacks, before));
    if last_moves.is_empty() && has_line(stacks, heights) {
        return Err(BadPosition::EndedSooner);
    }
    let mut dead_ends = FxHashSet::default();
    for (last, before) in last_moves {
        if let Some(mut moves) = moves_to(stacks, before, &mut dead_ends) {
            moves.push(last);
            return Ok(moves);
        }
    }
    Err(BadPosition::NoOrder)
}

/// Remembering the dead ends bounds the search by the 7⁷ sets of heights.
fn moves_to(
    stacks: &Stacks,
    heights: Heights,
    dead_ends: &mut FxHashSet<Heights>,
) -> Option<Vec<Column>> {
    if heights == Heights::default() {
        return Some(Vec::new());
    }
    if dead_ends.contains(&heights) {
        return None;
    }
    for (last, before) in takebacks(stacks, heights) {
        if let Some(mut moves) = moves_to(stacks, before, dead_ends) {
            moves.push(last);
            return Some(moves);
        }
    }
    dead_ends.insert(heights);
    None
}

/// Each column that is topped by the player who moved last, with the heights before that move.
fn takebacks(stacks: &Stacks, heights: Heights) -> Vec<(Column, Heights)> {
    let mover = Colour::to_move_after(heights.iter().sum::<u8>().into()).other();
    let take_back = |index: usize| {
        let mut before = heights;
        before[index] = heights[index].checked_sub(1)?;
        let column = Column::ALL[index];
        (stacks.column(column)[usize::from(before[index])] == mover).then_some((column, before))
    };
    OUTSIDE_IN.into_iter().filter_map(take_back).collect()
}

fn has_line(stacks: &Stacks, heights: Heights) -> bool {
    let mut rack = Rack::default();
    for column in Column::ALL {
        let discs = &stacks.column(column)[..heights[column.index()].into()];
        for (row, &colour) in (1..).zip(discs) {
            let space = Space { column, row };
            if rack.is_threat(space, colour) {
                return true;
            }
            rack = rack.with(space, colour);
        }
    }
    false
}
