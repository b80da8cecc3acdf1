//! What the engine does during a game: the computer's moves, hints and the row of scores.

use std::cell::Cell;

use adw::subclass::prelude::*;

use super::FourPane;
use super::scene::Prospects;
use crate::four::{BestMove, Column, Computer, Engine, Node};
use crate::play::Game;
use crate::text::tr;
use crate::ui::job::{Job, pause, think};
use crate::ui::pane::Pane;
use crate::ui::words::Status;

/// About as long as a disc takes to fall, in milliseconds.
const COMPUTERS_PAUSE: u64 = 450;

/// All of it is about the position on the board, and goes when that changes.
#[derive(Default)]
pub(super) struct Coach {
    pub advice: Cell<Option<BestMove>>,
    pub prospects: Cell<Prospects>,
    pub is_puzzle_failed: Cell<bool>,
    /// A move or a puzzle that is on its way.
    pub next: Job,
    hinting: Job,
    scoring: Job,
}

impl FourPane {
    pub(super) fn restart_coach(&self) {
        let coach = &self.imp().coach;
        coach.next.stop();
        coach.hinting.stop();
        coach.advice.take();
        coach.is_puzzle_failed.take();
        let contest = self.game();
        if let Some(computer) = contest.computer_to_move() {
            coach.next.start(self.clone().reply(computer));
        } else if contest.puzzle_length().is_some() && !contest.is_over() {
            coach.next.start(self.clone().judge_puzzle());
        }
        self.restart_scoring();
    }

    pub(super) fn restart_scoring(&self) {
        let (imp, contest) = (self.imp(), self.game());
        imp.coach.scoring.stop();
        imp.coach.prospects.take();
        if self.shows_scores(&contest) && !contest.is_over() && !contest.is_computers_turn() {
            self.history().borrow_mut().mark_assisted();
            imp.coach.scoring.start(self.clone().score_columns());
        }
    }

    async fn reply(self, Computer { level, seed, .. }: Computer) {
        let contest = self.game();
        let choice =
            think(move |cancel| level.choose(Engine::shared(), contest.board(), seed, cancel));
        // The computer thinks during its pause.
        let (column, ()) = futures_lite::future::zip(choice, pause(COMPUTERS_PAUSE)).await;
        self.play(column);
    }

    async fn judge_puzzle(self) {
        let contest = self.game();
        if think(move |cancel| contest.is_puzzle_failed(Engine::shared(), cancel)).await {
            self.imp().coach.is_puzzle_failed.set(true);
            self.show_findings();
        }
    }

    async fn score_columns(self) {
        let node = Node::of(self.game().board());
        let mut columns = Column::ALL;
        // Those near the middle are solved soonest, and help with the rest.
        columns.sort_by_key(|column| column.index().abs_diff(Column::MIDDLE.index()));
        let mut prospects = Prospects::default();
        for column in columns {
            let score = think(move |cancel| Engine::shared().score_of_move(&node, column, cancel));
            prospects[column.index()] = score.await.map(|score| score.prospect(node.discs()));
            self.imp().coach.prospects.set(prospects);
            self.redraw();
        }
    }

    pub(super) fn find_hint(&self) {
        let (pane, contest) = (self.clone(), self.game());
        self.stage().set_status(&Status {
            headline: tr!("Looking for a hint…").into(),
            detail: String::new(),
        });
        self.imp().coach.hinting.start(async move {
            let advice =
                think(move |cancel| BestMove::find(Engine::shared(), contest.board(), cancel))
                    .await;
            pane.imp().coach.advice.set(Some(advice));
            pane.choose(advice.column.index());
            pane.show_findings();
        });
    }
}
