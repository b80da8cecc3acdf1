//! A worksheet on its way to a printer or a PDF.

use std::cell::{Cell, OnceCell};

use futures_channel::oneshot;
use gtk::prelude::*;
use gtk::{PrintOperationAction, PrintOperationResult, gdk};

use super::off_screen::draw;
use super::sheet::page;
use crate::controller::Worksheet;
use crate::text::tr;
use crate::ui::theme::{InstalledTheme, Theme};

/// In CSS pixels, whatever the paper. On A4 that is seven to the millimetre.
const PAGE_WIDTH: i32 = 1400;

thread_local! {
    /// Style sheets belong to a display. So paper has a connection of its own, and the window keeps
    /// its theme. GTK cannot safely close one.
    static DISPLAY: OnceCell<Option<gdk::Display>> = const { OnceCell::new() };
}

pub(super) fn operation(worksheet: Worksheet, theme: InstalledTheme) -> gtk::PrintOperation {
    let operation = gtk::PrintOperation::new();
    operation.set_job_name(&worksheet.title);
    operation.set_n_pages(worksheet.sheets.len() as i32);
    operation.set_unit(gtk::Unit::Points);
    operation.connect_draw_page(move |_, paper, number| {
        let height = f64::from(PAGE_WIDTH) * paper.height() / paper.width();
        let sheet = page(&worksheet.sheets[number as usize]);
        let drawing = draw(
            &sheet,
            (PAGE_WIDTH, height as i32),
            theme.display(),
            &["feria"],
        );
        let scale = (paper.width() / f64::from(drawing.width))
            .min(paper.height() / f64::from(drawing.height));
        let pen = paper.cairo_context();
        pen.scale(scale, scale);
        drawing.node.draw(&pen);
    });
    operation
}

/// Asks for the printer, and ends when the pages are on their way, or with false if cancelled.
pub(in crate::ui) async fn print(
    worksheet: Worksheet,
    parent: &gtk::Window,
) -> Result<bool, String> {
    let open = || gdk::Display::open(Some(&WidgetExt::display(parent).name()));
    let display = DISPLAY.with(|display| display.get_or_init(open).clone());
    let display = display.ok_or(tr!("the display would not open a second time"))?;

    let settings = gtk::PrintSettings::new();
    settings.set(
        gtk::PRINT_SETTINGS_OUTPUT_BASENAME,
        Some(&crate::store::file_name_for(&worksheet.title)),
    );
    let operation = operation(worksheet, InstalledTheme::new(&Theme::for_paper(), display));
    operation.set_print_settings(Some(&settings));
    operation.set_embed_page_setup(true);
    operation.set_show_progress(true);
    operation.set_allow_async(true);
    let (done, result) = oneshot::channel();
    let done = Cell::new(Some(done));
    operation.connect_done(move |_, result| {
        if let Some(done) = done.take() {
            let _ = done.send(result);
        }
    });
    operation
        .run(PrintOperationAction::PrintDialog, Some(parent))
        .map_err(|error| error.to_string())?;
    match result.await {
        Ok(PrintOperationResult::Error) => Err(tr!("the printer did not take the pages").into()),
        result => Ok(result == Ok(PrintOperationResult::Apply)),
    }
}
