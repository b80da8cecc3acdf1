//! From an id to its game.

use super::packing::{self, Packed, out_of_range};
use super::{BadId, Deal, GameId};
use crate::bulls::{self, BullsGame, Parameters, Run, RunSetUp, Streets};
use crate::four::{self, Column, Engine, Exercise, FourGame, PUZZLE_LENGTHS, Problem, Puzzle};
use crate::geometry::Direction;
use crate::maze::{BadRecipe, OpenMaze, Recipe, Source};
use crate::pack::BuiltIn;
use crate::play::{Cancel, Cancelled, Game, Seed, play_through};
use crate::text::tr;

/// A game to begin, and the moves to play in it.
#[derive(Clone)]
pub(crate) enum Start {
    Bulls(BullsGame, Vec<bulls::Move>),
    Four(FourGame, Vec<Column>),
    Maze(OpenMaze, Vec<Direction>),
}

impl Start {
    pub fn of_campaign(level: BuiltIn) -> Self {
        match level.campaign.game() {
            "bulls" => BullsGame::of_campaign(level).into(),
            _ => OpenMaze::of_campaign(level).into(),
        }
    }
}

impl From<BullsGame> for Start {
    fn from(game: BullsGame) -> Self {
        Self::Bulls(game, Vec::new())
    }
}

impl From<OpenMaze> for Start {
    fn from(open: OpenMaze) -> Self {
        Self::Maze(open, Vec::new())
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
        let built_in = |game, place| BuiltIn::all_of(game).nth(place).ok_or_else(unknown);
        Ok(match self.deal {
            Deal::DealtStreets {
                size,
                parameters,
                seed,
            } => self.dealt(RunSetUp::classic(size, parameters), seed, cancel)?,
            Deal::DealtStrays { set_up, seed } => self.dealt(set_up, seed, cancel)?,
            Deal::Leg(place) => self.played(
                BullsGame::of_campaign(built_in("bulls", place)?),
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
                packing::streets(size, start, exit, walls, &[])?,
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
                packing::streets(size, start, exit, walls, strays)?,
                parameters,
                seed,
            )?,
            Deal::Rack(computer) => self.played(FourGame::new(computer), Start::Four)?,
            Deal::Puzzle { length, .. } if !PUZZLE_LENGTHS.contains(&length) => {
                Err(out_of_range())?
            }
            Deal::Puzzle { length, seed } => {
                self.puzzle(Puzzle::red_to_win(length, seed), cancel)?
            }
            Deal::OtherPuzzle(puzzle) => self.puzzle(puzzle, cancel)?,
            Deal::Problem(ref problem) => {
                self.exercise(problem.clone(), four::ExerciseSource::Shared)?
            }
            Deal::CampaignMaze(place) => {
                self.played(OpenMaze::of_campaign(built_in("maze", place)?), Start::Maze)?
            }
            Deal::GeneratedMaze {
                size,
                colours,
                seed,
            } => self.generated(Recipe::custom(size, colours, seed))?,
            Deal::MazeAtLevel { level, size, seed } => {
                self.generated(Recipe::at_level_and_size(level, size, seed))?
            }
            Deal::LanternMaze(seed) => self.generated(Ok(Recipe::for_lantern(seed)))?,
            Deal::Maze {
                ref walls,
                ref rest,
            } => self.played(
                OpenMaze::new(
                    packing::maze(walls, rest, &self.credits)?,
                    Source::Shared,
                    Vec::new(),
                ),
                Start::Maze,
            )?,
        })
    }

    fn dealt(&self, set_up: RunSetUp, seed: Seed, cancel: &Cancel) -> Result<Start, StartFailure> {
        let set_up = set_up.check().map_err(|cause| cause.to_string())?;
        Ok(self.played(BullsGame::dealt(set_up, seed, cancel)?, Start::Bulls)?)
    }

    fn generated(&self, recipe: Result<Recipe, BadRecipe>) -> Result<Start, String> {
        let recipe = recipe.map_err(|cause| cause.to_string())?;
        self.played(OpenMaze::generated(recipe), Start::Maze)
    }

    fn puzzle(&self, puzzle: Puzzle, cancel: &Cancel) -> Result<Start, StartFailure> {
        let problem = puzzle.find(Engine::shared(), cancel)?;
        Ok(self.exercise(problem, four::ExerciseSource::Puzzle(puzzle))?)
    }

    fn exercise(&self, problem: Problem, source: four::ExerciseSource) -> Result<Start, String> {
        self.played(
            FourGame::of_exercise(Exercise { problem, source }),
            Start::Four,
        )
    }

    fn run(&self, streets: Streets, parameters: Parameters, seed: Seed) -> Result<Start, String> {
        if !parameters.are_allowed() || !parameters.suit(&streets) {
            return Err(out_of_range());
        }
        let game = BullsGame::from(Run::new(streets, parameters, seed));
        self.played(game.credited(self.credits.clone()), Start::Bulls)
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
