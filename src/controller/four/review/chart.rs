//! The chart of who was winning after each move.

use super::{Review, ReviewedMove};
use crate::controller::four::panel::ChartBar;
use crate::controller::four::scene;

use crate::four::Prospect;

impl ReviewedMove {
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
        ChartBar {
            classes,
            words: format!("{} {}", self.headline(), self.forecast()),
        }
    }
}

impl Review {
    pub fn chart(&self) -> Vec<ChartBar> {
        let moves = self.moves.iter().enumerate();
        let selected = self.selected();
        moves
            .map(|(index, next)| next.bar(index == selected))
            .collect()
    }
}
