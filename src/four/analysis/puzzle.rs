//! Puzzles, found in the games of two careless players.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::four::engine::Score;
use crate::four::{Colour, Column, Engine, Goal, Node, Problem};
use crate::play::{Cancel, Cancelled, Dice, Seed};

pub(crate) const PUZZLE_LENGTHS: RangeInclusive<usize> = 2..=7;

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum PuzzleKind {
    // Exactly one first move wins in the puzzle's length, and none sooner.
    Win,
    // Exactly one move does not lose. The slowest loss takes the winner the puzzle's length.
    Save,
}

impl PuzzleKind {
    pub const ALL: [Self; 2] = [Self::Win, Self::Save];

    /// Emptier boards are slow to search, and fuller ones leave little to choose from. A save
    /// has to be searched to the end of the game, so it begins later.
    fn discs(self) -> RangeInclusive<usize> {
        match self {
            Self::Win => 12..=26,
            Self::Save => 16..=27,
        }
    }
}

/// All that a puzzle's position depends on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Puzzle {
    pub kind: PuzzleKind,
    #[serde(deserialize_with = "allowed_length")]
    pub length: usize,
    /// The side to move.
    pub colour: Colour,
    pub seed: Seed,
}

fn allowed_length<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<usize, D::Error> {
    let length = usize::deserialize(deserializer)?;
    if PUZZLE_LENGTHS.contains(&length) {
        Ok(length)
    } else {
        Err(serde::de::Error::custom(crate::text::tr!(
            "a number is out of range"
        )))
    }
}

impl Puzzle {
    /// The first kind that there was, which has ids and a stored form of its own.
    pub fn red_to_win(length: usize, seed: Seed) -> Self {
        Self {
            kind: PuzzleKind::Win,
            length,
            colour: Colour::Red,
            seed,
        }
    }

    pub fn is_red_to_win(self) -> bool {
        self == Self::red_to_win(self.length, self.seed)
    }

    pub fn find(self, engine: &Engine, cancel: &Cancel) -> Result<Problem, Cancelled> {
        let engine = &engine.on_one_thread();
        // Red's wins must keep their streams, which are their lengths.
        let stream = self.length as u64 + 16 * self.colour as u64 + 32 * self.kind as u64;
        let mut dice = Dice::new(self.seed, stream);
        let discs = self.kind.discs();
        loop {
            let mut node = Node::default();
            let mut moves = Vec::new();
            while moves.len() <= *discs.end() {
                cancel.check()?;
                let quiet = quiet_moves(&node);
                // A forced block would be no puzzle.
                if Colour::to_move_after(moves.len()) == self.colour
                    && discs.contains(&moves.len())
                    && quiet.len() > 2
                    && self.fits(engine, &node, cancel)?
                {
                    return Ok(Problem::new(moves, self.goal()));
                }
                if quiet.is_empty() {
                    break;
                }
                let (column, next) = quiet[dice.roll(quiet.len())];
                moves.push(column);
                node = next;
            }
        }
    }

    fn goal(self) -> Goal {
        match self.kind {
            PuzzleKind::Win => Goal::WinIn(self.length),
            PuzzleKind::Save => Goal::Save(self.length),
        }
    }

    /// What rules out most positions for the least search comes first.
    fn fits(self, engine: &Engine, node: &Node, cancel: &Cancel) -> Result<bool, Cancelled> {
        let count = |goal, enough| count_moves(engine, node, goal, enough, cancel);
        let length = self.length;
        let discs = node.discs();
        let can_win = |moves| Ok(count(Score::win_within(moves, discs), 1)? == 1);
        let survivors = |moves| count(Score::surviving(moves, discs), 2);
        Ok(match self.kind {
            PuzzleKind::Win => {
                !can_win(length - 1)? && count(Score::win_within(length, discs), 2)? == 1
            }
            PuzzleKind::Save => {
                survivors(length - 1)? > 1
                    && survivors(length)? == 1
                    // With a quick win of one's own, there would be nothing to save.
                    && !can_win(length + 1)?
                    && count(Score(0), 1)? == 1
            }
        })
    }
}

/// Those that score `goal` or more, until there are enough.
fn count_moves(
    engine: &Engine,
    node: &Node,
    goal: Score,
    enough: usize,
    cancel: &Cancel,
) -> Result<usize, Cancelled> {
    let mut count = 0;
    for column in node.moves() {
        if count < enough && engine.move_reaches(node, column, goal, cancel)? {
            count += 1;
        }
    }
    Ok(count)
}

/// The moves after which neither side has won or can win at once.
fn quiet_moves(node: &Node) -> Vec<(Column, Node)> {
    let not_winning = node.moves().filter(|&column| !node.wins_with(column));
    let children = not_winning.filter_map(|column| Some((column, node.child(column)?)));
    children.filter(|(_, child)| !child.can_win_now()).collect()
}
