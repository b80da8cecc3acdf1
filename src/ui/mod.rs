//! The GNOME app.

mod arguments;
mod board;
mod bulls;
mod dialogs;
mod four;
mod game_kind;
mod help;
mod job;
mod maze;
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
use std::ffi::OsString;
use std::io::Write;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::process::ExitCode;

use adw::prelude::*;
use arguments::{Arguments, Request};
use clap::CommandFactory;
use data_encoding::HEXLOWER;
use theme::Theme;
use window::Window;

use crate::manual::Manual;
use crate::text::{self, tr};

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
    if let Some(written) = Manual::answer(Arguments::command()) {
        return Ok(written.map(|()| ExitCode::SUCCESS)?);
    }
    // The arguments are read here first, so that a mistake is told to whoever made it.
    match Request::parse(std::env::args_os())? {
        Request::CheckTheme(theme) => Ok(check_theme(&theme)),
        Request::Play(_) => run(),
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

fn run() -> Result<ExitCode, Box<dyn Error>> {
    glib::set_application_name(tr!("Feria"));
    // X11 desktops match a window to its launcher by this name.
    glib::set_prgname(Some("feria"));
    gtk::init().map_err(|_| {
        tr!("there is no display to open a window on; feria-cli plays in the terminal")
    })?;
    gtk::Window::set_default_icon_name(APP_ID);
    // GTK 4.8 mirrors only the apps that are translated into the language.
    if gettextrs::dgettext("gtk40", "default:LTR") == "default:RTL" {
        gtk::Widget::set_default_direction(gtk::TextDirection::Rtl);
    }

    let app = adw::Application::builder()
        .application_id(APP_ID)
        .flags(gio::ApplicationFlags::HANDLES_COMMAND_LINE)
        .build();
    let quit = gio::ActionEntry::builder("quit").activate(|app: &adw::Application, _, _| {
        // Closing, unlike quitting, lets the main window ask about unsaved work.
        app.windows().iter().for_each(GtkWindowExt::close);
    });
    app.add_action_entries([quit.build()]);
    app.connect_command_line(|app, command_line| {
        launch(app, command_line);
        glib::ExitCode::SUCCESS
    });
    // Hex carries any file name, and keeps GLib from reading options of its own.
    let words = std::env::args_os().map(|word| HEXLOWER.encode(word.as_bytes()));
    Ok(app.run_with_args(&words.collect::<Vec<_>>()).get().into())
}

/// A later launch comes here too, in the first one's process.
fn launch(app: &adw::Application, command_line: &gio::ApplicationCommandLine) {
    let decode = |word: OsString| {
        HEXLOWER
            .decode(word.as_bytes())
            .ok()
            .map(OsString::from_vec)
    };
    if let Some(folder) = command_line.cwd() {
        let _ = std::env::set_current_dir(folder);
    }
    let launch = match Request::parse(command_line.arguments().into_iter().filter_map(decode)) {
        Ok(Request::Play(launch)) => launch,
        _ => arguments::Launch::default(),
    };
    match app
        .windows()
        .into_iter()
        .find_map(|window| window.downcast::<Window>().ok())
    {
        Some(window) => window.launch_again(launch),
        None => Window::new(app, launch).present(),
    }
}
