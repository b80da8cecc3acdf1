//! Which of the three games.

use std::path::Path;

use crate::share::Deal;
use crate::text::tr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum GameKind {
    #[default]
    Bulls,
    Four,
    Maze,
}

impl GameKind {
    pub const ALL: [Self; 3] = [Self::Bulls, Self::Four, Self::Maze];

    /// The name of its page in the window, and its board's CSS class.
    pub fn name(self) -> &'static str {
        match self {
            Self::Bulls => "bulls",
            Self::Four => "four",
            Self::Maze => "maze",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Bulls => tr!("Bull Run"),
            Self::Four => tr!("Four in a Row"),
            Self::Maze => tr!("Key Maze"),
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|game| game.name() == name)
    }

    pub fn of_deal(deal: &Deal) -> Self {
        match deal {
            Deal::DealtStreets { .. } | Deal::Leg(_) | Deal::Streets { .. } => Self::Bulls,
            Deal::Rack(_) | Deal::Puzzle { .. } => Self::Four,
            Deal::CampaignMaze(_) | Deal::GeneratedMaze { .. } | Deal::Maze { .. } => Self::Maze,
        }
    }

    /// The game that a file's name points to, if any.
    pub fn of_file(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "streets" => Some(Self::Bulls),
            "maze" => Some(Self::Maze),
            _ => None,
        }
    }
}
