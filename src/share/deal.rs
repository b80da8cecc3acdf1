//! From a game to its id.

use serde::{Deserialize, Serialize};

use super::GameId;
use super::packing::{self, Packed};
use crate::bulls::{self, BullsGame, DealMode, Origin, Parameters, Run, RunSetUp};
use crate::four::{Column, Computer, FourGame, Problem, Puzzle};
use crate::geometry::{Direction, Position, Size};
use crate::maze::{self, OpenMaze, Recipe, RecipeKind, Source};
use crate::play::Seed;

/// All that the start of a game depends on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Deal {
    DealtStreets {
        size: Size,
        parameters: Parameters,
        seed: Seed,
    },
    /// By its place in the campaigns.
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
    /// Red to win.
    Puzzle {
        length: usize,
        seed: Seed,
    },
    /// By its place in the campaigns.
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
    /// Any but Red to win.
    OtherPuzzle(Puzzle),
    /// A mistake, or a step of a lesson.
    Problem(Problem),
    MazeAtLevel {
        level: maze::Level,
        size: Size,
        seed: Seed,
    },
    LanternMaze(Seed),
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
    pub(super) fn whole_streets(run: &Run) -> Self {
        let streets = run.streets();
        let parameters = run.parameters();
        let seed = run.seed();
        let size = streets.size();
        let start = streets.start();
        let exit = streets.exit();
        let walls = packing::street_walls(streets);
        let strays = Vec::from_iter(streets.stray_homes());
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

    fn with<M: Packed>(self, moves: impl Iterator<Item = M>) -> GameId {
        GameId {
            moves: moves.map(M::pack).collect(),
            ..self.into()
        }
    }
}

impl From<Recipe> for Deal {
    fn from(recipe: Recipe) -> Self {
        let size = recipe.size();
        let seed = recipe.seed;
        match recipe.kind() {
            RecipeKind::Custom { colours } => Self::GeneratedMaze {
                size,
                colours,
                seed,
            },
            RecipeKind::Level(level) => Self::MazeAtLevel { level, size, seed },
            RecipeKind::Lantern => Self::LanternMaze(seed),
        }
    }
}

impl GameId {
    pub fn of_bulls(start: &BullsGame, moves: impl Iterator<Item = bulls::Move>) -> Self {
        match start.origin {
            Origin::Campaign(level) if !start.is_edited() => Deal::Leg(level.place()).with(moves),
            Origin::Dealt(set_up) if !start.is_edited() => {
                Deal::dealt_streets(set_up, start.run.seed()).with(moves)
            }
            _ => Self {
                credits: start.credits.clone(),
                ..Deal::whole_streets(&start.run).with(moves)
            },
        }
    }

    pub fn of_four(start: &FourGame, moves: impl Iterator<Item = Column>) -> Self {
        let deal = match start
            .exercise()
            .map(|exercise| (exercise, exercise.puzzle()))
        {
            None => Deal::Rack(start.computer()),
            Some((exercise, None)) => Deal::Problem(exercise.problem.clone()),
            Some((_, Some(puzzle))) if !puzzle.is_red_to_win() => Deal::OtherPuzzle(puzzle),
            Some((_, Some(Puzzle { length, seed, .. }))) => Deal::Puzzle { length, seed },
        };
        deal.with(moves)
    }

    pub fn of_maze(start: &OpenMaze, moves: impl Iterator<Item = Direction>) -> Self {
        match start.origin.source {
            Source::Campaign(which) => Deal::CampaignMaze(which.place()).with(moves),
            Source::Generated(recipe) => Deal::from(recipe).with(moves),
            Source::File(_) | Source::Trial | Source::Shared => {
                let (walls, rest) = packing::maze_parts(start.game.maze());
                Self {
                    credits: start.credits().clone(),
                    ..Deal::Maze { walls, rest }.with(moves)
                }
            }
        }
    }
}
