//! Puzzles, the ladder, old mistakes and lessons: beginning them, and grading their moves.

use super::FourController;
use super::matches::begin_beside_match;
use crate::controller::four::ghosts::FirstMove;
use crate::controller::four::practice::{self, train};
use crate::controller::game_loop::{Table, Task};
use crate::controller::shared::{Effect, Sound};
use crate::four::{
    Colour, Engine, Exercise, ExerciseSource, FourGame, LessonPlace, Prospect, Puzzle, PuzzleKind,
    Slip, Training, Verdict,
};
use crate::play::History;

const FIND_PUZZLE: Task = Task::about_position("find puzzle");

fn begin(exercise: Exercise, table: &mut Table<FourController>) {
    begin_beside_match(FourGame::of_exercise(exercise), table);
}

fn find_puzzle(
    puzzle: Puzzle,
    source: fn(Puzzle) -> ExerciseSource,
    table: &mut Table<FourController>,
) {
    let source = source(puzzle);
    table.run(
        FIND_PUZZLE,
        move |cancel| puzzle.find(Engine::shared(), cancel),
        move |_, problem, table| begin(Exercise { problem, source }, table),
    );
}

pub(super) fn find_winning_puzzle(length: usize, table: &mut Table<FourController>) {
    let seed = table.new_seed();
    let puzzle = Puzzle {
        colour: Colour::of_seed(seed),
        ..Puzzle::red_to_win(length, seed)
    };
    find_puzzle(puzzle, ExerciseSource::Puzzle, table);
}

pub(super) fn find_saving_puzzle(table: &mut Table<FourController>) {
    let seed = table.new_seed();
    let puzzle = table
        .records()
        .training
        .ladder
        .choose(&[PuzzleKind::Save], seed);
    find_puzzle(puzzle, ExerciseSource::Puzzle, table);
}

/// A puzzle that was left before its first try ended is set again.
pub(super) fn return_to_ladder(table: &mut Table<FourController>) {
    let at_stake = table.records().training.ladder.at_stake();
    match at_stake {
        Some(puzzle) => find_puzzle(puzzle, ExerciseSource::Ladder, table),
        None => climb_ladder(table),
    }
}

fn climb_ladder(table: &mut Table<FourController>) {
    let seed = table.new_seed();
    let puzzle = table
        .records()
        .training
        .ladder
        .choose(&PuzzleKind::ALL, seed);
    train(|training| training.ladder.set(puzzle), table);
    find_puzzle(puzzle, ExerciseSource::Ladder, table);
}

pub(super) fn begin_mistake(table: &mut Table<FourController>) {
    let records = table.records();
    let mistakes = &records.training.mistakes;
    let first_due = mistakes.due(table.today()).next().cloned();
    if let Some(problem) = first_due {
        let source = ExerciseSource::Mistake;
        begin(Exercise { problem, source }, table);
    } else {
        table.request(Effect::Toast(practice::about_mistakes(
            mistakes,
            table.today(),
        )));
    }
}

pub(super) fn begin_lesson(place: LessonPlace, table: &mut Table<FourController>) {
    if let Some(exercise) = Exercise::of_lesson(place) {
        begin(exercise, table);
    }
}

pub(super) fn begin_next(table: &mut Table<FourController>) {
    let Some(source) = table.game().exercise().map(|exercise| exercise.source) else {
        return;
    };
    match source {
        ExerciseSource::Puzzle(puzzle) => match puzzle.kind {
            PuzzleKind::Win => find_winning_puzzle(puzzle.length, table),
            PuzzleKind::Save => find_saving_puzzle(table),
        },
        ExerciseSource::Ladder(_) => climb_ladder(table),
        ExerciseSource::Mistake => begin_mistake(table),
        ExerciseSource::Shared => return_to_ladder(table),
        ExerciseSource::Lesson(place) => {
            let step = place.next_step(table.history().is_assisted());
            match step.or_else(|| place.next_lesson()) {
                Some(next) => begin_lesson(next, table),
                None => return_to_ladder(table),
            }
        }
    }
}

/// A hint counts as a wrong answer. Nothing counts after the first answer.
pub(super) fn grade(is_right: bool, table: &mut Table<FourController>) {
    let Some(Exercise { problem, source }) = table.game().exercise().cloned() else {
        return;
    };
    let today = table.today();
    let grade = |training: &mut Training| match source {
        ExerciseSource::Ladder(puzzle) => training.ladder.rate(puzzle, is_right),
        ExerciseSource::Mistake => training.mistakes.grade(&problem, is_right, today),
        ExerciseSource::Puzzle(_) | ExerciseSource::Lesson(_) | ExerciseSource::Shared => {}
    };
    train(grade, table);
}

/// Says whether this is a slower win that the ladder lets pass.
fn excuse(verdict: Verdict, table: &mut Table<FourController>) -> bool {
    let mut is_excused = false;
    if let Verdict::Wrong {
        prospect: Prospect::WinIn(_),
        ..
    } = verdict
        && let Some(ExerciseSource::Ladder(puzzle)) =
            table.game().exercise().map(|exercise| exercise.source)
    {
        train(
            |training| is_excused = training.ladder.excuse_slow_win(puzzle),
            table,
        );
    }
    is_excused
}

impl FourController {
    pub(super) fn give_verdict(&mut self, verdict: Verdict, table: &mut Table<Self>) {
        let sound = match verdict {
            Verdict::OnTrack => return,
            Verdict::Solved => Sound::Win,
            Verdict::Wrong { discs, column, .. } => {
                if table.game().moves().len() == discs + 1 {
                    let before = table.game().board_after(discs);
                    self.play_ghosts(before, column, FirstMove::Wrong, table);
                }
                Sound::Loss
            }
        };
        self.coach.verdict = verdict;
        table.narrator.resume();
        if self.is_ungraded(table.game()) && excuse(verdict, table) {
            self.ungraded = None;
        }
        if self.is_ungraded(table.game()) {
            table.request(Effect::Sound(sound));
        }
        self.grade_move(table);
    }

    /// Going back to the start is a restart, which costs no stars.
    pub(super) fn retry(&self, table: &mut Table<Self>) {
        if let Verdict::Wrong { discs, .. } = self.coach.verdict {
            match discs - table.history().start().moves().len() {
                0 => table.jump(History::restart),
                right_moves => table.rewind(right_moves),
            }
        }
    }

    fn is_ungraded(&self, game: &FourGame) -> bool {
        self.ungraded.as_ref() == Some(game.board())
    }

    /// For when the verdict on the person's move is in.
    pub(super) fn grade_move(&mut self, table: &mut Table<Self>) {
        if !self.is_ungraded(table.game()) {
            return;
        }
        self.ungraded = None;
        grade(self.coach.verdict == Verdict::Solved, table);
        if let Verdict::Wrong { discs, .. } = self.coach.verdict
            && let Some(exercise) = table.game().exercise()
            && exercise.puzzle().is_some()
        {
            let problem = table.game().problem_at(discs, exercise.goal_at(discs));
            let today = table.today();
            train(
                |training| training.mistakes.add(problem, Slip::Mistake, today),
                table,
            );
        }
    }
}
