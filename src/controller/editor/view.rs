//! What stands around the maze in the editor.

use super::tool::Tool;
use crate::controller::maze::Overview;
use crate::controller::view::Status;
use crate::maze::{Check, Colour};
use crate::text::tr;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct EditorPanel {
    /// The file's, and whether the work is saved.
    pub name: String,
    pub tool: Tool,
    pub colour: Colour,
    pub overview: Option<Overview>,
}

pub(super) fn status(check: Option<&Check>, tool: Tool) -> Status {
    let (headline, detail) = match check {
        None => (tr!("Checking…").into(), tool.instructions().into()),
        Some(check) if check.verdict.is_ok() => (check.to_string(), tool.instructions().into()),
        Some(check) => (tr!("There is no way out.").into(), check.to_string()),
    };
    Status { headline, detail }
}
