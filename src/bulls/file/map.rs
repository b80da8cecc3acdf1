//! The map of a street file: one character a square, one row a line.

use std::fmt;

use super::error::{ErrorKind, StreetFileError};
use super::heading;
use crate::bulls::{Limit, Streets, Terrain};
use crate::geometry::{Position, Size};

struct FileRow {
    line: usize,
    squares: Vec<Terrain>,
}

/// `last_line` is the one before these, which an error names if there are none.
pub(super) fn read<'a>(
    lines: impl Iterator<Item = (usize, &'a str)>,
    last_line: usize,
) -> Result<Streets, StreetFileError> {
    let rows = read_rows(lines, last_line)?;
    let size = Size::new(rows.len(), rows[0].squares.len());
    let terrain = |at: Position| rows[at.row].squares[at.col];
    let is_gap = |&at: &Position| size.is_edge(at) && terrain(at) == Terrain::Street;
    if let Some(at) = size.positions().find(is_gap) {
        return Err(ErrorKind::GapInEdge { column: at.col + 1 }.on(rows[at.row].line));
    }
    let start = find_gate(Terrain::Start, &rows, size)?;
    let exit = find_gate(Terrain::Exit, &rows, size)?;
    let mut streets = Streets::new(size, start, exit, |at| terrain(at) == Terrain::Wall);
    let homes = size
        .positions()
        .filter(|&at| terrain(at) == Terrain::StrayHome);
    for (earlier, home) in homes.enumerate() {
        let line = rows[home.row].line;
        let column = home.col + 1;
        if size.is_edge(home) {
            return Err(ErrorKind::StrayOnEdge { column }.on(line));
        }
        if earlier == Limit::MOST_STRAYS {
            return Err(ErrorKind::TooManyStrays { column }.on(line));
        }
        streets.set_terrain(home, Terrain::StrayHome);
    }
    Ok(streets)
}

/// Rows of equal length, within the limits.
fn read_rows<'a>(
    lines: impl Iterator<Item = (usize, &'a str)>,
    last_line: usize,
) -> Result<Vec<FileRow>, StreetFileError> {
    let mut rows: Vec<FileRow> = Vec::new();
    for (line, symbols) in lines {
        if heading::is_setting(symbols) {
            return Err(ErrorKind::LateSetting.on(line));
        }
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
        return Err(ErrorKind::Rows.on(rows.last().map_or(last_line, |row| row.line)));
    }
    Ok(rows)
}

fn find_gate(gate: Terrain, rows: &[FileRow], size: Size) -> Result<Position, StreetFileError> {
    let mut found = None;
    for at in size.positions() {
        if rows[at.row].squares[at.col] != gate {
            continue;
        }
        let line = rows[at.row].line;
        let column = at.col + 1;
        if !size.is_edge(at) || size.is_corner(at) {
            return Err(ErrorKind::Misplaced { gate, column }.on(line));
        }
        if found.replace(at).is_some() {
            return Err(ErrorKind::Second { gate, column }.on(line));
        }
    }
    found.ok_or(ErrorKind::Missing { gate }.on(rows[size.rows - 1].line))
}

/// The map of a street file.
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
