//! A game with its players: the board, the moves to it, and whom the computer plays.

use super::board::Refusal;
use super::engine::Score;
use super::{Board, Colour, Column, Engine, Level, Node, Outcome};
use crate::play::{Cancel, Cancelled, Ending, Finish, Game, Seed};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Computer {
    pub level: Level,
    pub colour: Colour,
    pub seed: Seed,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Contest {
    board: Board,
    moves: Vec<Column>,
    /// With none, two people play.
    computer: Option<Computer>,
    puzzle: Option<Puzzle>,
}

#[derive(Clone, Copy, Debug)]
struct Puzzle {
    length: usize,
    /// How many discs were on the board when it was set.
    discs: usize,
}

impl Contest {
    pub fn new(computer: Option<Computer>) -> Self {
        Self {
            computer,
            ..Self::default()
        }
    }

    /// Red is to win in `length` from the position after `moves`, against the best defence.
    pub fn puzzle(moves: &[Column], length: usize, seed: Seed) -> Result<Self, Refusal> {
        let mut contest = Self::new(Some(Computer {
            level: Level::Perfect,
            colour: Colour::Black,
            seed,
        }));
        moves.iter().try_for_each(|&column| contest.play(column))?;
        contest.puzzle = Some(Puzzle {
            length,
            discs: moves.len(),
        });
        Ok(contest)
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn moves(&self) -> &[Column] {
        &self.moves
    }

    /// The board as it was after so many moves.
    pub fn board_after(&self, moves: usize) -> Board {
        let mut board = Board::default();
        for &column in &self.moves[..moves] {
            board.play(column).expect("a move once accepted replays");
        }
        board
    }

    pub fn computer(&self) -> Option<Computer> {
        self.computer
    }

    /// The computer, if it is its turn.
    pub fn computer_to_move(&self) -> Option<Computer> {
        let is_to_move = |computer: &Computer| computer.colour == self.board.to_move();
        self.computer.filter(is_to_move).filter(|_| !self.is_over())
    }

    /// For the person, or between two people for Red.
    pub fn finish(&self, is_assisted: bool) -> Option<Finish> {
        let person = self
            .computer
            .map_or(Colour::Red, |computer| computer.colour.other());
        let ending = match self.board.outcome()? {
            _ if self.puzzle_moves_left().is_some_and(|left| left < 0) => Ending::Lost,
            Outcome::Win(winner) if winner == person => Ending::Won,
            Outcome::Win(_) => Ending::Lost,
            Outcome::Tie => Ending::Tied,
        };
        Some(Finish {
            ending,
            moves: self.moves.len(),
            // Any win is a full one.
            par: Some(self.moves.len()),
            margin: 0,
            is_assisted,
        })
    }

    pub fn puzzle_length(&self) -> Option<usize> {
        self.puzzle.map(|puzzle| puzzle.length)
    }

    /// How many of a puzzle's moves Red has not used. With none left, it is too late.
    pub fn puzzle_moves_left(&self) -> Option<isize> {
        let Puzzle { length, discs } = self.puzzle?;
        Some(length as isize - (self.moves.len() - discs).div_ceil(2) as isize)
    }

    /// Whether Red, being to move in a puzzle, can no longer win in the moves that are left.
    pub fn is_puzzle_failed(&self, engine: &Engine, cancel: &Cancel) -> Result<bool, Cancelled> {
        let node = Node::of(&self.board);
        match self.puzzle_moves_left().map(usize::try_from) {
            None => Ok(false),
            Some(Err(_) | Ok(0)) => Ok(true),
            Some(Ok(left)) => Ok(engine
                .moves_reaching(&node, Score::win_within(left, node.discs()), cancel)?
                .is_empty()),
        }
    }
}

impl Game for Contest {
    type Move = Column;
    type Refusal = Refusal;

    fn play(&mut self, column: Column) -> Result<(), Refusal> {
        self.board.play(column)?;
        self.moves.push(column);
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.board.is_over()
    }

    fn is_computers_turn(&self) -> bool {
        self.computer_to_move().is_some()
    }

    fn log_last_move(&self) {
        self.board.log_last_move();
    }
}
