//! Street files: one character a square, one row a line.

use std::fmt;

use super::{Streets, Terrain};
use crate::bulls::Limit;
use crate::geometry::{Position, Size};
use crate::text::{self, printable, tr};

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{kind}")]
pub(crate) struct StreetFileError {
    pub line: usize,
    kind: ErrorKind,
}

/// Columns count from 1, as an editor shows them.
#[derive(Debug, PartialEq)]
enum ErrorKind {
    Rows,
    Columns,
    Uneven { found: usize, expected: usize },
    UnknownSymbol { symbol: char, column: usize },
    GapInEdge { column: usize },
    Misplaced { gate: Terrain, column: usize },
    Second { gate: Terrain, column: usize },
    Missing { gate: Terrain },
}

impl ErrorKind {
    fn on(self, line: usize) -> StreetFileError {
        StreetFileError { line, kind: self }
    }
}

impl fmt::Display for ErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |gate| match gate {
            Terrain::Start => tr!("start (S)"),
            _ => tr!("exit (E)"),
        };
        f.write_str(&match *self {
            Self::Rows => {
                let Limit { least, most, .. } = Limit::ROWS;
                tr!("streets have {least} to {most} rows", least, most)
            }
            Self::Columns => {
                let Limit { least, most, .. } = Limit::COLS;
                tr!("streets have {least} to {most} columns", least, most)
            }
            Self::Uneven { found, expected } => tr!(
                "this row has a length of {found}, but the first has {expected}",
                found,
                expected,
            ),
            Self::UnknownSymbol { symbol, column } => tr!(
                "column {column} holds “{symbol}”, but a square is W, S, E or a space",
                column,
                symbol = printable(&symbol.escape_debug().to_string()),
            ),
            Self::GapInEdge { column } => {
                tr!("the outer wall has a gap in column {column}", column)
            }
            Self::Misplaced { gate, column } => tr!(
                "the {gate} in column {column} must be on the edge, and not in a corner",
                gate = name(gate),
                column,
            ),
            Self::Second { gate, column } => tr!(
                "there is a second {gate} in column {column}",
                gate = name(gate),
                column,
            ),
            Self::Missing { gate } => tr!("the streets have no {gate}", gate = name(gate)),
        })
    }
}

struct FileRow {
    line: usize,
    squares: Vec<Terrain>,
}

pub(crate) fn read(bytes: &[u8]) -> Result<Streets, StreetFileError> {
    let rows = read_rows(&text::decode(bytes))?;
    let size = Size::new(rows.len(), rows[0].squares.len());
    let terrain = |at: Position| rows[at.row].squares[at.col];
    let is_gap = |&at: &Position| size.is_edge(at) && terrain(at) == Terrain::Street;
    if let Some(at) = size.positions().find(is_gap) {
        return Err(ErrorKind::GapInEdge { column: at.col + 1 }.on(rows[at.row].line));
    }
    let start = find_gate(Terrain::Start, &rows, size)?;
    let exit = find_gate(Terrain::Exit, &rows, size)?;
    Ok(Streets::new(size, start, exit, |at| {
        terrain(at) == Terrain::Wall
    }))
}

/// Rows of equal length, within the limits.
fn read_rows(text: &str) -> Result<Vec<FileRow>, StreetFileError> {
    let mut rows: Vec<FileRow> = Vec::new();
    for (line, symbols) in text::lines(text) {
        if rows.len() == Limit::ROWS.most {
            return Err(ErrorKind::Rows.on(line));
        }
        let parse = |(column, symbol)| {
            Terrain::from_symbol(symbol).ok_or(ErrorKind::UnknownSymbol { symbol, column }.on(line))
        };
        let numbered = (1..).zip(symbols.chars()).take(Limit::COLS.most + 1);
        let squares: Vec<_> = numbered.map(parse).collect::<Result<_, _>>()?;
        let found = symbols.chars().count();
        match rows.first().map(|first| first.squares.len()) {
            None if !Limit::COLS.allows(found) => return Err(ErrorKind::Columns.on(line)),
            Some(expected) if found != expected => {
                return Err(ErrorKind::Uneven { found, expected }.on(line));
            }
            _ => rows.push(FileRow { line, squares }),
        }
    }
    if !Limit::ROWS.allows(rows.len()) {
        return Err(ErrorKind::Rows.on(rows.last().map_or(1, |row| row.line)));
    }
    Ok(rows)
}

fn find_gate(gate: Terrain, rows: &[FileRow], size: Size) -> Result<Position, StreetFileError> {
    let mut found = None;
    for at in size.positions() {
        if rows[at.row].squares[at.col] != gate {
            continue;
        }
        let (line, column) = (rows[at.row].line, at.col + 1);
        if !size.is_edge(at) || size.is_corner(at) {
            return Err(ErrorKind::Misplaced { gate, column }.on(line));
        }
        if found.replace(at).is_some() {
            return Err(ErrorKind::Second { gate, column }.on(line));
        }
    }
    found.ok_or(ErrorKind::Missing { gate }.on(rows[size.rows - 1].line))
}

/// The text of a street file.
impl fmt::Display for Streets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for square in self.values() {
            write!(f, "{}", square.value().symbol())?;
            if square.col() + 1 == self.size().cols {
                writeln!(f)?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const CLEAN: &str = "WWWWW\nS   W\nW W W\nW   E\nWWWWW\n";

    #[test]
    fn files_as_people_save_them_read_like_clean_ones() {
        for saved in [
            CLEAN.replace('\n', "\r\n"),
            CLEAN.replace('\n', "  \r  "),
            CLEAN.replace(' ', "\u{a0}"),
            CLEAN.trim_end().to_lowercase(),
            format!("\u{feff}\n{CLEAN}\n\n"),
        ] {
            assert_eq!(read(saved.as_bytes()).unwrap().to_string(), CLEAN);
        }
    }

    #[test]
    fn every_fault_is_named_with_its_line() {
        let edited = |from, to| CLEAN.replacen(from, to, 1);
        for (text, line, cause) in [
            (String::new(), 1, "5 to 50 rows"),
            ("WWWWW\n".repeat(60), 51, "5 to 50 rows"),
            ("W".repeat(81), 1, "5 to 80 columns"),
            (edited("W W W", "W W"), 3, "length of 3"),
            (edited("W W W", "W # W"), 3, "column 3 holds “#”"),
            (edited("WWWWW", "WW WW"), 1, "gap in column 3"),
            (edited("WWWWW", "SWWWW"), 1, "not in a corner"),
            (edited("W W W", "W E W"), 3, "must be on the edge"),
            (edited("W W W", "S W W"), 3, "second start"),
            (edited("E", "W"), 5, "no exit"),
        ] {
            let error = read(text.as_bytes()).unwrap_err();
            assert!(error.to_string().contains(cause), "{error}");
            assert_eq!(error.line, line, "{error}");
        }
    }

    proptest! {
        #![proptest_config(crate::play::seeded_cases(500))]

        #[test]
        fn a_damaged_file_reads_or_names_a_line(at in 0..CLEAN.len(), byte: u8) {
            let mut bytes = CLEAN.as_bytes().to_vec();
            bytes[at] = byte;
            match read(&bytes) {
                Ok(streets) => prop_assert_eq!(streets.size(), Size::new(5, 5)),
                Err(error) => prop_assert!((1..=6).contains(&error.line)),
            }
        }
    }
}
