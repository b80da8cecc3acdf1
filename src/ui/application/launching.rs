//! One Feria for a desktop, and the ways into it: a command line, a later one, and D-Bus.

use std::error::Error;
use std::ffi::OsString;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::Path;
use std::process::ExitCode;

use adw::prelude::*;
use data_encoding::HEXLOWER;

use super::caller::Caller;
use super::{Application, icons};

use crate::store::FileError;
use crate::text::tr;
use crate::ui::APP_ID;
use crate::ui::arguments::{PlayRequest, Request};
use crate::ui::theme::{self, Theme};

impl Application {
    /// Opens the window, or hands the command line to the Feria that has one.
    pub(in crate::ui) fn play(request: &PlayRequest) -> Result<ExitCode, Box<dyn Error>> {
        for warning in &request.warnings {
            log::warn!("{warning}");
        }
        let app = Self::registered(gio::ApplicationFlags::empty())?;
        let mut words: Vec<_> = std::env::args_os().collect();
        if app.is_remote() {
            words = words.into_iter().map(for_another_process).collect();
            if let Some(Theme::File(sheet)) = &request.theme {
                report_theme(sheet)?;
            }
        }
        // Hex carries any file name, and keeps GLib from reading options of its own.
        let words = words.iter().map(|word| HEXLOWER.encode(word.as_bytes()));
        Ok(app.run_with_args(&words.collect::<Vec<_>>()).get().into())
    }

    /// Waits for the D-Bus call that started this process.
    pub(in crate::ui) fn serve() -> Result<ExitCode, Box<dyn Error>> {
        let app = Self::registered(gio::ApplicationFlags::IS_SERVICE)?;
        Ok(app.run_with_args(&["feria"]).get().into())
    }

    fn registered(role: gio::ApplicationFlags) -> Result<Self, Box<dyn Error>> {
        start_gtk()?;
        let ways_in =
            gio::ApplicationFlags::HANDLES_COMMAND_LINE | gio::ApplicationFlags::HANDLES_OPEN;
        let app: Self = glib::Object::builder()
            .property("application-id", APP_ID)
            .property("flags", role | ways_in)
            .build();
        // GTK would add the folder of icons a second time, and read the icon theme again.
        app.set_resource_base_path(None);
        app.register(gio::Cancellable::NONE)?;
        Ok(app)
    }

    /// Several files are a pack.
    pub(super) fn on_open(&self, files: &[gio::File]) {
        let addresses = files.iter().map(|file| file.uri().as_str().into());
        let words = [OsString::from("feria")].into_iter().chain(addresses);
        self.launch(words, Path::new(""), &Caller::default());
    }

    /// A later launch comes here too, in the first one's process.
    pub(super) fn on_command_line(
        &self,
        command_line: &gio::ApplicationCommandLine,
    ) -> glib::ExitCode {
        // Moving into that folder would keep its disk from being ejected.
        let folder = command_line.cwd().unwrap_or_default();
        let words = command_line.arguments().into_iter();
        let words = words.filter_map(|word| HEXLOWER.decode(word.as_bytes()).ok());
        self.launch(
            words.map(OsString::from_vec),
            &folder,
            &Caller::of(command_line),
        );
        // GLib overwrites the status with this. A file that is still being read can change it yet.
        glib::ExitCode::new(u8::from(command_line.exit_status() != 0))
    }

    fn launch(&self, words: impl Iterator<Item = OsString>, folder: &Path, caller: &Caller) {
        match Request::parse(words, folder) {
            Ok(Request::Play(request)) => self.present(*request, caller),
            Ok(Request::CheckTheme(_) | Request::Export(_) | Request::Serve) => {
                self.present(PlayRequest::default(), caller)
            }
            Err(error) => {
                self.present(PlayRequest::default(), caller);
                self.update_for(caller, |controller| {
                    controller.refuse_game(error.to_string())
                });
            }
        }
    }
}

/// The running window would find these in its own time, when this launch is over.
fn report_theme(sheet: &Path) -> Result<(), FileError> {
    std::fs::metadata(sheet).map_err(|error| FileError::io(sheet, &error))?;
    let theme::Findings { mistakes, warnings } = theme::check(&Theme::at(sheet));
    for finding in mistakes.iter().chain(&warnings) {
        log::warn!("{finding}");
    }
    Ok(())
}

fn start_gtk() -> Result<(), Box<dyn Error>> {
    glib::set_application_name(tr!("Feria"));
    // X11 desktops match a window to its launcher by this name.
    glib::set_prgname(Some("feria"));
    gtk::init().map_err(|_| {
        tr!("there is no display to open a window on; feria-cli plays in the terminal")
    })?;
    // Finding out loads the SVG library, which the window's icons will need.
    std::thread::spawn(theme::lacks_svg);
    icons::load_after(adw::init)?;
    gtk::Window::set_default_icon_name(APP_ID);
    // GTK 4.8 mirrors only the apps that are translated into the language.
    if gettextrs::dgettext("gtk40", "default:LTR") == "default:RTL" {
        gtk::Widget::set_default_direction(gtk::TextDirection::Rtl);
    }
    Ok(())
}

/// `/dev/stdin`, and the name that a shell gives to `<(command)`, mean another file in each process.
fn for_another_process(word: OsString) -> OsString {
    let descriptors = Path::new("/proc").join(format!("{}/fd", std::process::id()));
    if word == "/dev/stdin" {
        return descriptors.join("0").into();
    }
    let number = ["/dev/fd", "/proc/self/fd"]
        .into_iter()
        .find_map(|folder| Path::new(&word).strip_prefix(folder).ok());
    match number {
        Some(number) => descriptors.join(number).into(),
        None => word,
    }
}
