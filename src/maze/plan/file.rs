//! Writing a plan as a maze file.

use std::fmt;

use super::Plan;
use crate::geometry::Position;
use crate::maze::square::{Barrier, Element, Token};
use crate::play::Credits;

impl Plan {
    /// With no title or author. Unless it `has_extras`, that is the plain format.
    pub fn bare_file(&self) -> String {
        let credits = Credits::default();
        Self {
            credits,
            ..self.clone()
        }
        .to_string()
    }

    /// Whether it has gates, levers or portcullises, which only Feria reads.
    pub fn has_extras(&self) -> bool {
        let is_plain = |(_, barrier)| matches!(barrier, Barrier::Wall | Barrier::Door(_));
        !self.barriers().all(is_plain) || self.piles().any(|(_, pile)| pile.holds(Token::Lever))
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.credits)?;
        writeln!(f, "{} {}", self.size().rows, self.size().cols)?;
        write_line(f, self.start, Element::Start)?;
        for (at, item) in self.all_items() {
            write_line(f, at, Element::Item(item))?;
        }
        for (edge, barrier) in self.barriers() {
            write_line(f, edge.square(), Element::Barrier(edge.side(), barrier))?;
        }
        Ok(())
    }
}

fn write_line(f: &mut fmt::Formatter<'_>, at: Position, element: Element) -> fmt::Result {
    let line = element.on_plain_square().file_line();
    let Position { row, col } = at;
    match line.after_position {
        Some(rest) => writeln!(f, "{} {row} {col} {rest}", line.code),
        None => writeln!(f, "{} {row} {col}", line.code),
    }
}
