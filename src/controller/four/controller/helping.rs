//! Hints, lines of ghost discs, and the row of scores.

use super::{FourController, practising};
use crate::controller::four::coach::next_to_score;
use crate::controller::four::ghosts::{FirstMove, Ghosts};

use crate::controller::four::scene::Prospects;
use crate::controller::game_loop::{Table, Task};
use crate::controller::shared::Delay;
use crate::four::{BestMove, Board, Column, Engine, Node, Verdict};
use crate::text::tr;

const HINT: Task = Task::about_position("hint");
const SCORE: Task = Task::about_position("score");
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
        self.choose(advice.column, table);
        table.narrator.announce();
    }

    fn play_out_hint(&mut self, table: &mut Table<Self>) {
        if let Some(advice) = self.coach.hint {
            let board = table.game().board().clone();
            self.play_ghosts(board, advice.column, FirstMove::Good, table);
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
        self.clear_ghosts(table);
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

    pub(super) fn clear_ghosts(&mut self, table: &mut Table<Self>) {
        self.ghosts = Ghosts::default();
        table.cancel(GHOSTS);
    }

    /// Starts or stops the scoring, if the position or the setting is new.
    pub(super) fn follow_score_setting(&mut self, table: &mut Table<Self>) {
        // Scores would give an exercise away.
        if !table.settings().show_scores || table.game().exercise().is_some() {
            self.coach.prospects = None;
            table.cancel(SCORE);
        } else if self.coach.prospects.is_none() {
            self.coach.prospects = Some(Prospects::default());
            if self.is_persons_turn(table.game()) {
                score_after(None, table);
                table.mark_assisted();
            }
        }
    }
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

fn score_after(last: Option<Column>, table: &mut Table<FourController>) {
    let Some(column) = next_to_score(last) else {
        return;
    };
    let node = Node::of(table.game().board());
    table.run(
        SCORE,
        move |cancel| Engine::shared().score_of_move(&node, column, cancel),
        move |this, score, table| {
            if let Some(prospects) = &mut this.coach.prospects {
                prospects[column.index()] = score.map(|score| score.prospect(node.discs()));
            }
            score_after(Some(column), table);
        },
    );
}
