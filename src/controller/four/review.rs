//! Going through a finished game, over a chart of who was winning.

use std::cmp::Reverse;

use super::scene::{self, Marks};
use super::status;
use crate::controller::shared::{Answer, Job, JobSlot};
use crate::controller::view::{Class, Scene, Status};
use crate::four::{Board, Column, Contest, Engine, MoveReview, Prospect};

/// One move in the chart.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ChartBar {
    pub classes: Vec<Class>,
    pub words: String,
}

struct ReviewedMove {
    before: Board,
    played: Column,
    judgement: Option<MoveReview>,
}

impl ReviewedMove {
    fn status(&self) -> Status {
        status::reviewed(&self.before, self.played, self.judgement)
    }

    fn is_mistake(&self) -> bool {
        self.judgement
            .is_some_and(|judgement| judgement.better.is_some())
    }

    /// The bar rises for Red and falls for Black, and grows as the end comes near.
    fn bar(&self, is_selected: bool) -> ChartBar {
        let mover = self.before.to_move();
        let lead = |colour, moves| {
            let size = match moves {
                0..=3 => "lead-3",
                4..=8 => "lead-2",
                _ => "lead-1",
            };
            vec!["bar", scene::class(colour), size]
        };
        let mut classes = match self.judgement.map(|judgement| judgement.prospect) {
            None => vec!["bar", "unknown"],
            Some(Prospect::Tie) => vec!["bar", "even"],
            Some(Prospect::WinIn(moves)) => lead(mover, moves),
            Some(Prospect::LossIn(moves)) => lead(mover.other(), moves),
        };
        classes.extend(self.is_mistake().then_some("mistake"));
        classes.extend(is_selected.then_some("selected"));
        let Status { headline, detail } = self.status();
        ChartBar {
            classes,
            words: format!("{headline} {detail}"),
        }
    }
}

pub(super) struct Review {
    moves: Vec<ReviewedMove>,
    /// Until the player picks a move, the review follows the latest mistake.
    picked: Option<usize>,
    judging: JobSlot,
}

impl Review {
    /// Of the moves from `start` to `end`, of which there is at least one.
    pub fn new(start: &Contest, end: &Contest) -> Self {
        let played = end.moves().iter().enumerate().skip(start.moves().len());
        let moves = played.map(|(number, &played)| ReviewedMove {
            before: end.board_after(number),
            played,
            judgement: None,
        });
        Self {
            moves: moves.collect(),
            picked: None,
            judging: JobSlot::default(),
        }
    }

    /// Last move first: late positions are quick, and their answers speed up the earlier ones.
    pub fn judge_next(&mut self) -> Option<Job<Answer<(usize, MoveReview)>>> {
        let index = (self.moves.iter()).rposition(|next| next.judgement.is_none())?;
        let (before, played) = (self.moves[index].before.clone(), self.moves[index].played);
        Some(self.judging.start(move |cancel| {
            let judgement = MoveReview::of(Engine::shared(), &before, played, cancel)?;
            Ok((index, judgement))
        }))
    }

    pub fn set_judgement(&mut self, index: usize, judgement: MoveReview) {
        self.moves[index].judgement = Some(judgement);
    }

    pub fn selected(&self) -> usize {
        let latest_mistake = || self.moves.iter().rposition(ReviewedMove::is_mistake);
        self.picked
            .or_else(latest_mistake)
            .unwrap_or(self.moves.len() - 1)
    }

    /// Stays where it is if there is no such move.
    pub fn pick(&mut self, index: Option<usize>) {
        let index = index.filter(|&index| index < self.moves.len());
        self.picked = index.or(self.picked);
    }

    /// The mistake before the selected move, and round from the first to the last.
    pub fn earlier_mistake(&self) -> Option<usize> {
        let mistakes = (0..self.moves.len()).filter(|&index| self.moves[index].is_mistake());
        mistakes.min_by_key(|&index| (index >= self.selected(), Reverse(index)))
    }

    pub fn status(&self) -> Status {
        self.moves[self.selected()].status()
    }

    pub fn scene(&self) -> Scene {
        let selected = &self.moves[self.selected()];
        let better = selected.judgement.and_then(|judgement| judgement.better);
        let marks = Marks {
            played: Some(selected.played),
            hinted: better.map(|advice| advice.column),
            ..Marks::default()
        };
        scene::scene(&selected.before, &marks).still()
    }

    pub fn chart(&self) -> Vec<ChartBar> {
        let (moves, selected) = (self.moves.iter().enumerate(), self.selected());
        moves
            .map(|(index, next)| next.bar(index == selected))
            .collect()
    }
}
