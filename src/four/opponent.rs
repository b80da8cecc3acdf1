//! The computer's ways of playing. The weaker ones err as people do: they
//! overlook diagonals, build under a threat, and see only a few moves ahead.

use clap::ValueEnum;

use super::engine::{Score, rate_column};
use super::{Board, Colour, Column, Engine, Line, Node, Strength};
use crate::play::{Cancel, Cancelled, Dice, Seed};
use crate::text::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Computer {
    pub level: Level,
    pub colour: Colour,
    pub seed: Seed,
}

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
    enum_iterator::Sequence,
)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Level {
    Beginner,
    Easy,
    Medium,
    Hard,
    Perfect,
    #[value(skip)]
    Adaptive(Strength),
}

/// How often a player notices something, in percent.
struct NoticeRates {
    straight: usize,
    diagonal: usize,
}

impl NoticeRates {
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
struct HeuristicPlayer {
    for_wins: NoticeRates,
    for_threats: NoticeRates,
    /// How often it sees that its disc would let the enemy win on top, in percent.
    caution: usize,
    /// How far chance sways its choice of move, in the points of [`rate_column`].
    noise: usize,
}

const BEGINNER: HeuristicPlayer = HeuristicPlayer {
    for_wins: NoticeRates {
        straight: 90,
        diagonal: 55,
    },
    for_threats: NoticeRates {
        straight: 65,
        diagonal: 30,
    },
    caution: 0,
    noise: 150,
};

const EASY: HeuristicPlayer = HeuristicPlayer {
    for_wins: NoticeRates {
        straight: 100,
        diagonal: 90,
    },
    for_threats: NoticeRates {
        straight: 100,
        diagonal: 70,
    },
    caution: 50,
    noise: 40,
};

impl Level {
    /// Those that always play alike.
    pub const ALL: [Self; 5] = [
        Self::Beginner,
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Perfect,
    ];

    /// Those, and Adaptive at this strength.
    pub fn six(strength: Strength) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().chain([Self::Adaptive(strength)])
    }

    /// As `--level` takes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Perfect => "perfect",
            Self::Adaptive(_) => "adaptive",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Beginner => tr!("Beginner"),
            Self::Easy => tr!("Easy"),
            Self::Medium => tr!("Medium"),
            Self::Hard => tr!("Hard"),
            Self::Perfect => tr!("Perfect"),
            Self::Adaptive(_) => tr!("Adaptive"),
        }
    }

    /// The figure from the festival's parades who plays at this level, in every language.
    pub fn character(self) -> &'static str {
        match self {
            Self::Beginner => "Txiki",
            Self::Easy => "Patata",
            Self::Medium => "Zaldiko",
            Self::Hard => "Caravinagre",
            Self::Perfect => "Joshepamunda",
            Self::Adaptive(_) => "Gaitero",
        }
    }

    pub fn character_with_title(self) -> String {
        format!("{} ({})", self.character(), self.title())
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
            // A stream of its own, so that the level's dice are no different for being chosen.
            Self::Adaptive(strength) => strength
                .level_for_a_move(&mut Dice::new(seed, !node.key()))
                .choose(engine, board, seed, cancel),
        }
    }
}

impl HeuristicPlayer {
    fn choose(&self, board: &Board, node: &Node, dice: &mut Dice) -> Column {
        let own = board.to_move();
        for (colour, rates) in [(own, &self.for_wins), (own.other(), &self.for_threats)] {
            if let Some((column, _)) = board
                .rack()
                .winning_columns(colour)
                .find(|&(_, line)| rates.notices(line, dice))
            {
                return column;
            }
        }
        let is_cautious = dice.roll(100) < self.caution;
        let lets_enemy_win = |column| {
            !node.wins_with(column) && node.child(column).is_some_and(|next| next.can_win_now())
        };
        // Caution must not block a threat that was overlooked.
        let is_cautious = is_cautious && board.rack().winning_columns(own.other()).next().is_none();
        let moves: Vec<_> = node
            .moves()
            .filter(|&column| !(is_cautious && lets_enemy_win(column)))
            .collect();
        best_rated(node, moves, self.noise, dice)
    }
}

/// Takes a win within `horizon` moves, or else puts off a loss for as long as it can see.
fn look_ahead(
    engine: &Engine,
    node: &Node,
    horizon: usize,
    noise: usize,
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
    Ok(best_rated(node, moves, noise, dice))
}

/// The best rated of `moves`, or of all moves if there are none.
fn best_rated(node: &Node, mut moves: Vec<Column>, noise: usize, dice: &mut Dice) -> Column {
    if moves.is_empty() {
        moves.extend(node.moves());
    }
    let rating = |&column: &Column| rate_column(node, column) + dice.roll(noise) as i32;
    moves
        .into_iter()
        .max_by_key(rating)
        .expect("the rack is not full")
}
