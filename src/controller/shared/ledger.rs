//! What the records know of the deal in play, and what that means for its stars.

use std::sync::Arc;

use crate::controller::view::{Card, Choice, FourChoice, Note, Offer};
use crate::play::{Ending, Finish};
use crate::share::DealKey;
use crate::store::{Record, Records};
use crate::text::{tr, trn};

/// A look at a deal's solution.
#[derive(Clone, Copy)]
pub(in crate::controller) enum Help {
    Hint,
    ParRoute,
    Review,
    Solution,
}

impl Help {
    /// The warning that comes first. Its button asks for the same help again.
    pub(super) fn warning(self) -> Note {
        let (text, offer) = match self {
            Self::Hint => (
                tr!(
                    "After a hint this game counts as assisted, even if you restart it: one star at most."
                ),
                Offer::new(tr!("Show Hint"), Choice::Hint),
            ),
            Self::ParRoute => (
                tr!(
                    "Once you have seen the par route, every new run on these streets counts as assisted: one star at most."
                ),
                Offer::new(tr!("Show Route"), Choice::ReplayPar),
            ),
            Self::Review => (
                tr!(
                    "A review shows the solution, so another try at this puzzle counts as assisted: one star at most."
                ),
                Offer::new(tr!("Show Review"), FourChoice::Review),
            ),
            Self::Solution => (
                tr!(
                    "Once you have seen the solution, this puzzle counts as assisted: one star at most."
                ),
                Offer::new(tr!("Show Solution"), FourChoice::ShowSolution),
            ),
        };
        Note::new(text).offering(offer)
    }
}

#[derive(Default)]
pub(super) struct Ledger {
    pub records: Arc<Records>,
    /// None for a game that earns no stars.
    pub deal: Option<DealKey>,
    /// Help on one deal is help on every other with the same streets or maze.
    pub board: Option<DealKey>,
    /// Whether the ending on the board is a win of a deal that had been won before.
    pub is_repeated_win: bool,
}

impl Ledger {
    pub fn is_helped(&self) -> bool {
        self.keys().any(|key| self.records.played(key).is_helped)
    }

    /// Those that help would be news to.
    pub fn unhelped(&self) -> Vec<DealKey> {
        let keys = self
            .keys()
            .filter(|key| !self.records.played(key).is_helped);
        keys.cloned().collect()
    }

    pub fn keys(&self) -> impl Iterator<Item = &DealKey> {
        self.deal.iter().chain(&self.board)
    }

    pub fn note_ending(&mut self, record: &Record) {
        let was_won = (record.deal.as_ref()).is_some_and(|deal| self.records.played(deal).is_won());
        self.is_repeated_win = was_won && record.finish.ending == Ending::Won;
    }

    /// Gives the card of a win its stars, and says why any is missing.
    pub fn rate(&self, card: &mut Card, finish: &Finish) {
        card.is_win = true;
        if finish.is_assisted || finish.par.is_some() {
            card.stars = Some(finish.stars());
        }
        if card.lines.is_empty() {
            card.lines.push(self.reason(finish));
        }
        if self.is_repeated_win {
            let line = tr!("You had won this one before, so only its stars can rise.");
            card.lines.push(line.into());
        }
    }

    fn reason(&self, finish: &Finish) -> String {
        if finish.is_assisted && self.is_helped() {
            return tr!("One star, because you had help with this one.").into();
        } else if finish.is_assisted {
            return tr!("One star, because moves were taken back or made for you.").into();
        }
        let Some((par, (three, two))) = finish.par.zip(finish.most_moves()) else {
            return tr!("The par is not known yet.").into();
        };
        if finish.moves <= par {
            return tr!("At par, with no help.").into();
        } else if finish.moves <= three {
            return trn!(
                "Within {n} move, with no help.",
                "Within {n} moves, with no help.",
                three
            );
        }
        let over = trn!(
            "{n} move over par.",
            "{n} moves over par.",
            finish.moves - par
        );
        let goal = if finish.moves <= two {
            tr!("Three stars take {par}.", par = three)
        } else {
            tr!(
                "Two stars take {most}, and three take {par}.",
                most = two,
                par = three
            )
        };
        format!("{over}\n{goal}")
    }
}
