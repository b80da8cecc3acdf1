//! The last defence, against a theme that is within every limit and still kills or hangs Feria.
//!
//! A file marks the theme until it has been drawn once. A mark from an earlier run means that it
//! never was.

use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;
use std::sync::LazyLock;

use futures_channel::oneshot;
use gtk::prelude::*;

use super::choice::Theme;
use crate::store::make_folder;

/// Process ids repeat in a sandbox.
static THIS_RUN: LazyLock<glib::GString> = LazyLock::new(glib::uuid_string_random);

/// The theme has passed when this is dropped.
pub(super) struct Trial {
    mark: PathBuf,
}

impl Trial {
    /// There is none for a built-in theme, nor for one that has failed.
    pub fn begin(theme: &Theme) -> Option<Self> {
        let mark = mark_of(theme).filter(|_| !has_failed(theme))?;
        make_folder(mark.parent()?).ok()?;
        fs::write(&mark, THIS_RUN.as_str()).ok()?;
        Some(Self { mark })
    }
}

impl Drop for Trial {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.mark);
    }
}

pub(super) fn has_failed(theme: &Theme) -> bool {
    let run = mark_of(theme).and_then(|mark| fs::read_to_string(mark).ok());
    // A full disk leaves an empty mark.
    run.is_some_and(|run| !run.is_empty() && run != *THIS_RUN)
}

pub(super) fn forget_failure(theme: &Theme) {
    if let Some(mark) = mark_of(theme) {
        let _ = fs::remove_file(mark);
    }
}

/// Each saved version of a style sheet has its own.
fn mark_of(theme: &Theme) -> Option<PathBuf> {
    let Theme::File(sheet) = theme else {
        return None;
    };
    let modified = sheet.metadata().ok()?.modified().ok()?;
    let version = modified.duration_since(std::time::UNIX_EPOCH).ok()?;
    let name = crc32fast::hash(sheet.as_os_str().as_bytes());
    let mark = format!("feria/theme-trials/{name:08x}-{}", version.as_nanos());
    Some(dirs::cache_dir()?.join(mark))
}

/// Ready once the widget's next frame is drawn, or the widget is gone.
pub(in crate::ui) fn next_frame(widget: &impl IsA<gtk::Widget>) -> oneshot::Receiver<()> {
    let (sender, receiver) = oneshot::channel();
    let sender = std::cell::Cell::new(Some(sender));
    // A frame is drawn in one turn of the main loop, so whoever waits goes on after it.
    widget.add_tick_callback(move |_, _| {
        if let Some(sender) = sender.take() {
            let _ = sender.send(());
        }
        glib::ControlFlow::Break
    });
    receiver
}
