//! The GNOME app.
//!
//! Widgets show views and send commands, and decide nothing. The application hands each command to
//! the controller, and carries out the effects that it asks for.

mod announce;
mod application;
mod arguments;
mod board;
mod dialogs;
mod games;
mod keyboard;
mod motion;
mod pane;
mod paper;
mod play_page;
mod signal;
mod sound;
mod stage;
mod theme;
mod watch;
mod widgets;
mod window;

use std::error::Error;
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use adw::prelude::*;
use application::Application;
use arguments::{Arguments, Request};
use clap::CommandFactory;
use theme::Theme;

use crate::manual::Manual;
use crate::text;

const APP_ID: &str = "io.github.feria.Feria";

/// Runs `feria` with the arguments of this process.
pub fn main() -> ExitCode {
    text::use_locale();
    crate::program::start_logging();
    run().unwrap_or_else(|error| {
        if let Some(usage) = error.downcast_ref::<clap::Error>() {
            usage.exit();
        }
        log::error!("{error}");
        ExitCode::FAILURE
    })
}

fn run() -> Result<ExitCode, Box<dyn Error>> {
    gio::resources_register_include!("feria.gresource")?;
    if let Some(written) = Manual::generate_if_asked(Arguments::command()) {
        return Ok(written.map(|()| ExitCode::SUCCESS)?);
    }
    // The arguments are read here first, so that a mistake is told to whoever made it.
    match Request::parse(std::env::args_os(), Path::new(""))? {
        Request::CheckTheme(theme) => Ok(check_theme(&theme)),
        Request::Export(export) => export.run(),
        Request::Play(request) => Application::play(&request),
        Request::Serve => Application::serve(),
    }
}

fn check_theme(theme: &Theme) -> ExitCode {
    // This sets up the parser and libadwaita's colours even when it finds no display.
    let _ = gtk::init();
    adw::StyleManager::ensure_type();
    let theme::Findings { mistakes, warnings } = theme::check(theme);
    for mistake in theme::report(&mistakes) {
        let _ = writeln!(std::io::stdout(), "{mistake}");
    }
    for warning in theme::report(&warnings) {
        log::warn!("{warning}");
    }
    ExitCode::from(u8::from(!mistakes.is_empty()))
}
