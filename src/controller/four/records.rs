//! The rows of the records that have no stars.

use super::practice;
use crate::controller::view::RecordRow;
use crate::store::{Category, Records};
use crate::text::tr;

pub(super) fn rows(records: &Records) -> Vec<RecordRow> {
    let mut rows = Vec::new();
    if let Some(tally) = records.tally(Category::TwoPlayers) {
        rows.push(RecordRow {
            title: Category::TwoPlayers.title(),
            subtitle: tr!(
                "Red {won}, Black {lost}, tied {tied}",
                won = tally.won,
                lost = tally.lost,
                tied = tally.tied
            ),
            ..RecordRow::default()
        });
    }
    if records.training.ladder.played() > 0 {
        rows.push(RecordRow {
            title: tr!("Puzzle Ladder").into(),
            subtitle: practice::about_ladder(&records.training.ladder),
            ..RecordRow::default()
        });
    }
    rows
}
