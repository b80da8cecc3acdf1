//! All the packs that Feria knows of, and where a level stands among them.

use std::sync::Arc;

use super::pack::{Chapter, Pack};
use crate::controller::command::PackId;
use crate::design::Format;
use crate::pack::LevelFile;

/// It is empty until the shelf is first needed.
#[derive(Clone, Default)]
pub(crate) struct Library {
    /// The loose levels of each [`Format`], in that order.
    pub shelves: Vec<Arc<Pack>>,
    /// The folders on the shelf.
    pub packs: Vec<Arc<Pack>>,
    /// The pack that was last opened from elsewhere.
    pub opened: Option<Arc<Pack>>,
}

/// A level's place in its pack.
pub(crate) struct InPack {
    pub pack: Arc<Pack>,
    pub place: usize,
}

impl Library {
    pub fn shelf(&self, format: Format) -> Option<&Arc<Pack>> {
        self.shelves.get(format as usize)
    }

    /// All but the campaigns.
    pub fn all(&self) -> impl Iterator<Item = &Arc<Pack>> {
        self.opened.iter().chain(&self.packs).chain(&self.shelves)
    }

    pub fn pack(&self, id: &PackId) -> Option<Arc<Pack>> {
        let mut packs = self.packs.iter().chain(&self.opened);
        packs.find(|pack| pack.id == *id).cloned()
    }

    pub fn is_on_shelf(&self, id: &PackId) -> bool {
        self.packs.iter().any(|pack| pack.id == *id)
    }

    pub fn find(&self, file: &LevelFile) -> Option<InPack> {
        let within = |pack: &Arc<Pack>| {
            let place = pack.chapters.iter().position(|chapter| chapter.is(file))?;
            Some(InPack {
                pack: pack.clone(),
                place,
            })
        };
        match file {
            LevelFile::BuiltIn(level) => within(&Pack::of_campaign(level.campaign)),
            LevelFile::Own(_) => self.all().find_map(within),
        }
    }
}

impl InPack {
    pub fn chapter(&self) -> &Chapter {
        &self.pack.chapters[self.place]
    }

    pub fn next(&self) -> Option<&Chapter> {
        self.pack.chapters.get(self.place + 1)
    }

    pub fn is_shelf(&self) -> bool {
        self.pack.finale.is_none()
    }
}
