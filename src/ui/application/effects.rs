//! Carrying out what the controller asks for.

use std::io::Write;
use std::time::Duration;

use adw::prelude::*;
use gtk::gdk;

use super::Application;
use super::caller::Caller;
use crate::controller::{AppInput, Delay, Effect, Job};
use crate::ui::{dialogs, sound};

impl Application {
    /// `caller` is the launch, if any, that all this is being done for.
    pub(super) fn carry_out(&self, effects: Vec<Effect<AppInput>>, caller: &Caller) {
        let window = self.window();
        for effect in effects {
            match effect {
                Effect::Run(job) => self.run_in_background(job, Caller::default()),
                Effect::Open(job) => self.run_in_background(job, caller.clone()),
                // All that has changed is saved together, below.
                Effect::Save
                | Effect::Record { .. }
                | Effect::Helped(_)
                | Effect::Trained(_)
                | Effect::TipDone(_) => {}
                Effect::Sound(effect) if self.running().settings.borrow().sound => {
                    sound::play(effect);
                }
                Effect::Sound(_) => {}
                // With nobody reading standard output, play goes on.
                Effect::Print(line) => drop(writeln!(std::io::stdout(), "{line}")),
                Effect::Copy(text) => copy(&window.clipboard(), text),
                Effect::Toast(text) => window.toast(&text),
                Effect::ShowError { title, text } => window.show_error(title, &text),
                Effect::HideError => window.hide_error(),
                Effect::ShowStoreProblems(problems) => self.show_store_problems(problems),
                Effect::ShowPreferences { opens_on_bulls } => self.show_preferences(opens_on_bulls),
                Effect::WarnCaller(warning) => caller.warn(&warning),
                Effect::FailCaller(error) => caller.fail(&error),
                Effect::FocusBoard => window.focus_page(),
                Effect::ChooseFile => self.spawn(Self::choose_file_to_open),
                Effect::Ask(dialog) => self.spawn(async |app| {
                    if let Some(answer) = dialogs::ask(app.window(), dialog).await {
                        app.send(AppInput::Page(answer));
                    }
                }),
                Effect::SettleUnsavedWork(then) => self.spawn(async |app| {
                    if app.settle_unsaved_work(false).await {
                        app.send(*then);
                    }
                }),
            }
        }
        self.save_changes();
    }

    fn run_in_background(&self, job: Job<AppInput>, caller: Caller) {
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
            if let Some(answer) = work.await {
                app.send_for(&caller, answer);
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
    async { (work.await).unwrap_or_else(|panic| std::panic::resume_unwind(panic)) }
}
