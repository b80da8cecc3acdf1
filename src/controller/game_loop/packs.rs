//! What a level's pack adds to any game: a lesson before it, and the way on after it.

use super::controller::{Controller, Shown, Table};
use crate::controller::command::{Command, PackId, PlayPart};
use crate::controller::shared::{InPack, Sound};
use crate::controller::view::{Card, Offer};
use crate::pack::{Campaign, LevelFile};
use crate::text::tr;

impl<C: Controller> Table<C> {
    pub fn in_pack(&self) -> Option<InPack> {
        let file = C::level_file(self.history.start())?;
        self.profile.borrow().library.find(&file)
    }

    /// `usual` is the game's own sound for a win.
    pub fn sound_of_win(&self, usual: Sound) -> Sound {
        match self.in_pack() {
            Some(level) if level.next().is_none() && !level.is_shelf() => Sound::Finale,
            _ => usual,
        }
    }

    pub(super) fn mark_pack(&self, shown: &mut Shown, level: &InPack) {
        let is_at_start = self.history.moves().next().is_none() && !self.history.is_assisted();
        if let Some(lesson) = level.chapter().lesson.as_ref().filter(|_| is_at_start) {
            for status in [&mut shown.status, &mut shown.spoken] {
                status.detail = format!("{lesson} {}", status.detail).trim_end().into();
            }
        }
        // A campaign has its poster on the *Play* page, and the shelf is in no order of play.
        if level.pack.category().is_none() && !level.is_shelf() {
            let count = tr!(
                "Level {number} of {all}",
                number = level.place + 1,
                all = level.pack.chapters.len()
            );
            let parts = [count, shown.progress.mode.clone()];
            shown.progress.mode =
                Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(" · ");
            shown.menu.push(show_pack(level));
        }
        if let Some(card) = shown.card.as_mut().filter(|card| card.is_win) {
            lead_on(card, level);
        }
    }
}

fn show_pack(level: &InPack) -> Offer {
    let page = PlayPart::Pack(Some(level.pack.id.clone()));
    Offer::new(tr!("Show the Pack"), Command::ShowPlayPage(page))
}

fn lead_on(card: &mut Card, level: &InPack) {
    let pack = &level.pack;
    if let Some(next) = level.next() {
        card.next = Offer::new(pack.onward, next.command());
        return;
    }
    let Some(finale) = &pack.finale else {
        card.next = Offer::new(&pack.title, Command::ShowPlayPage(PlayPart::Shelf));
        return;
    };
    card.make_finale(pack.poster, finale);
    card.next = match pack.id {
        // Its story goes straight on.
        PackId::Campaign(Campaign::Citadel) => Offer::new(
            pack.onward,
            Command::PlayLevel(LevelFile::BuiltIn(Campaign::Steer.first())),
        ),
        PackId::Campaign(_) | PackId::Lessons => Offer::choose_a_game(),
        PackId::Folder(_) | PackId::Files(_) => show_pack(level),
    };
}
