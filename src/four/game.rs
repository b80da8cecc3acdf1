//! A game with its players: the board, the moves to it, whom the computer plays, and what for.

use super::board::Refusal;
use super::{
    Board, Colour, Column, Computer, Exercise, Goal, Level, Match, Outcome, Players, Problem,
};
use crate::play::{Ending, Finish, Game, Seed};

#[derive(Clone, Debug, Default)]
pub(crate) struct FourGame {
    board: Board,
    moves: Vec<Column>,
    /// With none, two people play.
    computer: Option<Computer>,
    purpose: Purpose,
    /// As it stood before this game. Every game carries it, so it is saved and undone with them.
    standing: Match,
}

#[derive(Clone, Debug, Default, PartialEq)]
enum Purpose {
    #[default]
    Match,
    /// It goes on from a position that came from elsewhere, and so does not count.
    Friendly,
    Exercise(Exercise),
}

impl FourGame {
    /// The first game of a match.
    pub fn new(computer: Option<Computer>) -> Self {
        Self {
            computer,
            standing: Match::default().anew(Players::with(computer)),
            ..Self::default()
        }
    }

    /// The next game of a match, which takes the place of any that was adjourned.
    pub fn of_match(mut standing: Match, seed: Seed) -> Self {
        standing.adjourned = None;
        Self {
            computer: standing.computer(seed),
            standing,
            ..Self::default()
        }
    }

    pub fn friendly(computer: Option<Computer>) -> Self {
        Self {
            purpose: Purpose::Friendly,
            ..Self::new(computer)
        }
    }

    pub fn of_exercise(exercise: Exercise) -> Self {
        Self {
            board: exercise.problem.board(),
            moves: exercise.problem.moves().to_vec(),
            computer: Some(Computer {
                level: Level::Perfect,
                colour: exercise.solver().other(),
                seed: exercise.seed(),
            }),
            purpose: Purpose::Exercise(exercise),
            standing: Match::default(),
        }
    }

    pub fn carrying(self, standing: Match) -> Self {
        Self { standing, ..self }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn moves(&self) -> &[Column] {
        &self.moves
    }

    /// The board as it was after so many moves.
    pub fn board_after(&self, moves: usize) -> Board {
        Board::after(&self.moves[..moves])
    }

    /// The position before one of its moves, to be tried again.
    pub fn problem_at(&self, moves: usize, goal: Goal) -> Problem {
        Problem::new(self.moves[..moves].to_vec(), goal)
    }

    pub fn computer(&self) -> Option<Computer> {
        self.computer
    }

    /// Two people need none.
    pub fn seed(&self) -> Seed {
        self.computer
            .map(|computer| computer.seed)
            .unwrap_or_default()
    }

    /// The computer, if it is its turn.
    pub fn computer_to_move(&self) -> Option<Computer> {
        let is_to_move = |computer: &Computer| computer.colour == self.board.to_move();
        self.computer.filter(is_to_move).filter(|_| !self.is_over())
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        match &self.purpose {
            Purpose::Exercise(exercise) => Some(exercise),
            Purpose::Match | Purpose::Friendly => None,
        }
    }

    pub fn is_in_match(&self) -> bool {
        self.purpose == Purpose::Match
    }

    pub fn is_friendly(&self) -> bool {
        self.purpose == Purpose::Friendly
    }

    /// Whether a match that has begun has been left for this game.
    pub fn is_match_waiting(&self) -> bool {
        !self.is_in_match() && self.standing.has_begun()
    }

    /// None in an exercise. Who plays a friendly game is not known, so they have no names.
    pub fn players(&self) -> Option<Players> {
        match self.purpose {
            Purpose::Match => Some(self.standing.players.clone()),
            Purpose::Friendly => Some(Players::with(self.computer)),
            Purpose::Exercise(_) => None,
        }
    }

    pub fn match_before(&self) -> &Match {
        &self.standing
    }

    /// With this game counted, if it is over and counts.
    pub fn match_now(&self) -> Match {
        match self.board.outcome().filter(|_| self.is_in_match()) {
            Some(outcome) => self.standing.after(outcome),
            None => self.standing.clone(),
        }
    }

    /// Between two people it is Red.
    pub fn persons_colour(&self) -> Colour {
        self.computer
            .map_or(Colour::Red, |computer| computer.colour.other())
    }

    /// For the person, or between two people for Red.
    pub fn ending(&self) -> Option<Ending> {
        Some(match self.board.outcome()? {
            Outcome::Win(winner) if winner == self.persons_colour() => Ending::Won,
            Outcome::Win(_) => Ending::Lost,
            Outcome::Tie => Ending::Tied,
        })
    }

    pub fn finish(&self, ending: Ending, is_assisted: bool) -> Finish {
        let discs = self.moves.len();
        let moves = self
            .exercise()
            .map_or(discs, |exercise| exercise.moves_made(discs));
        Finish {
            ending,
            moves,
            // Any win is a full one.
            par: Some(moves),
            is_assisted,
        }
    }
}

impl Game for FourGame {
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
