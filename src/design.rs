//! A level of either game as plain data: what the editor edits, and what a file holds.

use std::fmt;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::bulls::{self, Origin, StreetPlan};
use crate::geometry::{Position, Size};
use crate::maze::{self, OpenMaze, Plan, Source};
use crate::play::{Credits, Game};
use crate::share::Start;

/// The kinds of level file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Format {
    Streets,
    Maze,
}

impl Format {
    pub const ALL: [Self; 2] = [Self::Streets, Self::Maze];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Streets => "streets",
            Self::Maze => "maze",
        }
    }

    /// The one that a file's name points to, if any.
    pub fn of_file(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::ALL
            .into_iter()
            .find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }
}

/// It prints as its file.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Design {
    Streets(StreetPlan),
    Maze(Plan),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Edit {
    Credits(Credits),
    Streets(bulls::Edit),
    /// Drafts from before the editor took streets hold these with no tag.
    #[serde(untagged)]
    Maze(maze::Edit),
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum BadEdit {
    #[error(transparent)]
    Streets(#[from] bulls::BadEdit),
    #[error(transparent)]
    Maze(#[from] maze::BadEdit),
}

impl Design {
    pub fn blank(format: Format) -> Self {
        match format {
            Format::Streets => Self::Streets(StreetPlan::default()),
            Format::Maze => Self::Maze(Plan::default()),
        }
    }

    /// None for a game that has no levels.
    pub fn of(start: &Start) -> Option<Self> {
        match start {
            Start::Bulls(game, _) => Some(Self::Streets(StreetPlan::of(game))),
            Start::Maze(open, _) => Some(Self::Maze(Plan::of(open.game.maze()))),
            Start::Four(..) => None,
        }
    }

    /// To be played in the place of the game in play, which comes back afterwards.
    pub fn trial(&self) -> Start {
        match self {
            Self::Streets(plan) => plan.to_game(Origin::Trial).into(),
            Self::Maze(plan) => OpenMaze::new(plan.to_maze(), Source::Trial, Vec::new()).into(),
        }
    }

    /// As a level that has come from nowhere.
    pub fn to_start(&self) -> Start {
        match self {
            Self::Streets(plan) => plan.to_game(Origin::Custom).into(),
            Self::Maze(plan) => OpenMaze::new(plan.to_maze(), Source::Shared, Vec::new()).into(),
        }
    }

    /// What reading its file gives, which need not be equal to it.
    pub fn as_read_back(&self) -> Self {
        match self {
            Self::Streets(plan) => Self::Streets(StreetPlan::of(&plan.to_game(Origin::Custom))),
            Self::Maze(plan) => Self::Maze(Plan::of(&plan.to_maze())),
        }
    }

    pub fn format(&self) -> Format {
        match self {
            Self::Streets(_) => Format::Streets,
            Self::Maze(_) => Format::Maze,
        }
    }

    pub fn size(&self) -> Size {
        match self {
            Self::Streets(plan) => plan.streets.size(),
            Self::Maze(plan) => plan.size(),
        }
    }

    pub fn start(&self) -> Position {
        match self {
            Self::Streets(plan) => plan.streets.start(),
            Self::Maze(plan) => plan.start,
        }
    }

    pub fn credits(&self) -> &Credits {
        match self {
            Self::Streets(plan) => &plan.credits,
            Self::Maze(plan) => &plan.credits,
        }
    }

    pub fn set_credits(&mut self, credits: Credits) {
        match self {
            Self::Streets(plan) => plan.credits = credits,
            Self::Maze(plan) => plan.credits = credits,
        }
    }
}

impl fmt::Display for Design {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Streets(plan) => f.write_str(&plan.to_game(Origin::Custom).file_text()),
            Self::Maze(plan) => plan.fmt(f),
        }
    }
}

impl Game for Design {
    type Move = Edit;
    type Refusal = BadEdit;

    fn play(&mut self, edit: Edit) -> Result<(), BadEdit> {
        match (self, edit) {
            (Self::Streets(plan), Edit::Streets(edit)) => plan.play(edit)?,
            (Self::Maze(plan), Edit::Maze(edit)) => plan.play(edit)?,
            (design, Edit::Credits(credits)) if *design.credits() != credits => {
                design.set_credits(credits);
            }
            _ => Err(maze::BadEdit::NoChange)?,
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        false
    }

    fn log_last_move(&self) {
        match self {
            Self::Streets(plan) => plan.log_last_move(),
            Self::Maze(plan) => plan.log_last_move(),
        }
    }
}
