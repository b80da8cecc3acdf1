//! A page's controller, which is there only once its saved game has been read.

use std::sync::mpsc::{self, Receiver, Sender};

use crate::controller::shared::Resumable;
use crate::play::{Crossing, Round, RoundId, Rounds, Seed};
use crate::store::{FileError, GameStore, Snapshot};

/// Work for another thread, which tells of the files that could not be used. What it has read
/// waits for [`AnySlot::receive`].
pub(super) type Reading = Box<dyn FnOnce(&mut Vec<FileError>) + Send>;

enum Arrival<C: Resumable> {
    Controller(C),
    Round(RoundId, Option<Round<C::Game>>),
}

pub(crate) struct Slot<C: Resumable> {
    controller: Option<C>,
    store: GameStore<C::Game>,
    sender: Sender<Arrival<C>>,
    arrivals: Receiver<Arrival<C>>,
}

impl<C: Resumable> Slot<C> {
    pub(super) fn new(store: GameStore<C::Game>) -> Self {
        let (sender, arrivals) = mpsc::channel();
        Self {
            controller: None,
            store,
            sender,
            arrivals,
        }
    }

    pub fn if_read(&self) -> Option<&C> {
        self.controller.as_ref()
    }

    pub fn get(&self) -> &C {
        self.if_read().expect("an input waits for its pages")
    }

    pub(super) fn get_mut(&mut self) -> &mut C {
        (self.controller.as_mut()).expect("an input waits for its pages")
    }

    /// `another` game is about to be begun, and `first` makes one for when none is saved.
    pub(super) fn read(
        &self,
        another: Option<C::Game>,
        first: impl FnOnce() -> C::Game + Send + 'static,
        seed: Seed,
    ) -> Reading {
        let (store, sender) = (self.store.clone(), self.sender.clone());
        Box::new(move |problems| {
            let saved = store.read(another, problems);
            let saved = saved.unwrap_or_else(|| Rounds::new(first().into()).into());
            // It fails only if the app has ended.
            let _ = sender.send(Arrival::Controller(C::resume(saved, seed)));
        })
    }
}

/// What can be done with a slot without knowing its game.
pub(super) trait AnySlot {
    fn is_read(&self) -> bool;

    /// None if this leads to no round that is still on the disk.
    fn read_round(&self, crossing: Crossing) -> Option<Reading>;

    /// Takes in what a reading has found, and says whether that was the controller.
    fn receive(&mut self) -> bool;

    fn snapshot(&self) -> Snapshot;
}

impl<C: Resumable> AnySlot for Slot<C> {
    fn is_read(&self) -> bool {
        self.controller.is_some()
    }

    fn read_round(&self, crossing: Crossing) -> Option<Reading> {
        let id = self.get().saved().rounds.unread_for(crossing)?;
        let (store, sender) = (self.store.clone(), self.sender.clone());
        Some(Box::new(move |problems| {
            let _ = sender.send(Arrival::Round(id, store.read_round(id, problems)));
        }))
    }

    fn receive(&mut self) -> bool {
        match self.arrivals.try_recv() {
            Ok(Arrival::Controller(controller)) => {
                self.controller = Some(controller);
                return true;
            }
            Ok(Arrival::Round(id, round)) => self.get_mut().fill_in(id, round),
            Err(_) => {}
        }
        false
    }

    fn snapshot(&self) -> Snapshot {
        self.store.snapshot(self.get().saved())
    }
}
