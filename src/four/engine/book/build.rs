//! Making the opening book. Whatever a book holds already is not solved again.

use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::four::Column;
use crate::four::engine::{Book, Engine, Node, Score};
use crate::play::{Cancel, Cancelled, to_the_end};

/// The book has every position with up to this many discs.
const ALL_UP_TO: i32 = 8;
/// Up to this many, it has those that the perfect player can meet, with a reply to each.
const REPLIES_UP_TO: i32 = 11;
/// The positions to solve between two reports.
const BATCH: usize = 200;

/// Completes a book. After each batch, `report` gets the book so far, and how many
/// positions of the current stage are done and in all. An error from it stops the work.
pub(crate) fn build_book<E>(
    book: Book,
    threads: usize,
    mut report: impl FnMut(&Book, usize, usize) -> Result<(), E>,
) -> Result<(), E> {
    let mut engine = Engine::new(book, 1);
    let mut stage = |engine: &mut Engine, nodes: &[Node], task: Task| {
        for (index, batch) in nodes.chunks(BATCH).enumerate() {
            let scores = in_parallel(engine, batch, threads, task);
            engine.book.add(scores);
            report(&engine.book, index * BATCH + batch.len(), nodes.len())?;
        }
        Ok(())
    };

    let early = positions(ALL_UP_TO, |_| Column::ALL.to_vec());
    for discs in (0..=ALL_UP_TO).rev() {
        let is_missing = |node: &&Node| node.discs == discs && engine.known_score(node).is_none();
        let missing: Vec<_> = early.iter().filter(is_missing).copied().collect();
        let task: Task = if discs == ALL_UP_TO {
            by_search
        } else {
            by_minimax
        };
        stage(&mut engine, &missing, task)?;
    }
    // Each new reply leads to more positions that can be met.
    loop {
        let missing = without_reply(&engine);
        if missing.is_empty() {
            return Ok(());
        }
        stage(&mut engine, &missing, with_reply)?;
    }
}

/// The positions that `moves` leads to, without mirror images. They come depth first,
/// so that neighbours are alike and find the table warm.
fn positions(most_discs: i32, moves: impl Fn(&Node) -> Vec<Column>) -> Vec<Node> {
    let mut found = Vec::new();
    let mut seen = HashSet::new();
    let mut waiting = vec![Node::default()];
    while let Some(node) = waiting.pop() {
        if !seen.insert(node.key()) {
            continue;
        }
        found.push(node);
        if node.discs < most_discs {
            let not_winning = moves(&node)
                .into_iter()
                .filter(|&column| !node.wins_with(column));
            waiting.extend(not_winning.filter_map(|column| node.child(column)));
        }
    }
    found
}

/// The positions that the perfect player can meet, with either colour, and cannot yet answer.
pub(in crate::four::engine) fn without_reply(engine: &Engine) -> Vec<Node> {
    let of_colour = |parity| {
        let is_its_turn = move |node: &Node| node.discs % 2 == parity;
        let met = positions(REPLIES_UP_TO, |node| {
            if is_its_turn(node) {
                engine.known_best_moves(node)
            } else {
                Column::ALL.to_vec()
            }
        });
        met.into_iter()
            .filter(move |node| is_its_turn(node) && engine.known_best_moves(node).is_empty())
    };
    of_colour(0).chain(of_colour(1)).collect()
}

type Task = fn(&Engine, &Node, &Cancel) -> Result<Vec<(Node, Score)>, Cancelled>;

fn by_search(
    engine: &Engine,
    node: &Node,
    cancel: &Cancel,
) -> Result<Vec<(Node, Score)>, Cancelled> {
    Ok(vec![(*node, engine.score(node, cancel)?)])
}

fn by_minimax(
    engine: &Engine,
    node: &Node,
    cancel: &Cancel,
) -> Result<Vec<(Node, Score)>, Cancelled> {
    let mut best = None;
    for column in Column::ALL {
        best = best.max(engine.score_of_move(node, column, cancel)?);
    }
    Ok(best.map(|score| (*node, score)).into_iter().collect())
}

fn with_reply(
    engine: &Engine,
    node: &Node,
    cancel: &Cancel,
) -> Result<Vec<(Node, Score)>, Cancelled> {
    let score = engine.score(node, cancel)?;
    let reply = engine.best_move(node, |_| 0, cancel)?;
    let child = node.child(reply).map(|child| (child, -score));
    Ok(child.into_iter().chain([(*node, score)]).collect())
}

fn in_parallel(engine: &Engine, nodes: &[Node], threads: usize, task: Task) -> Vec<(Node, Score)> {
    let next = AtomicUsize::new(0);
    let work = || {
        let mine = std::iter::from_fn(|| nodes.get(next.fetch_add(1, Ordering::Relaxed)));
        let scores = mine.flat_map(|node| to_the_end(|cancel| task(engine, node, cancel)));
        scores.collect::<Vec<_>>()
    };
    std::thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
        let joined = workers
            .into_iter()
            .map(|worker| worker.join().expect("a search panicked"));
        joined.flatten().collect()
    })
}
