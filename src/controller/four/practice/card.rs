//! The card after a wrong move in an exercise, and at its end.

use super::{Practice, rating};
use crate::controller::command::{Command, PlayPart};
use crate::controller::four::input::FourInput;
use crate::controller::four::status;
use crate::controller::view::{Card, Offer};
use crate::four::{ExerciseSource, Goal, LessonPlace, Prospect, Verdict};
use crate::play::Game;
use crate::text::{tr, trn};

impl Practice<'_> {
    pub fn card(&self) -> Option<Card> {
        let mut card = match self.verdict {
            Verdict::OnTrack => return None,
            Verdict::Solved => self.solved_card(),
            Verdict::Wrong {
                prospect: Prospect::WinIn(_),
                ..
            } if self.is_at_stake() => Card {
                lines: vec![tr!("There is a quicker win. You have one more try.").into()],
                ..Card::new(
                    "poster-rack",
                    tr!("Nearly!"),
                    Offer::new(tr!("Retry"), FourInput::Retry),
                )
            },
            Verdict::Wrong {
                column, prospect, ..
            } => {
                let why = status::wrong_move(column, prospect, self.exercise.solver());
                let show = Offer::new(tr!("Show"), FourInput::ShowSolution);
                Card {
                    lines: vec![why.detail],
                    others: [show].into_iter().chain(self.offer_to_skip()).collect(),
                    ..Card::new(
                        "poster-rack",
                        tr!("Not That One"),
                        Offer::new(tr!("Retry"), FourInput::Retry),
                    )
                }
            }
        };
        card.lines.extend(self.consequence());
        card.more
            .push(Offer::new(tr!("From the Start"), Command::Restart));
        if self.board.is_over() {
            card.more
                .push(Offer::new(tr!("Review"), FourInput::Analyse));
        }
        Some(card)
    }

    fn is_at_stake(&self) -> bool {
        let at_stake = self.records.training.ladder.at_stake();
        at_stake.map(ExerciseSource::Ladder) == Some(self.exercise.source)
    }

    /// No step of a lesson is left out.
    pub fn offer_to_skip(&self) -> Option<Offer> {
        let is_lesson = matches!(self.exercise.source, ExerciseSource::Lesson(_));
        (!is_lesson).then(|| Offer::new(tr!("Next"), self.next_step().command))
    }

    fn solved_card(&self) -> Card {
        let (title, lines) = match self.exercise.source {
            ExerciseSource::Lesson(place) => about_lesson(place),
            ExerciseSource::Mistake => (tr!("That’s Better!"), Vec::new()),
            ExerciseSource::Ladder(puzzle)
                if self
                    .records
                    .training
                    .ladder
                    .change_by(puzzle)
                    .is_some_and(|change| change < 0) =>
            {
                return Card::new("poster-four", tr!("That’s the Way"), self.next_step());
            }
            _ => (tr!("Puzzle Solved!"), Vec::from_iter(self.praise())),
        };
        Card {
            lines,
            is_win: true,
            ..Card::new("poster-four", title, self.next_step())
        }
    }

    fn praise(&self) -> Option<String> {
        match self.exercise.problem.goal() {
            Goal::WinIn(n) => Some(tr!("A win in {n}.", n)),
            Goal::Save(n) => Some(trn!(
                "Every other column loses within {n} move.",
                "Every other column loses within {n} moves.",
                n
            )),
            _ => None,
        }
    }

    fn next_step(&self) -> Offer {
        let label = match self.exercise.source {
            ExerciseSource::Puzzle(_) | ExerciseSource::Ladder(_) | ExerciseSource::Shared => {
                tr!("Next Puzzle")
            }
            ExerciseSource::Mistake if self.mistakes_due() > 0 => tr!("Next Mistake"),
            ExerciseSource::Mistake => {
                return Offer::new(
                    tr!("Done for Today"),
                    Command::ShowPlayPage(PlayPart::Front),
                );
            }
            ExerciseSource::Lesson(place) if place.next_step(false).is_some() => tr!("Next Step"),
            ExerciseSource::Lesson(place) if place.next_lesson().is_some() => {
                tr!("Next Lesson")
            }
            ExerciseSource::Lesson(_) => tr!("On to the Ladder"),
        };
        Offer::new(label, FourInput::NextExercise)
    }

    /// For the rating, or for when the position comes back.
    fn consequence(&self) -> Option<String> {
        let ladder = &self.records.training.ladder;
        let mistakes = &self.records.training.mistakes;
        match self.exercise.source {
            ExerciseSource::Ladder(puzzle) => {
                let change = format!("{:+}", ladder.change_by(puzzle)?).replace('-', "−");
                Some(format!("{} ({change})", rating(ladder)))
            }
            ExerciseSource::Mistake => {
                match mistakes.days_to_wait(&self.exercise.problem, self.today) {
                    None => Some(tr!("You have learnt it, so it will not come back.").into()),
                    Some(0) => None,
                    Some(days) => Some(trn!(
                        "It comes back in {n} day.",
                        "It comes back in {n} days.",
                        days
                    )),
                }
            }
            ExerciseSource::Puzzle(_) | ExerciseSource::Lesson(_) | ExerciseSource::Shared => None,
        }
    }
}

fn about_lesson(place: LessonPlace) -> (&'static str, Vec<String>) {
    let title = match place.next_step(false) {
        Some(_) => tr!("Well Played!"),
        None => tr!("Lesson Learnt!"),
    };
    let moral = place.find().map(|(_, step)| step.moral.to_owned());
    (title, Vec::from_iter(moral))
}
