//! Short effects. Each is loaded when it is first played, and a system that cannot play is silent.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use gtk::prelude::*;

/// Each is a file in `resources/sounds`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Sound {
    Step,
    Hooves,
    Disc,
    Key,
    Door,
    Win,
    Loss,
}

thread_local! {
    static IS_MUTED: Cell<bool> = const { Cell::new(false) };
    static LOADED: RefCell<HashMap<Sound, gtk::MediaFile>> = RefCell::default();
}

pub(super) fn set_muted(is_muted: bool) {
    IS_MUTED.set(is_muted);
}

impl Sound {
    pub fn play(self) {
        if IS_MUTED.get() {
            return;
        }
        let name = format!("{self:?}").to_lowercase();
        log::debug!("sound: {name}");
        let load =
            || gtk::MediaFile::for_resource(&format!("/io/github/feria/Feria/sounds/{name}.wav"));
        let media =
            LOADED.with_borrow_mut(|loaded| loaded.entry(self).or_insert_with(load).clone());
        if media.error().is_none() {
            if media.is_playing() && media.is_seekable() {
                media.seek(0);
            }
            media.play();
        }
    }
}
