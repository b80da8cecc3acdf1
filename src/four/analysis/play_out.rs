//! How a game goes on with the best play by both sides.

use crate::four::{Board, Column, Engine, Node, Space};
use crate::play::{Cancel, Cancelled, Game};

/// The game must not be over.
pub(crate) fn best_line(
    engine: &Engine,
    board: &Board,
    cancel: &Cancel,
) -> Result<Vec<Column>, Cancelled> {
    let first = natural_best_move(engine, board, cancel)?;
    play_out(engine, board, first, cancel)
}

/// `first`, which must be legal, and then the best moves to the end of the game.
pub(crate) fn play_out(
    engine: &Engine,
    board: &Board,
    first: Column,
    cancel: &Cancel,
) -> Result<Vec<Column>, Cancelled> {
    let mut board = board.clone();
    let mut moves = vec![first];
    board.play(first).expect("the first move is legal");
    while !board.is_over() {
        let column = natural_best_move(engine, &board, cancel)?;
        board.play(column).expect("the engine's move is legal");
        moves.push(column);
    }
    Ok(moves)
}

/// Of the moves with the best score, the one that a person would expect.
/// Even with the game lost either way, that is to go on defending.
pub(super) fn natural_best_move(
    engine: &Engine,
    board: &Board,
    cancel: &Cancel,
) -> Result<Column, Cancelled> {
    let rack = board.rack();
    let mover = board.to_move();
    let enemy = mover.other();
    let faces_trap = rack.trap_in_one(enemy).is_some();
    let follow_up = board.last_disc().and_then(|at| Space::of(at).above());
    let bias = |column| match rack.landing(column) {
        Some(space) if rack.is_threat(space, enemy) => 1000,
        Some(space) if faces_trap && rack.with(space, mover).trap_in_one(enemy).is_none() => 500,
        Some(space) if Some(space) == follow_up && !space.is_odd() => 20,
        Some(space) if !rack.threats_made(space, enemy).is_empty() => 15,
        _ => 0,
    };
    engine.best_move(&Node::of(board), bias, cancel)
}
