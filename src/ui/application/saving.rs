//! Keeping the games, the records and the settings as they change.

use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::Application;
use crate::controller::{AppInput, Page};
use crate::store::{Records, Settings, Snapshot, Storage, places};
use crate::text::tr;

pub(super) const RECORDS: &str = "records";

/// Changes that come within this time are saved together.
const SAVING_DELAY: Duration = Duration::from_millis(120);

impl Application {
    pub(super) fn open_storage(&self) -> Storage {
        let app = glib::SendWeakRef::from(self.downgrade());
        Storage::open(places::data(""), move |error| {
            glib::idle_add_once(move || {
                if let Some(app) = app.upgrade() {
                    app.report(tr!("Feria cannot save, but you can play on"), &error);
                }
            });
        })
    }

    pub(super) fn save_soon(&self) {
        if !self.imp().is_save_due.replace(true) {
            self.spawn(async |app| {
                glib::timeout_future(SAVING_DELAY).await;
                app.imp().is_save_due.set(false);
                app.save_now();
            });
        }
    }

    /// Only copies are made here. The writer's thread does the rest.
    pub(super) fn save_now(&self) {
        let (running, storage) = (self.running(), self.running().storage.borrow());
        for change in running.controller.borrow_mut().take_changes(&storage) {
            storage.write(change);
        }
    }

    /// Writes the editor's draft at once, because the window may close only if that works.
    pub(super) fn keep_draft(&self) -> bool {
        let (running, storage) = (self.running(), self.running().storage.borrow());
        let draft = || (running.controller.borrow().games()).snapshot(Page::Editor, &storage);
        let kept = storage.write_now(draft());
        // An older copy may still be waiting for the writer.
        storage.write(draft());
        if let Err(error) = &kept {
            self.report(tr!("The maze could not be saved"), error);
        }
        self.imp().keeps_draft.set(kept.is_ok());
        kept.is_ok()
    }

    pub(super) fn on_close_request(&self) -> glib::Propagation {
        if self.has_unsaved_edits() && !self.imp().keeps_draft.get() {
            self.spawn(async |app| {
                if app.settle_unsaved_work(true).await {
                    app.window().close();
                }
            });
            return glib::Propagation::Stop;
        }
        self.save_now();
        self.running().storage.borrow_mut().close();
        glib::Propagation::Proceed
    }

    fn has_unsaved_edits(&self) -> bool {
        let controller = self.running().controller.borrow();
        controller.games().editor.has_unsaved_edits()
    }

    pub(super) fn change_records(&self, change: impl FnOnce(&mut Records)) {
        let mut records = self.running().records.borrow_mut();
        change(&mut records);
        let storage = self.running().storage.borrow();
        storage.write(Snapshot::new(storage.path_of(RECORDS), records.clone()));
    }

    /// The file is read again first, because its owner may have edited it meanwhile.
    pub(super) fn change_settings(&self, change: impl Fn(&mut Settings)) {
        let mut settings = self.running().settings.borrow_mut();
        change(&mut settings);
        let mut storage = self.running().storage.borrow_mut();
        let mut on_disk = (storage.read(places::settings())).unwrap_or_else(|| settings.clone());
        change(&mut on_disk);
        storage.write(Snapshot::new(places::settings(), on_disk));
        for problem in storage.take_problems() {
            self.report(tr!("Some saved files could not be used"), &problem);
        }
    }

    /// Makes an action of each setting that is on or off, for menus and switches.
    pub(super) fn add_switches(&self) {
        for &(name, field) in Settings::SWITCHES {
            let is_on = *field(&mut self.running().settings.borrow_mut());
            let action = gio::SimpleAction::new_stateful(name, None, &is_on.to_variant());
            action.connect_state_notify(glib::clone!(
                #[weak(rename_to = app)]
                self,
                move |action| {
                    let is_on = action.state().and_then(|state| state.get()) == Some(true);
                    app.change_settings(|settings| *field(settings) = is_on);
                    let settings = app.running().settings.borrow().clone();
                    app.send(AppInput::Settings(settings));
                }
            ));
            self.window().add_action(&action);
        }
    }
}
