//! The GNOME app.

mod arguments;
mod board;
mod bulls;
mod four;
mod game_kind;
mod help;
mod maze;
mod pane;
mod preferences;
mod theme;
mod widgets;
mod window;
mod words;

use std::process::ExitCode;

use adw::prelude::*;

use crate::text::{self, tr};
use arguments::Launch;
use window::Window;

const APP_ID: &str = "io.github.feria.Feria";

/// Runs `feria` with the arguments of this process.
pub fn main() -> ExitCode {
    text::use_locale();
    crate::program::start_logging();
    match Launch::from_arguments().map_err(Into::into).and_then(run) {
        Ok(status) => status,
        Err(error) => {
            log::error!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn run(launch: Launch) -> Result<ExitCode, Box<dyn std::error::Error>> {
    gio::resources_register_include!("feria.gresource")?;
    glib::set_application_name(tr!("Feria"));
    // X11 desktops match a window to its launcher by this name.
    glib::set_prgname(Some("feria"));
    gtk::init().map_err(|_| {
        tr!("there is no display to open a window on; feria-cli plays in the terminal")
    })?;
    gtk::Window::set_default_icon_name(APP_ID);

    let app = adw::Application::builder()
        .application_id(APP_ID)
        .flags(gio::ApplicationFlags::NON_UNIQUE)
        .build();
    let quit =
        gio::ActionEntry::builder("quit").activate(|app: &adw::Application, _, _| app.quit());
    app.add_action_entries([quit.build()]);
    app.connect_activate(move |app| Window::new(app, launch.clone()).present());
    // The arguments have been read already.
    Ok(app.run_with_args::<&str>(&[]).get().into())
}
