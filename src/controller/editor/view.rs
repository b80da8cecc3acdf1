//! What stands around the maze in the editor.

use super::tool::Tool;
use crate::controller::view::Status;
use crate::maze::{Check, Colour};
use crate::text::tr;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct EditorPanel {
    pub tool: Tool,
    pub colour: Colour,
    /// How to use the tool, or why there is no way out.
    pub advice: String,
}

pub(super) fn status(check: Option<&Check>, tool: Tool) -> Status {
    let (headline, detail) = match check {
        None => (tr!("Checking…").into(), tool.instructions().into()),
        Some(check) if !check.traps.is_empty() => {
            let warning = tr!("A step onto a dotted square can strand the player.");
            let advice = format!("{} {warning}", tool.instructions());
            (check.to_string(), advice)
        }
        Some(check) if check.verdict.is_ok() => (check.to_string(), tool.instructions().into()),
        Some(check) => (tr!("There is no way out.").into(), check.to_string()),
    };
    Status { headline, detail }
}
