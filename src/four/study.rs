//! What is on the analysis board: a line of moves, its variations, and the place that is on show.

use serde::{Deserialize, Serialize};

use super::board::Refusal;
use super::{Board, Column, Players, Stacks, read_position, write_position};
use crate::play::Game;
use crate::text::tr;

const MOST_VARIATIONS: usize = 30;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "WrittenStudy", into = "WrittenStudy")]
pub(crate) struct Study {
    /// Each is legal from the empty rack. The first is the main line.
    lines: Vec<Vec<Column>>,
    /// So many of the first moves only stand for discs that were placed or drawn.
    placed: usize,
    /// Those of a game that is under review.
    players: Option<Players>,
    place: Place,
    /// The discs of a position that is being set up, which hide all the rest.
    set_up: Option<Stacks>,
}

/// The position after so many discs of one line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Place {
    pub line: usize,
    pub discs: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum StudyMove {
    /// Adds these moves from the position on show, unless they are there, and plays the first.
    Try(Vec<Column>),
    GoTo(Place),
    Remove(usize),
    /// With none, the position is given up.
    SetUp(Option<Stacks>),
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum StudyRefusal {
    #[error(transparent)]
    Rules(#[from] Refusal),
    #[error("{}", tr!("There is room for {limit} variations. Remove one first.", limit = MOST_VARIATIONS))]
    TooManyVariations,
    #[error("{}", tr!("There is no such move."))]
    NoSuchMove,
}

impl Default for Study {
    fn default() -> Self {
        Self::new(Vec::new(), 0, None)
    }
}

impl Study {
    /// At the end of these legal moves, of which the first so many were placed.
    pub fn new(moves: Vec<Column>, placed: usize, players: Option<Players>) -> Self {
        Self {
            place: Place {
                line: 0,
                discs: moves.len(),
            },
            placed: placed.min(moves.len()),
            lines: vec![moves],
            players,
            set_up: None,
        }
    }

    pub fn lines(&self) -> &[Vec<Column>] {
        &self.lines
    }

    pub fn placed(&self) -> usize {
        self.placed
    }

    pub fn players(&self) -> Option<&Players> {
        self.players.as_ref()
    }

    pub fn place(&self) -> Place {
        self.place
    }

    pub fn set_up(&self) -> Option<&Stacks> {
        self.set_up.as_ref()
    }

    /// All of the line that the place is on.
    pub fn line(&self) -> &[Column] {
        &self.lines[self.place.line]
    }

    /// Those that lead to the position on show.
    pub fn moves(&self) -> &[Column] {
        &self.line()[..self.place.discs]
    }

    pub fn board(&self) -> Board {
        Board::after(self.moves())
    }

    /// The first move of a line that is its own, counting from 0.
    pub fn branch_of(&self, line: usize) -> usize {
        let shared = self.lines[0].iter().zip(&self.lines[line]);
        match line {
            0 => self.placed,
            _ => shared.take_while(|(main, own)| main == own).count(),
        }
    }

    /// A place before a variation's own moves is on the main line. None if there is no such place.
    pub fn find(&self, place: Place) -> Option<Place> {
        let allowed = self.placed..=self.lines.get(place.line)?.len();
        let is_own = place.discs >= self.branch_of(place.line);
        let line = if is_own { place.line } else { 0 };
        allowed
            .contains(&place.discs)
            .then_some(Place { line, ..place })
    }

    fn try_moves(&mut self, moves: &[Column]) -> Result<(), StudyRefusal> {
        let mut board = self.board();
        moves.first().ok_or(StudyRefusal::NoSuchMove)?;
        moves.iter().try_for_each(|&column| board.play(column))?;
        let wanted = [self.moves(), moves].concat();
        let here = self.place.line;
        let mut lines = [here].into_iter().chain(0..self.lines.len());
        // The main line grows only by the player's own discs.
        let may_grow = here > 0 || moves.len() == 1;
        self.place.line = match lines.find(|&line| self.lines[line].starts_with(&wanted)) {
            Some(line) => line,
            None if may_grow && wanted.starts_with(self.line()) => {
                self.lines[here] = wanted;
                here
            }
            None if self.lines.len() > MOST_VARIATIONS => {
                return Err(StudyRefusal::TooManyVariations);
            }
            None => {
                self.lines.push(wanted);
                self.lines.len() - 1
            }
        };
        self.place.discs += 1;
        Ok(())
    }

    fn remove(&mut self, line: usize) -> Result<(), StudyRefusal> {
        if !(1..self.lines.len()).contains(&line) {
            return Err(StudyRefusal::NoSuchMove);
        }
        if self.place.line == line {
            let discs = self.branch_of(line).min(self.place.discs);
            self.place = Place { line: 0, discs };
        } else if self.place.line > line {
            self.place.line -= 1;
        }
        self.lines.remove(line);
        Ok(())
    }
}

impl Game for Study {
    type Move = StudyMove;
    type Refusal = StudyRefusal;

    fn play(&mut self, next: StudyMove) -> Result<(), StudyRefusal> {
        match next {
            StudyMove::Try(moves) => self.try_moves(&moves)?,
            StudyMove::GoTo(place) => {
                self.place = self.find(place).ok_or(StudyRefusal::NoSuchMove)?
            }
            StudyMove::Remove(line) => self.remove(line)?,
            StudyMove::SetUp(stacks) => self.set_up = stacks,
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        false
    }

    fn log_last_move(&self) {
        log::debug!("the analysis board shows {}", write_position(self.moves()));
    }
}

/// A study as it begins. All that follows is kept as its moves.
#[derive(Serialize, Deserialize)]
struct WrittenStudy {
    position: String,
    placed: usize,
    players: Option<Players>,
}

impl TryFrom<WrittenStudy> for Study {
    type Error = String;

    fn try_from(written: WrittenStudy) -> Result<Self, String> {
        let (_, moves) = read_position(&written.position).map_err(|cause| cause.to_string())?;
        Ok(Self::new(moves, written.placed, written.players))
    }
}

impl From<Study> for WrittenStudy {
    fn from(study: Study) -> Self {
        Self {
            position: write_position(&study.lines[0]),
            placed: study.placed,
            players: study.players,
        }
    }
}
