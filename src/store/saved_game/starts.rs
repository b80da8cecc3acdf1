//! The starts of games, as they are kept. Each holds its own streets or maze as the text
//! of a file, so it outlives the file that it came from and any change to a generator.

use std::ops::Not;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::bulls::{
    self, BullsGame, DealMode, Level, Origin, Parameters, Run, RunSetUp, StreetPlan,
};
use crate::design::Design;
use crate::four::{
    self, Computer, Exercise, FourGame, Goal, Match, PUZZLE_LENGTHS, Problem, Puzzle,
    write_position,
};
use crate::geometry::Size;
use crate::maze::{self, OpenMaze, Plan, Recipe, RecipeKind, Source};
use crate::pack::BuiltIn;
use crate::play::{Credits, Game, Seed};
use crate::text::tr;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct StreetsStart {
    streets: String,
    parameters: Parameters,
    seed: Seed,
    leg: Option<String>,
    is_dealt: bool,
    is_edited: bool,
    /// What it was dealt as, unless that is Classic at the level of its parameters.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    mode: Option<(DealMode, Level)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    author: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    #[serde(default, skip_serializing_if = "Not::not")]
    is_trial: bool,
}

impl Serialize for BullsGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let is_classic =
            |dealt: &RunSetUp| *dealt == RunSetUp::classic(dealt.size, dealt.parameters);
        let with_mode = self.dealt_as().filter(|dealt| !is_classic(dealt));
        // A campaign has its titles in every language.
        let credits = Some(&self.credits).filter(|_| self.built_in().is_none());
        let start = StreetsStart {
            streets: self.run.streets().to_string(),
            parameters: self.run.parameters(),
            seed: self.run.seed(),
            leg: self.built_in().map(BuiltIn::name),
            is_dealt: self.dealt_as().is_some(),
            is_edited: self.is_edited(),
            mode: with_mode.map(|dealt| (dealt.mode, dealt.level)),
            title: credits.and_then(Credits::title).map(String::from),
            author: credits.and_then(Credits::author).map(String::from),
            file: match &self.origin {
                Origin::File(path) => Some(path.to_string_lossy().into()),
                _ => None,
            },
            is_trial: self.is_trial(),
        };
        start.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for BullsGame {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let start = StreetsStart::deserialize(deserializer)?;
        let streets = bulls::read(start.streets.as_bytes()).map_err(Error::custom)?;
        let size = streets.size();
        let parameters = start.parameters;
        if !parameters.are_allowed() || !parameters.suit(&streets) {
            return Err(Error::custom(tr!("a number is out of range")));
        }
        let set_up = match start.mode {
            Some((mode, level)) => RunSetUp {
                mode,
                level,
                size,
                parameters,
            },
            None => RunSetUp::classic(size, parameters),
        };
        let level = start.leg.and_then(|name| BuiltIn::named("bulls", &name));
        let title = level
            .map(BuiltIn::title)
            .or(start.title)
            .unwrap_or_default();
        let origin = match (level, start.file) {
            (Some(level), _) => Origin::Campaign(level),
            (_, Some(path)) => Origin::File(path.into()),
            _ if start.is_dealt && set_up.check().is_ok() => Origin::Dealt(set_up),
            _ if start.is_trial => Origin::Trial,
            _ => Origin::Custom,
        };
        let credits = Credits::new(&title, &start.author.unwrap_or_default());
        let mut game =
            Self::new(Run::new(streets, parameters, start.seed), origin).credited(credits);
        if start.is_edited {
            game.mark_edited();
        }
        Ok(game)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct RackStart {
    computer: Option<Computer>,
    /// The length and the position of a puzzle that Red is to win.
    puzzle: Option<(usize, String)>,
    /// Any other.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    exercise: Option<Exercise>,
    #[serde(default, skip_serializing_if = "Not::not")]
    is_friendly: bool,
    /// None before the first game, between players with no names.
    #[serde(rename = "match", default, skip_serializing_if = "Option::is_none")]
    standing: Option<Match>,
}

impl RackStart {
    fn without_its_match(&self) -> Result<FourGame, String> {
        if let Some(((length, position), defender)) = self.puzzle.as_ref().zip(self.computer) {
            if !PUZZLE_LENGTHS.contains(length) {
                return Err(tr!("a number is out of range").into());
            }
            return Ok(FourGame::of_exercise(Exercise {
                problem: Problem::read(position, Goal::WinIn(*length))?,
                source: four::ExerciseSource::Puzzle(Puzzle::red_to_win(*length, defender.seed)),
            }));
        }
        Ok(match &self.exercise {
            Some(exercise) => FourGame::of_exercise(exercise.clone()),
            None if self.is_friendly => FourGame::friendly(self.computer),
            None => FourGame::new(self.computer),
        })
    }
}

impl Serialize for FourGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let puzzle = match self.exercise().map(|exercise| exercise.source) {
            Some(four::ExerciseSource::Puzzle(puzzle)) if puzzle.is_red_to_win() => {
                Some((puzzle.length, write_position(self.moves())))
            }
            _ => None,
        };
        let mut start = RackStart {
            computer: self.computer(),
            exercise: self.exercise().filter(|_| puzzle.is_none()).cloned(),
            puzzle,
            is_friendly: !self.is_in_match() && self.exercise().is_none(),
            standing: None,
        };
        let plain = start
            .without_its_match()
            .map_err(serde::ser::Error::custom)?;
        if plain.match_before() != self.match_before() {
            start.standing = Some(self.match_before().clone());
        }
        start.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for FourGame {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let start = RackStart::deserialize(deserializer)?;
        let game = start.without_its_match().map_err(Error::custom)?;
        Ok(match start.standing {
            Some(standing) => game.carrying(standing),
            None => game,
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum DesignStart {
    Maze(String),
    /// A street file could not hold them while they lack bulls.
    Streets {
        streets: String,
        parameters: Parameters,
        seed: Seed,
        credits: Credits,
    },
}

impl Serialize for Design {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let start = match self {
            Self::Maze(plan) => DesignStart::Maze(plan.to_string()),
            Self::Streets(plan) => DesignStart::Streets {
                streets: plan.streets.to_string(),
                parameters: plan.parameters,
                seed: plan.seed,
                credits: plan.credits.clone(),
            },
        };
        start.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Design {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match DesignStart::deserialize(deserializer)? {
            DesignStart::Maze(text) => {
                let reading = maze::read(text.as_bytes()).map_err(Error::custom)?;
                Ok(Self::Maze(Plan::of(&reading.maze)))
            }
            DesignStart::Streets { parameters, .. } if !parameters.are_allowed() => {
                Err(Error::custom(tr!("a number is out of range")))
            }
            DesignStart::Streets {
                streets,
                parameters,
                seed,
                credits,
            } => Ok(Self::Streets(StreetPlan {
                streets: bulls::read(streets.as_bytes()).map_err(Error::custom)?,
                parameters,
                seed,
                credits,
            })),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum MazeSource {
    Campaign(String),
    Generated {
        size: Size,
        colours: usize,
        seed: Seed,
    },
    File(String),
    Trial,
    Shared,
    AtLevel {
        level: maze::Level,
        size: Size,
        seed: Seed,
    },
    Lantern(Seed),
}

impl From<Recipe> for MazeSource {
    fn from(recipe: Recipe) -> Self {
        let size = recipe.size();
        let seed = recipe.seed;
        match recipe.kind() {
            RecipeKind::Custom { colours } => Self::Generated {
                size,
                colours,
                seed,
            },
            RecipeKind::Level(level) => Self::AtLevel { level, size, seed },
            RecipeKind::Lantern => Self::Lantern(seed),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct MazeStart<'a> {
    maze: std::borrow::Cow<'a, str>,
    source: MazeSource,
}

impl Serialize for OpenMaze {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let source = match &self.origin.source {
            Source::Campaign(which) => MazeSource::Campaign(which.name()),
            &Source::Generated(recipe) => recipe.into(),
            Source::File(path) => MazeSource::File(path.to_string_lossy().into()),
            Source::Trial => MazeSource::Trial,
            Source::Shared => MazeSource::Shared,
        };
        MazeStart {
            maze: self.as_file().into(),
            source,
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for OpenMaze {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let MazeStart { maze, source } = MazeStart::deserialize(deserializer)?;
        let source = match source {
            MazeSource::Campaign(name) => BuiltIn::named("maze", &name).map(Source::Campaign),
            MazeSource::Generated {
                size,
                colours,
                seed,
            } => Recipe::custom(size, colours, seed)
                .ok()
                .map(Source::Generated),
            MazeSource::AtLevel { level, size, seed } => {
                let recipe = Recipe::at_level_and_size(level, size, seed);
                recipe.ok().map(Source::Generated)
            }
            MazeSource::Lantern(seed) => Some(Source::Generated(Recipe::for_lantern(seed))),
            MazeSource::File(path) => Some(Source::File(path.into())),
            MazeSource::Trial => Some(Source::Trial),
            MazeSource::Shared => None,
        };
        let reading = maze::read(maze.as_bytes()).map_err(Error::custom)?;
        Ok(Self::new(
            reading.maze,
            source.unwrap_or(Source::Shared),
            Vec::new(),
        ))
    }
}
