//! `feria-cli maze`.

mod campaigns;
mod check;
mod generate;
mod picture;
mod piped;
mod play;
mod screen;

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};
use serde::{Serialize, Serializer};

use super::input::Input;
use super::output::with_spinner;
use super::{Failure, Output};

use crate::geometry::Region;
use crate::maze::{MazeGame, OpenMaze, Source, Warning, shortest_route};
use crate::play::to_the_end;
use crate::program::LegendOptions;
use crate::store::{self, MazeFile};
use crate::text::{printable, tr, trn};

#[derive(Subcommand)]
pub(super) enum Command {
    #[command(about = tr!("Play with the arrow keys, or with n, e, s and w from a pipe"))]
    Play {
        #[arg(help = tr!("A maze file, or - for standard input. Without one, the campaigns are offered"))]
        file: Option<PathBuf>,
        #[command(flatten)]
        drawing: LegendOptions,
    },
    #[command(about = tr!("Print the maze"))]
    Show(MazeArgument),
    #[command(about = tr!("Find a shortest route"))]
    Solve {
        #[command(flatten)]
        source: MazeArgument,
        #[arg(long, help = tr!("Print JSON"))]
        json: bool,
    },
    #[command(about = tr!("Say whether mazes can be won, why not, and what nobody can reach"))]
    Check {
        #[arg(required = true, help = tr!("Maze files, or - for standard input"))]
        files: Vec<PathBuf>,
        #[command(flatten)]
        drawing: LegendOptions,
    },
    #[command(about = tr!("Print a new maze, in which every colour is needed"))]
    Generate(generate::Options),
    #[command(about = tr!("Print any maze, such as a drawn one, as a maze file with no title"))]
    Convert(MazeArgument),
}

#[derive(Args)]
pub(super) struct MazeArgument {
    #[arg(help = tr!("A maze file, or - for standard input"))]
    file: PathBuf,
    #[command(flatten)]
    drawing: LegendOptions,
}

impl MazeArgument {
    fn open(&self) -> Result<MazeFile, Failure> {
        let legend = self.drawing.legend().map_err(Failure::Usage)?;
        Ok(store::open_maze(&self.file, &legend)?)
    }
}

impl Command {
    pub fn run(self, out: &mut Output) -> Result<(), Failure> {
        match self {
            Self::Play {
                file: Some(file),
                drawing,
            } => play_file(&MazeArgument { file, drawing }, out)?,
            Self::Play { file: None, .. } => campaigns::offer(out)?,
            Self::Show(source) => {
                let game = MazeGame::new(source.open()?.maze);
                let whole = Region::whole(game.maze().size());
                for line in picture::lines(&game, whole, out.palette) {
                    writeln!(out, "{line}")?;
                }
            }
            Self::Solve { source, json } => {
                let file = source.open()?;
                let solution = with_spinner(tr!("Solving"), || Solution::of(file));
                if json {
                    out.json(&solution)?;
                } else {
                    solution.print(out)?;
                }
            }
            Self::Check { files, drawing } => {
                check::check(&files, &drawing.legend().map_err(Failure::Usage)?, out)?;
            }
            Self::Generate(options) => generate::generate(options, out)?,
            Self::Convert(source) => convert(&source, out)?,
        }
        Ok(())
    }
}

/// A file or a pipe gets each message as it is, but a terminal would obey its control codes.
fn convert(source: &MazeArgument, out: &mut Output) -> Result<(), Failure> {
    let text = source.open()?.maze.plan().bare_file();
    if io::stdout().is_terminal() {
        for line in text.lines() {
            writeln!(out, "{}", printable(line))?;
        }
    } else {
        write!(out, "{text}")?;
    }
    Ok(())
}

fn play_file(source: &MazeArgument, out: &mut Output) -> Result<(), Failure> {
    let file = source.open()?;
    let open = OpenMaze::new(file.maze, Source::Shared, file.warnings);
    // When the maze came down the pipe, keys can still come from the terminal.
    let has_keys = io::stdin().is_terminal() || source.file == Path::new("-");
    let mut input = Input::default();
    play::play(open, has_keys, &mut input, out)?;
    input.finish()
}

#[derive(Serialize)]
struct Solution {
    rows: usize,
    cols: usize,
    solvable: bool,
    moves: Option<usize>,
    route: Option<String>,
    #[serde(serialize_with = "serialize_warnings")]
    warnings: Vec<Warning>,
}

#[derive(Serialize)]
struct LineWarning {
    line: usize,
    message: String,
}

/// There can be millions, so each is put in words only as it is written.
fn serialize_warnings<S: Serializer>(
    warnings: &[Warning],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(warnings.iter().map(|warning| LineWarning {
        line: warning.line,
        message: warning.to_string(),
    }))
}

impl Solution {
    fn of(MazeFile { maze, warnings }: MazeFile) -> Self {
        let route = to_the_end(|cancel| shortest_route(&maze, cancel));
        Self {
            rows: maze.size().rows,
            cols: maze.size().cols,
            solvable: route.is_some(),
            moves: route.as_ref().map(Vec::len),
            route: route.map(|route| route.iter().map(|way| way.letter()).collect()),
            warnings,
        }
    }

    fn print(&self, out: &mut Output) -> io::Result<()> {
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
