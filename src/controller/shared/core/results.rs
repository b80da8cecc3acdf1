//! Help that is given, and results that are recorded.

use std::sync::Arc;

use super::Core;
use crate::controller::shared::effect::Effect;
use crate::controller::shared::ledger::Help;
use crate::controller::view::{Card, Note};
use crate::play::{Finish, Game};
use crate::share::DealKey;
use crate::store::{Record, Records};

impl<G: Game, I> Core<G, I> {
    pub fn set_records(&mut self, records: Arc<Records>) {
        self.ledger.records = records;
    }

    pub fn records(&self) -> &Records {
        &self.ledger.records
    }

    /// Names the deal in play. A game on a deal that has had help is assisted from its start.
    pub fn follow_deal(&mut self, deal: Option<DealKey>, board: Option<DealKey>) {
        (self.ledger.deal, self.ledger.board) = (deal, board);
        if self.ledger.is_helped() && !self.game().is_over() {
            self.mark_assisted();
        }
    }

    /// Whether to give it now. Help that costs stars is given only when it is asked for again,
    /// after a warning.
    pub fn grants(&mut self, help: Help) -> bool {
        let is_free = self.ledger.keys().next().is_none() || self.ledger.is_helped();
        let is_granted = self.has_warned(help.warning(), is_free);
        if is_granted {
            self.mark_helped();
        }
        is_granted
    }

    /// Whether the warning is on show already, or is needless. If not, it is shown now.
    pub fn has_warned(&mut self, warning: Note, is_needless: bool) -> bool {
        let has_warned = is_needless || self.note.as_ref() == Some(&warning);
        self.note = (!has_warned).then_some(warning);
        has_warned
    }

    /// A game that is over keeps the stars that it earned.
    pub fn mark_helped(&mut self) {
        if !self.game().is_over() {
            self.mark_assisted();
        }
        for key in self.ledger.unhelped() {
            self.request(Effect::Helped(key));
        }
    }

    /// Has an ending recorded as soon as it is reached, and gives it back if it is a new one.
    pub fn record(&mut self, result: Option<Record>) -> Option<Record> {
        let record = result.filter(|_| self.has_been_shown)?;
        let is_first_ending = self.history.take_ending()?;
        self.ledger.note_ending(&record);
        self.request(Effect::Save);
        self.request(Effect::Record {
            record: record.clone(),
            is_first_ending,
        });
        Some(record)
    }

    /// For a win that was recorded before its par was known.
    pub fn record_again(&mut self, record: Record) {
        self.request(Effect::Record {
            record,
            is_first_ending: false,
        });
    }

    /// Gives the card of a win its stars, and says why any is missing.
    pub fn rate(&self, card: &mut Card, finish: &Finish) {
        self.ledger.rate(card, finish);
    }
}
