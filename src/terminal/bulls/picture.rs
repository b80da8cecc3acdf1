//! A scene of the streets in characters, two to a square.

use crossterm::style::Color;

use crate::controller::view::{Cell, Scene};
use crate::geometry::Position;
use crate::terminal::output::Palette;
use crate::text::tr;

pub(super) const COLUMNS_A_SQUARE: usize = 2;

/// A square shows the first of these classes that it has.
const SYMBOLS: [(&str, &str, Color); 13] = [
    ("gored", "X ", Color::Magenta),
    ("runner", "R ", Color::Cyan),
    ("resting", "b ", Color::DarkYellow),
    ("roused", "b!", Color::Yellow),
    ("bull", "B ", Color::Red),
    ("hinted", "* ", Color::Green),
    ("exit", "E ", Color::Green),
    ("wall", "██", Color::DarkGrey),
    ("reachable", "x ", Color::DarkRed),
    ("start", "S ", Color::DarkGreen),
    ("remembered", "o ", Color::DarkRed),
    ("doomed", "+ ", Color::Yellow),
    ("watched", "· ", Color::DarkRed),
];

pub(super) fn legend() -> [&'static str; 2] {
    [
        tr!("R you   E exit   B bull   B2 two bulls   b resting stray   b! roused stray"),
        tr!("x within a bull’s reach   · watched   o remembered   * hint   + last way out"),
    ]
}

pub(super) fn lines(scene: &Scene, palette: Palette) -> Vec<String> {
    let size = scene.cells.size();
    let line = |row| {
        let cells = (0..size.cols).map(|col| &scene.cells[Position::new(row, col)]);
        cells.map(|cell| square(cell, palette)).collect()
    };
    (0..size.rows).map(line).collect()
}

fn square(cell: &Cell, palette: Palette) -> String {
    let count = cell.piece_with("herd").map_or("", |herd| &herd.text);
    match SYMBOLS.iter().find(|(class, ..)| cell.has(class)) {
        // How many share the square, where there is room.
        Some(&("bull" | "resting", symbol, colour)) if count.len() == 1 => {
            palette.paint(&symbol.replace(' ', count), colour)
        }
        Some(&(_, symbol, colour)) => palette.paint(symbol, colour),
        None => " ".repeat(COLUMNS_A_SQUARE),
    }
}
