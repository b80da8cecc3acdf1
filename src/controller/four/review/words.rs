//! What a review says, and what it offers.

use super::{Knowledge, Review, ReviewedMove};
use crate::controller::four::input::FourInput;
use crate::controller::four::reasons::reason;
use crate::controller::four::status;
use crate::controller::four::words::{forecast, name};
use crate::controller::view::{Note, Offer, Status};
use crate::four::Prospect;
use crate::text::tr;

impl ReviewedMove {
    /// It never names the better move.
    pub(super) fn headline(&self) -> String {
        let number = self.before.discs_played() + 1;
        let column = self.played;
        let player = name(self.before.to_move());
        match self.better().map(|better| better.prospect) {
            None => tr!(
                "Move {number}: {player} played column {column}.",
                number,
                player,
                column
            ),
            Some(Prospect::Tie) => tr!(
                "Move {number}: {player} played column {column}, and lost the tie.",
                number,
                player,
                column
            ),
            Some(_) => tr!(
                "Move {number}: {player} played column {column}, and lost the win.",
                number,
                player,
                column
            ),
        }
    }

    pub(super) fn forecast(&self) -> String {
        match self.judgement {
            Some(judgement) => forecast(judgement.prospect, self.before.to_move()),
            None => tr!("Working it out…").into(),
        }
    }
}

impl Review {
    pub fn status(&self) -> Status {
        let current = self.current();
        let mover = self.board().to_move();
        if let Some((column, prospect)) = self.visit.wrong_guess {
            return status::wrong_move(column, prospect, mover);
        }
        if let Some(better) = current.better().filter(|_| self.is_asking()) {
            let player = name(mover);
            return Status {
                headline: match better.prospect {
                    Prospect::Tie => tr!("Find a move that holds the tie for {player}.", player),
                    _ => tr!("Find a move that wins for {player}.", player),
                },
                detail: tr!("Drop a disc to try it, or ask for a hint.").into(),
            };
        }
        let is_found = matches!(current.knowledge, Knowledge::Found(_));
        let is_about_better = |column| self.visit.line_of.map_or(is_found, |first| first == column);
        match current
            .known_better()
            .filter(|better| is_about_better(better.column))
        {
            Some(better) => Status {
                headline: match better.prospect {
                    Prospect::Tie => tr!("Column {column} holds the tie.", column = better.column),
                    _ => tr!("Column {column} keeps the win.", column = better.column),
                },
                detail: forecast(better.prospect, mover),
            },
            None => Status {
                headline: current.headline(),
                detail: current.forecast(),
            },
        }
    }

    pub fn note(&self) -> Option<Note> {
        let current = self.current();
        let tell = Offer::new(tr!("Tell Me"), FourInput::TellBetterMove);
        if self.is_asking() {
            let again = Note::new(tr!("Not that one. Try another column.")).or(tell);
            return self.visit.wrong_guess.map(|_| again);
        }
        if self.is_holding_back() {
            let text = if self.deciding_move() == Some(self.selected()) {
                tr!("This move decided the game.")
            } else {
                tr!("There was a better move.")
            };
            let find = Offer::new(tr!("Find the Better Move"), FourInput::FindBetterMove);
            return Some(Note::new(text).offering(find).or(tell));
        }
        let Some(better) = current.known_better() else {
            if self.visit.line_of.is_some() {
                return Some(Note::new(tr!("This is the best play after that move.")));
            }
            let is_flawless = self
                .moves
                .iter()
                .all(|next| next.judgement.is_some() && !next.is_mistake());
            return (is_flawless && self.picked.is_none())
                .then(|| Note::new(tr!("No move changed the result of this game.")));
        };
        let reason = reason(better, self.board().to_move());
        let text = match current.knowledge {
            Knowledge::Found(_) => tr!("Well found! {reason}", reason),
            _ => tr!("Better: {reason}", reason),
        };
        let own = match better.prospect {
            Prospect::Tie => tr!("Show Tie"),
            _ => tr!("Show Win"),
        };
        let refutation = Offer::new(tr!("Show Refutation"), FourInput::ShowPlayedLine);
        Some(
            Note::new(text)
                .offering(Offer::new(own, FourInput::ShowBetterLine))
                .or(refutation),
        )
    }
}
