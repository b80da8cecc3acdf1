//! What a person says that the characters of a drawing mean. The rest is worked out.

use std::collections::BTreeMap;

use super::symbols::{NAMED_EXIT, NAMED_FLOOR, NAMED_START};
use crate::text::{printable, tr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Wall,
    Floor,
    Start,
    Exit,
}

impl Role {
    pub const ALL: [Self; 4] = [Self::Wall, Self::Floor, Self::Start, Self::Exit];

    pub fn title(self) -> &'static str {
        match self {
            Self::Wall => tr!("Wall"),
            Self::Floor => tr!("Floor"),
            Self::Start => tr!("Start"),
            Self::Exit => tr!("Exit"),
        }
    }

    pub fn option(self) -> &'static str {
        match self {
            Self::Wall => "--wall",
            Self::Floor => "--floor",
            Self::Start => "--start",
            Self::Exit => "--exit",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Legend(BTreeMap<char, Role>);

impl FromIterator<(char, Role)> for Legend {
    fn from_iter<I: IntoIterator<Item = (char, Role)>>(roles: I) -> Self {
        Self(roles.into_iter().collect())
    }
}

impl Legend {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn role_of(&self, character: char) -> Option<Role> {
        self.0.get(&character).copied()
    }

    /// Gives the role that it had.
    pub fn set(&mut self, character: char, role: Role) -> Option<Role> {
        self.0.insert(character, role)
    }

    pub(super) fn roles(&self) -> impl Iterator<Item = (char, Role)> {
        self.0.iter().map(|(&character, &role)| (character, role))
    }

    pub(super) fn named(&self, role: Role) -> String {
        let named = self.roles().filter(|&(_, own)| own == role);
        named.map(|(character, _)| character).collect()
    }

    pub(super) fn names(&self, role: Role) -> bool {
        self.roles().any(|(_, own)| own == role)
    }

    pub(super) fn characters(&self) -> String {
        self.0.keys().collect()
    }

    /// What stands for a character from here on. Walls and blank floor stand for themselves.
    pub(super) fn translate(&self, character: char) -> char {
        match self.role_of(character) {
            Some(Role::Start) => NAMED_START,
            Some(Role::Exit) => NAMED_EXIT,
            Some(Role::Floor) if character != ' ' => NAMED_FLOOR,
            _ => character,
        }
    }

    /// A character that `translate` turns into this one.
    pub(super) fn original(&self, translated: char) -> char {
        let mut named = self.0.keys().copied();
        let found = named.find(|&character| self.translate(character) == translated);
        found.unwrap_or(translated)
    }

    /// As it is typed in a shell.
    pub(super) fn as_options(&self) -> String {
        let option = |role: Role| {
            let named = printable(&self.named(role));
            if named.chars().all(char::is_alphanumeric) {
                format!("{} {named}", role.option())
            } else {
                format!("{} '{}'", role.option(), named.replace('\'', r"'\''"))
            }
        };
        let roles = Role::ALL.into_iter().filter(|&role| self.names(role));
        Vec::from_iter(roles.map(option)).join(" ")
    }
}
