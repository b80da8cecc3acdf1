//! Carrying out what the controller asks for.

use std::io::Write;
use std::time::Duration;

use adw::prelude::*;
use gtk::gdk;

use super::Application;
use super::caller::Caller;
use crate::controller::{AppController, Delay, Dialog, Effect, Job};
use crate::ui::dialogs::{self, Occasion};
use crate::ui::games;

impl Application {
    /// `caller` is the launch, if any, that all this is being done for.
    pub(super) fn carry_out(&self, effects: Vec<Effect>, caller: &Caller) {
        let window = self.window();
        for effect in effects {
            match effect {
                Effect::Run(job) if job.is_awaited => self.run_in_background(job, caller.clone()),
                Effect::Run(job) => self.run_in_background(job, Caller::default()),
                Effect::Sound(effect) => self.play_sound(effect),
                // With nobody reading standard output, play goes on.
                Effect::Print(line) => drop(writeln!(std::io::stdout(), "{line}")),
                Effect::Copy(text) => copy(&window.clipboard(), text),
                Effect::Save(file) => self.spawn(async |app| app.save_text(file).await),
                Effect::Toast(text) => window.toast(&text),
                Effect::ShowError { title, text } => window.show_error(title, &text),
                Effect::HideError => window.hide_error(),
                Effect::ShowStoreProblems(problems) => self.show_store_problems(problems),
                Effect::WarnCaller(warning) => caller.warn(&warning),
                Effect::FailCaller(error) => caller.fail(&error),
                Effect::FocusBoard => window.focus_page(),
            }
        }
        self.save_changes();
    }

    pub(super) fn show_dialog(&self, dialog: Dialog) {
        self.spawn(async |app| match dialog {
            Dialog::Game(dialog) => {
                if let Some(answer) = games::ask(app.window().upcast_ref(), dialog).await {
                    app.send(answer);
                }
            }
            Dialog::ChooseFile => app.choose_file_to_open().await,
            Dialog::ClearRecords => {
                if dialogs::may_clear_records(app.window()).await {
                    app.update(AppController::clear_records);
                }
            }
            Dialog::Preferences { games, opens_on } => app.show_preferences(games, opens_on),
            Dialog::SaveWork(destination) => {
                app.save_work(destination).await;
            }
            Dialog::UnsavedWork(after) => {
                if app.settle_unsaved_work(Occasion::Replacing).await {
                    app.update(|controller| controller.go_on(after));
                }
            }
        });
    }

    fn run_in_background(&self, job: Job, caller: Caller) {
        let is_animated = self.window().settings().is_gtk_enable_animations();
        let delay = match job.delay {
            Delay::Always(delay) => delay,
            Delay::ForAnimation(delay) if is_animated => delay,
            Delay::ForAnimation(_) | Delay::None => Duration::ZERO,
        };
        self.spawn(async move |app| {
            // The work is done during the delay.
            let work = in_background(|| job.run());
            if !delay.is_zero() {
                glib::timeout_future(delay).await;
            }
            if let Some(id) = work.await {
                app.update_for(&caller, |controller| controller.finish_job(id));
            }
        });
    }
}

/// With `set_text`, GTK 4.8 on X11 hangs for good when another program pastes over 256 KiB.
fn copy(clipboard: &gdk::Clipboard, text: String) {
    let bytes = glib::Bytes::from_owned(text);
    let forms = ["text/plain;charset=utf-8", "text/plain"]
        .map(|form| gdk::ContentProvider::for_bytes(form, &bytes));
    if let Err(error) = clipboard.set_content(Some(&gdk::ContentProvider::new_union(&forms))) {
        log::error!("{error}");
    }
}

/// The work begins at once, and not only when it is awaited.
pub(super) fn in_background<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> impl Future<Output = T> {
    let work = gio::spawn_blocking(work);
    async {
        work.await
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}
