//! The packs that are compiled in.

use std::sync::LazyLock;

use enum_iterator::Sequence;
use include_dir::{Dir, include_dir};

use super::contents::{Contents, Notes};
use crate::play::Credits;

/// A game id counts a game's levels through its campaigns in this order, so add at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Sequence)]
pub(crate) enum Campaign {
    Encierro,
    Strays,
    Citadel,
    Steer,
}

static FOLDERS: [Dir; Campaign::CARDINALITY] = [
    include_dir!("$CARGO_MANIFEST_DIR/resources/streets"),
    include_dir!("$CARGO_MANIFEST_DIR/resources/strays"),
    include_dir!("$CARGO_MANIFEST_DIR/resources/mazes"),
    include_dir!("$CARGO_MANIFEST_DIR/resources/steer"),
];

static CONTENTS: LazyLock<Vec<Contents>> = LazyLock::new(|| {
    let read = |campaign: Campaign| Contents::read(campaign.file(Contents::FILE_NAME));
    enum_iterator::all().map(read).collect()
});

impl Campaign {
    /// The name of its game.
    pub fn game(self) -> &'static str {
        match self {
            Self::Encierro | Self::Strays => "bulls",
            Self::Citadel | Self::Steer => "maze",
        }
    }

    /// In English. Its words are all translated.
    pub fn contents(self) -> &'static Contents {
        &CONTENTS[self as usize]
    }

    pub fn title(self) -> String {
        translated_title(&self.contents().heading.credits())
    }

    pub fn levels(self) -> impl Iterator<Item = BuiltIn> {
        let count = self.contents().levels().count();
        (0..count).map(move |number| BuiltIn {
            campaign: self,
            number,
        })
    }

    pub fn first(self) -> BuiltIn {
        BuiltIn {
            campaign: self,
            number: 0,
        }
    }

    fn file(self, name: &str) -> &'static str {
        let file = FOLDERS[self as usize].get_file(name);
        file.and_then(|file| file.contents_utf8())
            .expect("a test reads every campaign")
    }
}

/// One level of a campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct BuiltIn {
    pub campaign: Campaign,
    number: usize,
}

impl BuiltIn {
    /// Those of the game with this name, in the order that ids count.
    pub fn all_of(game: &str) -> impl Iterator<Item = Self> {
        let campaigns = enum_iterator::all::<Campaign>();
        campaigns
            .filter(move |campaign| campaign.game() == game)
            .flat_map(Campaign::levels)
    }

    pub fn named(game: &str, name: &str) -> Option<Self> {
        Self::all_of(game).find(|level| level.name() == name)
    }

    /// Among all the levels of its game.
    pub fn place(self) -> usize {
        Self::all_of(self.campaign.game())
            .take_while(|&level| level != self)
            .count()
    }

    /// In its game, whichever campaign that is in.
    pub fn next(self) -> Option<Self> {
        Self::all_of(self.campaign.game()).nth(self.place() + 1)
    }

    /// Its name in the records, such as `bulls/estafeta`.
    pub fn name(self) -> String {
        let (file, _) = self.entry();
        let (stem, _) = file.split_once('.').unwrap_or((file, ""));
        format!("{}/{stem}", self.campaign.game())
    }

    pub fn title(self) -> String {
        translated_title(&Credits::find_in(self.text()))
    }

    pub fn notes(self) -> &'static Notes {
        self.entry().1
    }

    /// Its file, in English.
    pub fn text(self) -> &'static str {
        self.campaign.file(self.entry().0)
    }

    fn entry(self) -> (&'static str, &'static Notes) {
        let mut levels = self.campaign.contents().levels();
        levels
            .nth(self.number)
            .expect("its campaign has numbered it")
    }
}

fn translated_title(credits: &Credits) -> String {
    credits.title().map(gettextrs::gettext).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_campaign_lists_every_file_of_its_folder_and_each_has_a_title() {
        for campaign in enum_iterator::all::<Campaign>() {
            let files = FOLDERS[campaign as usize].files().count();
            assert_eq!(campaign.levels().count() + 1, files, "{campaign:?}");
            for level in campaign.levels() {
                assert_ne!(level.title(), "", "{}", level.name());
            }
        }
    }
}
