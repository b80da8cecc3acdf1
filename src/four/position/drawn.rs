//! What the symbols of a drawn rack mean: which is an empty space, and which moved first.

use super::BadPosition;
use super::order::find_order;
use super::picture::{BLANKS, BLANKS_OR_DISCS, DISCS, Row};
use crate::four::{Board, Colour, Column};

pub(super) struct DrawnRack {
    pub moves: Vec<Column>,
    /// The symbol that usually moves second is Red here.
    pub has_swapped_colours: bool,
}

pub(super) fn read(rows: Vec<Row>) -> Result<DrawnRack, BadPosition> {
    let mut widths = rows.iter().map(Vec::len);
    let width = widths
        .find(|&width| width != Board::SIZE.cols)
        .unwrap_or(Board::SIZE.cols);
    if (rows.len(), width) != (Board::SIZE.rows, Board::SIZE.cols) {
        return Err(BadPosition::RackSize {
            width,
            height: rows.len(),
        });
    }
    let piles = piles(&rows, blank_symbol(&rows))?;
    let count = |symbol| {
        piles
            .iter()
            .flatten()
            .filter(|&&disc| disc == symbol)
            .count()
    };
    let known = DISCS.chars().chain(BLANKS_OR_DISCS.chars());
    let symbols: Vec<_> = known.filter(|&symbol| count(symbol) > 0).collect();
    let (usual, other) = match symbols[..] {
        [] => (' ', ' '),
        [only] => (only, ' '),
        [usual, other] => (usual, other),
        _ => return Err(BadPosition::ThirdColour),
    };
    let more = count(usual).max(count(other));
    let fewer = count(usual).min(count(other));
    if more > fewer + 1 {
        return Err(BadPosition::Counts { more, fewer });
    }
    let with_first = |first: char| {
        let colour = |&disc: &char| {
            if disc == first {
                Colour::Red
            } else {
                Colour::Black
            }
        };
        let stacks = piles
            .each_ref()
            .map(|pile| pile.iter().map(colour).collect());
        let has_swapped_colours = first != usual;
        find_order(&stacks.into()).map(|moves| DrawnRack {
            moves,
            has_swapped_colours,
        })
    };
    if more == fewer {
        with_first(usual).or_else(|cause| with_first(other).map_err(|_| cause))
    } else {
        with_first(if count(usual) == more { usual } else { other })
    }
}

/// The symbol that is an empty space here, though it is a disc in other drawings.
fn blank_symbol(rows: &[Row]) -> Option<char> {
    let mut spaces = rows.concat();
    if spaces.iter().any(|&symbol| BLANKS.contains(symbol)) {
        return None;
    }
    let count = |symbol, spaces: &[char]| spaces.iter().filter(|&&space| space == symbol).count();
    let candidates: Vec<_> = BLANKS_OR_DISCS
        .chars()
        .filter(|symbol| spaces.contains(symbol))
        .collect();
    let is_even = count(spaces[0], &spaces) * 2 == spaces.len();
    spaces.sort_unstable();
    spaces.dedup();
    if spaces.len() == 2 && is_even {
        // The rack is full.
        return None;
    }
    let candidates = candidates.into_iter();
    let with_nothing_afloat = candidates
        .clone()
        .find(|&blank| piles(rows, Some(blank)).is_ok());
    with_nothing_afloat.or_else(|| candidates.max_by_key(|&symbol| count(symbol, &rows[0])))
}

/// The discs in each column, from the bottom.
fn piles(rows: &[Row], blank: Option<char>) -> Result<[Vec<char>; Board::SIZE.cols], BadPosition> {
    let mut piles: [Vec<char>; Board::SIZE.cols] = Default::default();
    for (height, row) in rows.iter().rev().enumerate() {
        for (column, &symbol) in Column::ALL.into_iter().zip(row) {
            if BLANKS.contains(symbol) || Some(symbol) == blank {
                continue;
            }
            if piles[column.index()].len() < height {
                return Err(BadPosition::Floating(column));
            }
            piles[column.index()].push(symbol);
        }
    }
    Ok(piles)
}
