//! Items as plain values, which plans, edits and saves hold. Their rules are in their decorators.

use crate::maze::colour::Colour;
use crate::maze::edge::Side;
use crate::text::tr;

/// Something between two squares. An edge holds at most one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Barrier {
    Wall,
    Door(Colour),
}

/// Something on a square's floor. A square holds any number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Item {
    Message(String),
    Key(Colour),
    End,
}

impl Item {
    pub(in crate::maze) fn is_message(&self) -> bool {
        matches!(self, Self::Message(_))
    }
}

/// What one line of a maze file puts on a square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Element {
    Barrier(Side, Barrier),
    Item(Item),
    Start,
}

/// Why a step cannot be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("{}", tr!("A wall is in the way."))]
    Wall,
    #[error("{}", tr!("This door needs the {key}.", key = _0.key_name()))]
    Locked(Colour),
    #[error("{}", tr!("The maze is already solved."))]
    Over,
}
