//! From a game to its id, and back.

use serde::{Deserialize, Serialize};

use super::pack::{self, Packed, out_of_range};
use super::{BadId, GameId};
use crate::bulls::{self, Attempt, DealMode, Leg, Parameters, Run, RunSetUp, Streets};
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
    /// By its place in the tours.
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
    /// A Festival or a lure.
    DealtStrays {
        set_up: RunSetUp,
        seed: Seed,
    },
    StreetsWithStrays {
        size: Size,
        start: Position,
        exit: Position,
        walls: Vec<u8>,
        strays: Vec<Position>,
        parameters: Parameters,
        seed: Seed,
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
    pub fn dealt_streets(set_up: RunSetUp, seed: Seed) -> Self {
        let RunSetUp {
            size, parameters, ..
        } = set_up;
        match set_up.mode {
            DealMode::Classic => Self::DealtStreets {
                size,
                parameters,
                seed,
            },
            DealMode::Festival | DealMode::Lure => Self::DealtStrays { set_up, seed },
        }
    }

    /// Square by square.
    fn whole_streets(run: &Run) -> Self {
        let (streets, parameters, seed) = (run.streets(), run.parameters(), run.seed());
        let (size, start, exit) = (streets.size(), streets.start(), streets.exit());
        let (walls, strays) = (
            pack::street_walls(streets),
            Vec::from_iter(streets.stray_homes()),
        );
        if strays.is_empty() {
            Self::Streets {
                size,
                start,
                exit,
                walls,
                parameters,
                seed,
            }
        } else {
            Self::StreetsWithStrays {
                size,
                start,
                exit,
                walls,
                strays,
                parameters,
                seed,
            }
        }
    }

    pub fn daily_streets(date: Date) -> Self {
        Self::dealt_streets(RunSetUp::default(), date.seed())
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
        let deal = match (start.leg, start.dealt) {
            (Some(leg), _) if !start.is_edited() => Deal::Leg(leg.place()),
            (_, Some(set_up)) if !start.is_edited() => {
                Deal::dealt_streets(set_up, start.run.seed())
            }
            _ => Deal::whole_streets(&start.run),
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
            Deal::DealtStreets {
                size,
                parameters,
                seed,
            } => self.dealt(RunSetUp::classic(size, parameters), seed, cancel)?,
            Deal::DealtStrays { set_up, seed } => self.dealt(set_up, seed, cancel)?,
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
            } => self.run(
                pack::streets(size, start, exit, walls, &[])?,
                parameters,
                seed,
            )?,
            Deal::StreetsWithStrays {
                size,
                start,
                exit,
                ref walls,
                ref strays,
                parameters,
                seed,
            } => self.run(
                pack::streets(size, start, exit, walls, strays)?,
                parameters,
                seed,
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

    fn dealt(&self, set_up: RunSetUp, seed: Seed, cancel: &Cancel) -> Result<Start, StartFailure> {
        let set_up = set_up.check().map_err(|cause| cause.to_string())?;
        Ok(self.played(Attempt::dealt(set_up, seed, cancel)?, Start::Bulls)?)
    }

    fn run(&self, streets: Streets, parameters: Parameters, seed: Seed) -> Result<Start, String> {
        if !parameters.are_allowed() || !parameters.suit(&streets) {
            return Err(out_of_range());
        }
        self.played(Run::new(streets, parameters, seed).into(), Start::Bulls)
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
