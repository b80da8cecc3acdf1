//! Going through a finished game, and looking for the better move at each mistake.

mod chart;
mod words;

use super::input::ReviewStep;
use crate::four::{BestMove, Board, Column, FourGame, MoveReview, Prospect};

/// A person can be asked to see a win or a loss in this many moves.
const WITHIN_SIGHT: usize = 7;

/// What the player knows of a mistake's better move.
#[derive(Clone, Copy, Default, PartialEq)]
enum Knowledge {
    #[default]
    Nothing,
    Told,
    /// It may be another than the engine's.
    Found(BestMove),
}

struct ReviewedMove {
    before: Board,
    played: Column,
    judgement: Option<MoveReview>,
    knowledge: Knowledge,
}

impl ReviewedMove {
    fn better(&self) -> Option<BestMove> {
        self.judgement?.better
    }

    fn is_mistake(&self) -> bool {
        self.better().is_some()
    }

    fn known_better(&self) -> Option<BestMove> {
        match self.knowledge {
            Knowledge::Nothing => None,
            Knowledge::Told => self.better(),
            Knowledge::Found(own) => Some(own),
        }
    }
}

/// What is going on at the selected move, which is forgotten at another.
#[derive(Default)]
struct Visit {
    is_asking: bool,
    wrong_guess: Option<(Column, Prospect)>,
    /// The move whose line is on the rack.
    line_of: Option<Column>,
}

pub(super) struct Review {
    moves: Vec<ReviewedMove>,
    /// Until the player picks a move, the review shows the one that decided the game.
    picked: Option<usize>,
    visit: Visit,
}

impl Review {
    /// Of the moves from `start` to `end`, of which there is at least one.
    pub fn new(start: &FourGame, end: &FourGame) -> Self {
        let played = end.moves().iter().enumerate().skip(start.moves().len());
        let moves = played.map(|(number, &played)| ReviewedMove {
            before: end.board_after(number),
            played,
            judgement: None,
            knowledge: Knowledge::Nothing,
        });
        Self {
            moves: moves.collect(),
            picked: None,
            visit: Visit::default(),
        }
    }

    /// The place of the next move to judge, the board before it, and the move. The last comes
    /// first: late positions are quick, and their answers speed up the earlier ones.
    pub fn next_to_judge(&self) -> Option<(usize, Board, Column)> {
        let index = self
            .moves
            .iter()
            .rposition(|next| next.judgement.is_none())?;
        let ReviewedMove { before, played, .. } = &self.moves[index];
        Some((index, before.clone(), *played))
    }

    pub fn set_judgement(&mut self, index: usize, judgement: MoveReview) {
        self.moves[index].judgement = Some(judgement);
    }

    /// The last mistake. After it, the result never changed.
    fn deciding_move(&self) -> Option<usize> {
        self.moves.iter().rposition(ReviewedMove::is_mistake)
    }

    /// How many discs were on the rack, if this is a mistake that can be learnt from: the one that
    /// decided the game, or one whose outcome was within sight.
    pub fn worth_practising(&self, index: usize) -> Option<usize> {
        let reviewed = &self.moves[index];
        let played = reviewed.judgement?.prospect;
        let better = reviewed.better()?.prospect;
        let is_worth_it = self.deciding_move() == Some(index)
            || matches!(played, Prospect::LossIn(..=WITHIN_SIGHT))
            || matches!(better, Prospect::WinIn(..=WITHIN_SIGHT));
        is_worth_it.then(|| reviewed.before.discs_played())
    }

    pub fn selected(&self) -> usize {
        self.picked
            .or_else(|| self.deciding_move())
            .unwrap_or(self.moves.len() - 1)
    }

    fn current(&self) -> &ReviewedMove {
        &self.moves[self.selected()]
    }

    /// Before the selected move.
    pub fn board(&self) -> &Board {
        &self.current().before
    }

    pub fn played(&self) -> Column {
        self.current().played
    }

    /// Stays where it is if there is no such move.
    pub fn pick(&mut self, index: usize) {
        if index < self.moves.len() {
            self.picked = Some(index);
            self.visit = Visit::default();
        }
    }

    /// The mistakes go round, from the last to the first.
    pub fn reached_by(&self, step: ReviewStep) -> Option<usize> {
        let here = self.selected();
        let count = self.moves.len();
        let mut others = (here + 1..count).chain(0..here);
        let is_mistake = |&index: &usize| self.moves[index].is_mistake();
        match step {
            ReviewStep::EarlierMistake => others.rfind(is_mistake),
            ReviewStep::Earlier => here.checked_sub(1),
            ReviewStep::Later => Some(here + 1).filter(|&next| next < count),
            ReviewStep::LaterMistake => others.find(is_mistake),
        }
    }

    // The better move

    /// None until it has been told or found.
    pub fn better_column(&self) -> Option<Column> {
        Some(self.current().known_better()?.column)
    }

    pub fn is_on_mistake(&self) -> bool {
        self.current().is_mistake()
    }

    pub fn is_holding_back(&self) -> bool {
        self.is_on_mistake() && self.better_column().is_none()
    }

    pub fn is_asking(&self) -> bool {
        self.visit.is_asking
    }

    pub fn ask(&mut self) {
        self.pick(self.selected());
        self.visit.is_asking = self.is_holding_back();
    }

    pub fn tell(&mut self) {
        self.learn(Knowledge::Told);
    }

    /// Whether a better move is being held back, and the column has room.
    pub fn takes_guess(&self, column: Column) -> bool {
        self.is_holding_back() && self.board().landing(column).is_some()
    }

    /// Keeps to the selected move, even if one is found later that decided the game.
    pub fn stay(&mut self) {
        self.picked = Some(self.selected());
    }

    pub fn accept(&mut self, found: BestMove) {
        self.learn(Knowledge::Found(found));
    }

    pub fn reject(&mut self, column: Column, prospect: Prospect) {
        self.ask();
        self.visit.wrong_guess = Some((column, prospect));
    }

    fn learn(&mut self, knowledge: Knowledge) {
        let index = self.selected();
        if self.is_holding_back() {
            self.moves[index].knowledge = knowledge;
        }
        self.pick(index);
    }

    pub fn show_line_of(&mut self, column: Column) {
        self.stay();
        self.visit.line_of = Some(column);
    }
}
