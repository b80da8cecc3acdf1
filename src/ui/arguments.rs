//! The command line of `feria`.

use std::error::Error;
use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, ValueEnum};
use gio::prelude::*;

use super::caller::Caller;
use super::game_kind::GameKind;
use super::theme::Theme;
use crate::bulls::{self, Limit, Parameters};
use crate::four::{Colour, Column, Computer};
use crate::geometry::{Direction, Size};
use crate::maze::{MOST_SQUARES_A_SIDE, Recipe};
use crate::play::{Seed, parse_moves};
use crate::program::RunOptions;
use crate::share::{Deal, GameId};
use crate::store::FileError;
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

    // These two stay text until it is known whose limits apply.
    #[arg(long, value_name = "N", allow_negative_numbers = true,
          help = describe_side(tr!("Rows"), Limit::ROWS))]
    rows: Option<String>,

    #[arg(long, value_name = "N", allow_negative_numbers = true,
          help = describe_side(tr!("Columns"), Limit::COLS))]
    cols: Option<String>,

    #[command(flatten)]
    run: RunOptions,

    #[arg(long, value_name = "NAME", hide_possible_values = true,
          value_parser = ["beginner", "easy", "normal", "medium", "hard", "expert", "perfect"],
          help = tr!("For Bull Run: easy, normal, hard or expert. For Four in a Row: beginner, easy, medium, hard or perfect"))]
    level: Option<String>,

    #[arg(long, help = tr!("Moves to begin with: N, E, S, W and a full stop to wait, or columns 1 to 7"))]
    moves: Option<String>,

    // D-Bus starts Feria with this.
    #[arg(long, hide = true, exclusive = true)]
    gapplication_service: bool,
}

fn describe_side(what: &str, streets: Limit) -> String {
    tr!(
        "{what}: {least} to {most} for streets, and up to {most_in_maze} for a maze",
        what,
        least = streets.least,
        most = streets.most,
        most_in_maze = MOST_SQUARES_A_SIDE,
    )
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
    pub caller: Caller,
    pub warnings: Vec<String>,
}

pub(super) enum Request {
    Play(Launch),
    CheckTheme(Theme),
    Serve,
}

impl Request {
    /// Bad usage, `--help` and `--version` are errors of the type [`clap::Error`].
    pub fn parse(words: impl IntoIterator<Item = OsString>) -> Result<Self, Box<dyn Error>> {
        let mut arguments = Arguments::try_parse_from(words)?;
        if arguments.gapplication_service {
            return Ok(Self::Serve);
        }
        if let Some(name) = arguments.check_theme {
            return Ok(Self::CheckTheme(find_theme(name)?));
        }
        arguments.file = arguments.file.map(path_or_address).transpose()?;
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
        let warnings = game.map(|game| arguments.unused_by(game));
        let theme = arguments.theme.map(find_theme).transpose()?;
        Ok(Self::Play(Launch {
            opening,
            wish,
            theme,
            caller: Caller::default(),
            warnings: warnings.unwrap_or_default(),
        }))
    }
}

fn find_theme(name: OsString) -> Result<Theme, Box<dyn Error>> {
    Ok(Theme::find(path_or_address(name.into())?)?)
}

/// File managers hand over addresses. A name such as `level:1.maze` is still a name.
fn path_or_address(word: PathBuf) -> Result<PathBuf, FileError> {
    let is_address = |text: &&str| {
        let scheme = glib::Uri::peek_scheme(text);
        scheme.is_some_and(|scheme| text[scheme.len()..].starts_with(":/"))
    };
    match word.to_str().filter(is_address) {
        Some(address) if !word.exists() => local_path(&gio::File::for_uri(address)),
        _ => Ok(word),
    }
}

pub(super) fn local_path(file: &gio::File) -> Result<PathBuf, FileError> {
    file.path().ok_or_else(|| {
        let cause = tr!("only files on this computer can be used");
        FileError::new(Path::new(&file.uri()), None, cause)
    })
}

impl Arguments {
    fn has_size(&self) -> bool {
        self.rows.is_some() || self.cols.is_some()
    }

    fn describes_a_game(&self) -> bool {
        self.has_size()
            || self.run != RunOptions::default()
            || self.level.is_some()
            || self.moves.is_some()
    }

    /// A warning for each option that the game has no use for.
    fn unused_by(&self, game: GameKind) -> Vec<String> {
        let others = match game {
            GameKind::Bulls => return Vec::new(),
            GameKind::Four => vec![
                ("--rows", self.rows.is_some()),
                ("--cols", self.cols.is_some()),
            ],
            GameKind::Maze => vec![("--level", self.level.is_some())],
        };
        let options = others.into_iter().chain(self.run.about_bulls());
        options
            .filter(|&(_, is_given)| is_given)
            .map(|(option, _)| {
                tr!(
                    "{game} has no use for {option}; option ignored",
                    game = game.title(),
                    option
                )
            })
            .collect()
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
                size: self.streets_size()?,
                parameters: parameters()?,
                seed,
            },
            (GameKind::Four, _) => {
                // A rack has one size, but a size that is nonsense is still bad usage.
                self.streets_size()?;
                Deal::Rack(self.level()?.map(|level| Computer {
                    level,
                    colour: Colour::Black,
                    seed,
                }))
            }
            (GameKind::Maze, _) if self.run.seed.is_none() && !self.has_size() => {
                Deal::CampaignMaze(0)
            }
            (GameKind::Maze, _) => {
                let (size, colours) = (self.maze_size()?, Recipe::DEFAULT_COLOURS);
                Recipe::new(size, colours, seed)
                    .map_err(|cause| usage(ErrorKind::InvalidValue, &cause.to_string()))?;
                Deal::GeneratedMaze {
                    size,
                    colours,
                    seed,
                }
            }
        };
        Ok(Some(Wish::Game(deal.into())))
    }

    fn streets_size(&self) -> Result<Size, clap::Error> {
        let [rows, cols] = [Limit::ROWS, Limit::COLS].map(|limit| limit.least..=limit.most);
        self.size(GameKind::Bulls, rows, cols, Limit::DEFAULT_SIZE)
    }

    fn maze_size(&self) -> Result<Size, clap::Error> {
        let sides = 1..=MOST_SQUARES_A_SIDE;
        self.size(GameKind::Maze, sides.clone(), sides, Recipe::DEFAULT_SIZE)
    }

    fn size(
        &self,
        game: GameKind,
        rows: RangeInclusive<usize>,
        cols: RangeInclusive<usize>,
        default: Size,
    ) -> Result<Size, clap::Error> {
        let side =
            |option: &str, given: &Option<String>, allowed: RangeInclusive<usize>, default| {
                let Some(text) = given else {
                    return Ok(default);
                };
                let number = text.parse().ok().filter(|number| allowed.contains(number));
                number.ok_or_else(|| {
                    let cause = tr!(
                        "for {game}, {option} must be a number from {least} to {most}",
                        game = game.title(),
                        option,
                        least = allowed.start(),
                        most = allowed.end(),
                    );
                    usage(ErrorKind::InvalidValue, &cause)
                })
            };
        Ok(Size::new(
            side("--rows", &self.rows, rows, default.rows)?,
            side("--cols", &self.cols, cols, default.cols)?,
        ))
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
