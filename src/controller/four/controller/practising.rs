//! Puzzles, the ladder, old mistakes and lessons.

use super::FourController;
use crate::controller::four::coach::Finding;
use crate::controller::four::ghosts::FirstMove;
use crate::controller::four::practice;
use crate::controller::shared::{Effect, Help, Sound};
use crate::four::{
    Colour, Exercise, ExerciseSource, FourGame, LessonPlace, Puzzle, PuzzleKind, Training, Verdict,
};

impl FourController {
    pub(super) fn begin_exercise(&mut self, exercise: Exercise) {
        self.begin_beside_match(FourGame::of_exercise(exercise));
    }

    fn find_puzzle(&mut self, puzzle: Puzzle, source: fn(Puzzle) -> ExerciseSource) {
        let job = self.coach.find_puzzle(puzzle, source(puzzle));
        self.start(Some(job));
    }

    pub(super) fn find_winning_puzzle(&mut self, length: usize) {
        let seed = self.core.new_seed();
        let puzzle = Puzzle {
            colour: Colour::of_seed(seed),
            ..Puzzle::red_to_win(length, seed)
        };
        self.find_puzzle(puzzle, ExerciseSource::Puzzle);
    }

    pub(super) fn find_saving_puzzle(&mut self) {
        let puzzle = (self.training.ladder).choose(&[PuzzleKind::Save], self.core.new_seed());
        self.find_puzzle(puzzle, ExerciseSource::Puzzle);
    }

    /// A puzzle that was left before its first try ended is set again.
    pub(super) fn return_to_ladder(&mut self) {
        match self.training.ladder.at_stake() {
            Some(puzzle) => self.find_puzzle(puzzle, ExerciseSource::Ladder),
            None => self.climb_ladder(),
        }
    }

    fn climb_ladder(&mut self) {
        let puzzle = (self.training.ladder).choose(&PuzzleKind::ALL, self.core.new_seed());
        self.train(|training| training.ladder.set(puzzle));
        self.find_puzzle(puzzle, ExerciseSource::Ladder);
    }

    pub(super) fn begin_mistake(&mut self) {
        let mistakes = &self.training.mistakes;
        let first_due = mistakes.due(self.today).next().cloned();
        match first_due {
            Some(problem) => self.begin_exercise(Exercise {
                problem,
                source: ExerciseSource::Mistake,
            }),
            None => {
                let why = practice::about_mistakes(mistakes, self.today);
                self.core.request(Effect::Toast(why));
            }
        }
    }

    pub(super) fn begin_lesson(&mut self, place: LessonPlace) {
        if let Some(exercise) = Exercise::of_lesson(place) {
            self.begin_exercise(exercise);
        }
    }

    pub(super) fn begin_next_exercise(&mut self) {
        let Some(source) = self.game().exercise().map(|exercise| exercise.source) else {
            return;
        };
        match source {
            ExerciseSource::Puzzle(puzzle) => match puzzle.kind {
                PuzzleKind::Win => self.find_winning_puzzle(puzzle.length),
                PuzzleKind::Save => self.find_saving_puzzle(),
            },
            ExerciseSource::Ladder(_) => self.climb_ladder(),
            ExerciseSource::Mistake => self.begin_mistake(),
            ExerciseSource::Shared => self.return_to_ladder(),
            ExerciseSource::Lesson(place) => {
                let step = place.next_step(self.core.history().is_assisted());
                match step.or_else(|| place.next_lesson()) {
                    Some(next) => self.begin_lesson(next),
                    None => self.return_to_ladder(),
                }
            }
        }
    }

    pub(super) fn give_verdict(&mut self, verdict: Verdict) {
        let sound = match verdict {
            Verdict::OnTrack => return,
            Verdict::Solved => Sound::Win,
            Verdict::Wrong { discs, column, .. } => {
                if self.game().moves().len() == discs + 1 {
                    let before = self.game().board_after(discs);
                    let job = self.ghosts.play(before, column, FirstMove::BadAndPlayed);
                    self.show_ghosts(Some(job));
                }
                Sound::Loss
            }
        };
        self.coach.verdict = verdict;
        self.core.narrator.has_news();
        if self.is_ungraded() {
            self.core.request(Effect::Sound(sound));
        }
    }

    pub(super) fn go_on_from_verdict(&mut self) {
        if self.coach.verdict == Verdict::Solved {
            self.begin_next_exercise();
        } else {
            self.retry();
        }
    }

    /// Going back to the start is a restart, which costs no stars.
    pub(super) fn retry(&mut self) {
        if let Verdict::Wrong { discs, .. } = self.coach.verdict {
            match discs - self.core.history().start().moves().len() {
                0 => self.core.restart(),
                right_moves => self.core.rewind(right_moves),
            }
        }
    }

    pub(super) fn show_solution(&mut self) {
        if matches!(self.coach.verdict, Verdict::Wrong { .. }) && self.core.grants(Help::Solution) {
            self.retry();
            self.follow_change();
            self.core.mark_assisted();
            self.look_for_hint(Finding::Solution);
        }
    }

    pub(super) fn is_rating_at_stake(&self) -> bool {
        let at_stake = self.training.ladder.at_stake().map(ExerciseSource::Ladder);
        (self.game().exercise()).is_some_and(|exercise| Some(exercise.source) == at_stake)
    }

    fn is_ungraded(&self) -> bool {
        self.ungraded.as_ref() == Some(self.game().board())
    }

    /// Once the verdict on the person's move is in.
    pub(super) fn grade_move(&mut self) {
        let verdict = self.coach.verdict;
        if verdict == Verdict::OnTrack || !self.is_ungraded() {
            return;
        }
        self.ungraded = None;
        self.grade(verdict == Verdict::Solved);
        if let Verdict::Wrong { discs, .. } = verdict
            && let Some(exercise) = self.game().exercise()
            && exercise.puzzle().is_some()
        {
            let (problem, today) = (
                self.game().problem_at(discs, exercise.goal_at(discs)),
                self.today,
            );
            self.train(|training| training.mistakes.add(problem, today));
        }
    }

    /// A hint counts as a wrong answer. Nothing counts after the first answer.
    pub(super) fn grade(&mut self, is_right: bool) {
        let today = self.today;
        if let Some(Exercise { problem, source }) = self.game().exercise().cloned() {
            self.train(|training| match source {
                ExerciseSource::Ladder(puzzle) => training.ladder.rate(puzzle, is_right),
                ExerciseSource::Mistake => training.mistakes.grade(&problem, is_right, today),
                ExerciseSource::Puzzle(_) | ExerciseSource::Lesson(_) | ExerciseSource::Shared => {}
            });
        }
    }

    pub(super) fn train(&mut self, change: impl FnOnce(&mut Training)) {
        let before = self.training.clone();
        change(&mut self.training);
        if self.training != before {
            self.core.request(Effect::Trained(self.training.clone()));
        }
    }
}
