//! The GNOME app.

mod arguments;
mod board;
mod bulls;
mod dialogs;
mod four;
mod game_kind;
mod help;
mod job;
mod kept;
mod maze;
mod pane;
mod picker;
mod preferences;
mod theme;
mod watch;
mod widgets;
mod window;
mod words;

use std::cell::LazyCell;
use std::error::Error;
use std::io::Write;
use std::process::ExitCode;

use adw::prelude::*;

use crate::bulls::deal;
use crate::play::{Seed, to_the_end};
use crate::text::{self, tr};
use arguments::{Launch, Request};
use theme::Theme;
use window::Window;

const APP_ID: &str = "io.github.feria.Feria";

/// Runs `feria` with the arguments of this process.
pub fn main() -> ExitCode {
    text::use_locale();
    crate::program::start_logging();
    match obey() {
        Ok(status) => status,
        Err(error) => {
            log::error!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn obey() -> Result<ExitCode, Box<dyn Error>> {
    gio::resources_register_include!("feria.gresource")?;
    match Request::from_arguments()? {
        Request::CheckTheme(theme) => Ok(check_theme(&theme)),
        Request::Play(launch) => run(launch),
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

fn run(launch: Launch) -> Result<ExitCode, Box<dyn Error>> {
    // Dealing takes about as long as starting GTK, so the two go on side by side.
    let (size, parameters) = (launch.size, launch.parameters);
    let seed = launch.seed.unwrap_or_else(Seed::fresh);
    let dealing =
        std::thread::spawn(move || to_the_end(|cancel| deal(size, parameters, seed, cancel)));
    let first_streets = LazyCell::new(move || dealing.join().expect("dealing does not panic"));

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
        .flags(gio::ApplicationFlags::NON_UNIQUE)
        .build();
    let quit = gio::ActionEntry::builder("quit").activate(|app: &adw::Application, _, _| {
        // Closing, unlike quitting, lets the main window ask about unsaved work.
        app.windows().iter().for_each(GtkWindowExt::close);
    });
    app.add_action_entries([quit.build()]);
    app.connect_activate(move |app| {
        Window::new(app, launch.clone(), first_streets.clone()).present()
    });
    // The arguments have been read already.
    Ok(app.run_with_args::<&str>(&[]).get().into())
}
