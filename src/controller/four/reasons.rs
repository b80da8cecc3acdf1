//! Why a move is the best, in words.

use super::status::name;
use crate::four::{BestMove, Colour, Line, Prospect, Reason};
use crate::text::tr;

pub(super) fn reason(advice: BestMove, mover: Colour) -> String {
    let (column, enemy) = (advice.column, name(mover.other()));
    match (advice.reason, advice.prospect) {
        (Reason::Completes(Line::Row), _) => tr!("Column {column} makes four across.", column),
        (Reason::Completes(Line::Column), _) => {
            tr!("Column {column} makes four in a stack.", column)
        }
        (Reason::Completes(Line::Diagonal), _) => {
            tr!("Column {column} makes four on a diagonal.", column)
        }
        (Reason::Blocks(Line::Row), _) => {
            tr!("Column {column} blocks {enemy}’s row.", column, enemy)
        }
        (Reason::Blocks(Line::Column), _) => {
            tr!("Column {column} blocks {enemy}’s stack.", column, enemy)
        }
        (Reason::Blocks(Line::Diagonal), _) => {
            tr!("Column {column} blocks {enemy}’s diagonal.", column, enemy)
        }
        (Reason::TwoThreats, _) => tr!("Column {column} makes two threats at once.", column),
        (Reason::StackedThreats, _) => tr!(
            "Column {column} makes {enemy} block, and you win on top.",
            column,
            enemy
        ),
        (Reason::OnlyMove, Prospect::Tie) => tr!(
            "Column {column} is the only move that holds the tie.",
            column
        ),
        (Reason::OnlyMove, _) => tr!(
            "Column {column} is the only move that keeps the win.",
            column
        ),
        (Reason::Forces, _) => tr!(
            "Column {column} makes a threat that {enemy} must answer.",
            column,
            enemy
        ),
        (Reason::Best, Prospect::WinIn(_)) => {
            tr!("Column {column} is the quickest way to win.", column)
        }
        (Reason::Best, Prospect::Tie) => tr!("Column {column} holds the tie.", column),
        (Reason::Best, Prospect::LossIn(_)) => tr!("Column {column} holds out longest.", column),
    }
}
