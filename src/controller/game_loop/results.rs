//! What the table has to do with the player's profile: help, results and stars.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::controller::{Controller, Table};
use super::task::Task;
use crate::controller::command::Command;
use crate::controller::view::{Card, Note, Offer};
use crate::play::{Date, Ending, Finish, Game, NewEnding};
use crate::share::DealKey;
use crate::store::{Record, Records, Settings};
use crate::text::{tr, trn};

/// A win gets its stars whatever the player has gone on to.
const FIND_PAR: Task = Task::unstoppable("find par");

pub(crate) fn hint_warning() -> Note {
    let text =
        tr!("After a hint this game counts as assisted, even if you restart it: one star at most.");
    Note::new(text).offering(Offer::new(tr!("Show Hint"), Command::Hint))
}

impl<C: Controller> Table<C> {
    pub fn settings(&self) -> Settings {
        self.profile.borrow().settings.clone()
    }

    pub fn tips_done(&self) -> BTreeSet<String> {
        self.profile.borrow().tips_done.clone()
    }

    pub fn finish_tip(&mut self, name: &str) {
        self.profile.borrow_mut().tips_done.insert(name.into());
    }

    pub fn records(&self) -> Arc<Records> {
        self.profile.borrow().records.get()
    }

    pub fn change_records(&mut self, change: impl FnOnce(&mut Records)) {
        self.profile.borrow_mut().records.change(change);
    }

    pub fn today(&self) -> Date {
        self.profile.borrow().records.today()
    }

    pub fn deal(&self) -> Option<&DealKey> {
        self.deal.as_ref()
    }

    /// Names the deal in play, and its board alone: help on one deal is help on every other with
    /// the same board. A game that has had help is assisted from its start.
    pub fn set_deal(&mut self, deal: Option<DealKey>, board: Option<DealKey>) {
        if let Some(deal) = &deal {
            self.profile.borrow_mut().records.note_on_board(deal);
        }
        self.deal = deal;
        self.board = board;
        if self.is_helped() && !self.game().is_over() {
            self.mark_assisted();
        }
    }

    /// The day whose challenge the deal in play is, if any.
    pub fn challenge_day(&self) -> Option<Date> {
        self.profile.borrow().records.day_of(self.deal()?)
    }

    fn keys(&self) -> impl Iterator<Item = &DealKey> {
        self.deal.iter().chain(&self.board)
    }

    fn is_helped(&self) -> bool {
        self.keys().any(|key| self.records().played(key).is_helped)
    }

    /// Help that costs stars is given only when it is asked for again, with its warning on show.
    pub fn must_warn(&self, warning: &Note) -> bool {
        let is_free = self.keys().next().is_none() || self.is_helped();
        !is_free && self.note.as_ref() != Some(warning)
    }

    /// Takes the warning away, and charges for the help.
    pub fn give_help(&mut self) {
        self.note = None;
        self.mark_helped();
    }

    /// A game that is over keeps the stars that it earned.
    pub fn mark_helped(&mut self) {
        if !self.game().is_over() {
            self.mark_assisted();
        }
        let is_news = |key: &&DealKey| !self.records().played(key).is_helped;
        let news: Vec<_> = self.keys().filter(is_news).cloned().collect();
        for key in news {
            self.change_records(|records| records.mark_helped(key));
        }
    }

    pub fn mark_assisted(&mut self) {
        if !self.history.is_assisted() {
            self.history.mark_assisted();
            self.mark_unsaved();
        }
    }

    /// Does nothing if this ending has been recorded already.
    pub(super) fn record(&mut self, result: Record) {
        let Some(ending) = self.history.take_ending() else {
            return;
        };
        let is_first_ending = ending == NewEnding::FirstOfRound;
        let was_won = |deal: &DealKey| self.records().played(deal).is_won();
        self.is_repeated_win =
            result.finish.ending == Ending::Won && result.deal.as_ref().is_some_and(was_won);
        self.mark_unsaved();
        self.profile
            .borrow_mut()
            .records
            .add(&result, is_first_ending);
        if result.lacks_par() {
            let start = self.history.rounds().current.start.clone();
            self.run(
                FIND_PAR,
                move |cancel| C::find_par(&start, result, cancel),
                |_, rated, table| table.profile.borrow_mut().records.add(&rated, false),
            );
        }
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
