//! Short effects. Each is loaded when it is first played, and a system that cannot play is silent.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ffi::{c_char, c_int, c_void};
use std::ptr::{null, null_mut};

use glib::gobject_ffi::GObject;
use glib::translate::from_glib_none;
use gtk::prelude::*;

use crate::controller::Sound;
use crate::text::tr;

thread_local! {
    /// Found out when it is first read.
    static CAN_PLAY: bool = can_play();
    static LOADED: RefCell<HashMap<Sound, gtk::MediaFile>> = RefCell::default();
}

/// `volume` is from 0 to 1.
pub(super) fn play(sound: Sound, volume: f64) {
    if !CAN_PLAY.with(|can_play| *can_play) {
        return;
    }
    let name = format!("{sound:?}").to_lowercase();
    log::debug!("sound: {name}, at {volume}");
    let load =
        || gtk::MediaFile::for_resource(&format!("/io/github/feria/Feria/sounds/{name}.wav"));
    let media = LOADED.with_borrow_mut(|loaded| loaded.entry(sound).or_insert_with(load).clone());
    if media.error().is_none() {
        if media.is_playing() && media.is_seekable() {
            media.seek(0);
        }
        media.set_volume(volume);
        media.play();
    }
}

/// GTK's GStreamer back end aborts the process if it is given a file and has no `playbin`.
fn can_play() -> bool {
    // One with no file is harmless.
    let uses_gstreamer = gtk::MediaFile::new().type_().name() == "GtkGstMediaFile";
    let can_play = !uses_gstreamer || has_playbin().unwrap_or(false);
    if !can_play {
        log::warn!(
            "{}",
            tr!("there is no sound, because GStreamer’s base plug-ins are missing")
        );
    }
    can_play
}

/// Asks the GStreamer that GTK has loaded, so that Feria itself builds and runs without one.
fn has_playbin() -> Result<bool, libloading::Error> {
    type Start = unsafe extern "C" fn(*mut c_void, *mut c_void, *mut c_void) -> c_int;
    type Make = unsafe extern "C" fn(*const c_char, *const c_char) -> *mut GObject;
    // SAFETY: these are the signatures throughout GStreamer 1, in which every argument that is
    // null here is optional. An element is null, or a new object with a floating reference.
    unsafe {
        let gstreamer = libloading::Library::new("libgstreamer-1.0.so.0")?;
        let start = gstreamer.get::<Start>(b"gst_init_check")?;
        let make = gstreamer.get::<Make>(b"gst_element_factory_make")?;
        if start(null_mut(), null_mut(), null_mut()) == 0 {
            return Ok(false);
        }
        let playbin: Option<glib::Object> = from_glib_none(make(c"playbin".as_ptr(), null()));
        Ok(playbin.is_some())
    }
}
