//! A game's *Play* page, and the pages behind it: a campaign, the daily challenge and the records.

mod calendar;
mod campaign;
mod records;

pub(super) use calendar::challenge;
pub(crate) use calendar::{Calendar, Day, Week};
pub(crate) use campaign::{CampaignPage, Stop};
pub(crate) use records::{GameRecords, RecordsPage};

use super::games::GameKind;
use crate::controller::command::{Command, PlayPart};
use crate::controller::shared::Chapters;
use crate::controller::view::{Card, Mode, Offer, Poster, Resume, WaysToPlay};
use crate::play::Date;
use crate::store::Records;
use crate::text::tr;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PlayPage {
    Front(FrontPage),
    Campaign(CampaignPage),
    Daily(Calendar),
    Records(RecordsPage),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FrontPage {
    pub game: GameKind,
    pub resume: Resume,
    pub week: Week,
    pub posters: Vec<Poster>,
    pub modes: Vec<Mode>,
}

impl FrontPage {
    /// Whether nothing but `resume` differs.
    pub fn has_same_ways_as(&self, other: &Self) -> bool {
        (&self.week, &self.posters, &self.modes) == (&other.week, &other.posters, &other.modes)
    }
}

impl PlayPage {
    /// `card` is the one on the game's board.
    pub(super) fn of(
        part: PlayPart,
        game: GameKind,
        own: WaysToPlay,
        card: Option<&Card>,
        records: &Records,
        today: Date,
    ) -> Self {
        let campaigns = &game.descriptor().chapters;
        match part {
            PlayPart::Front => Self::Front(FrontPage {
                game,
                resume: card
                    .and_then(|card| after_win(card, campaigns))
                    .unwrap_or(own.resume),
                week: Week::of(game, records, today),
                posters: campaign::posters(game, records)
                    .chain(own.posters)
                    .collect(),
                modes: own.modes,
            }),
            PlayPart::Campaign(place) => Self::Campaign(CampaignPage::of(
                game,
                place.unwrap_or(own.campaign),
                records,
            )),
            PlayPart::Daily(month) => {
                Self::Daily(Calendar::of(game, records, month.unwrap_or(today), today))
            }
            PlayPart::Records => Self::Records(RecordsPage::of(records, today)),
        }
    }
}

/// The card's way on to another game, if it has one.
fn after_win(card: &Card, campaigns: &[Chapters]) -> Option<Resume> {
    let mut offers = [&card.next].into_iter().chain(&card.others);
    let next = offers.find(|offer| card.is_win && offer.command.plays())?;
    let mut chapters = campaigns.iter().flat_map(|campaign| (campaign.list)());
    let chapter = chapters.find(|chapter| next.command == Command::Chapter(chapter.place));
    Some(Resume {
        offer: Offer::new(tr!("Next"), next.command.clone()),
        line: chapter.map_or(&*next.label, |chapter| chapter.title).into(),
    })
}
