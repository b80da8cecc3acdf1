//! Noticing that files have changed, however an editor saves them.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use gio::prelude::*;

use crate::store;

/// A save is a burst of events, in the middle of which the file may be gone or half written.
const DEBOUNCE: Duration = Duration::from_millis(50);

/// Watches until it is dropped.
#[derive(Default)]
pub(in crate::ui) struct Watch {
    monitors: Vec<gio::FileMonitor>,
    timer: Rc<Cell<Option<glib::SourceId>>>,
}

impl Watch {
    /// Calls `changed` after any of the files is written, replaced, made or removed. Since
    /// links and folders may then be others, the caller should make a new watch.
    pub fn new(files: impl IntoIterator<Item = PathBuf>, changed: impl Fn() + 'static) -> Self {
        let named = Vec::from_iter(files);
        let links: Rc<BTreeSet<_>> =
            Rc::new(named.iter().flat_map(|file| linked_folders(file)).collect());
        let files: Rc<BTreeSet<_>> = Rc::new(named.into_iter().flat_map(link_chain).collect());
        // A monitor on the file itself would lose it at a rename, and one on a
        // folder that is not there would poll.
        let folders = files
            .iter()
            .chain(&*links)
            .filter_map(|file| file.ancestors().skip(1).find(|folder| folder.is_dir()));
        let folders: BTreeSet<_> = folders
            .chain(
                files
                    .iter()
                    .map(PathBuf::as_path)
                    .filter(|path| path.is_dir()),
            )
            .collect();
        let changed: Rc<dyn Fn()> = Rc::new(changed);
        let mut watch = Self::default();
        for folder in folders {
            let flags = gio::FileMonitorFlags::NONE;
            let Ok(monitor) =
                gio::File::for_path(folder).monitor_directory(flags, gio::Cancellable::NONE)
            else {
                log::warn!("changes in {folder:?} cannot be watched");
                continue;
            };
            monitor.set_rate_limit(DEBOUNCE.as_millis() as i32 / 2);
            let files = files.clone();
            let links = links.clone();
            let timer = watch.timer.clone();
            let changed = changed.clone();
            monitor.connect_changed(move |_, touched, _, _| {
                let is_watched = |touched: PathBuf| {
                    links.contains(&touched)
                        || files.iter().any(|file| {
                            file.starts_with(&touched) || touched.parent() == Some(file)
                        })
                };
                if touched.path().is_some_and(is_watched) {
                    restart_timer(&timer, changed.clone());
                }
            });
            watch.monitors.push(monitor);
        }
        watch
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        if let Some(timer) = self.timer.take() {
            timer.remove();
        }
        for monitor in &self.monitors {
            monitor.cancel();
        }
    }
}

fn restart_timer(timer: &Rc<Cell<Option<glib::SourceId>>>, changed: Rc<dyn Fn()>) {
    let fired = timer.clone();
    let started = glib::timeout_add_local_once(DEBOUNCE, move || {
        fired.take();
        changed();
    });
    if let Some(earlier) = timer.replace(Some(started)) {
        earlier.remove();
    }
}

/// The links among the folders above a file, any of which may be pointed elsewhere.
fn linked_folders(file: &Path) -> impl Iterator<Item = PathBuf> {
    let folders = file.ancestors().skip(1).map(Path::to_owned);
    folders
        .flat_map(link_chain)
        .filter(|folder| folder.is_symlink())
}

/// The file, and each link on the way to its content, under their real folders.
fn link_chain(file: PathBuf) -> impl Iterator<Item = PathBuf> {
    let in_real_folder =
        |path: &Path| Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?));
    store::link_chain(file).map(move |link| in_real_folder(&link).unwrap_or(link))
}
