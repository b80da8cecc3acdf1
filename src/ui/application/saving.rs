//! Keeping the games, the records and the settings as they change.

use std::thread::{self, JoinHandle};

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::Application;

use crate::store::{FileError, FirstReading, SavingNews, Settings, Storage, places};
use crate::text::tr;
use crate::ui::motion;

impl Application {
    pub(super) fn open_storage(&self) -> JoinHandle<(Storage, FirstReading)> {
        let app = glib::SendWeakRef::from(self.downgrade());
        let tell = move |news| {
            let app = app.clone();
            glib::idle_add_once(move || {
                if let Some(app) = app.upgrade() {
                    app.show_saving_news(news);
                }
            });
        };
        thread::spawn(|| Storage::open(places::data(""), places::settings(), tell))
    }

    fn show_saving_news(&self, news: SavingNews) {
        let failure = match news {
            SavingNews::Fails(error) => Some(error),
            SavingNews::WorksAgain => {
                self.window().toast(tr!("Saving works again"));
                None
            }
        };
        self.imp().saving_failure.replace(failure);
        self.show_store_problems(Vec::new());
    }

    /// They join those in the notice, unless the player has closed that.
    pub(super) fn show_store_problems(&self, problems: Vec<FileError>) {
        let notice = self.window().store_notice();
        let mut listed = self.imp().store_problems.borrow_mut();
        if !notice.get_visible() {
            listed.clear();
        }
        for problem in problems {
            log::error!("{problem}");
            listed.push(problem);
        }
        let failure = self.imp().saving_failure.borrow();
        let title = match *failure {
            Some(_) => tr!("Feria cannot save, but you can play on"),
            None => tr!("Part of what was saved could not be used"),
        };
        let lines: Vec<_> = failure.iter().chain(&*listed).collect();
        notice.tell(title, lines.iter());
    }

    /// Only cheap copies are made here. The writer's thread has them at once, so that a signal
    /// finds nothing left to ask this thread for.
    pub(super) fn save_changes(&self) {
        let running = self.running();
        let storage = &self.running().storage;
        let changes = running.controller.borrow_mut().take_changes(storage);
        if !changes.is_empty() {
            storage.writer().save(changes);
        }
    }

    pub(super) fn change_settings(&self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.running().settings.borrow_mut();
        let storage = &self.running().storage;
        let old = settings.clone();
        change(&mut settings);
        storage
            .writer()
            .save(storage.settings_snapshots(&old, &settings));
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
                    motion::set_wanted(settings.animations);
                    app.update(|controller| controller.set_settings(settings));
                }
            ));
            self.window().add_action(&action);
        }
    }
}
