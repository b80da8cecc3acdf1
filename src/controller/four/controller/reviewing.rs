//! Opening a review, moving about in it, and looking for its better moves.

use super::FourController;
use crate::controller::four::ghosts::{FirstMove, Ghosts};
use crate::controller::four::input::FourInput;
use crate::controller::four::review::{Review, ReviewNews, ReviewStep};
use crate::controller::shared::{Change, Effect, Help, Sound};
use crate::four::{Column, Goal};
use crate::play::Game;

impl FourController {
    pub(super) fn open_review(&mut self) {
        let is_game = self.game().exercise().is_none();
        if self.game().is_over() && (is_game || self.core.grants(Help::Review)) {
            self.review = Some(Review::new(self.core.history().start(), self.game()));
            self.change_review(|_| {});
            self.judge_next();
            self.core.request(Effect::FocusBoard);
        }
    }

    fn judge_next(&mut self) {
        if let Some(job) = self.review.as_mut().and_then(Review::judge_next) {
            self.core.run(job.map(FourInput::Reviewed));
        }
        self.core.changed(Change::Refresh);
    }

    pub(super) fn follow_review(&mut self, news: ReviewNews) {
        let Some(review) = &mut self.review else {
            return;
        };
        match news {
            ReviewNews::Judged(index, judgement) => {
                review.set_judgement(index, judgement);
                if let Some(discs) = review.worth_practising(index) {
                    self.keep_mistake(discs);
                }
                self.judge_next();
            }
            ReviewNews::Right(found) => {
                self.change_review(|review| review.accept(found));
                self.core.request(Effect::Sound(Sound::Win));
            }
            ReviewNews::Wrong(column, prospect) => {
                self.change_review(|review| review.reject(column, prospect));
                self.show_reviewed_line(|_| Some(column));
            }
        }
    }

    /// The move that was made with so many discs on the rack, unless the computer made it.
    fn keep_mistake(&mut self, discs: usize) {
        let (game, today) = (self.game(), self.today);
        let mover = game.board_after(discs).to_move();
        let is_persons = game
            .computer()
            .is_none_or(|computer| computer.colour != mover);
        if is_persons && game.exercise().is_none() {
            let problem = game.problem_at(discs, Goal::Hold(1));
            self.train(|training| training.mistakes.add(problem, today));
        }
    }

    pub(super) fn change_review(&mut self, change: impl FnOnce(&mut Review)) {
        if let Some(review) = &mut self.review {
            change(review);
            (self.ghosts, self.is_note_dismissed) = (Ghosts::default(), false);
            self.core.changed(Change::Refresh);
        }
    }

    pub(super) fn step_review(&mut self, step: ReviewStep) {
        if let Some(index) = self
            .review
            .as_ref()
            .and_then(|review| review.reached_by(step))
        {
            self.review_move(index);
        }
    }

    pub(super) fn review_move(&mut self, index: usize) {
        self.change_review(|review| review.pick(index));
    }

    pub(super) fn guess(&mut self, column: Column) {
        if let Some(job) = self.review.as_mut().and_then(|review| review.guess(column)) {
            self.core.run(job.map(FourInput::Reviewed));
        }
    }

    /// What a hint means in a review: first the better move, if there is one, and then a line.
    pub(super) fn explain_reviewed_move(&mut self) {
        if self.review.as_ref().is_some_and(Review::is_holding_back) {
            self.change_review(Review::tell);
        } else {
            self.show_reviewed_line(|review| review.better_column().or(Some(review.played())));
        }
    }

    pub(super) fn show_reviewed_line(&mut self, first: impl FnOnce(&Review) -> Option<Column>) {
        if let Some(review) = &mut self.review
            && let Some(column) = first(review)
        {
            review.show_line_of(column);
            let is_bad = review.is_on_mistake() && review.better_column() != Some(column);
            let kind = if is_bad {
                FirstMove::Bad
            } else {
                FirstMove::Good
            };
            let job = self.ghosts.play(review.board().clone(), column, kind);
            self.is_note_dismissed = false;
            self.show_ghosts(Some(job));
            self.core.changed(Change::Refresh);
        }
    }

    pub(super) fn play_on(&mut self) {
        if let Some(review) = &self.review {
            self.core.rewind(review.selected());
            self.core.request(Effect::FocusBoard);
        }
    }
}
