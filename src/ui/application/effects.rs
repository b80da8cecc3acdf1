//! Carrying out what the controller asks for.

use std::io::Write;
use std::time::Duration;

use adw::prelude::*;
use futures_channel::oneshot;
use gtk::gdk;

use super::Application;
use super::caller::Caller;
use crate::controller::{AppController, Delay, Dialog, Effect, Job};
use crate::text::tr;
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
                Effect::Write(job) => self.run_on_writer(job),
                Effect::Sound(effect) => self.play_sound(effect),
                // With nobody reading standard output, play goes on.
                Effect::Print(line) => drop(writeln!(std::io::stdout(), "{line}")),
                Effect::Copy(text) => copy(&window.clipboard(), text),
                Effect::Save(file) => self.spawn(async |app| app.save_text(file).await),
                Effect::SavePicture(picture) => {
                    self.spawn(async move |app| app.save_picture(&picture).await)
                }
                Effect::CopyPicture(picture) => self.copy_picture(&picture),
                Effect::Trash(path) => {
                    self.spawn(async move |app| app.trash_from_shelf(&path).await)
                }
                Effect::ShowFolder(folder) => self.spawn(async |app| app.show_folder(folder).await),
                Effect::Toast(text) => window.toast(&text),
                Effect::ShowError { title, lines } => window.show_error(&title, &lines),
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
            Dialog::ChooseFile => app.choose_files_to_open().await,
            Dialog::ChoosePack => {
                if let Some(folder) = app.choose_folder(tr!("Open a Pack")).await {
                    app.update(|controller| controller.open_files(vec![folder]));
                }
            }
            Dialog::CopyPack(pack) => {
                if let Some(folder) = app.choose_folder(tr!("Choose a Folder for the Copy")).await {
                    app.update(|controller| controller.copy_pack(&pack, Some(folder)));
                }
            }
            Dialog::Name(form, naming) => {
                if let Some(answer) = dialogs::fill_in(form, app.window()).await {
                    app.update(|controller| controller.name(naming, answer.credits));
                }
            }
            Dialog::Legend(form) => {
                if let Some(answer) = dialogs::ask_for_legend(*form, app.window()).await {
                    app.update(|controller| controller.open_drawing(&answer));
                }
            }
            Dialog::Print(printable) => app.print(printable).await,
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

    fn run_on_writer(&self, job: Job) {
        let (done, finished) = oneshot::channel();
        self.running().storage.writer().run(move || {
            let _ = done.send(job.run());
        });
        self.spawn(async |app| {
            if let Ok(Some(id)) = finished.await {
                app.update(|controller| controller.finish_job(id));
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
