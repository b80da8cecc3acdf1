//! `feria-cli bulls`.

mod grade;
mod options;
mod picture;
mod piped;
mod replay;
mod screen;

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::Subcommand;
use grade::GradeReport;
use options::{DealOptions, MapOptions};

use super::{Failure, Output};
use crate::bulls::{DealMode, Escape, Move};
use crate::controller::GameLoop;
use crate::play::{parse_moves, to_the_end};

use crate::text::{tr, trn};

#[derive(Subcommand)]
pub(super) enum Command {
    #[command(about = tr!("Play with the arrow keys, or with n, e, s, w and a full stop from a pipe"))]
    Play {
        #[arg(conflicts_with_all = ["mode", "rows", "cols"],
              help = tr!("A street file, or - for standard input. Without one, streets are dealt"))]
        map: Option<PathBuf>,
        #[command(flatten)]
        options: DealOptions,
    },
    #[command(about = tr!("Print streets that are difficult but possible"))]
    Generate(DealOptions),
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
    Grade {
        #[command(flatten)]
        options: MapOptions,
        #[arg(long, help = tr!("Also measure the careful runner’s escapes: their danger, their tail and their stars"))]
        escapes: bool,
    },
}

impl Command {
    pub fn run(self, out: &mut Output) -> Result<(), Failure> {
        match self {
            Self::Play { map, options } => play(map.as_deref(), &options, out)?,
            Self::Generate(options) => {
                let dealt = options.deal(DealMode::Classic)?;
                write!(out, "{}", dealt.file_text())?;
                if to_the_end(|cancel| Escape::find(&dealt.run, cancel))
                    .route()
                    .is_none()
                {
                    log::warn!("{}", tr!("No escape was found."));
                }
            }
            Self::Replay { options, moves } => {
                replay::report(options.open()?.run, parse_moves(&moves)?, options.json, out)?;
            }
            Self::Solve(options) => {
                let start = options.open()?.run;
                let escape = to_the_end(|cancel| Escape::find(&start, cancel));
                show_escape(&escape, options.json, out)?;
            }
            Self::Grade { options, escapes } => {
                let report = GradeReport::of(&options.open()?.run, escapes);
                if options.json {
                    out.json(&report)?;
                } else {
                    write!(out, "{report}")?;
                }
            }
        }
        Ok(())
    }
}

fn play(map: Option<&Path>, options: &DealOptions, out: &mut Output) -> Result<(), Failure> {
    let start = match map {
        Some(map) => options.level_options.open(map)?,
        None if options.are_absent() => options.deal(DealMode::Festival)?,
        None => options.deal(DealMode::Classic)?,
    };
    let game = GameLoop::alone(start);
    // When the map came down the pipe, keys can still come from the terminal.
    let has_keys = io::stdin().is_terminal() || map == Some(Path::new("-"));
    if has_keys && io::stdout().is_terminal() {
        Ok(screen::play(game, out)?)
    } else {
        piped::play(game, out)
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
