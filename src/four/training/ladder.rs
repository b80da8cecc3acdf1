//! Puzzles that follow the player's results, by an Elo rating.

use serde::{Deserialize, Serialize};

use crate::four::{Colour, PUZZLE_LENGTHS, Puzzle, PuzzleKind};
use crate::play::{Dice, Seed};

const FIRST_RATING: i32 = 900;
const LEAST_RATING: i32 = 400;
const MOST_RATING: i32 = 3000;

/// The most that one puzzle moves the rating. The first few move it twice as far.
const STAKE: f64 = 40.0;
const PROVISIONAL: u32 = 10;

/// A puzzle is aimed this far under or over the rating, so that a little over half are solved.
const EASIER: i32 = 250;
const HARDER: i32 = 150;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Ladder {
    rating: i32,
    pub solved: u32,
    pub missed: u32,
    /// The puzzle that was set last.
    rung: Option<Puzzle>,
    /// What it did to the rating, once it has been solved or missed.
    change: Option<i32>,
    /// Whether a slower win has been let pass in it.
    #[serde(rename = "second-try", skip_serializing_if = "std::ops::Not::not")]
    is_on_second_try: bool,
}

impl Default for Ladder {
    fn default() -> Self {
        Self {
            rating: FIRST_RATING,
            solved: 0,
            missed: 0,
            rung: None,
            change: None,
            is_on_second_try: false,
        }
    }
}

/// Each further move is a big step. A save is half a step, since the danger has to be seen first.
fn difficulty(kind: PuzzleKind, length: usize) -> i32 {
    let for_saving = if kind == PuzzleKind::Save { 150 } else { 0 };
    100 + 300 * length as i32 + for_saving
}

impl Ladder {
    pub fn rating(&self) -> i32 {
        self.rating.clamp(LEAST_RATING, MOST_RATING)
    }

    pub fn played(&self) -> u32 {
        self.solved.saturating_add(self.missed)
    }

    /// One of these kinds that suits the rating.
    pub fn choose(&self, kinds: &[PuzzleKind], seed: Seed) -> Puzzle {
        let mut dice = Dice::new(seed, 0);
        let aim = self.rating() - EASIER + dice.roll((EASIER + HARDER) as usize) as i32;
        let all = kinds
            .iter()
            .flat_map(|&kind| PUZZLE_LENGTHS.map(move |length| (kind, length)));
        let nearest = all.min_by_key(|&(kind, length)| difficulty(kind, length).abs_diff(aim));
        let (kind, length) = nearest.expect("there is a kind");
        Puzzle {
            kind,
            length,
            colour: Colour::of_seed(seed),
            seed,
        }
    }

    pub fn set(&mut self, puzzle: Puzzle) {
        self.rung = Some(puzzle);
        self.change = None;
        self.is_on_second_try = false;
    }

    /// The puzzle whose first try is still to come.
    pub fn at_stake(&self) -> Option<Puzzle> {
        self.rung.filter(|_| self.change.is_none())
    }

    pub fn change_by(&self, puzzle: Puzzle) -> Option<i32> {
        self.change.filter(|_| self.rung == Some(puzzle))
    }

    /// A win that is only too slow is let pass once. Says whether this one is.
    pub fn excuse_slow_win(&mut self, puzzle: Puzzle) -> bool {
        let is_excused = self.at_stake() == Some(puzzle) && !self.is_on_second_try;
        self.is_on_second_try |= is_excused;
        is_excused
    }

    /// Only the first try counts.
    pub fn rate(&mut self, puzzle: Puzzle, is_solved: bool) {
        if self.at_stake() != Some(puzzle) {
            return;
        }
        let before = self.rating();
        let gap = f64::from(difficulty(puzzle.kind, puzzle.length) - before);
        let expected = 1.0 / (1.0 + 10f64.powf(gap / 400.0));
        let weight = if self.played() < PROVISIONAL {
            2.0
        } else {
            1.0
        };
        let surprise = f64::from(u8::from(is_solved)) - expected;
        self.rating = before + (weight * STAKE * surprise).round() as i32;
        self.change = Some(self.rating() - before);
        let count = if is_solved {
            &mut self.solved
        } else {
            &mut self.missed
        };
        *count = count.saturating_add(1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// After sixty puzzles, by a player who solves just those under this difficulty.
    fn climbed(skill: i32) -> (Ladder, Vec<Puzzle>) {
        let mut ladder = Ladder::default();
        let mut puzzles = Vec::new();
        for seed in (0..60).map(Seed) {
            let puzzle = ladder.choose(&PuzzleKind::ALL, seed);
            ladder.set(puzzle);
            ladder.rate(puzzle, difficulty(puzzle.kind, puzzle.length) < skill);
            puzzles.push(puzzle);
        }
        (ladder, puzzles)
    }

    #[test]
    fn the_rating_finds_the_player_and_the_puzzles_vary() {
        for skill in [800, 1200, 1650] {
            let (ladder, puzzles) = climbed(skill);
            assert!(ladder.rating().abs_diff(skill) < 130, "{ladder:?}");
            for kind in PuzzleKind::ALL {
                for colour in [Colour::Red, Colour::Black] {
                    let is_such = |puzzle: &Puzzle| (puzzle.kind, puzzle.colour) == (kind, colour);
                    assert!(puzzles.iter().any(is_such));
                }
            }
        }
        assert_eq!(climbed(0).0.rating(), LEAST_RATING);
    }

    #[test]
    fn only_the_first_try_counts() {
        let mut ladder = Ladder::default();
        let puzzle = ladder.choose(&PuzzleKind::ALL, Seed(1));
        ladder.rate(puzzle, true);
        assert_eq!(ladder, Ladder::default());
        ladder.set(puzzle);
        ladder.rate(puzzle, false);
        let after_a_miss = ladder.clone();
        ladder.rate(puzzle, true);
        assert_eq!(ladder, after_a_miss);
        assert_eq!(
            ladder.change_by(puzzle),
            Some(ladder.rating() - FIRST_RATING)
        );
        assert!(ladder.rating() < FIRST_RATING);
    }
}
