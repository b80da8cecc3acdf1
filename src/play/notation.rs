//! Moves written as one character each.

use crate::geometry::Direction;
use crate::text::{printable, tr};

pub(crate) trait Notation: Sized {
    fn from_symbol(symbol: char) -> Option<Self>;

    /// The symbols that are moves, for an error message.
    fn symbols() -> &'static str;
}

impl Notation for Direction {
    fn from_symbol(symbol: char) -> Option<Self> {
        Self::from_letter(symbol)
    }

    fn symbols() -> &'static str {
        tr!("N, E, S or W")
    }
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{}", tr!(
    "move {number} is “{symbol}”, but a move is {symbols}",
    number = self.number, symbol = printable(&self.symbol.to_string()), symbols = self.symbols,
))]
pub(crate) struct UnknownMove {
    number: usize,
    symbol: char,
    symbols: &'static str,
}

/// Reads a list of moves. Spaces and commas between them mean nothing.
pub(crate) fn parse_moves<M: Notation>(text: &str) -> Result<Vec<M>, UnknownMove> {
    let symbols = text
        .chars()
        .filter(|&c| !c.is_whitespace() && !matches!(c, ',' | '\u{feff}'));
    let parse = |(number, symbol)| {
        M::from_symbol(symbol).ok_or(UnknownMove {
            number,
            symbol,
            symbols: M::symbols(),
        })
    };
    (1..).zip(symbols).map(parse).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_spaces_and_commas_do_not_matter() {
        assert_eq!(parse_moves("nE, s\tW"), Ok(Direction::ALL.to_vec()));
    }

    #[test]
    fn an_unknown_move_is_named() {
        let error = parse_moves::<Direction>("n e x").unwrap_err();
        assert_eq!(
            error.to_string(),
            "move 3 is “x”, but a move is N, E, S or W"
        );
    }
}
