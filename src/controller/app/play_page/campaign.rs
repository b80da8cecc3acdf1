//! A campaign as a poster, and as a route through its chapters.

use crate::controller::app::games::GameKind;
use crate::controller::command::{Command, PlayPart};
use crate::controller::shared::{Chapter, Chapters};
use crate::controller::view::{Offer, Poster, Sketch};
use crate::play::Stars;
use crate::store::Records;
use crate::text::tr;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CampaignPage {
    pub poster: Poster,
    pub stops: Vec<Stop>,
    /// The place of the first stop that has the fewest stars, and the button that plays it.
    pub next: usize,
    pub play: Offer,
}

/// One chapter on the route.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stop {
    pub offer: Offer,
    pub line: Option<&'static str>,
    /// The title of the part that begins here.
    pub signpost: Option<&'static str>,
    pub sketch: Sketch,
    pub stars: Stars,
}

pub(super) fn posters(game: GameKind, records: &Records) -> impl Iterator<Item = Poster> {
    let campaigns = game.descriptor().chapters.iter().enumerate();
    campaigns.map(|(place, campaign)| poster(place, campaign, records))
}

fn poster(place: usize, campaign: &Chapters, records: &Records) -> Poster {
    let page = PlayPart::Campaign(Some(place));
    Poster {
        class: campaign.poster,
        offer: Offer::new(campaign.title, Command::ShowPlayPage(page)),
        line: campaign.introduction.into(),
        stars: Some(campaign.stars(records)),
    }
}

impl CampaignPage {
    pub(super) fn of(game: GameKind, place: usize, records: &Records) -> Self {
        let descriptor = game.descriptor();
        // A click can come just after another game has come on show.
        let place = place.min(descriptor.chapters.len() - 1);
        let campaign = &descriptor.chapters[place];
        let mut part = None;
        let stop = |chapter: Chapter| Stop {
            offer: Offer::new(chapter.title, Command::Chapter(chapter.place)),
            line: chapter.line,
            signpost: chapter.part.filter(|&own| part.replace(own) != Some(own)),
            sketch: (descriptor.sketch)(chapter.place),
            stars: records.stars_for(&chapter.name),
        };
        let stops: Vec<_> = (campaign.list)().into_iter().map(stop).collect();
        let next = (0..stops.len())
            .min_by_key(|&place| stops[place].stars)
            .unwrap_or(0);
        let Offer { label, command } = stops[next].offer.clone();
        Self {
            poster: poster(place, campaign, records),
            play: Offer::new(tr!("Play “{title}”", title = label), command),
            stops,
            next,
        }
    }
}
