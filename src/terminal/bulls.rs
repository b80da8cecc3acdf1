//! `feria-cli bulls`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Subcommand;
use crossterm::style::Color;
use serde::Serialize;

use super::{Failure, Output};
use crate::bulls::{self, Move, Outcome, Run};
use crate::geometry::Position;
use crate::play::{Game, History, Seed, parse_moves};
use crate::program::{RunOptions, SizeOptions};
use crate::store;
use crate::text::{tr, trn};

#[derive(Subcommand)]
pub(super) enum Command {
    #[command(about = tr!("Print a street file with a way through"))]
    Generate {
        #[command(flatten)]
        run: RunOptions,
        #[command(flatten)]
        size: SizeOptions,
    },
    #[command(about = tr!("Play moves on a street file and say what happens"))]
    Replay {
        #[arg(help = tr!("A street file, or - for standard input"))]
        map: PathBuf,
        #[command(flatten)]
        run: RunOptions,
        #[arg(long, help = tr!("N, E, S and W, and a full stop to wait"))]
        moves: String,
        #[arg(long, help = tr!("Print JSON"))]
        json: bool,
    },
}

impl Command {
    pub fn run(self, out: &mut Output) -> Result<(), Failure> {
        match self {
            Self::Generate { run, size } => {
                let seed = run.seed.unwrap_or_else(announce_fresh_seed);
                write!(out, "{}", bulls::generate(size.size(), seed))?;
            }
            Self::Replay {
                map,
                run,
                moves,
                json,
            } => {
                let streets = store::open_streets(&map)?;
                let start = Run::new(streets, run.parameters(), run.seed.unwrap_or_default());
                let (end, turns) = replay(start, parse_moves(&moves)?);
                let outcome = end.outcome();
                match json {
                    true => out.json(&Replay { outcome, turns })?,
                    false => show(&end, out)?,
                }
            }
        }
        Ok(())
    }
}

/// The seed is also the dice, and the street file does not hold it.
fn announce_fresh_seed() -> Seed {
    let seed = Seed::fresh();
    let _ = writeln!(io::stderr(), "{}", tr!("Seed: {seed}", seed));
    seed
}

#[derive(Serialize)]
struct Replay {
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
    for square in run.streets().coordinates() {
        let at = square.position();
        let symbol = match (at == map.runner(), map.bulls_on(at) > 0) {
            (true, true) => out.palette.paint("X", Color::Magenta),
            (true, false) => out.palette.paint("R", Color::Cyan),
            (false, true) => out.palette.paint("B", Color::Red),
            (false, false) => square.value().symbol().to_string(),
        };
        let is_last = at.col + 1 == run.streets().size().cols;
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
