//! From a game to its id, and back.

use serde::{Deserialize, Serialize};

use super::pack::{self, Packed, out_of_range};
use super::{BadId, GameId};
use crate::bulls::{self, Attempt, Leg, Parameters, Run};
use crate::four::{Column, Computer, Contest, Engine, PUZZLE_LENGTHS, puzzle};
use crate::geometry::{Direction, Position, Size};
use crate::maze::{BuiltIn, OpenMaze, Recipe, Source};
use crate::play::{Cancel, Cancelled, Date, Game, Seed, play_through};
use crate::text::tr;

/// All that the start of a game depends on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Deal {
    DealtStreets {
        size: Size,
        parameters: Parameters,
        seed: Seed,
    },
    /// By its place in the tour.
    Leg(usize),
    Streets {
        size: Size,
        start: Position,
        exit: Position,
        walls: Vec<u8>,
        parameters: Parameters,
        seed: Seed,
    },
    Rack(Option<Computer>),
    Puzzle {
        length: usize,
        seed: Seed,
    },
    /// By its place in the campaign.
    CampaignMaze(usize),
    GeneratedMaze {
        size: Size,
        colours: usize,
        seed: Seed,
    },
    Maze {
        walls: Vec<u8>,
        rest: String,
    },
}

/// A game to begin, and the moves to play in it.
#[derive(Clone)]
pub(crate) enum Start {
    Bulls(Attempt, Vec<bulls::Move>),
    Four(Contest, Vec<Column>),
    Maze(OpenMaze, Vec<Direction>),
}

impl Deal {
    pub fn daily_streets(date: Date) -> Self {
        Self::DealtStreets {
            size: bulls::Limit::DEFAULT_SIZE,
            parameters: bulls::Level::Normal.parameters(),
            seed: date.seed(),
        }
    }

    pub fn daily_puzzle(date: Date) -> Self {
        Self::Puzzle {
            length: 3 + date.day as usize % 3,
            seed: date.seed(),
        }
    }

    pub fn daily_maze(date: Date) -> Self {
        Self::GeneratedMaze {
            size: Recipe::DEFAULT_SIZE,
            colours: 4,
            seed: date.seed(),
        }
    }

    fn with<M: Packed>(self, moves: impl Iterator<Item = M>) -> GameId {
        GameId {
            deal: self,
            moves: moves.map(M::pack).collect(),
        }
    }
}

/// Either way there is no game.
enum StartFailure {
    Cancelled,
    Impossible(String),
}

impl From<Cancelled> for StartFailure {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

impl From<String> for StartFailure {
    fn from(cause: String) -> Self {
        Self::Impossible(cause)
    }
}

impl GameId {
    pub fn of_bulls(start: &Attempt, moves: impl Iterator<Item = bulls::Move>) -> Self {
        let (streets, parameters, seed) = (
            start.run.streets(),
            start.run.parameters(),
            start.run.seed(),
        );
        let size = streets.size();
        let deal = match Leg::all().position(|leg| Some(leg) == start.leg) {
            Some(place) if !start.is_edited() => Deal::Leg(place),
            _ if start.is_dealt && !start.is_edited() => Deal::DealtStreets {
                size,
                parameters,
                seed,
            },
            _ => Deal::Streets {
                size,
                start: streets.start(),
                exit: streets.exit(),
                walls: pack::street_walls(streets),
                parameters,
                seed,
            },
        };
        deal.with(moves)
    }

    pub fn of_four(start: &Contest, moves: impl Iterator<Item = Column>) -> Self {
        let deal = match start.puzzle_length().zip(start.computer()) {
            Some((length, defender)) => Deal::Puzzle {
                length,
                seed: defender.seed,
            },
            None => Deal::Rack(start.computer()),
        };
        deal.with(moves)
    }

    pub fn of_maze(start: &OpenMaze, moves: impl Iterator<Item = Direction>) -> Self {
        let deal = match start.origin.source {
            Source::Campaign(which) => {
                Deal::CampaignMaze(BuiltIn::all().take_while(|&other| other != which).count())
            }
            Source::Generated(recipe) => Deal::GeneratedMaze {
                size: recipe.size(),
                colours: recipe.colours(),
                seed: recipe.seed,
            },
            Source::File(_) | Source::Trial | Source::Shared => {
                let (walls, rest) = pack::maze_parts(start.game.maze());
                Deal::Maze { walls, rest }
            }
        };
        deal.with(moves)
    }

    /// Dealing can take a second or two.
    pub fn start(&self, cancel: &Cancel) -> Result<Result<Start, BadId>, Cancelled> {
        match self.try_start(cancel) {
            Ok(start) => Ok(Ok(start)),
            Err(StartFailure::Impossible(cause)) => Ok(Err(BadId::Impossible(cause))),
            Err(StartFailure::Cancelled) => Err(Cancelled),
        }
    }

    fn try_start(&self, cancel: &Cancel) -> Result<Start, StartFailure> {
        let unknown = || tr!("this id is from a newer Feria").to_owned();
        Ok(match self.deal {
            Deal::DealtStreets { parameters, .. } | Deal::Streets { parameters, .. }
                if !parameters.are_allowed() =>
            {
                Err(out_of_range())?
            }
            Deal::DealtStreets {
                size,
                parameters,
                seed,
            } => {
                pack::check_streets_size(size)?;
                self.played(
                    Attempt::dealt(size, parameters, seed, cancel)?,
                    Start::Bulls,
                )?
            }
            Deal::Leg(place) => self.played(
                Leg::all().nth(place).ok_or_else(unknown)?.into(),
                Start::Bulls,
            )?,
            Deal::Streets {
                size,
                start,
                exit,
                ref walls,
                parameters,
                seed,
            } => self.played(
                Run::new(pack::streets(size, start, exit, walls)?, parameters, seed).into(),
                Start::Bulls,
            )?,
            Deal::Rack(computer) => self.played(Contest::new(computer), Start::Four)?,
            Deal::Puzzle { length, .. } if !PUZZLE_LENGTHS.contains(&length) => {
                Err(out_of_range())?
            }
            Deal::Puzzle { length, seed } => {
                let contest = Contest::puzzle(
                    &puzzle(Engine::shared(), length, seed, cancel)?,
                    length,
                    seed,
                );
                self.played(contest.expect("a puzzle's moves are legal"), Start::Four)?
            }
            Deal::CampaignMaze(place) => self.played(
                OpenMaze::built_in(BuiltIn::all().nth(place).ok_or_else(unknown)?),
                Start::Maze,
            )?,
            Deal::GeneratedMaze {
                size,
                colours,
                seed,
            } => {
                let recipe = Recipe::new(size, colours, seed).map_err(|cause| cause.to_string())?;
                self.played(OpenMaze::generated(recipe), Start::Maze)?
            }
            Deal::Maze {
                ref walls,
                ref rest,
            } => self.played(
                OpenMaze::new(pack::maze(walls, rest)?, Source::Shared, Vec::new()),
                Start::Maze,
            )?,
        })
    }

    fn played<G: Game<Move: Packed>>(
        &self,
        game: G,
        start: fn(G, Vec<G::Move>) -> Start,
    ) -> Result<Start, String> {
        let moves: Option<Vec<_>> = self.moves.iter().copied().map(Packed::unpack).collect();
        let moves = moves.ok_or_else(out_of_range)?;
        play_through(game.clone(), moves.iter().cloned())?;
        Ok(start(game, moves))
    }
}
