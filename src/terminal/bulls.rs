//! `feria-cli bulls`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::{Args, Subcommand};
use crossterm::style::Color;
use serde::Serialize;

use super::output::announce_fresh_seed;
use super::{Failure, Output};
use crate::bulls::{Escape, Grade, Level, Limit, Move, Outcome, Run, deal};
use crate::geometry::{Position, Size};
use crate::play::{Game, History, parse_moves, to_the_end};
use crate::program::{RunOptions, describe, within};
use crate::store;
use crate::text::{tr, trn};

/// Enough careful runs to be right within about five in a hundred.
const GRADING_RUNS: usize = 200;

#[derive(Subcommand)]
pub(super) enum Command {
    #[command(about = tr!("Print streets that are difficult but possible"))]
    Generate {
        #[command(flatten)]
        level_options: LevelOptions,
        #[command(flatten)]
        size: SizeOptions,
    },
    #[command(about = tr!("Play moves on a street file and say what happens"))]
    Replay {
        #[command(flatten)]
        options: MapOptions,
        #[arg(long, help = tr!("N, E, S and W, and a full stop to wait"))]
        moves: String,
    },
    #[command(about = tr!("Find a short escape under the seed’s dice"))]
    Solve(MapOptions),
    #[command(about = tr!("Say how often a hasty and a careful runner escape"))]
    Grade(MapOptions),
}

#[derive(Args)]
pub(super) struct LevelOptions {
    #[arg(long, value_name = "NAME", default_value = "normal", help = tr!("The level, which sets the bulls, speed and head start"))]
    level: Level,
    #[command(flatten)]
    run: RunOptions,
}

#[derive(Args)]
pub(super) struct MapOptions {
    #[arg(help = tr!("A street file, or - for standard input"))]
    map: PathBuf,
    #[command(flatten)]
    level_options: LevelOptions,
    #[arg(long, help = tr!("Print JSON"))]
    json: bool,
}

impl MapOptions {
    fn start(&self) -> Result<Run, Failure> {
        let LevelOptions { level, run } = &self.level_options;
        let streets = store::open_streets(&self.map)?;
        Ok(Run::new(
            streets,
            run.parameters(*level),
            run.seed.unwrap_or_default(),
        ))
    }
}

#[derive(Args)]
pub(super) struct SizeOptions {
    #[arg(long, value_name = "N", value_parser = within(Limit::ROWS), allow_negative_numbers = true,
          help = describe(tr!("Rows of streets"), Limit::ROWS))]
    rows: Option<usize>,

    #[arg(long, value_name = "N", value_parser = within(Limit::COLS), allow_negative_numbers = true,
          help = describe(tr!("Columns of streets"), Limit::COLS))]
    cols: Option<usize>,
}

impl SizeOptions {
    fn or(&self, default: Size) -> Size {
        Size::new(
            self.rows.unwrap_or(default.rows),
            self.cols.unwrap_or(default.cols),
        )
    }
}

impl Command {
    pub fn run(self, out: &mut Output) -> Result<(), Failure> {
        match self {
            Self::Generate {
                level_options: LevelOptions { level, run },
                size,
            } => {
                let seed = run.seed.unwrap_or_else(announce_fresh_seed);
                let dealt = to_the_end(|cancel| {
                    deal(
                        size.or(Limit::DEFAULT_SIZE),
                        run.parameters(level),
                        seed,
                        cancel,
                    )
                });
                write!(out, "{}", dealt.streets())?;
                if to_the_end(|cancel| Escape::find(&dealt, cancel))
                    .route()
                    .is_none()
                {
                    log::warn!("{}", tr!("No escape was found."));
                }
            }
            Self::Replay { options, moves } => {
                let (end, turns) = replay(options.start()?, parse_moves(&moves)?);
                let outcome = end.outcome();
                if options.json {
                    out.json(&ReplayReport { outcome, turns })?;
                } else {
                    show(&end, out)?;
                }
            }
            Self::Solve(options) => {
                let start = options.start()?;
                show_escape(
                    &to_the_end(|cancel| Escape::find(&start, cancel)),
                    options.json,
                    out,
                )?;
            }
            Self::Grade(options) => {
                let start = options.start()?;
                let grade = to_the_end(|cancel| Grade::of(&start, GRADING_RUNS, cancel));
                if options.json {
                    out.json(&grade)?;
                } else {
                    writeln!(out, "{grade}")?;
                }
            }
        }
        Ok(())
    }
}

fn show_escape(escape: &Escape, as_json: bool, out: &mut Output) -> io::Result<()> {
    let letters = |route: &[Move]| {
        route
            .iter()
            .filter_map(|next| next.letter())
            .collect::<String>()
    };
    let (verdict, words) = match escape {
        Escape::Found(route) => (
            "found",
            trn!(
                "An escape in {n} move: {route}",
                "An escape in {n} moves: {route}",
                route.len(),
                route = letters(route)
            ),
        ),
        Escape::Impossible => ("none", tr!("There is no escape.").into()),
        Escape::Unknown => ("unknown", tr!("No escape was found.").into()),
    };
    if as_json {
        out.json(&serde_json::json!({ "escape": verdict, "route": escape.route().map(letters) }))
    } else {
        writeln!(out, "{words}")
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
