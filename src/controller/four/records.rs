//! The rows of the records that have no stars.

use super::practice;
use crate::controller::view::RecordRow;
use crate::store::{Category, Records, Tally};
use crate::text::tr;

pub(super) fn rows(records: &Records) -> Vec<RecordRow> {
    let mut rows = Vec::new();
    if records.has_played(Category::TwoPlayers) {
        rows.push(RecordRow {
            title: Category::TwoPlayers.title(),
            subtitle: between_two(records),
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

fn between_two(records: &Records) -> String {
    let tallies = [false, true].map(|is_assisted| records.tally(Category::TwoPlayers, is_assisted));
    let sum = |count: fn(&Tally) -> u32| -> u64 {
        tallies.iter().flatten().map(count).map(u64::from).sum()
    };
    tr!(
        "Red {won}, Black {lost}, tied {tied}",
        won = sum(|tally| tally.won),
        lost = sum(|tally| tally.lost),
        tied = sum(|tally| tally.tied)
    )
}
