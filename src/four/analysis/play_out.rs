//! How a game goes on with the best play by both sides.

use crate::four::{Board, Column, Engine, Line, Node};
use crate::play::{Cancel, Cancelled, Game};

/// `first`, which must be legal, and then the best moves to the end of the game.
pub(crate) fn play_out(
    engine: &Engine,
    board: &Board,
    first: Column,
    cancel: &Cancel,
) -> Result<Vec<Column>, Cancelled> {
    let (mut board, mut moves) = (board.clone(), vec![first]);
    board.play(first).expect("the first move is legal");
    while !board.is_over() {
        let blocks = |column| Line::completed(&board, board.to_move().other(), column).is_some();
        let bias = |column| if blocks(column) { 1000 } else { 0 };
        let column = engine.best_move(&Node::of(&board), bias, cancel)?;
        board.play(column).expect("the engine's move is legal");
        moves.push(column);
    }
    Ok(moves)
}
