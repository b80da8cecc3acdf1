//! `feria-cli maze`.

mod picture;
mod piped;
mod screen;

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};
use serde::Serialize;

use super::{Failure, Output};
use crate::geometry::Region;
use crate::maze::{MazeGame, shortest_route};
use crate::play::History;
use crate::store::{self, MazeFile};
use crate::text::{tr, trn};

#[derive(Subcommand)]
pub(super) enum Command {
    #[command(about = tr!("Play with the arrow keys, or with n, e, s and w from a pipe"))]
    Play(Source),
    #[command(about = tr!("Print the maze"))]
    Show(Source),
    #[command(about = tr!("Find a shortest route"))]
    Solve {
        #[command(flatten)]
        source: Source,
        #[arg(long, help = tr!("Print JSON"))]
        json: bool,
    },
}

#[derive(Args)]
pub(super) struct Source {
    #[arg(help = tr!("A maze file, or - for standard input"))]
    file: PathBuf,
}

impl Command {
    pub fn run(self, out: &mut Output) -> Result<(), Failure> {
        match self {
            Self::Play(Source { file }) => play(&file, out)?,
            Self::Show(Source { file }) => {
                let game = MazeGame::new(store::open_maze(&file)?.maze);
                let whole = Region::whole(game.maze().size());
                for line in picture::lines(&game, whole, out.palette) {
                    writeln!(out, "{line}")?;
                }
            }
            Self::Solve { source, json } => {
                let solution = Solution::of(&store::open_maze(&source.file)?);
                match json {
                    true => out.json(&solution)?,
                    false => solution.tell(out)?,
                }
            }
        }
        Ok(())
    }
}

fn play(file: &Path, out: &mut Output) -> Result<(), Failure> {
    let history = History::new(MazeGame::new(store::open_maze(file)?.maze));
    // When the maze came down the pipe, keys can still come from the terminal.
    let has_keys = io::stdin().is_terminal() || file == Path::new("-");
    match has_keys && io::stdout().is_terminal() {
        true => Ok(screen::play(history, out)?),
        false => piped::play(history, out),
    }
}

#[derive(Serialize)]
struct Solution {
    rows: usize,
    cols: usize,
    solvable: bool,
    moves: Option<usize>,
    route: Option<String>,
    warnings: Vec<LineWarning>,
}

#[derive(Serialize)]
struct LineWarning {
    line: usize,
    message: String,
}

impl Solution {
    fn of(MazeFile { maze, warnings }: &MazeFile) -> Self {
        let route = shortest_route(maze);
        let warnings = warnings.iter().map(|warning| LineWarning {
            line: warning.line,
            message: warning.to_string(),
        });
        Self {
            rows: maze.size().rows,
            cols: maze.size().cols,
            solvable: route.is_some(),
            moves: route.as_ref().map(Vec::len),
            route: route.map(|route| route.iter().map(|way| way.letter()).collect()),
            warnings: warnings.collect(),
        }
    }

    fn tell(&self, out: &mut Output) -> io::Result<()> {
        let Some(route) = &self.route else {
            return writeln!(out, "{}", tr!("This maze cannot be won."));
        };
        let length = trn!(
            "A shortest route takes {n} move:",
            "A shortest route takes {n} moves:",
            route.len(),
        );
        writeln!(out, "{length}\n{route}")
    }
}
