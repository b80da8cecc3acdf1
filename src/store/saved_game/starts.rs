//! The starts of games, as they are kept. Each holds its own streets or maze as the text
//! of a file, so it outlives the file that it came from and any change to a generator.

use std::ops::Not;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::bulls::{self, Attempt, DealMode, Leg, Level, Parameters, Run, RunSetUp};
use crate::four::{
    self, Computer, Contest, Exercise, Goal, Match, PUZZLE_LENGTHS, Problem, Puzzle, write_position,
};
use crate::geometry::Size;
use crate::maze::{self, BuiltIn, OpenMaze, Plan, Recipe, RecipeKind, Source};
use crate::play::Seed;
use crate::text::{printable, tr};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct StreetsStart {
    streets: String,
    parameters: Parameters,
    seed: Seed,
    leg: Option<String>,
    is_dealt: bool,
    is_edited: bool,
    /// What it was dealt as. Before there were modes, that was Classic.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    mode: Option<(DealMode, Level)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(default, skip_serializing_if = "Not::not")]
    is_unlocked: bool,
}

impl Serialize for Attempt {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let start = StreetsStart {
            streets: self.run.streets().to_string(),
            parameters: self.run.parameters(),
            seed: self.run.seed(),
            leg: self.leg.map(Leg::name),
            is_dealt: self.dealt.is_some(),
            is_edited: self.is_edited(),
            mode: (self.dealt.filter(|_| !self.predates_modes))
                .map(|dealt| (dealt.mode, dealt.level)),
            title: self.title.clone(),
            is_unlocked: self.is_unlocked,
        };
        start.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Attempt {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let start = StreetsStart::deserialize(deserializer)?;
        let streets = bulls::read(start.streets.as_bytes()).map_err(Error::custom)?;
        let (size, parameters) = (streets.size(), start.parameters);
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
        let mut attempt = Self::from(Run::new(streets, parameters, start.seed));
        attempt.leg = start.leg.as_deref().and_then(Leg::named);
        attempt.dealt = set_up.check().ok().filter(|_| start.is_dealt);
        attempt.predates_modes = start.is_dealt && start.mode.is_none();
        attempt.title = start.title.as_deref().map(printable);
        attempt.is_unlocked = start.is_unlocked;
        attempt.was_edited = start.is_edited;
        Ok(attempt)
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
    fn without_its_match(&self) -> Result<Contest, String> {
        if let Some(((length, position), defender)) = self.puzzle.as_ref().zip(self.computer) {
            if !PUZZLE_LENGTHS.contains(length) {
                return Err(tr!("a number is out of range").into());
            }
            return Ok(Contest::of_exercise(Exercise {
                problem: Problem::read(position, Goal::WinIn(*length))?,
                source: four::ExerciseSource::Puzzle(Puzzle::red_to_win(*length, defender.seed)),
            }));
        }
        Ok(match &self.exercise {
            Some(exercise) => Contest::of_exercise(exercise.clone()),
            None if self.is_friendly => Contest::friendly(self.computer),
            None => Contest::new(self.computer),
        })
    }
}

impl Serialize for Contest {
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

impl<'de> Deserialize<'de> for Contest {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let start = RackStart::deserialize(deserializer)?;
        let contest = start.without_its_match().map_err(Error::custom)?;
        Ok(match start.standing {
            Some(standing) => contest.carrying(standing),
            None => contest,
        })
    }
}

impl Serialize for Plan {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for Plan {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let reading = maze::read(String::deserialize(deserializer)?.as_bytes());
        Ok(Self::of(&reading.map_err(Error::custom)?.maze))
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
        let (size, seed) = (recipe.size(), recipe.seed);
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
            MazeSource::Campaign(name) => BuiltIn::named(&name).map(Source::Campaign),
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
