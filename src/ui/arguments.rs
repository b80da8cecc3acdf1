//! The command line of `feria`.

use std::error::Error;
use std::ffi::OsString;
use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, ValueEnum};

use super::game_kind::GameKind;
use super::theme::Theme;
use crate::bulls::{self, Parameters};
use crate::four::{Colour, Column, Computer};
use crate::geometry::Direction;
use crate::maze::Recipe;
use crate::play::{Seed, parse_moves};
use crate::program::{RunOptions, SizeOptions};
use crate::share::{Deal, GameId};
use crate::text::tr;

#[derive(Parser)]
#[command(name = "feria", version, about = tr!("Three small games from the festival of Pamplona"))]
pub(super) struct Arguments {
    #[arg(conflicts_with_all = ["rows", "cols"],
          help = tr!("A maze, or a street map if it ends in .streets or --game bulls is given"))]
    file: Option<PathBuf>,

    #[arg(long, help = tr!("The game to open"))]
    game: Option<GameKind>,

    #[arg(long, conflicts_with_all = ["file", "rows", "cols", "seed", "level", "bulls", "speed", "head_start"],
          help = tr!("A game that was copied with Copy Game"))]
    id: Option<String>,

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

    #[arg(long, value_name = "NAME", hide_possible_values = true,
          value_parser = ["beginner", "easy", "normal", "medium", "hard", "expert", "perfect"],
          help = tr!("For Bull Run: easy, normal, hard or expert. For Four in a Row: beginner, easy, medium, hard or perfect"))]
    level: Option<String>,

    #[arg(long, help = tr!("Moves to begin with: N, E, S, W and a full stop to wait, or columns 1 to 7"))]
    moves: Option<String>,
}

/// A game to show, with the moves to play in it.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Opening {
    Bulls(Vec<bulls::Move>),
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

/// What takes the place of a saved game.
#[derive(Clone, Debug)]
pub(super) enum Wish {
    /// With none, the parameters of streets stay as they are.
    File(PathBuf, Option<Parameters>, Seed),
    Game(GameId),
}

/// What the command line asks the window to do.
#[derive(Clone, Debug, Default)]
pub(super) struct Launch {
    /// With none, the game that was open last.
    pub opening: Option<Opening>,
    pub wish: Option<Wish>,
    pub theme: Option<Theme>,
}

pub(super) enum Request {
    Play(Launch),
    CheckTheme(Theme),
}

impl Request {
    /// Bad usage, `--help` and `--version` are errors of the type [`clap::Error`].
    pub fn parse(words: impl IntoIterator<Item = OsString>) -> Result<Self, Box<dyn Error>> {
        let arguments = Arguments::try_parse_from(words)?;
        if let Some(name) = arguments.check_theme {
            return Ok(Self::CheckTheme(Theme::find(name)?));
        }
        let id: Option<GameId> = arguments.id.as_deref().map(str::parse).transpose()?;
        let game = id
            .as_ref()
            .map(|id| GameKind::of_deal(&id.deal))
            .or(arguments.game());
        let moves = arguments.moves.as_deref().unwrap_or_default();
        let opening = match game {
            Some(GameKind::Bulls) => Some(Opening::Bulls(parse_moves(moves)?)),
            Some(GameKind::Four) => Some(Opening::Four(parse_moves(moves)?)),
            Some(GameKind::Maze) => Some(Opening::Maze(parse_moves(moves)?)),
            None => None,
        };
        let wish = match (id, game) {
            (Some(id), _) => Some(Wish::Game(id)),
            (None, Some(game)) => arguments.wish(game)?,
            (None, None) => None,
        };
        let theme = arguments.theme.map(Theme::find).transpose()?;
        Ok(Self::Play(Launch {
            opening,
            wish,
            theme,
        }))
    }
}

impl Arguments {
    fn describes_a_game(&self) -> bool {
        self.size != SizeOptions::default()
            || self.run != RunOptions::default()
            || self.level.is_some()
            || self.moves.is_some()
    }

    fn game(&self) -> Option<GameKind> {
        let has_columns = self
            .moves
            .as_ref()
            .is_some_and(|moves| moves.starts_with(|c: char| c.is_ascii_digit()));
        let has_opponent = matches!(
            self.level.as_deref(),
            Some("beginner" | "medium" | "perfect")
        );
        match (self.game, &self.file) {
            (Some(GameKind::Bulls | GameKind::Four), _) | (Some(_), None) => self.game,
            (_, Some(file)) => Some(GameKind::of_file(file).unwrap_or(GameKind::Maze)),
            (None, None) if has_columns || has_opponent => Some(GameKind::Four),
            (None, None) => self.describes_a_game().then_some(GameKind::Bulls),
        }
    }

    fn wish(&self, game: GameKind) -> Result<Option<Wish>, Box<dyn Error>> {
        let seed = self.run.seed.unwrap_or_else(Seed::fresh);
        let parameters =
            || Ok::<_, clap::Error>(self.run.parameters(self.level()?.unwrap_or_default()));
        let deal = match (game, &self.file) {
            (GameKind::Four, Some(_)) => Err(usage(
                ErrorKind::ArgumentConflict,
                tr!("Four in a Row opens no files"),
            ))?,
            (_, Some(file)) => {
                return Ok(Some(Wish::File(
                    std::path::absolute(file)?,
                    Some(parameters()?),
                    self.run.seed.unwrap_or_default(),
                )));
            }
            _ if !self.describes_a_game() => return Ok(None),
            (GameKind::Bulls, _) => Deal::DealtStreets {
                size: self.size.or(bulls::Limit::DEFAULT_SIZE),
                parameters: parameters()?,
                seed,
            },
            (GameKind::Four, _) => Deal::Rack(self.level()?.map(|level| Computer {
                level,
                colour: Colour::Black,
                seed,
            })),
            (GameKind::Maze, _)
                if self.run.seed.is_none() && self.size == SizeOptions::default() =>
            {
                Deal::CampaignMaze(0)
            }
            (GameKind::Maze, _) => Deal::GeneratedMaze {
                size: self.size.or(Recipe::DEFAULT_SIZE),
                colours: Recipe::DEFAULT_COLOURS,
                seed,
            },
        };
        Ok(Some(Wish::Game(deal.into())))
    }

    fn level<L: ValueEnum>(&self) -> Result<Option<L>, clap::Error> {
        let unknown = |_| {
            let values = L::value_variants().iter().filter_map(L::to_possible_value);
            let names: Vec<_> = values.map(|value| value.get_name().to_owned()).collect();
            usage(
                ErrorKind::InvalidValue,
                &tr!(
                    "the levels of this game are {names}",
                    names = names.join(", ")
                ),
            )
        };
        self.level
            .as_deref()
            .map(|name| L::from_str(name, false).map_err(unknown))
            .transpose()
    }
}

fn usage(kind: ErrorKind, cause: &str) -> clap::Error {
    Arguments::command().error(kind, cause)
}
