//! Passing messages.

use std::cell::Cell;
use std::time::{Duration, Instant};

use crate::ui::announce::announce;

/// Toasts queue, so a quick run of them would show stale news. One that is newer than
/// this, and so still on show, is reworded instead.
const FRESH_TOAST: Duration = Duration::from_secs(3);

thread_local! {
    static LAST_TOAST: Cell<Option<(adw::Toast, Instant)>> = const { Cell::new(None) };
}

/// Shows a passing message, and has it spoken.
pub(in crate::ui) fn toast(overlay: &adw::ToastOverlay, text: &str) {
    // A toast's title is markup.
    let title = glib::markup_escape_text(text);
    announce(overlay, text.to_owned());
    if let Some((last, shown)) = LAST_TOAST
        .take()
        .filter(|(_, shown)| shown.elapsed() < FRESH_TOAST)
    {
        last.set_title(&title);
        LAST_TOAST.set(Some((last, shown)));
    } else {
        let toast = adw::Toast::new(&title);
        toast.connect_dismissed(|gone| {
            LAST_TOAST.set(LAST_TOAST.take().filter(|(last, _)| last != gone))
        });
        LAST_TOAST.set(Some((toast.clone(), Instant::now())));
        overlay.add_toast(toast);
    }
}
