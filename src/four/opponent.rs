//! The computer's five ways of playing. The weaker ones err as people do: they
//! overlook diagonals, build under a threat, and see only a few moves ahead.

use clap::ValueEnum;

use super::engine::{Score, rate_column};
use super::{Board, Column, Engine, Line, Node};
use crate::play::{Cancel, Cancelled, Dice, Seed};
use crate::text::tr;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    ValueEnum,
    serde::Serialize,
    serde::Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Level {
    Beginner,
    Easy,
    Medium,
    Hard,
    Perfect,
}

/// How often a player notices something, in percent.
struct Eye {
    straight: usize,
    diagonal: usize,
}

impl Eye {
    fn notices(&self, line: Line, dice: &mut Dice) -> bool {
        dice.roll(100)
            < if line == Line::Diagonal {
                self.diagonal
            } else {
                self.straight
            }
    }
}

/// A player who looks at the board, and does not calculate.
struct Glance {
    for_wins: Eye,
    for_threats: Eye,
    /// How often it sees that its disc would let the enemy win on top, in percent.
    wariness: usize,
    /// How far chance sways its taste in moves, in the points of [`rate_column`].
    whim: usize,
}

const BEGINNER: Glance = Glance {
    for_wins: Eye {
        straight: 90,
        diagonal: 55,
    },
    for_threats: Eye {
        straight: 65,
        diagonal: 30,
    },
    wariness: 0,
    whim: 150,
};

const EASY: Glance = Glance {
    for_wins: Eye {
        straight: 100,
        diagonal: 90,
    },
    for_threats: Eye {
        straight: 100,
        diagonal: 70,
    },
    wariness: 50,
    whim: 40,
};

impl Level {
    pub const ALL: [Self; 5] = [
        Self::Beginner,
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Perfect,
    ];

    /// As `--level` takes it.
    pub fn name(self) -> &'static str {
        ["beginner", "easy", "medium", "hard", "perfect"][self as usize]
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Beginner => tr!("Beginner"),
            Self::Easy => tr!("Easy"),
            Self::Medium => tr!("Medium"),
            Self::Hard => tr!("Hard"),
            Self::Perfect => tr!("Perfect"),
        }
    }

    /// The same seed and position always give the same move, so undo is no second throw.
    /// The game must not be over.
    pub fn choose(
        self,
        engine: &Engine,
        board: &Board,
        seed: Seed,
        cancel: &Cancel,
    ) -> Result<Column, Cancelled> {
        let node = Node::of(board);
        let dice = &mut Dice::new(seed, node.key());
        match self {
            Self::Beginner => Ok(BEGINNER.choose(board, &node, dice)),
            Self::Easy => Ok(EASY.choose(board, &node, dice)),
            Self::Medium => look_ahead(engine, &node, 2, 16, dice, cancel),
            // Only a mistake can be punished, so it makes room for some.
            Self::Hard if dice.roll(100) < 45 => look_ahead(engine, &node, 5, 8, dice, cancel),
            Self::Hard | Self::Perfect => engine.best_move(&node, |_| dice.roll(12) as i32, cancel),
        }
    }
}

impl Glance {
    fn choose(&self, board: &Board, node: &Node, dice: &mut Dice) -> Column {
        let own = board.to_move();
        for (colour, eye) in [(own, &self.for_wins), (own.other(), &self.for_threats)] {
            if let Some((column, _)) =
                Line::threats(board, colour).find(|&(_, line)| eye.notices(line, dice))
            {
                return column;
            }
        }
        let is_wary = dice.roll(100) < self.wariness;
        let is_gift = |column| {
            !node.wins_with(column) && node.child(column).is_some_and(|next| next.can_win_now())
        };
        // Wariness must not block a threat that was overlooked.
        let is_wary = is_wary && Line::threats(board, own.other()).next().is_none();
        let moves: Vec<_> = node
            .moves()
            .filter(|&column| !(is_wary && is_gift(column)))
            .collect();
        favourite(node, moves, self.whim, dice)
    }
}

/// Takes a win within `horizon` moves, or else puts off a loss for as long as it can see.
fn look_ahead(
    engine: &Engine,
    node: &Node,
    horizon: usize,
    whim: usize,
    dice: &mut Dice,
    cancel: &Cancel,
) -> Result<Column, Cancelled> {
    let wins = (1..=horizon).map(|moves| Score::win_within(moves, node.discs()));
    let survivals = (1..=horizon)
        .rev()
        .map(|moves| Score::surviving(moves, node.discs()));
    let mut moves = Vec::new();
    for goal in wins.chain(survivals) {
        moves = engine.moves_reaching(node, goal, cancel)?;
        if !moves.is_empty() {
            break;
        }
    }
    Ok(favourite(node, moves, whim, dice))
}

/// The best-looking of `moves`, or of all moves if there are none.
fn favourite(node: &Node, mut moves: Vec<Column>, whim: usize, dice: &mut Dice) -> Column {
    if moves.is_empty() {
        moves.extend(node.moves());
    }
    let appeal = |&column: &Column| rate_column(node, column) + dice.roll(whim) as i32;
    moves
        .into_iter()
        .max_by_key(appeal)
        .expect("the rack is not full")
}
