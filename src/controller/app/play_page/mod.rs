//! A game's *Play* page, and the pages behind it: a pack, the shelf, the daily challenge and the
//! records.

mod calendar;
mod pack;
mod records;
mod shelf;

use std::sync::Arc;

pub(super) use calendar::challenge;
pub(crate) use calendar::{Calendar, Day, Week};
pub(crate) use pack::{BrokenFile, PackPage, Stop};
pub(crate) use records::{GameRecords, RecordsPage};
pub(crate) use shelf::LevelMenu;

use super::controller::AppController;
use super::games::{GameKind, GamePage};
use crate::controller::command::{Command, PackId, PlayPart};
use crate::controller::shared::Pack;
use crate::controller::view::{Card, Mode, Offer, Poster, Resume, View};
use crate::text::tr;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PlayPage {
    Front(FrontPage),
    /// A campaign, a pack or the shelf.
    Pack(PackPage),
    Daily(Calendar),
    Records(RecordsPage),
    Own(GamePage),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FrontPage {
    pub game: GameKind,
    pub resume: Resume,
    pub week: Week,
    pub posters: Vec<Poster>,
    /// The pack that was last opened from elsewhere.
    pub opened: Option<Poster>,
    pub modes: Vec<Mode>,
}

impl FrontPage {
    /// Whether nothing but `resume` differs.
    pub fn has_same_ways_as(&self, other: &Self) -> bool {
        self.week == other.week
            && self.posters == other.posters
            && self.opened == other.opened
            && self.modes == other.modes
    }
}

impl AppController {
    pub(super) fn play_page(&self, part: &PlayPart, board: &View) -> PlayPage {
        let game = self.game();
        if let Some(page) = self.games.own_page(game, part) {
            return PlayPage::Own(page);
        }
        let records = self.records();
        let today = self.today();
        let library = self.librarian.library();
        match (part, self.pack_on_show(), game.descriptor().format) {
            (&PlayPart::Daily(month), ..) => {
                PlayPage::Daily(Calendar::of(game, &records, month.unwrap_or(today), today))
            }
            (PlayPart::Records, ..) => PlayPage::Records(RecordsPage::of(&records, today)),
            (_, Some(pack), _) if pack.finale.is_some() => {
                let page = PackPage::of(&pack, &records);
                PlayPage::Pack(shelf::with_tools(
                    page,
                    &pack,
                    &library,
                    &self.librarian.folder,
                ))
            }
            // A pack that has gone, or has yet to be read, leaves the shelf on show.
            (PlayPart::Shelf | PlayPart::Pack(_), _, Some(format)) => PlayPage::Pack(shelf::page(
                format,
                &library,
                &self.librarian.folder,
                &records,
            )),
            _ => PlayPage::Front(self.front_page(board)),
        }
    }

    fn front_page(&self, board: &View) -> FrontPage {
        let game = self.game();
        let records = self.records();
        let library = self.librarian.library();
        let format = game.descriptor().format;
        let own = self
            .games
            .page(self.page)
            .ways_to_play(board)
            .unwrap_or_default();
        let opened = library
            .opened
            .clone()
            .filter(|pack| format.is_some() && !library.is_on_shelf(&pack.id));
        let packs = (game.descriptor().campaigns)().into_iter();
        let next = board.card.as_ref().and_then(|card| self.after_win(card));
        FrontPage {
            game,
            resume: next.unwrap_or(own.resume),
            week: Week::of(game, &records, self.today()),
            posters: packs
                .map(|pack| pack::poster(&pack, &records))
                .chain(own.posters)
                .collect(),
            opened: opened.map(|pack| pack::poster(&pack, &records)),
            modes: own
                .modes
                .into_iter()
                .chain(format.map(|format| shelf::row(format, &library)))
                .collect(),
        }
    }

    /// The pack or the shelf whose page takes the place of the board.
    pub(super) fn pack_on_show(&self) -> Option<Arc<Pack>> {
        let part = self.play_parts.last()?;
        let descriptor = self.game().descriptor();
        let page = self.games.page(self.page);
        let library = self.librarian.library();
        let id = match part {
            PlayPart::Shelf => return library.shelf(descriptor.format?).cloned(),
            PlayPart::Pack(Some(id)) => Some(id.clone()),
            PlayPart::Pack(None) => match page.level_file().and_then(|file| library.find(&file)) {
                Some(level) => return Some(level.pack),
                None => page
                    .ways_to_play(&page.view()?)?
                    .campaign
                    .map(PackId::Campaign),
            },
            _ => return None,
        };
        let campaigns = (descriptor.campaigns)();
        match id {
            Some(id @ (PackId::Folder(_) | PackId::Files(_))) => library.pack(&id),
            // A click can come just after another game has come on show.
            _ => campaigns
                .iter()
                .find(|pack| Some(&pack.id) == id.as_ref())
                .or(campaigns.first())
                .cloned(),
        }
    }

    /// The card's way on to another game, if it has one.
    fn after_win(&self, card: &Card) -> Option<Resume> {
        let mut offers = [&card.next].into_iter().chain(&card.others);
        let next = offers.find(|offer| card.is_win && offer.command.plays())?;
        let title = match &next.command {
            Command::PlayLevel(file) => self
                .librarian
                .library()
                .find(file)
                .map(|level| level.chapter().title.clone()),
            &Command::Lesson(place) => (self.game().descriptor().campaigns)()[0]
                .chapters
                .get(place)
                .map(|lesson| lesson.title.clone()),
            _ => None,
        };
        Some(Resume {
            offer: Offer::new(tr!("Next"), next.command.clone()),
            line: title.unwrap_or_else(|| next.label.clone()),
        })
    }
}
