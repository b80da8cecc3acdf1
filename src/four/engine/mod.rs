//! A solver that knows the exact score of every position.

mod bits;
mod book;
mod busy;
mod claimeven;
mod node;
mod order;
mod score;
mod search;
mod table;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::sync::{Arc, OnceLock};

pub(crate) use book::{Book, build_book};
use busy::BusyPositions;
pub(crate) use node::Node;
use node::{SPACES, win_with_disc};
pub(crate) use order::rate_column;
pub(crate) use score::{Prospect, Score};
use search::Search;
use table::{Bounds, Table};

use super::Column;
use crate::play::{Cancel, Cancelled, cores};

/// With more discs than this, a search is over before a second thread could start.
const LAST_DISC_FOR_THREADS: i32 = 20;

/// Wins and losses within this many moves are looked for first, because those searches are shallow.
const SHORT_GAMES: [i32; 3] = [2, 4, 6];

/// Any number of threads can ask at once. No position that they ask about may be won already.
pub(crate) struct Engine {
    book: Book,
    threads: usize,
    table: Arc<OnceLock<Table>>,
}

impl Engine {
    /// The 64 MiB table is set aside only when the first search begins.
    pub fn new(book: Book, threads: usize) -> Self {
        let table = Arc::default();
        Self {
            book,
            threads,
            table,
        }
    }

    /// The one that plays and coaches, with the book and every core.
    pub fn shared() -> &'static Self {
        static SHARED: OnceLock<Engine> = OnceLock::new();
        SHARED.get_or_init(|| Self::new(Book::built_in(), cores()))
    }

    /// With the same table. For many shallow searches, which threads would only slow down.
    pub fn on_one_thread(&self) -> Self {
        Self {
            book: self.book.clone(),
            threads: 1,
            table: self.table.clone(),
        }
    }

    pub fn score(&self, node: &Node, cancel: &Cancel) -> Result<Score, Cancelled> {
        match self.known_score(node) {
            Some(score) => Ok(score),
            None => self.run_search(node, cancel, |search| exact_score(search, node)),
        }
    }

    /// The score that the side to move is left with after this move, unless the column is full.
    pub fn score_of_move(
        &self,
        node: &Node,
        column: Column,
        cancel: &Cancel,
    ) -> Result<Option<Score>, Cancelled> {
        if node.wins_with(column) {
            return Ok(self.known_score(node));
        }
        let score = |child| self.score(&child, cancel).map(|score| -score);
        node.child(column).map(score).transpose()
    }

    /// Whether a move scores `goal` or more, which is quicker to learn than its score.
    pub fn move_reaches(
        &self,
        node: &Node,
        column: Column,
        goal: Score,
        cancel: &Cancel,
    ) -> Result<bool, Cancelled> {
        if let Some(score) = self.known_score_of_move(node, column) {
            return Ok(score >= goal);
        }
        let Some(child) = node.child(column) else {
            return Ok(false);
        };
        let bound = self.run_search(&child, cancel, |search| search.bound(&child, 1 - goal.0))?;
        Ok(-bound >= goal.0)
    }

    /// All the moves that score `goal` or more.
    pub fn moves_reaching(
        &self,
        node: &Node,
        goal: Score,
        cancel: &Cancel,
    ) -> Result<Vec<Column>, Cancelled> {
        let mut found = Vec::new();
        for column in node.moves() {
            if self.move_reaches(node, column, goal, cancel)? {
                found.push(column);
            }
        }
        Ok(found)
    }

    /// A move with the best score. `bias` sways the choice among equals: a point of it
    /// is worth about one more line through the space. The rack must not be full.
    pub fn best_move(
        &self,
        node: &Node,
        mut bias: impl FnMut(Column) -> i32,
        cancel: &Cancel,
    ) -> Result<Column, Cancelled> {
        let mut moves = self.known_best_moves(node);
        if moves.is_empty() {
            moves = node.moves().collect();
        }
        moves.sort_by_cached_key(|&column| Reverse(rate_column(node, column) + bias(column)));
        let (&last, others) = moves.split_last().expect("the rack is not full");
        // With one move that does not lose at once, there is nothing to search for.
        if let Some(only) = node.only_safe_move() {
            return Ok(only);
        }
        let best = self.score(node, cancel)?;
        for &column in others {
            if self.move_reaches(node, column, best, cancel)? {
                return Ok(column);
            }
        }
        Ok(last)
    }

    /// The score, if it takes no search.
    fn known_score(&self, node: &Node) -> Option<Score> {
        if node.can_win_now() {
            Some(Score(win_with_disc(node.discs + 1)))
        } else if node.discs == SPACES {
            Some(Score(0))
        } else {
            self.book.get(node)
        }
    }

    fn known_score_of_move(&self, node: &Node, column: Column) -> Option<Score> {
        if node.wins_with(column) {
            self.known_score(node)
        } else {
            self.known_score(&node.child(column)?).map(|score| -score)
        }
    }

    fn known_best_moves(&self, node: &Node) -> Vec<Column> {
        let best = self.known_score(node);
        let is_best =
            |&column: &Column| best.is_some() && self.known_score_of_move(node, column) == best;
        node.moves().filter(is_best).collect()
    }

    /// Has every thread ask the same question. They share out the work as they go.
    fn run_search<T: Send>(
        &self,
        node: &Node,
        cancel: &Cancel,
        ask: impl Fn(&mut Search) -> T + Sync,
    ) -> T {
        let table = self.table.get_or_init(Table::new);
        if self.threads == 1 || node.discs > LAST_DISC_FOR_THREADS {
            return ask(&mut Search::new(table, None, cancel));
        }
        let busy = BusyPositions::new();
        let work = || ask(&mut Search::new(table, Some(&busy), cancel));
        std::thread::scope(|scope| {
            for _ in 1..self.threads {
                // With no thread to be had, the others do its share.
                let _ = std::thread::Builder::new().spawn_scoped(scope, work);
            }
            work()
        })
    }
}

/// Finds the exact score by asking for bounds: first for short games, then outwards from a tie.
fn exact_score(search: &mut Search, node: &Node) -> Result<Score, Cancelled> {
    let best = win_with_disc(node.discs + 3);
    let worst = -win_with_disc(node.discs + 2);
    let mut known = Bounds {
        lower: worst,
        upper: best,
    };
    let short_games = SHORT_GAMES
        .into_iter()
        .flat_map(|moves| [best + 1 - moves, worst + 1 + moves]);
    let mut probes = short_games.filter(|goal| !(-1..=2).contains(goal));
    while known.lower < known.upper {
        let probe = probes.find(|&goal| known.settle(goal).is_none());
        let goal = probe.unwrap_or(1.clamp(known.lower + 1, known.upper));
        match search.bound(node, goal)? {
            bound if bound >= goal => known.lower = bound,
            bound => known.upper = bound,
        }
    }
    Ok(Score(known.lower))
}
