//! Keeping the lasting score of the pair who are playing, under their names.

use super::FourController;
use super::matches::begin_game_of;
use crate::controller::four::input::{FourDialog, NamesDialog};
use crate::controller::game_loop::Table;
use crate::four::{Match, MatchScore, Outcome, PlayerNames, Players};
use crate::play::{Game, RoundId};

/// What the round in play had added to the score when it was last looked at.
#[derive(Clone, Copy)]
pub(super) struct Counted {
    round: RoundId,
    outcome: Option<Outcome>,
}

impl FourController {
    /// Undo takes a result back, and redo counts it again. To look back into an earlier game
    /// changes nothing.
    pub(super) fn count_result(&mut self, table: &mut Table<Self>) {
        let game = table.game();
        let rounds = table.history().rounds();
        let now = Counted {
            round: rounds.current.id,
            outcome: game.board().outcome().filter(|_| game.is_in_match()),
        };
        let Some(before) = self.counted.replace(now) else {
            return;
        };
        if before.round != now.round || before.outcome == now.outcome || !rounds.later.is_empty() {
            return;
        }
        let players = game.match_before().players.clone();
        table.change_records(|records| {
            let rivalries = &mut records.rivalries;
            if let Some(outcome) = before.outcome {
                rivalries.take_back(&players, MatchScore::of(outcome, &players));
            }
            if let Some(outcome) = now.outcome {
                rivalries.add(&players, MatchScore::of(outcome, &players));
            }
        });
    }
}

/// The match that release 0.1.0 had in hand becomes its pair's score.
pub(super) fn record_older_match(table: &mut Table<FourController>) {
    let Match {
        players,
        score,
        is_recorded,
        ..
    } = table.game().match_now();
    if is_recorded {
        return;
    }
    if score.games() > 0 && table.records().rivalries.score(&players).games() == 0 {
        table.change_records(|records| records.rivalries.add(&players, score));
    }
    let mut standing = table.game().match_before().clone();
    standing.is_recorded = true;
    amend(standing, table);
}

fn amend(standing: Match, table: &mut Table<FourController>) {
    table.amend_start(table.history().start().clone().carrying(standing));
}

pub(super) fn ask_for_names(table: &mut Table<FourController>) {
    let players = &table.game().match_before().players;
    table.ask(FourDialog::Names(NamesDialog {
        names: players.names.clone(),
        has_guest: players.opponent.is_none(),
    }));
}

/// Players who give their names late take the games of this sitting with them. Other names are
/// other people, who have a score of their own.
pub(super) fn set_names(names: PlayerNames, table: &mut Table<FourController>) {
    let game = table.game();
    let mut standing = game.match_before().clone();
    let old = standing.players.clone();
    let new = Players {
        names,
        ..old.clone()
    };
    let is_counted = game.is_in_match() && game.is_over();
    if !old.are_named() {
        let games = game.match_now().score;
        table.change_records(|records| records.rivalries.hand_over(&old, &new, games));
    } else if !old.are_same_as(&new) {
        if is_counted {
            return begin_game_of(game.match_now().anew(new), table);
        }
        standing.score = MatchScore::default();
    }
    standing.players = new;
    amend(standing, table);
}
