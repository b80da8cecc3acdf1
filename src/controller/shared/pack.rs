//! A pack as it is played: a campaign, the lessons, or a folder of anybody's levels.

use std::path::PathBuf;
use std::sync::{Arc, LazyLock, OnceLock};
use std::time::SystemTime;

use crate::controller::command::{Command, PackId};
use crate::controller::view::{Class, Finale, Sketch, StarCount};
use crate::design::Format;
use crate::pack::{BuiltIn, Campaign, Contents, LevelFile, Notes};
use crate::play::{Credits, Stars};
use crate::share::DealKey;
use crate::store::{Category, FileError, Records};
use crate::text::{tr, trn};

pub(crate) struct Pack {
    pub id: PackId,
    pub title: String,
    pub line: String,
    /// The class of its picture.
    pub poster: Class,
    /// The label of the button that leads from one level to the next.
    pub onward: &'static str,
    /// The shelf has none.
    pub finale: Option<Finale>,
    pub contents: Contents,
    pub chapters: Vec<Chapter>,
    /// The files that could not be read.
    pub broken: Vec<FileError>,
}

/// One level of a pack.
pub(crate) struct Chapter {
    pub level: Level,
    pub title: String,
    /// What its card says under the title.
    pub line: Option<String>,
    /// The heading of the part that begins with it.
    pub part: Option<String>,
    /// What is said before its first move.
    pub lesson: Option<String>,
}

pub(crate) enum Level {
    BuiltIn(BuiltIn),
    Own(Arc<OwnLevel>),
    Lesson {
        place: usize,
        /// In the records.
        name: String,
        sketch: Arc<Sketch>,
    },
}

/// What the shelf shows of a file.
pub(crate) struct OwnLevel {
    pub path: PathBuf,
    pub stamp: FileStamp,
    pub format: Format,
    pub credits: Credits,
    /// Stars go by what the file holds, so they stay with a level that is renamed or handed on.
    pub deal: DealKey,
    pub sketch: Arc<Sketch>,
    /// A job finds it later. It holds none if no way out was found.
    pub par: OnceLock<Option<usize>>,
}

/// A file that still has its inode, its length and its time need not be read again.
pub(crate) type FileStamp = (u64, u64, Option<SystemTime>);

impl Pack {
    /// `words` gives the text of a note, in the player's language if it can.
    pub fn new(id: PackId, title: String, contents: Contents, words: fn(String) -> String) -> Self {
        let note = |name| contents.heading.get(name).map(words);
        let finale = Finale {
            title: note("finale").unwrap_or_else(|| tr!("The End of the Pack").into()),
            line: note("last-words")
                .unwrap_or_else(|| tr!("That was the last level of “{title}”.", title)),
        };
        Self {
            id,
            title,
            line: note("about").unwrap_or_default(),
            poster: "poster-pack",
            onward: tr!("Next Level"),
            finale: Some(finale),
            chapters: Vec::new(),
            broken: Vec::new(),
            contents,
        }
    }

    pub fn of_campaign(campaign: Campaign) -> Arc<Self> {
        static PACKS: LazyLock<Vec<Arc<Pack>>> = LazyLock::new(|| {
            enum_iterator::all()
                .map(Pack::read_campaign)
                .map(Arc::new)
                .collect()
        });
        PACKS[campaign as usize].clone()
    }

    fn read_campaign(campaign: Campaign) -> Self {
        let (poster, onward) = match campaign {
            Campaign::Encierro => ("poster-encierro", tr!("Next Stretch")),
            Campaign::Strays => ("poster-strays", tr!("Next Lure")),
            Campaign::Citadel => ("poster-citadel", tr!("Next Maze")),
            Campaign::Steer => ("poster-steer", tr!("Next Maze")),
        };
        let translated = gettextrs::gettext;
        let chapter = |level: BuiltIn| {
            Chapter::new(
                Level::BuiltIn(level),
                level.title(),
                level.notes(),
                translated,
            )
        };
        let id = PackId::Campaign(campaign);
        Self {
            poster,
            onward,
            chapters: campaign.levels().map(chapter).collect(),
            ..Self::new(
                id,
                campaign.title(),
                campaign.contents().clone(),
                translated,
            )
        }
    }

    /// Its row of the records. Other packs count as their game's other levels.
    pub fn category(&self) -> Option<Category> {
        match self.id {
            PackId::Campaign(campaign) => Some(Category::Campaign(campaign)),
            PackId::Lessons => Some(Category::Lessons),
            PackId::Folder(_) | PackId::Files(_) => None,
        }
    }

    pub fn stars(&self, records: &Records) -> StarCount {
        let earned = self
            .chapters
            .iter()
            .map(|chapter| chapter.stars(records).count());
        StarCount {
            earned: earned.sum(),
            all: self.chapters.len() * Stars::MOST,
        }
    }

    pub fn own_levels(&self) -> impl Iterator<Item = &Arc<OwnLevel>> {
        self.chapters.iter().filter_map(Chapter::own)
    }

    /// The place of the first level with no star, or failing that with the fewest.
    pub fn next_to_play(&self, records: &Records) -> Option<usize> {
        (0..self.chapters.len()).min_by_key(|&place| self.chapters[place].stars(records))
    }

    pub fn count(&self) -> String {
        trn!("{n} level", "{n} levels", self.chapters.len())
    }
}

impl Chapter {
    pub fn new(level: Level, title: String, notes: &Notes, words: fn(String) -> String) -> Self {
        Self {
            level,
            title,
            line: None,
            part: notes.get("part").map(words),
            lesson: notes.get("lesson").map(words),
        }
    }

    pub fn own(&self) -> Option<&Arc<OwnLevel>> {
        match &self.level {
            Level::Own(own) => Some(own),
            Level::BuiltIn(_) | Level::Lesson { .. } => None,
        }
    }

    pub fn is(&self, file: &LevelFile) -> bool {
        match (&self.level, file) {
            (Level::BuiltIn(own), LevelFile::BuiltIn(other)) => own == other,
            (Level::Own(own), LevelFile::Own(path)) => own.path.as_os_str() == path.as_os_str(),
            _ => false,
        }
    }

    /// What begins it.
    pub fn command(&self) -> Command {
        match &self.level {
            &Level::BuiltIn(level) => Command::PlayLevel(LevelFile::BuiltIn(level)),
            Level::Own(own) => Command::PlayLevel(LevelFile::Own(own.path.clone())),
            &Level::Lesson { place, .. } => Command::Lesson(place),
        }
    }

    pub fn stars(&self, records: &Records) -> Stars {
        match &self.level {
            Level::BuiltIn(level) => records.stars_for(&level.name()),
            Level::Own(own) => records.stars_of(&own.deal),
            Level::Lesson { name, .. } => records.stars_for(name),
        }
    }
}
