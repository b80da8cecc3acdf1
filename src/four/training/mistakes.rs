//! Positions that the player got wrong, which come back at growing intervals.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::Problem;
use crate::four::Slip;
use crate::play::Date;

/// The days until one comes back: after a miss, and after each right answer in a row. With one
/// more right answer it has been learnt.
const INTERVALS: [usize; 3] = [1, 3, 7];

/// With more, the oldest is forgotten.
const MOST: usize = 200;

/// The oldest is first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Mistakes(Vec<Mistake>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Mistake {
    problem: Problem,
    /// Right answers in a row.
    streak: usize,
    due: Date,
    #[serde(rename = "blunder", default, skip_serializing_if = "Not::not")]
    is_blunder: bool,
}

impl Mistake {
    /// One that is further off than any interval was set by a wrong clock, and is due.
    fn days_to_wait(&self, today: Date) -> usize {
        let mut days = 0..=INTERVALS[INTERVALS.len() - 1];
        days.find(|&days| today.plus_days(days) >= self.due)
            .unwrap_or(0)
    }
}

impl Mistakes {
    /// It is due at once, unless its position is known already.
    pub fn add(&mut self, problem: Problem, slip: Slip, today: Date) {
        if self.place_of(&problem).is_none() {
            self.0.push(Mistake {
                problem,
                streak: 0,
                due: today,
                is_blunder: slip == Slip::Blunder,
            });
            self.0.drain(..self.0.len().saturating_sub(MOST));
        }
    }

    /// The blunders come first.
    pub fn due(&self, today: Date) -> impl Iterator<Item = &Problem> {
        let is_due = |mistake: &&Mistake| mistake.days_to_wait(today) == 0;
        let mut due: Vec<_> = self.0.iter().filter(is_due).collect();
        due.sort_by_key(|mistake| !mistake.is_blunder);
        due.into_iter().map(|mistake| &mistake.problem)
    }

    /// Until any is due. None if there are none.
    pub fn days_to_next(&self, today: Date) -> Option<usize> {
        let waits = self.0.iter().map(|mistake| mistake.days_to_wait(today));
        waits.min()
    }

    /// None once it has been learnt.
    pub fn days_to_wait(&self, problem: &Problem, today: Date) -> Option<usize> {
        Some(self.0[self.place_of(problem)?].days_to_wait(today))
    }

    /// Only an answer to one that is due counts, so a second try does not.
    pub fn grade(&mut self, problem: &Problem, is_right: bool, today: Date) {
        let is_due = |&place: &usize| self.0[place].days_to_wait(today) == 0;
        let Some(place) = self.place_of(problem).filter(is_due) else {
            return;
        };
        let mistake = &mut self.0[place];
        mistake.streak = if is_right {
            mistake.streak.saturating_add(1)
        } else {
            0
        };
        match INTERVALS.get(mistake.streak) {
            Some(&days) => mistake.due = today.plus_days(days),
            None => drop(self.0.remove(place)),
        }
    }

    fn place_of(&self, problem: &Problem) -> Option<usize> {
        self.0
            .iter()
            .position(|mistake| mistake.problem.moves() == problem.moves())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::four::Goal;

    fn problem(position: &str) -> Problem {
        Problem::read(position, Goal::Hold(1)).unwrap()
    }

    #[test]
    fn a_mistake_comes_back_later_each_time_until_it_is_learnt() {
        let mut mistakes = Mistakes::default();
        let first_day = Date::default();
        mistakes.add(problem("44"), Slip::Mistake, first_day);
        let mut answers = [true, false, true, true, true].into_iter();
        let mut asked_on = Vec::new();
        for day in 0..40 {
            let today = first_day.plus_days(day);
            if mistakes.due(today).next().is_some() {
                asked_on.push(day);
                mistakes.grade(&problem("44"), answers.next().unwrap(), today);
            }
            mistakes.grade(&problem("44"), true, today);
        }
        assert_eq!(asked_on, [0, 3, 4, 7, 14]);
        assert_eq!(mistakes, Mistakes::default());
    }

    #[test]
    fn each_position_is_kept_once_a_wrong_clock_loses_none_and_blunders_come_first() {
        let mut mistakes = Mistakes::default();
        let today = Date::default();
        mistakes.add(problem("44"), Slip::Mistake, today.plus_days(900));
        mistakes.add(problem("44"), Slip::Mistake, today);
        assert_eq!(mistakes.due(today).count(), 1);
        for number in 0..343 {
            let [a, b, c] = [49, 7, 1].map(|unit| number / unit % 7 + 1);
            mistakes.add(problem(&format!("{a}{b}{c}")), Slip::Mistake, today);
        }
        assert_eq!(mistakes.due(today).count(), MOST);
        assert_eq!(mistakes.due(today).last(), Some(&problem("777")));
        mistakes.add(problem("4444"), Slip::Blunder, today);
        assert_eq!(mistakes.due(today).next(), Some(&problem("4444")));
    }
}
