//! A problem as it is played against the best defence, and the verdict on each move.
//!
//! A puzzle, an old mistake and a lesson's step are all an `Exercise`, whose goal is the least
//! score that each move must keep.

use serde::{Deserialize, Serialize};

use super::{Goal, Lesson, LessonStep, Problem, lessons};
use crate::four::{Board, Colour, Column, Engine, Node, Outcome, Prospect, Puzzle};
use crate::play::{Cancel, Cancelled, Seed};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Exercise {
    pub problem: Problem,
    pub source: ExerciseSource,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ExerciseSource {
    Puzzle(Puzzle),
    Ladder(Puzzle),
    Mistake,
    Lesson(LessonPlace),
    /// The id of a mistake or of a lesson's step holds only its problem.
    Shared,
}

/// Both numbers count from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct LessonPlace {
    pub lesson: usize,
    pub step: usize,
    /// Whether an earlier step was assisted.
    pub was_assisted: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Verdict {
    #[default]
    OnTrack,
    Solved,
    Wrong {
        /// How many discs were on the rack before the move.
        discs: usize,
        column: Column,
        /// What the move leads to.
        prospect: Prospect,
    },
}

impl LessonPlace {
    pub fn first_of(lesson: usize) -> Self {
        Self {
            lesson,
            ..Self::default()
        }
    }

    /// None if this release has no such step.
    pub fn find(self) -> Option<(&'static Lesson, &'static LessonStep)> {
        let lesson = lessons().get(self.lesson)?;
        Some((lesson, lesson.steps.get(self.step)?))
    }

    /// None after the last.
    pub fn next_lesson(self) -> Option<Self> {
        let next = Self::first_of(self.lesson.checked_add(1)?);
        next.find().map(|_| next)
    }

    /// None after the lesson's last step.
    pub fn next_step(self, is_assisted: bool) -> Option<Self> {
        let next = Self {
            step: self.step.checked_add(1)?,
            was_assisted: self.was_assisted || is_assisted,
            ..self
        };
        next.find().map(|_| next)
    }
}

impl Exercise {
    pub fn of_lesson(place: LessonPlace) -> Option<Self> {
        let (_, step) = place.find()?;
        Some(Self {
            problem: Problem::read(step.position, step.goal).ok()?,
            source: ExerciseSource::Lesson(place),
        })
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        match self.source {
            ExerciseSource::Puzzle(puzzle) | ExerciseSource::Ladder(puzzle) => Some(puzzle),
            ExerciseSource::Mistake | ExerciseSource::Lesson(_) | ExerciseSource::Shared => None,
        }
    }

    pub fn solver(&self) -> Colour {
        Colour::to_move_after(self.discs())
    }

    /// It picks among the defender's equally good moves.
    pub(in crate::four) fn seed(&self) -> Seed {
        self.puzzle().map_or(Seed(0), |puzzle| puzzle.seed)
    }

    /// How many are on the rack at its start.
    pub fn discs(&self) -> usize {
        self.problem.moves().len()
    }

    /// The solver's, by the time that there are so many discs.
    pub fn moves_made(&self, discs: usize) -> usize {
        (discs - self.discs()).div_ceil(2)
    }

    /// What is left to do once there are so many discs.
    pub fn goal_at(&self, discs: usize) -> Goal {
        let left = |moves: usize| moves.saturating_sub(self.moves_made(discs)).max(1);
        match self.problem.goal() {
            Goal::WinIn(moves) => Goal::WinIn(left(moves)),
            Goal::Hold(moves) => Goal::Hold(left(moves)),
            goal @ (Goal::Win | Goal::Save(_) | Goal::Outlast(_)) => goal,
        }
    }

    /// Whether the solver has made four in time, which takes no search to see.
    pub fn is_won(&self, board: &Board) -> bool {
        let is_late = matches!(self.problem.goal(),
            Goal::WinIn(moves) if self.moves_made(board.discs_played()) > moves);
        board.outcome() == Some(Outcome::Win(self.solver())) && !is_late
    }

    /// On the solver's last move in `moves`, which begin with the problem's own. Against the best
    /// defence, no move after a wrong one can be right.
    pub fn judge(
        &self,
        engine: &Engine,
        moves: &[Column],
        cancel: &Cancel,
    ) -> Result<Verdict, Cancelled> {
        let goal = self.problem.goal();
        let made = self.moves_made(moves.len());
        if made == 0 {
            return Ok(Verdict::OnTrack);
        }
        let discs = self.discs() + 2 * (made - 1);
        let before = Node::of(&Board::after(&moves[..discs]));
        let column = moves[discs];
        let least = goal.least_score(engine, &Node::of(&self.problem.board()), cancel)?;
        if !engine.move_reaches(&before, column, least, cancel)? {
            let score = engine.score_of_move(&before, column, cancel)?;
            return Ok(Verdict::Wrong {
                discs,
                column,
                prospect: score.expect("the move was played").prospect(discs),
            });
        }
        let is_held = goal.moves_to_hold().is_some_and(|needed| made >= needed);
        if is_held || Board::after(moves).outcome().is_some() {
            Ok(Verdict::Solved)
        } else {
            Ok(Verdict::OnTrack)
        }
    }
}
