//! "Red to win in N", found in the games of two careless players.

use std::ops::RangeInclusive;

use crate::four::engine::Score;
use crate::four::{Column, Engine, Node};
use crate::play::{Cancel, Cancelled, Dice, Seed};

pub(crate) const PUZZLE_LENGTHS: RangeInclusive<usize> = 2..=7;

/// Emptier boards are slow to search, and fuller ones leave little to choose from.
const DISCS: RangeInclusive<usize> = 12..=26;

/// The moves up to a position in which exactly one first move wins for Red in `length`,
/// and none sooner. It depends on the seed and the length alone.
pub(crate) fn puzzle(
    engine: &Engine,
    length: usize,
    seed: Seed,
    cancel: &Cancel,
) -> Result<Vec<Column>, Cancelled> {
    let mut dice = Dice::new(seed, length as u64);
    loop {
        let (mut node, mut moves) = (Node::default(), Vec::new());
        while moves.len() <= *DISCS.end() {
            cancel.check()?;
            let quiet = quiet_moves(&node);
            let is_reds_turn = moves.len() % 2 == 0;
            // A forced block would be no puzzle.
            if is_reds_turn
                && DISCS.contains(&moves.len())
                && quiet.len() > 2
                && is_puzzle(engine, &node, length, cancel)?
            {
                return Ok(moves);
            }
            if quiet.is_empty() {
                break;
            }
            let (column, next) = quiet[dice.roll(quiet.len())];
            moves.push(column);
            node = next;
        }
    }
}

/// The moves after which neither side has won or can win at once.
fn quiet_moves(node: &Node) -> Vec<(Column, Node)> {
    let not_winning = node.moves().filter(|&column| !node.wins_with(column));
    let children = not_winning.filter_map(|column| Some((column, node.child(column)?)));
    children.filter(|(_, child)| !child.can_win_now()).collect()
}

fn is_puzzle(
    engine: &Engine,
    node: &Node,
    length: usize,
    cancel: &Cancel,
) -> Result<bool, Cancelled> {
    let winners =
        |moves| engine.moves_reaching(node, Score::win_within(moves, node.discs()), cancel);
    Ok(winners(length - 1)?.is_empty() && winners(length)?.len() == 1)
}
