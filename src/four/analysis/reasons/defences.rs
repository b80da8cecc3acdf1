//! Every way in which the game can go on after a move: the enemy makes any best reply, and the
//! mover answers each as a hint would.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::four::analysis::play_out::natural_best_move;
use crate::four::{Board, Colour, Column, Engine, Node, Rack, Space};
use crate::play::{Cancel, Cancelled, Game};

/// A claim that takes more positions than this to prove is not made.
const MOST_POSITIONS: usize = 1500;

/// One move of one of those ways.
pub(super) struct Step {
    /// The move that is being explained has 0.
    pub number: usize,
    pub colour: Colour,
    pub space: Space,
    /// The disc before it.
    pub answers: Option<Space>,
    pub before: Rack,
    pub after: Rack,
    pub is_last: bool,
}

impl Step {
    /// `first` is how many discs there were before the move that is being explained.
    pub fn between(before: &Board, after: &Board, first: usize) -> Self {
        Self {
            number: before.discs_played() - first,
            colour: before.to_move(),
            space: Space::of(after.last_disc().expect("a move was made")),
            answers: before.last_disc().map(Space::of),
            before: *before.rack(),
            after: *after.rack(),
            is_last: after.is_over(),
        }
    }
}

pub(super) struct Defences<'a> {
    engine: &'a Engine,
    cancel: &'a Cancel,
    /// Just after the move.
    start: Board,
    /// For each position with the enemy to move, his best replies and the answer to each.
    known: FxHashMap<Rack, Vec<(Column, Option<Column>)>>,
}

impl<'a> Defences<'a> {
    pub fn new(engine: &'a Engine, start: Board, cancel: &'a Cancel) -> Self {
        Self {
            engine,
            cancel,
            start,
            known: FxHashMap::default(),
        }
    }

    /// Whether the claim is true of every later move, up to the one with this number.
    pub fn all(&mut self, last: usize, claim: impl Fn(&Step) -> bool) -> Result<bool, Cancelled> {
        let first = self.start.discs_played() - 1;
        let holds = |before: &Board, after: &Board| claim(&Step::between(before, after, first));
        // Depth first, because an exception near the end is the quickest to find.
        let mut waiting = vec![self.start.clone()];
        let mut seen = FxHashSet::default();
        while let Some(board) = waiting.pop() {
            if board.is_over() || board.discs_played() - first > last || !seen.insert(*board.rack())
            {
                continue;
            }
            if seen.len() > MOST_POSITIONS {
                return Ok(false);
            }
            for (reply, answer) in self.exchanges(&board)? {
                let replied = board.with(reply).expect("the engine's move is legal");
                let answered = answer.and_then(|answer| replied.with(answer));
                if !holds(&board, &replied)
                    || answered.as_ref().is_some_and(|next| !holds(&replied, next))
                {
                    return Ok(false);
                }
                waiting.extend(answered);
            }
        }
        Ok(true)
    }

    fn exchanges(&mut self, board: &Board) -> Result<Vec<(Column, Option<Column>)>, Cancelled> {
        if let Some(known) = self.known.get(board.rack()) {
            return Ok(known.clone());
        }
        let node = Node::of(board);
        let best = self.engine.score(&node, self.cancel)?;
        let mut exchanges = Vec::new();
        for reply in self.engine.moves_reaching(&node, best, self.cancel)? {
            let replied = board.with(reply).filter(|replied| !replied.is_over());
            let answer = replied.map(|board| natural_best_move(self.engine, &board, self.cancel));
            exchanges.push((reply, answer.transpose()?));
        }
        self.known.insert(*board.rack(), exchanges.clone());
        Ok(exchanges)
    }
}
