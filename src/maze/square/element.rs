//! Items as plain values, which plans, edits and saves hold. Their rules are in their decorators.

use crate::geometry::Direction;
use crate::maze::colour::Colour;
use crate::maze::edge::Side;
use crate::text::tr;

/// Something between two squares. An edge holds at most one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Barrier {
    Wall,
    Door(Colour),
    /// It is passed only this way.
    Gate(Direction),
    /// As it is before any lever has been pulled.
    Portcullis(Height),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Height {
    Up,
    Down,
}

impl Height {
    /// As a maze file has it.
    pub(in crate::maze) fn word(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
        }
    }
}

/// Something on a square's floor. A square holds any number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Item {
    Message(String),
    Key(Colour),
    End,
    Lever,
}

/// An item that has no words, in a byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, enum_iterator::Sequence)]
pub(in crate::maze) enum Token {
    Key(Colour),
    End,
    Lever,
}

impl Item {
    pub(in crate::maze) fn token(&self) -> Option<Token> {
        match *self {
            Self::Message(_) => None,
            Self::Key(colour) => Some(Token::Key(colour)),
            Self::End => Some(Token::End),
            Self::Lever => Some(Token::Lever),
        }
    }
}

impl From<Token> for Item {
    fn from(token: Token) -> Self {
        match token {
            Token::Key(colour) => Self::Key(colour),
            Token::End => Self::End,
            Token::Lever => Self::Lever,
        }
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
    #[error("{}", tr!("This gate opens only from the other side."))]
    WrongWay,
    #[error("{}", tr!("The portcullis is down."))]
    Lowered,
    #[error("{}", tr!("The maze is already solved."))]
    Over,
}
