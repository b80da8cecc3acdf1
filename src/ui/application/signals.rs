//! Saving before a signal ends the program, as at a logout.

use std::ffi::c_int;

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use crate::store::Writer;

/// It has a thread of its own, so it works however busy the window is. The program then ends by
/// the signal, as whoever sent it expects.
pub(super) fn save_before_ending(writer: Writer) {
    let endings = [SIGTERM, SIGHUP, SIGINT];
    let mut signals = match Signals::new(endings.into_iter().filter(|&each| !is_ignored(each))) {
        Ok(signals) => signals,
        Err(error) => return log::warn!("signals cannot be handled: {error}"),
    };
    std::thread::spawn(move || {
        for signal in &mut signals {
            writer.flush();
            let _ = emulate_default_handler(signal);
        }
    });
}

/// As under `nohup`, which asks that the program go on.
fn is_ignored(signal: c_int) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only reads.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}
