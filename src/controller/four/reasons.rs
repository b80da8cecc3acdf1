//! Why a move is the best, in words.

use super::words::name;
use crate::four::{BestMove, Colour, Line, Prospect, Reason, Space, Trap};
use crate::text::{tr, trn};

pub(super) fn reason(advice: BestMove, mover: Colour) -> String {
    let column = advice.column;
    let player = name(mover);
    let enemy = name(mover.other());
    match advice.reason {
        Reason::Completes(Line::Row) => tr!("Column {column} makes four across.", column),
        Reason::Completes(Line::Column) => tr!("Column {column} makes four in a stack.", column),
        Reason::Completes(Line::Diagonal) => {
            tr!("Column {column} makes four on a diagonal.", column)
        }
        Reason::Blocks(Line::Row) => tr!("Column {column} blocks {enemy}’s row.", column, enemy),
        Reason::Blocks(Line::Column) => {
            tr!("Column {column} blocks {enemy}’s stack.", column, enemy)
        }
        Reason::Blocks(Line::Diagonal) => {
            tr!("Column {column} blocks {enemy}’s diagonal.", column, enemy)
        }
        Reason::SetsTrap(Trap::OpenThree) => tr!(
            "Column {column} makes an open three, and {enemy} can block only one end.",
            column,
            enemy
        ),
        Reason::SetsTrap(Trap::Double) => tr!("Column {column} makes two threats at once.", column),
        Reason::SetsTrap(Trap::Stacked) => tr!(
            "Column {column} makes {enemy} block, and {player} wins on top.",
            column,
            enemy,
            player
        ),
        Reason::LastColumn => tr!("Column {column} is the only one with room.", column),
        Reason::OnlySafeMove => tr!(
            "Column {column} is the only move that does not let {enemy} win on top.",
            column,
            enemy
        ),
        Reason::NoSafeMove => tr!(
            "Column {column} is as good as any: {player} has run out of safe moves.",
            column,
            player
        ),
        Reason::StopsTrap(Trap::OpenThree) => tr!(
            "Column {column} stops {enemy} from making three across with both ends open.",
            column,
            enemy
        ),
        Reason::StopsTrap(Trap::Double) => tr!(
            "Column {column} stops {enemy} from making two threats at once.",
            column,
            enemy
        ),
        Reason::StopsTrap(Trap::Stacked) => tr!(
            "Column {column} stops {enemy} from forcing a block and winning on top.",
            column,
            enemy
        ),
        Reason::TakesCentre => tr!(
            "Column {column} takes the centre, where the most lines of four cross.",
            column
        ),
        Reason::ForcingChain => tr!(
            "Column {column} begins a chain of threats that ends in four.",
            column
        ),
        Reason::UnanswerableThreat(at) if at.is_odd() => tr!(
            "Column {column} makes an odd threat {place} that {enemy} cannot stop.",
            column,
            place = place(at),
            enemy
        ),
        Reason::UnanswerableThreat(at) => tr!(
            "Column {column} makes an even threat {place} that {enemy} cannot stop.",
            column,
            place = place(at),
            enemy
        ),
        Reason::LeadsToTrap(Trap::OpenThree, [left, right]) => tr!(
            "Column {column} leads to three across, open in both columns {left} and {right}.",
            column,
            left,
            right
        ),
        Reason::LeadsToTrap(Trap::Double, [left, right]) => tr!(
            "Column {column} leads to two threats at once, in columns {left} and {right}.",
            column,
            left,
            right
        ),
        Reason::LeadsToTrap(Trap::Stacked, [stack, _]) => tr!(
            "Column {column} leads to two threats in column {stack}, one on top of the other.",
            column,
            stack
        ),
        Reason::RunsEnemyOut(at) => tr!(
            "Column {column} leaves {enemy} to run out of safe moves and lose {place}.",
            column,
            enemy,
            place = place(at)
        ),
        Reason::BuildsFour(Line::Row, at) => tr!(
            "Column {column} builds the row that wins {place}.",
            column,
            place = place(at)
        ),
        Reason::BuildsFour(Line::Column, at) => tr!(
            "Column {column} builds the stack that wins {place}.",
            column,
            place = place(at)
        ),
        Reason::BuildsFour(Line::Diagonal, at) => tr!(
            "Column {column} builds the diagonal that wins {place}.",
            column,
            place = place(at)
        ),
        Reason::FollowsUp => tr!(
            "Column {column} follows up: playing on top of {enemy} takes the even rows.",
            column,
            enemy
        ),
        Reason::Undercuts(at) => tr!(
            "Column {column} spoils {enemy}’s threat {place} with one under it.",
            column,
            enemy,
            place = place(at)
        ),
        Reason::Forces => tr!(
            "Column {column} makes a threat that {enemy} must answer.",
            column,
            enemy
        ),
        Reason::MakesThreat(at) if at.is_odd() => tr!(
            "Column {column} makes an odd threat {place}.",
            column,
            place = place(at)
        ),
        Reason::MakesThreat(at) => tr!(
            "Column {column} makes an even threat {place}.",
            column,
            place = place(at)
        ),
        Reason::PreparesThreat(at) => tr!(
            "Column {column} prepares a threat {place}.",
            column,
            place = place(at)
        ),
        Reason::DeniesThreat(at) => tr!(
            "Column {column} takes the space from which {enemy} could make a threat {place}.",
            column,
            enemy,
            place = place(at)
        ),
        Reason::StaysOutFromUnder(at) => tr!(
            "Column {column} keeps out from under {enemy}’s threat {place}.",
            column,
            enemy,
            place = place(at)
        ),
        Reason::Delays(at) => tr!(
            "Column {column} holds out longest against {enemy}’s threat {place}.",
            column,
            enemy,
            place = place(at)
        ),
        Reason::TakesNeededSpace => match advice.prospect {
            Prospect::WinIn(_) => tr!(
                "Column {column} takes the space that {enemy} needs to save the game.",
                column,
                enemy
            ),
            Prospect::Tie => tr!(
                "Column {column} takes the space that would give {enemy} a won game.",
                column,
                enemy
            ),
            Prospect::LossIn(_) => tr!(
                "Column {column} takes the space that would speed up {enemy}’s win.",
                column,
                enemy
            ),
        },
        Reason::OthersLoseWithin(moves) => trn!(
            "Column {column} avoids a quick loss: after any other, {enemy} wins within {n} move.",
            "Column {column} avoids a quick loss: after any other, {enemy} wins within {n} moves.",
            moves,
            column,
            enemy
        ),
        Reason::OnlyMove => match advice.prospect {
            Prospect::Tie => tr!(
                "Column {column} is the only move that holds the tie.",
                column
            ),
            _ => tr!(
                "Column {column} is the only move that keeps the win.",
                column
            ),
        },
        Reason::Best | Reason::Playable => match (advice.prospect, advice.reason) {
            (Prospect::WinIn(_), Reason::Best) => {
                tr!("Column {column} is the quickest way to win.", column)
            }
            (Prospect::WinIn(_), _) => tr!(
                "Column {column} keeps the win, though there is a quicker way.",
                column
            ),
            (Prospect::Tie, _) => tr!("Column {column} holds the tie.", column),
            (Prospect::LossIn(_), Reason::Best) => {
                tr!("Column {column} holds out longest.", column)
            }
            (Prospect::LossIn(_), _) => tr!(
                "Column {column} loses, and another move holds out longer.",
                column
            ),
        },
    }
}

/// The same for a move that punishes the one before it.
pub(super) fn answer(advice: BestMove, mover: Colour) -> String {
    tr!(
        "{player}’s answer: {reason}",
        player = name(mover),
        reason = reason(advice, mover)
    )
}

/// Rows count from the bottom, as they do for odd and even threats.
fn place(space: Space) -> String {
    tr!(
        "at column {column}, row {row}",
        column = space.column,
        row = space.row
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::four::{Engine, read_position};
    use crate::play::to_the_end;

    #[test]
    fn a_threat_is_named_by_its_column_and_its_row_from_the_bottom() {
        let board = read_position("64656643254553446334255337611").unwrap().0;
        let hint = to_the_end(|cancel| BestMove::find(Engine::shared(), &board, cancel));
        assert_eq!(
            reason(hint, Colour::Black),
            "Column 1 makes an even threat at column 2, row 4 that Red cannot stop."
        );
    }
}
