//! The rows of the records that have no stars.

use super::{players, practice};
use crate::controller::view::RecordRow;
use crate::store::{Category, Records};
use crate::text::{tr, trn};

/// A pair that is not listed keeps its score all the same.
const MOST_PAIRS: usize = 30;

pub(super) fn rows(records: &Records) -> Vec<RecordRow> {
    let mut rows = Vec::new();
    if let Some(tally) = records.tally(Category::TwoPlayers) {
        rows.push(RecordRow {
            title: Category::TwoPlayers.title(),
            subtitle: trn!(
                "{n} game in all",
                "{n} games in all",
                tally.played() as usize
            ),
            ..RecordRow::default()
        });
    }
    // A computer has a row of its own for those who gave no name.
    let pairs = records
        .rivalries
        .recent()
        .filter(|pair| pair.opponent.is_none() || pair.are_named());
    rows.extend(pairs.take(MOST_PAIRS).map(|pair| RecordRow {
        title: players::pair(pair),
        subtitle: players::score(pair, &records.rivalries),
        ..RecordRow::default()
    }));
    if records.training.ladder.played() > 0 {
        rows.push(RecordRow {
            title: tr!("Puzzle Ladder").into(),
            subtitle: practice::about_ladder(&records.training.ladder),
            ..RecordRow::default()
        });
    }
    rows
}
