//! The records of all the games, at a glance.

use super::pack;
use crate::controller::app::games::GameKind;
use crate::controller::view::{Poster, RecordRow};
use crate::play::Date;
use crate::store::{Category, Records};
use crate::text::trn;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RecordsPage {
    /// Each is a number, and what it counts.
    pub totals: [(usize, String); 3],
    pub games: Vec<GameRecords>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GameRecords {
    pub game: GameKind,
    /// Each with its results, once it has any.
    pub campaigns: Vec<(Poster, Option<RecordRow>)>,
    /// The other ways to play, of those that have been tried.
    pub rows: Vec<RecordRow>,
}

impl RecordsPage {
    pub(super) fn of(records: &Records, today: Date) -> Self {
        let games: Vec<_> = GameKind::all()
            .map(|game| GameRecords::of(game, records))
            .collect();
        let stars = games
            .iter()
            .map(GameRecords::stars)
            .fold(0, usize::saturating_add);
        let categories = Category::all()
            .into_iter()
            .filter(|category| category.earns_stars());
        let tallies = categories.filter_map(|category| records.tally(category));
        let wins = tallies.map(|tally| tally.won as usize).sum();
        let days = records.daily_streak(today);
        let totals = [
            (stars, trn!("star", "stars", stars)),
            (wins, trn!("win", "wins", wins)),
            (days, trn!("day in a row", "days in a row", days)),
        ];
        Self { totals, games }
    }

    pub fn is_empty(&self) -> bool {
        self.games
            .iter()
            .all(|game| game.rows.is_empty() && game.stars() == 0)
    }
}

impl GameRecords {
    fn of(game: GameKind, records: &Records) -> Self {
        let descriptor = game.descriptor();
        let campaigns = (descriptor.campaigns)();
        let is_campaign = |category| {
            campaigns
                .iter()
                .any(|campaign| campaign.category() == Some(category))
        };
        let rows = Category::all_of(game.name())
            .filter(|&category| category.earns_stars() && !is_campaign(category))
            .filter_map(|category| RecordRow::of(records, category));
        let results = campaigns.iter().map(|campaign| {
            let row = campaign
                .category()
                .and_then(|category| RecordRow::of(records, category));
            (pack::poster(campaign, records), row)
        });
        Self {
            game,
            campaigns: results.collect(),
            rows: rows.chain((descriptor.other_records)(records)).collect(),
        }
    }

    fn stars(&self) -> usize {
        let of_campaigns = self.campaigns.iter().filter_map(|(poster, _)| poster.stars);
        let of_rows = self.rows.iter().filter_map(|row| row.stars);
        of_campaigns
            .map(|stars| stars.earned)
            .chain(of_rows)
            .fold(0, usize::saturating_add)
    }
}
