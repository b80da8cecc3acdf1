//! `--export`: a worksheet or a picture from a script, with no window.

use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;

use gtk::gdk;
use gtk::prelude::*;

use super::{picture, printing};
use crate::controller::{Launch, Worksheet};
use crate::store::{self, FileError};
use crate::text::tr;
use crate::ui::theme::{InstalledTheme, Theme};

pub(in crate::ui) struct Export {
    launch: Launch,
    out: PathBuf,
    kind: Kind,
    theme: Option<Theme>,
}

enum Kind {
    Worksheet { has_solutions: bool },
    Picture,
}

impl Export {
    /// An error is bad usage.
    pub fn new(
        launch: Option<Launch>,
        out: PathBuf,
        has_solutions: bool,
        theme: Option<Theme>,
    ) -> Result<Self, &'static str> {
        let launch = launch
            .filter(Launch::has_level)
            .ok_or(tr!("--export needs a level or a pack"))?;
        let ending = out.extension().unwrap_or_default().to_ascii_lowercase();
        let kind = match ending.to_str() {
            Some("pdf") => Kind::Worksheet { has_solutions },
            Some("png") if launch.is_pack() => {
                return Err(tr!("a picture is of one level; export a pack as a .pdf"));
            }
            Some("png") if has_solutions => {
                return Err(tr!(
                    "--solutions is for a .pdf; give a picture its route with --moves"
                ));
            }
            Some("png") => Kind::Picture,
            _ => return Err(tr!("--export writes a .pdf or a .png")),
        };
        Ok(Self {
            launch,
            out,
            kind,
            theme,
        })
    }

    /// A level that is left out of a worksheet makes it fail, after the rest are written.
    pub fn run(&self) -> Result<ExitCode, Box<dyn Error>> {
        let Kind::Worksheet { has_solutions } = self.kind else {
            let board = self.launch.picture()?;
            let texture = picture(&board, self.install_theme()?.display(), &["feria"])?;
            store::replace_file(&self.out, texture.save_to_png_bytes())?;
            return Ok(ExitCode::SUCCESS);
        };
        let worksheet = self.launch.printable()?.worksheet(has_solutions);
        for why in &worksheet.left_out {
            log::error!("{why}");
        }
        for warning in &worksheet.warnings {
            log::warn!("{warning}");
        }
        let status = ExitCode::from(u8::from(!worksheet.left_out.is_empty()));
        if !worksheet.sheets.is_empty() {
            store::replace_file(&self.out, pdf(worksheet, self.install_theme()?)?)?;
        }
        Ok(status)
    }

    fn install_theme(&self) -> Result<InstalledTheme, Box<dyn Error>> {
        if let Some(Theme::File(sheet)) = &self.theme {
            std::fs::metadata(sheet).map_err(|error| FileError::io(sheet, &error))?;
        }
        let display = adw::init().ok().and_then(|()| gdk::Display::default());
        let display = display.ok_or(tr!(
            "GTK needs a display to draw on; with none, run this under xvfb-run"
        ))?;
        Ok(InstalledTheme::new(
            &self.theme.clone().unwrap_or_else(Theme::for_paper),
            display,
        ))
    }
}

/// GTK writes it to a file of its own, and would leave half of one after a failure.
fn pdf(worksheet: Worksheet, theme: InstalledTheme) -> Result<Vec<u8>, Box<dyn Error>> {
    let draft = tempfile::NamedTempFile::new()?;
    let operation = printing::operation(worksheet, theme);
    operation.set_export_filename(draft.path());
    operation.run(gtk::PrintOperationAction::Export, gtk::Window::NONE)?;
    Ok(std::fs::read(draft.path())?)
}
