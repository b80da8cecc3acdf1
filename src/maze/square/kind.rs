//! How a kind of item gets into a maze: from a line of a file, or by the editor's tool.

use super::element::Element;
use super::fields::{FieldError, Fields};
use crate::maze::colour::Colour;
use crate::maze::edge::Side;

/// The reader of one line code, by the strategy pattern.
pub(in crate::maze) trait Content: Sync {
    /// Reads what follows the line's code and position.
    fn read(&self, fields: &mut Fields) -> Result<Element, FieldError>;
}

pub(crate) struct ItemKind {
    /// Its line codes, each with its reader.
    pub(in crate::maze) readers: &'static [(&'static str, &'static dyn Content)],
    pub tool_title: fn() -> &'static str,
    pub tool_instructions: fn() -> &'static str,
    /// What its tool lays, given the side clicked and the colour chosen. Never empty.
    /// Clicks on one edge go through the list, and then clear the edge.
    pub tool_choices: fn(Side, Colour) -> Vec<Element>,
}

/// No two kinds share a line code.
impl PartialEq for ItemKind {
    fn eq(&self, other: &Self) -> bool {
        self.readers[0].0 == other.readers[0].0
    }
}
