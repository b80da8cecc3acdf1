//! `four review`.

use std::fmt;
use std::io::Write;

use serde::Serialize;

use super::filter::Positions;
use crate::controller::four::verdicts;
use crate::four::{Colour, Column, Engine, KeyMove, Review, Slip, read_position, write_position};
use crate::play::to_the_end;
use crate::terminal::{Failure, Output};

#[derive(Serialize)]
struct Report {
    moves: String,
    slips: Vec<ReportedSlip>,
    key: Option<usize>,
    summary: String,
    /// In an export, it tells the games apart.
    #[serde(skip_serializing_if = "Option::is_none")]
    remark: Option<String>,
}

#[derive(Serialize)]
struct ReportedSlip {
    #[serde(rename = "move")]
    number: usize,
    kind: Slip,
    player: Colour,
    column: Column,
    #[serde(skip)]
    words: String,
}

impl Report {
    fn of(moves: &[Column], remark: Option<String>) -> Self {
        let review = to_the_end(|cancel| Review::whole(Engine::shared(), moves, cancel));
        let slips = review.slips().map(|(made, kind)| ReportedSlip {
            number: made.number,
            kind,
            player: made.mover(),
            column: made.column,
            words: format!(
                "{} {}",
                verdicts::about_move(made),
                verdicts::consequence(made)
            ),
        });
        Self {
            moves: write_position(moves),
            slips: slips.collect(),
            key: match review.key() {
                KeyMove::Is(key) => Some(key.number),
                KeyMove::NoSlips | KeyMove::Unknown => None,
            },
            summary: verdicts::summary(&review),
            remark,
        }
    }

    fn print(&self, is_json: bool, out: &mut Output) -> Result<(), Failure> {
        if is_json {
            out.json(self)?;
        } else {
            write!(out, "{self}")?;
        }
        Ok(out.flush()?)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(remark) = &self.remark {
            writeln!(f, "# {remark}")?;
        }
        writeln!(f, "{}: {}", self.moves, self.summary)?;
        self.slips
            .iter()
            .try_for_each(|slip| writeln!(f, "  {}", slip.words))
    }
}

/// With no moves, it is a filter.
pub(super) fn review(moves: Option<&str>, is_json: bool, out: &mut Output) -> Result<(), Failure> {
    if let Some(moves) = moves {
        return Report::of(&read_position(moves)?.1, None).print(is_json, out);
    }
    let mut lines = Positions::default();
    while let Some(position) = lines.next()? {
        Report::of(&position.moves, lines.remark()).print(is_json, out)?;
    }
    lines.finish()
}
