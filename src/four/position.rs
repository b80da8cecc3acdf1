//! A position written as its columns in order of play: `4453`.

use super::board::Refusal;
use super::{Board, Column};
use crate::play::{Game, UnknownMove, parse_moves};
use crate::text::tr;

#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum BadPosition {
    #[error(transparent)]
    Unknown(#[from] UnknownMove),
    #[error("{}", tr!("move {number} is in column {column}, which is full", number, column))]
    Full { number: usize, column: Column },
    #[error("{}", tr!("move {number} comes after the end of the game", number))]
    Late { number: usize },
}

/// The board and the moves that lead to it. The empty board is `-`.
pub(crate) fn read_position(text: &str) -> Result<(Board, Vec<Column>), BadPosition> {
    let moves = parse_moves(if text.trim() == "-" { "" } else { text })?;
    let mut board = Board::default();
    for (number, &column) in (1..).zip(&moves) {
        board.play(column).map_err(|refusal| match refusal {
            Refusal::Full(column) => BadPosition::Full { number, column },
            Refusal::Over => BadPosition::Late { number },
        })?;
    }
    Ok((board, moves))
}

pub(crate) fn write_position(moves: &[Column]) -> String {
    match moves {
        [] => "-".to_owned(),
        _ => moves.iter().map(Column::to_string).collect(),
    }
}
