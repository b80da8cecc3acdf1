//! Opening a review, moving about in it, and looking for its better moves.

use super::FourController;
use super::practising::train;
use crate::controller::four::ghosts::FirstMove;
use crate::controller::four::input::ReviewStep;

use crate::controller::four::review::Review;
use crate::controller::game_loop::{Table, Task};
use crate::controller::shared::{Effect, Sound};
use crate::four::{BestMove, Board, Column, Engine, Goal, MoveReview, Prospect};
use crate::play::{Cancel, Cancelled, Game};

const JUDGE: Task = Task::about_position("judge");
const GUESS: Task = Task::about_position("guess");

/// What a guess at the better move turns out to be.
enum Guess {
    Right(BestMove),
    Wrong(Prospect),
}

impl Guess {
    fn judge(board: &Board, column: Column, cancel: &Cancel) -> Result<Self, Cancelled> {
        let engine = Engine::shared();
        let judgement = MoveReview::of(engine, board, column, cancel)?;
        Ok(match judgement.better {
            None => Self::Right(BestMove::explain(engine, board, column, cancel)?),
            Some(_) => Self::Wrong(judgement.prospect),
        })
    }
}

/// Any jump ends a review, so this one stays where it is.
pub(super) fn close(table: &mut Table<FourController>) {
    table.jump(|_| {});
}

impl FourController {
    pub(super) fn open_review(&mut self, table: &mut Table<Self>) {
        if !table.game().is_over() {
            return;
        }
        self.review = Some(Review::new(table.history().start(), table.game()));
        self.change_review(|_| {}, table);
        self.judge_next(table);
        table.request(Effect::FocusBoard);
    }

    fn judge_next(&mut self, table: &mut Table<Self>) {
        if let Some((index, before, played)) = self.review.as_ref().and_then(Review::next_to_judge)
        {
            table.run(
                JUDGE,
                move |cancel| MoveReview::of(Engine::shared(), &before, played, cancel),
                move |this, judgement, table| this.accept_judgement(index, judgement, table),
            );
        }
        table.refresh();
    }

    fn accept_judgement(&mut self, index: usize, judgement: MoveReview, table: &mut Table<Self>) {
        if let Some(review) = &mut self.review {
            review.set_judgement(index, judgement);
            if let Some(discs) = review.worth_practising(index) {
                keep_mistake(discs, table);
            }
            self.judge_next(table);
        }
    }

    pub(super) fn change_review(
        &mut self,
        change: impl FnOnce(&mut Review),
        table: &mut Table<Self>,
    ) {
        if let Some(review) = &mut self.review {
            change(review);
            self.clear_ghosts(table);
            self.is_note_dismissed = false;
            table.cancel(GUESS);
            table.refresh();
        }
    }

    pub(super) fn step_review(&mut self, step: ReviewStep, table: &mut Table<Self>) {
        if let Some(review) = &self.review
            && let Some(index) = review.reached_by(step)
        {
            self.change_review(|review| review.pick(index), table);
        }
    }

    pub(super) fn guess(&mut self, column: Column, table: &mut Table<Self>) {
        if let Some(review) = &mut self.review
            && review.takes_guess(column)
        {
            review.stay();
            let board = review.board().clone();
            table.run(
                GUESS,
                move |cancel| Guess::judge(&board, column, cancel),
                move |this, guess, table| this.answer_guess(column, guess, table),
            );
        }
    }

    fn answer_guess(&mut self, column: Column, guess: Guess, table: &mut Table<Self>) {
        match guess {
            Guess::Right(found) => {
                self.change_review(|review| review.accept(found), table);
                table.request(Effect::Sound(Sound::Win));
            }
            Guess::Wrong(prospect) => {
                self.change_review(|review| review.reject(column, prospect), table);
                self.show_reviewed_line(|_| Some(column), table);
            }
        }
    }

    /// What a hint means in a review: first the better move, if there is one, and then a line.
    pub(super) fn explain_reviewed_move(&mut self, table: &mut Table<Self>) {
        if self.review.as_ref().is_some_and(Review::is_holding_back) {
            self.change_review(Review::tell, table);
        } else {
            let first = |review: &Review| review.better_column().or(Some(review.played()));
            self.show_reviewed_line(first, table);
        }
    }

    pub(super) fn show_reviewed_line(
        &mut self,
        first: impl FnOnce(&Review) -> Option<Column>,
        table: &mut Table<Self>,
    ) {
        if let Some(review) = &mut self.review
            && let Some(column) = first(review)
        {
            review.show_line_of(column);
            let kind = if review.is_on_mistake() && review.better_column() != Some(column) {
                FirstMove::Bad
            } else {
                FirstMove::Good
            };
            let board = review.board().clone();
            self.play_ghosts(board, column, kind, table);
            self.is_note_dismissed = false;
            table.refresh();
        }
    }

    pub(super) fn play_on(&mut self, table: &mut Table<Self>) {
        if let Some(review) = &self.review {
            table.rewind(review.selected());
            table.request(Effect::FocusBoard);
        }
    }
}

/// Keeps the move that was made with so many discs on the rack, unless the computer made it.
fn keep_mistake(discs: usize, table: &mut Table<FourController>) {
    let game = table.game();
    let mover = game.board_after(discs).to_move();
    let is_persons = game
        .computer()
        .is_none_or(|computer| computer.colour != mover);
    if is_persons && game.exercise().is_none() {
        let problem = game.problem_at(discs, Goal::Hold(1));
        let today = table.today();
        train(|training| training.mistakes.add(problem, today), table);
    }
}
