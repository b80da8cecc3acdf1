//! The command line of `feria`.

use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};

use super::game_kind::GameKind;
use crate::four::Column;
use crate::geometry::Direction;
use crate::play::{UnknownMove, parse_moves};
use crate::program::{RunOptions, SizeOptions};
use crate::text::tr;

#[derive(Parser)]
#[command(name = "feria", version, about = tr!("Three small games from the festival of Pamplona"))]
struct Arguments {
    #[arg(conflicts_with_all = ["rows", "cols"],
          help = tr!("A maze, or a street map if it ends in .streets or --game bulls is given"))]
    file: Option<PathBuf>,

    #[arg(long, help = tr!("The game to open"))]
    game: Option<GameKind>,

    #[arg(long, value_name = "FILE.css", help = tr!("A style sheet to load on top of the default theme"))]
    theme: Option<PathBuf>,

    #[command(flatten)]
    size: SizeOptions,

    #[command(flatten)]
    run: RunOptions,

    #[arg(long, help = tr!("Moves to begin with: N, E, S, W and a full stop to wait, or columns 1 to 7"))]
    moves: Option<String>,
}

/// The game to show first, with the moves to play in it.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Opening {
    Bulls(Vec<crate::bulls::Move>),
    Four(Vec<Column>),
    Maze(Vec<Direction>),
}

impl Opening {
    pub fn game(&self) -> GameKind {
        match self {
            Self::Bulls(_) => GameKind::Bulls,
            Self::Four(_) => GameKind::Four,
            Self::Maze(_) => GameKind::Maze,
        }
    }
}

/// What the command line asks the window to do.
#[derive(Clone, Debug)]
pub(super) struct Launch {
    pub opening: Opening,
    pub file: Option<PathBuf>,
    pub theme: Option<PathBuf>,
    pub size: SizeOptions,
    pub run: RunOptions,
}

impl Launch {
    /// Bad usage, `--help` and `--version` end the process here, before any display is needed.
    pub fn from_arguments() -> Result<Self, UnknownMove> {
        let arguments = Arguments::parse();
        let moves = arguments.moves.as_deref().unwrap_or_default();
        let game = match (arguments.game, &arguments.file) {
            (Some(GameKind::Four), Some(_)) => Arguments::command()
                .error(
                    ErrorKind::ArgumentConflict,
                    tr!("Four in a Row opens no files"),
                )
                .exit(),
            (Some(GameKind::Bulls), _) => GameKind::Bulls,
            (_, Some(file)) => GameKind::of_file(file).unwrap_or(GameKind::Maze),
            (Some(game), None) => game,
            (None, None) if moves.starts_with(|c: char| c.is_ascii_digit()) => GameKind::Four,
            (None, None) => GameKind::default(),
        };
        Ok(Self {
            opening: match game {
                GameKind::Bulls => Opening::Bulls(parse_moves(moves)?),
                GameKind::Four => Opening::Four(parse_moves(moves)?),
                GameKind::Maze => Opening::Maze(parse_moves(moves)?),
            },
            file: arguments.file,
            theme: arguments.theme,
            size: arguments.size,
            run: arguments.run,
        })
    }
}
