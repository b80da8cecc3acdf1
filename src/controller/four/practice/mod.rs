//! What is said and shown in a puzzle, a lesson or an old mistake.

mod card;
mod lessons;

use std::sync::Arc;

pub(super) use lessons::{chapter_name, lessons_pack, shows_threats};

use super::status;
use super::words::name;

use crate::controller::game_loop::{Controller, Table};
use crate::controller::view::{Progress, Status};
use crate::four::{Board, Exercise, ExerciseSource, Goal, Ladder, Mistakes, Training, Verdict};
use crate::play::{Date, Game};
use crate::store::Records;
use crate::text::{tr, trn};

/// An exercise as it stands.
pub(super) struct Practice<'a> {
    pub exercise: &'a Exercise,
    pub board: &'a Board,
    pub verdict: Verdict,
    pub records: Arc<Records>,
    pub today: Date,
}

impl Practice<'_> {
    /// None while the defender thinks.
    pub fn status(&self) -> Option<Status> {
        let solver = self.exercise.solver();
        let discs = self.board.discs_played();
        let player = name(solver);
        Some(match self.verdict {
            Verdict::Wrong {
                column, prospect, ..
            } => status::wrong_move(column, prospect, solver),
            Verdict::Solved if self.board.is_over() => Status {
                headline: status::whose_turn(self.board).into(),
                detail: self.solved().into(),
            },
            Verdict::Solved => Status {
                headline: tr!("Right!").into(),
                detail: self.solved().into(),
            },
            Verdict::OnTrack if self.board.to_move() != solver || self.board.is_over() => {
                return None;
            }
            Verdict::OnTrack => {
                let (headline, advice) = match self.exercise.goal_at(discs) {
                    Goal::WinIn(n) => (tr!("{player} to win in {n}.", player, n), ""),
                    Goal::Win => (tr!("{player} to win.", player), ""),
                    Goal::Save(_) => (
                        tr!("{player} to save the game.", player),
                        tr!("Only one column does not lose."),
                    ),
                    Goal::Hold(_) if self.exercise.source == ExerciseSource::Mistake => (
                        tr!("{player} to find a better move.", player),
                        tr!("A game went wrong here."),
                    ),
                    Goal::Outlast(_) => (
                        tr!("{player} to find a better move.", player),
                        tr!("A quick loss has to be avoided."),
                    ),
                    Goal::Hold(_) => (status::whose_turn(self.board).into(), ""),
                };
                let is_under_way = discs > self.exercise.discs();
                let detail = if is_under_way {
                    tr!("Right so far.")
                } else {
                    advice
                };
                Status {
                    headline,
                    detail: detail.into(),
                }
            }
        })
    }

    fn solved(&self) -> &'static str {
        match self.exercise.source {
            ExerciseSource::Lesson(_) => tr!("Step solved."),
            _ => tr!("Puzzle solved."),
        }
    }

    pub fn task(&self) -> Option<&'static str> {
        match self.exercise.source {
            ExerciseSource::Lesson(place) => place.find().map(|(_, step)| step.task),
            _ => None,
        }
    }

    pub fn progress(&self) -> Progress {
        let (mode, count) = match self.exercise.source {
            ExerciseSource::Puzzle(_) | ExerciseSource::Shared => (tr!("Puzzle"), String::new()),
            ExerciseSource::Ladder(_) => (tr!("Ladder"), rating(&self.records.training.ladder)),
            ExerciseSource::Mistake => (
                tr!("Your Mistakes"),
                tr!("{n} due", n = self.mistakes_due()),
            ),
            ExerciseSource::Lesson(place) => {
                place.find().map_or_else(Default::default, |(lesson, _)| {
                    let n = place.step + 1;
                    let all = lesson.steps.len();
                    (lesson.title, tr!("Step {n} of {all}", n, all))
                })
            }
        };
        Progress {
            mode: mode.into(),
            count,
            ..Progress::default()
        }
    }

    fn mistakes_due(&self) -> usize {
        self.records.training.mistakes.due(self.today).count()
    }
}

/// The records are saved only if this does change anything.
pub(super) fn train(change: impl FnOnce(&mut Training), table: &mut Table<impl Controller>) {
    let mut training = table.records().training.clone();
    change(&mut training);
    if training != table.records().training {
        table.change_records(|records| records.training = training);
    }
}

fn rating(ladder: &Ladder) -> String {
    tr!("Rating {n}", n = ladder.rating())
}

pub(super) fn about_ladder(ladder: &Ladder) -> String {
    let solved = ladder.solved;
    let played = ladder.played();
    let tally = tr!("Solved {solved} of {played}", solved, played);
    format!("{} · {tally}", rating(ladder))
}

pub(super) fn about_mistakes(mistakes: &Mistakes, today: Date) -> String {
    match mistakes.days_to_next(today) {
        None => tr!("None yet. They come from reviews and missed puzzles.").into(),
        Some(0) => trn!(
            "{n} position to try again.",
            "{n} positions to try again.",
            mistakes.due(today).count()
        ),
        Some(days) => trn!(
            "None is due. The next comes back in {n} day.",
            "None is due. The next comes back in {n} days.",
            days
        ),
    }
}
