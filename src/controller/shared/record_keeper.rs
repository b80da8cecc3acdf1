//! The owner of the records. It knows today's challenges, and whether there is anything to save.

use std::mem;
use std::sync::Arc;

use crate::play::Date;
use crate::share::DealKey;
use crate::store::{Record, Records};

#[derive(Default)]
pub(crate) struct RecordKeeper {
    records: Arc<Records>,
    is_unsaved: bool,
    today: Date,
    challenges: Vec<DealKey>,
    /// Each with whether it was its round's first ending.
    #[cfg(test)]
    pub added: Vec<(Record, bool)>,
}

impl RecordKeeper {
    pub fn new(records: Arc<Records>) -> Self {
        Self {
            records,
            ..Self::default()
        }
    }

    pub fn get(&self) -> Arc<Records> {
        self.records.clone()
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Records)) {
        change(Arc::make_mut(&mut self.records));
        self.is_unsaved = true;
    }

    /// None if the records have not changed since they were last taken.
    pub fn take_unsaved(&mut self) -> Option<Arc<Records>> {
        mem::take(&mut self.is_unsaved).then(|| self.get())
    }

    pub fn add(&mut self, record: &Record, is_first_ending: bool) {
        #[cfg(test)]
        self.added.push((record.clone(), is_first_ending));
        self.change(|records| records.add(record, is_first_ending));
    }

    pub fn today(&self) -> Date {
        self.today
    }

    /// `challenges` is asked only when the day is a new one.
    pub fn set_today(&mut self, today: Date, challenges: impl FnOnce() -> Vec<DealKey>) {
        if mem::replace(&mut self.today, today) != today {
            self.challenges = challenges();
        }
    }

    /// Today's challenge is remembered once it is on a board, so that it still counts tomorrow.
    pub fn note_on_board(&mut self, deal: DealKey) {
        if self.challenges.contains(&deal) && self.records.day_of(&deal).is_none() {
            let today = self.today;
            self.change(|records| records.begin_daily(deal, today, today));
        }
    }
}
