//! The colours of keys and doors.

use crate::text::tr;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    enum_iterator::Sequence,
    serde::Serialize,
    serde::Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Colour {
    Red,
    Green,
    Yellow,
    Blue,
    Magenta,
    Cyan,
}

impl Colour {
    /// In the order of their numbers in a file, which count from 1.
    pub const ALL: [Self; 6] = [
        Self::Red,
        Self::Green,
        Self::Yellow,
        Self::Blue,
        Self::Magenta,
        Self::Cyan,
    ];

    /// A colour as a file gives it: by number or by English name.
    pub fn parse(word: &str) -> Option<Self> {
        const NAMES: [&str; 6] = ["red", "green", "yellow", "blue", "magenta", "cyan"];
        let index = match word.parse::<usize>() {
            Ok(number) => number.checked_sub(1)?,
            Err(_) => NAMES.iter().position(|n| n.eq_ignore_ascii_case(word))?,
        };
        Self::ALL.get(index).copied()
    }

    pub(super) fn number(self) -> usize {
        self as usize + 1
    }

    /// Its CSS class.
    pub fn class(self) -> &'static str {
        match self {
            Self::Red => "colour-red",
            Self::Green => "colour-green",
            Self::Yellow => "colour-yellow",
            Self::Blue => "colour-blue",
            Self::Magenta => "colour-magenta",
            Self::Cyan => "colour-cyan",
        }
    }

    // Whole phrases, because other languages inflect the colour.
    pub fn key_name(self) -> &'static str {
        match self {
            Self::Red => tr!("red key"),
            Self::Green => tr!("green key"),
            Self::Yellow => tr!("yellow key"),
            Self::Blue => tr!("blue key"),
            Self::Magenta => tr!("magenta key"),
            Self::Cyan => tr!("cyan key"),
        }
    }

    pub fn door_name(self) -> &'static str {
        match self {
            Self::Red => tr!("red door"),
            Self::Green => tr!("green door"),
            Self::Yellow => tr!("yellow door"),
            Self::Blue => tr!("blue door"),
            Self::Magenta => tr!("magenta door"),
            Self::Cyan => tr!("cyan door"),
        }
    }
}
