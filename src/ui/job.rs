//! Slow work that never holds up the window, and whose answer never comes late.

use crate::play::{Cancel, Cancelled};

/// A task on the main thread that ends when this is dropped or given another task.
/// So whoever changes a game only has to stop the jobs that were about the old state.
#[derive(Default)]
pub(super) struct Job(std::cell::RefCell<Option<glib::JoinHandle<()>>>);

impl Job {
    pub fn start(&self, task: impl Future<Output = ()> + 'static) {
        self.stop();
        self.0.replace(Some(glib::spawn_future_local(task)));
    }

    pub fn stop(&self) {
        if let Some(task) = self.0.take() {
            task.abort();
        }
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.stop();
    }
}

struct CancelOnDrop(Cancel);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

/// Computes on another thread, which is called off if the waiting job is stopped.
pub(super) async fn think<T: Send + 'static>(
    work: impl FnOnce(&Cancel) -> Result<T, Cancelled> + Send + 'static,
) -> T {
    let guard = CancelOnDrop(Cancel::default());
    let cancel = guard.0.clone();
    match gio::spawn_blocking(move || work(&cancel)).await {
        Ok(answer) => answer.expect("it is called off only when nobody waits"),
        Err(panic) => std::panic::resume_unwind(panic),
    }
}

/// Lets the eye catch up, unless the system has animations off.
pub(super) async fn pause(milliseconds: u64) {
    if gtk::Settings::default().is_some_and(|settings| settings.is_gtk_enable_animations()) {
        glib::timeout_future(std::time::Duration::from_millis(milliseconds)).await;
    }
}
