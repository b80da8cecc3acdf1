//! Hints, lines of ghost discs, and the row of scores.

use super::{FourController, choose, practising};
use crate::controller::four::analysis::{AnalysisInput, study_of};
use crate::controller::four::ghosts::{FirstMove, Ghosts};
use crate::controller::four::scoring;
use crate::play::Game;

use crate::controller::game_loop::{Table, Task};
use crate::controller::shared::Delay;
use crate::four::{BestMove, Board, Column, Engine, Verdict};
use crate::text::tr;

const HINT: Task = Task::about_position("hint");

const GHOSTS: Task = Task::about_position("ghosts");

impl FourController {
    /// A hint that is asked for again is played out.
    pub(super) fn hint(&mut self, table: &mut Table<Self>) {
        if self.coach.hint.is_some() {
            return self.play_out_hint(table);
        }
        if self.is_persons_turn(table.game()) {
            look_for_hint(Self::give_hint, table);
        }
    }

    /// Takes the wrong move back, and plays out the right one.
    pub(super) fn show_solution(&mut self, table: &mut Table<Self>) {
        if !matches!(self.coach.verdict, Verdict::Wrong { .. }) {
            return;
        }
        self.retry(table);
        let then = |this: &mut Self, advice, table: &mut Table<Self>| {
            this.give_hint(advice, table);
            this.play_out_hint(table);
        };
        look_for_hint(then, table);
    }

    fn give_hint(&mut self, advice: BestMove, table: &mut Table<Self>) {
        self.coach.hint = Some(advice);
        choose(advice.column, table);
        table.narrator.announce();
    }

    fn play_out_hint(&mut self, table: &mut Table<Self>) {
        if let Some(advice) = self.coach.hint {
            let board = table.game().board().clone();
            self.play_ghosts(board, advice.column, FirstMove::Hinted, table);
            table.narrator.resume();
        }
    }

    /// `board` is without the first move.
    pub(super) fn play_ghosts(
        &mut self,
        board: Board,
        first: Column,
        kind: FirstMove,
        table: &mut Table<Self>,
    ) {
        self.ghosts = Ghosts::default();
        table.run(
            GHOSTS,
            move |cancel| Ghosts::find(board, first, kind, cancel),
            |this, ghosts, table| {
                this.ghosts = ghosts;
                this.show_next_ghost(table);
            },
        );
    }

    pub(super) fn show_next_ghost(&mut self, table: &mut Table<Self>) {
        self.ghosts.show_one_more();
        if let Some(pause) = self.ghosts.pause_before_next() {
            table.wait(
                GHOSTS.after(Delay::ForAnimation(pause)),
                Self::show_next_ghost,
            );
        }
    }

    /// Scores would give an exercise away.
    pub(super) fn shows_scores(&self, table: &Table<Self>) -> bool {
        table.settings().show_scores && table.game().exercise().is_none()
    }

    pub(super) fn follow_score_setting(&mut self, table: &mut Table<Self>) {
        if self.shows_scores(table) && self.is_persons_turn(table.game()) {
            let board = table.game().board().clone();
            scoring::find_next(
                board.successors().map(|(_, next)| next),
                &self.scores,
                table,
            );
            table.mark_assisted();
        } else {
            table.cancel(scoring::SCORE);
        }
    }
}

/// To look at a game that is under way there is help, as its scores are.
pub(super) fn analyse(table: &mut Table<FourController>) {
    let study = study_of(table.game());
    if !table.game().is_over() {
        table.mark_assisted();
        practising::grade(false, table);
    }
    table.hand_on(AnalysisInput::Open(study.into()));
}

fn look_for_hint(
    then: fn(&mut FourController, BestMove, &mut Table<FourController>),
    table: &mut Table<FourController>,
) {
    table.mark_assisted();
    practising::grade(false, table);
    let board = table.game().board().clone();
    table.run(
        HINT,
        move |cancel| BestMove::find(Engine::shared(), &board, cancel),
        then,
    );
    table.narrator.set_busy(tr!("Looking for a hint…"));
}
