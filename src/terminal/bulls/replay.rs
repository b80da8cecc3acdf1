//! `bulls replay`.

use std::io::{self, Write};

use crossterm::style::Color;
use serde::Serialize;

use crate::bulls::{Move, Outcome, Run, Terrain};
use crate::geometry::Position;
use crate::play::{Game, History};
use crate::terminal::Output;
use crate::text::{tr, trn};

pub(super) fn report(
    start: Run,
    moves: Vec<Move>,
    as_json: bool,
    out: &mut Output,
) -> io::Result<()> {
    let (end, turns) = replay(start, moves);
    if as_json {
        let outcome = end.outcome();
        out.json(&ReplayReport { outcome, turns })
    } else {
        show(&end, out)
    }
}

#[derive(Serialize)]
struct ReplayReport {
    outcome: Outcome,
    turns: Vec<Turn>,
}

#[derive(Serialize)]
struct Turn {
    runner: [usize; 2],
    bulls: Vec<Vec<[usize; 2]>>,
}

impl Turn {
    fn last_of(run: &Run) -> Self {
        let pair = |at: &Position| [at.row, at.col];
        let steps = |trail: &Vec<Position>| trail.iter().skip(1).map(pair).collect();
        Self {
            runner: pair(&run.map().runner()),
            bulls: run.trails().iter().map(steps).collect(),
        }
    }
}

fn replay(start: Run, moves: Vec<Move>) -> (Run, Vec<Turn>) {
    let mut history = History::new(start);
    let mut turns = Vec::new();
    for (number, next) in (1..).zip(moves) {
        match history.play(next) {
            Ok(()) => turns.push(Turn::last_of(history.game())),
            Err(cause) => log::warn!("{}", tr!("move {number}: {cause}", number, cause)),
        }
        if history.game().is_over() {
            break;
        }
    }
    (history.game().clone(), turns)
}

fn show(run: &Run, out: &mut Output) -> io::Result<()> {
    let map = run.map();
    for square in map.coordinates() {
        let at = square.position();
        let symbol = match (at == map.runner(), map.bulls_on(at) > 0) {
            (true, true) => out.palette.paint("X", Color::Magenta),
            (true, false) => out.palette.paint("R", Color::Cyan),
            (false, true) => out.palette.paint("B", Color::Red),
            // Its stray has left.
            _ if square.value() == Terrain::StrayHome => " ".into(),
            (false, false) => square.value().symbol().to_string(),
        };
        let is_last = square.col() + 1 == map.streets().size().cols;
        write!(out, "{symbol}{}", if is_last { "\n" } else { "" })?;
    }
    writeln!(out, "{}", tr!("R is the runner, B a bull, X both."))?;
    let turns = run.turns();
    let result = match run.outcome() {
        Outcome::Running => trn!(
            "Still running after {n} move.",
            "Still running after {n} moves.",
            turns
        ),
        Outcome::Escaped => trn!(
            "The runner escaped in {n} move.",
            "The runner escaped in {n} moves.",
            turns
        ),
        Outcome::Gored => trn!(
            "The runner was gored after {n} move.",
            "The runner was gored after {n} moves.",
            turns
        ),
    };
    writeln!(out, "{result}")
}
