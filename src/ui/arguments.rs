//! The command line of `feria`.

use std::error::Error;
use std::ffi::OsString;
use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, ValueEnum};

use super::game_kind::GameKind;
use super::theme::Theme;
use crate::bulls::Parameters;
use crate::four::{Column, Level};
use crate::geometry::{Direction, Size};
use crate::play::{Seed, parse_moves};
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

    #[arg(long, value_name = "NAME|FILE.css",
          help = tr!("The theme for this run: day, night, contrast, flat, one of yours, or a style sheet"))]
    theme: Option<OsString>,

    #[arg(long, value_name = "FILE.css", exclusive = true,
          help = tr!("List a theme’s mistakes, and exit with 1 if there are any"))]
    check_theme: Option<OsString>,

    #[command(flatten)]
    size: SizeOptions,

    #[command(flatten)]
    run: RunOptions,

    #[arg(long, value_name = "NAME", 
          help = tr!("For Bull Run: easy, normal, hard or expert. For Four in a Row: beginner, easy, medium, hard or perfect"))]
    level: Option<String>,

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
    pub theme: Option<Theme>,
    pub opponent: Option<Level>,
    pub size: Size,
    pub parameters: Parameters,
    pub seed: Option<Seed>,
}

pub(super) enum Request {
    Play(Launch),
    CheckTheme(Theme),
}

impl Request {
    /// Bad usage, `--help` and `--version` end the process here, before any display is needed.
    pub fn from_arguments() -> Result<Self, Box<dyn Error>> {
        let arguments = Arguments::parse();
        if let Some(name) = arguments.check_theme {
            return Ok(Self::CheckTheme(Theme::find(name)?));
        }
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
            (None, None)
                if matches!(
                    arguments.level.as_deref(),
                    Some("beginner" | "medium" | "perfect")
                ) =>
            {
                GameKind::Four
            }
            (None, None) => GameKind::default(),
        };
        // A maze has no level, so with one on show it is for Bull Run.
        let level = |of| {
            arguments
                .level
                .as_deref()
                .filter(|_| (game == GameKind::Four) == (of == GameKind::Four))
        };
        Ok(Self::Play(Launch {
            opening: match game {
                GameKind::Bulls => Opening::Bulls(parse_moves(moves)?),
                GameKind::Four => Opening::Four(parse_moves(moves)?),
                GameKind::Maze => Opening::Maze(parse_moves(moves)?),
            },
            file: arguments.file,
            opponent: level(GameKind::Four).map(level_named),
            theme: arguments.theme.map(Theme::find).transpose()?,
            size: arguments.size.size(),
            parameters: arguments
                .run
                .parameters(level(GameKind::Bulls).map(level_named).unwrap_or_default()),
            seed: arguments.run.seed,
        }))
    }
}

/// Ends the process if the game has no such level.
fn level_named<L: ValueEnum>(name: &str) -> L {
    L::from_str(name, false).unwrap_or_else(|_| {
        let values = L::value_variants().iter().filter_map(L::to_possible_value);
        let names: Vec<_> = values.map(|value| value.get_name().to_owned()).collect();
        let cause = tr!(
            "the levels of this game are {names}",
            names = names.join(", ")
        );
        Arguments::command()
            .error(ErrorKind::InvalidValue, cause)
            .exit()
    })
}
