//! The GNOME app.

mod announce;
mod application;
mod arguments;
mod board;
mod bulls;
mod caller;
mod dialogs;
mod four;
mod game_kind;
mod help;
mod job;
mod keyboard_layout;
mod maze;
mod motion;
mod pane;
mod picker;
mod preferences;
mod records;
mod sound;
mod theme;
mod watch;
mod widgets;
mod window;
mod words;

use std::error::Error;
use std::io::Write;
use std::process::ExitCode;

use adw::prelude::*;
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
    match obey() {
        Ok(status) => status,
        Err(error) => {
            error
                .downcast_ref::<clap::Error>()
                .inspect(|usage| usage.exit());
            log::error!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn obey() -> Result<ExitCode, Box<dyn Error>> {
    gio::resources_register_include!("feria.gresource")?;
    if let Some(written) = Manual::generate_if_asked(Arguments::command()) {
        return Ok(written.map(|()| ExitCode::SUCCESS)?);
    }
    // The arguments are read here first, so that a mistake is told to whoever made it.
    match Request::parse(std::env::args_os())? {
        Request::CheckTheme(theme) => Ok(check_theme(&theme)),
        Request::Play(launch) => application::run(&launch),
        Request::Serve => application::serve(),
    }
}

fn check_theme(theme: &Theme) -> ExitCode {
    // This sets up the parser and libadwaita's colours even when it finds no display.
    let _ = gtk::init();
    adw::StyleManager::ensure_type();
    let mistakes = theme::check(theme);
    for mistake in &mistakes {
        let _ = writeln!(std::io::stdout(), "{mistake}");
    }
    ExitCode::from(u8::from(!mistakes.is_empty()))
}
