//! The tools of either game, and the row of buttons that they make.

use super::maze::MazeTool;
use super::streets::StreetTool;
use crate::design::Format;
use crate::maze::Colour;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tool {
    Streets(StreetTool),
    Maze(MazeTool),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct EditorPanel {
    pub tool: Tool,
    pub colour: Colour,
    /// How to use the tool, or why there is no way out.
    pub advice: String,
}

impl Tool {
    /// In the order of their number keys.
    pub fn all(format: Format) -> Vec<Self> {
        match format {
            Format::Streets => StreetTool::ALL.map(Self::Streets).into(),
            Format::Maze => MazeTool::all().map(Self::Maze).collect(),
        }
    }

    pub fn format(self) -> Format {
        match self {
            Self::Streets(_) => Format::Streets,
            Self::Maze(_) => Format::Maze,
        }
    }

    pub fn with_number_key(format: Format, key: char) -> Option<Self> {
        Self::all(format)
            .into_iter()
            .find(|tool| tool.number_key() == Some(key))
    }

    /// As they lie on a keyboard, with 0 after 9.
    pub fn number_key(self) -> Option<char> {
        let place = Self::all(self.format())
            .iter()
            .position(|&tool| tool == self)?;
        "1234567890".chars().nth(place)
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Streets(tool) => tool.title(),
            Self::Maze(tool) => tool.title(),
        }
    }

    pub fn instructions(self) -> &'static str {
        match self {
            Self::Streets(tool) => tool.instructions(),
            Self::Maze(tool) => tool.instructions(),
        }
    }

    /// The square that stands for it, as a sample. The eraser has an icon.
    pub fn picture(self, colour: Colour) -> Option<String> {
        match self {
            Self::Streets(tool) => tool.picture().map(String::from),
            Self::Maze(tool) => tool.picture(colour),
        }
    }

    pub fn has_colour(self) -> bool {
        matches!(self, Self::Maze(tool) if tool.has_colour())
    }
}
