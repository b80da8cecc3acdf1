//! Who plays whom, and with which colour.

use serde::{Deserialize, Serialize};

use super::{Colour, Computer, Level};
use crate::text::{printable, tr};

/// The host is the person who plays the computer, or of two people the one who is named first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Players {
    pub names: PlayerNames,
    /// With none, two people play.
    pub opponent: Option<Level>,
    pub hosts_colour: Colour,
}

/// The host's and the guest's. Either may be empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "[String; 2]")]
pub(crate) struct PlayerNames([String; 2]);

impl PlayerNames {
    /// In characters. Two must fit in the footer.
    pub const LONGEST: usize = 12;

    pub fn host(&self) -> &str {
        &self.0[0]
    }

    pub fn guest(&self) -> &str {
        &self.0[1]
    }
}

impl From<[String; 2]> for PlayerNames {
    fn from(typed: [String; 2]) -> Self {
        Self(typed.map(|name| {
            let name: String = printable(name.trim()).chars().take(Self::LONGEST).collect();
            name.trim_end().to_owned()
        }))
    }
}

impl Default for Players {
    fn default() -> Self {
        Self::new(PlayerNames::default(), None)
    }
}

impl Players {
    /// The host begins.
    pub fn new(names: PlayerNames, opponent: Option<Level>) -> Self {
        Self {
            names,
            opponent,
            hosts_colour: Colour::Red,
        }
    }

    /// Without names. With no computer they are two people.
    pub fn with(computer: Option<Computer>) -> Self {
        Self {
            hosts_colour: computer.map_or(Colour::Red, |computer| computer.colour.other()),
            ..Self::new(
                PlayerNames::default(),
                computer.map(|computer| computer.level),
            )
        }
    }

    pub fn host(&self) -> &str {
        match (self.names.host(), self.opponent) {
            ("", None) => tr!("Host"),
            ("", Some(_)) => tr!("You"),
            (name, _) => name,
        }
    }

    pub fn guest(&self) -> &str {
        match (self.names.guest(), self.opponent) {
            (_, Some(level)) => level.character(),
            ("", None) => tr!("Guest"),
            (name, None) => name,
        }
    }

    pub fn name_of(&self, colour: Colour) -> &str {
        if colour == self.hosts_colour {
            self.host()
        } else {
            self.guest()
        }
    }

    /// The same, with a computer's level beside it.
    pub fn title_of(&self, colour: Colour) -> String {
        match self.computer_with(colour) {
            Some(level) => level.character_with_title(),
            None => self.name_of(colour).into(),
        }
    }

    /// None if a person has this colour.
    pub fn computer_with(&self, colour: Colour) -> Option<Level> {
        self.opponent.filter(|_| colour != self.hosts_colour)
    }

    /// Whether anyone who plays has given a name.
    pub fn are_named(&self) -> bool {
        !self.names.host().is_empty() || (self.opponent.is_none() && !self.names.guest().is_empty())
    }

    /// The same for the same two, whatever their colours, their order and their capitals.
    pub fn pair(&self) -> String {
        let [host, guest] = self.lowered();
        match self.opponent {
            Some(level) => format!("{}/{host}", level.name()),
            // No name has a line end in it.
            None if self.is_host_first() => format!("people/{host}\n{guest}"),
            None => format!("people/{guest}\n{host}"),
        }
    }

    /// Whether they differ at most in their capitals.
    pub fn are_same_as(&self, other: &Self) -> bool {
        self.pair() == other.pair() && self.is_host_first() == other.is_host_first()
    }

    /// In their [`Self::pair`].
    pub(super) fn is_host_first(&self) -> bool {
        let [host, guest] = self.lowered();
        self.opponent.is_some() || host <= guest
    }

    fn lowered(&self) -> [String; 2] {
        self.names.0.each_ref().map(|name| name.to_lowercase())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_trimmed_cut_and_free_of_control_codes() {
        let names = PlayerNames::from([" A\nna\u{1b} ".into(), "María de los Ángeles".into()]);
        assert!(names.host().starts_with('A') && !names.host().contains(['\n', '\u{1b}']));
        assert_eq!(names.guest(), "María de los");
    }
}
