//! Finding a theme's style sheets, and reading one.

use gio::prelude::*;

use crate::text::{printable, tr};
use crate::ui::theme::choice::STYLE_SHEET;

/// Beside a theme's `style.css`, this one is added while the system prefers a dark style.
const DARK_SHEET: &str = "dark.css";
const LARGEST_SHEET: i64 = 1 << 20;

/// A theme's own style sheets, lowest first.
pub(in crate::ui::theme) fn sheets_of(sheet: &gio::File, with_dark: bool) -> Vec<gio::File> {
    let dark =
        dark_sheet(sheet).filter(|dark| with_dark && dark.query_exists(gio::Cancellable::NONE));
    [sheet.clone()].into_iter().chain(dark).collect()
}

pub(in crate::ui::theme) fn dark_sheet(sheet: &gio::File) -> Option<gio::File> {
    let folder = sheet.parent()?;
    sheet
        .equal(&folder.child(STYLE_SHEET))
        .then(|| folder.child(DARK_SHEET))
}

/// As GTK resolves it, except that a theme may not reach for the network.
pub(super) fn resolve(url: &str, sheet: &gio::File) -> Option<gio::File> {
    match glib::Uri::peek_scheme(url).as_deref() {
        None => Some(sheet.parent()?.resolve_relative_path(url)),
        Some("file" | "resource") => Some(gio::File::for_uri(url)),
        Some(_) => None,
    }
}

pub(super) fn read_sheet(file: &gio::File) -> Result<String, String> {
    let (flags, no_cancel) = (gio::FileQueryInfoFlags::NONE, gio::Cancellable::NONE);
    let info = file
        .query_info("standard::type,standard::size", flags, no_cancel)
        .ok();
    let info = info.filter(|info| info.file_type() == gio::FileType::Regular);
    if info.ok_or(tr!("there is no such file"))?.size() > LARGEST_SHEET {
        return Err(tr!(
            "the file is over the limit of {size} MiB",
            size = LARGEST_SHEET >> 20
        ));
    }
    let (bytes, _) = file
        .load_contents(no_cancel)
        .map_err(|error| printable(error.message()))?;
    match std::str::from_utf8(&bytes) {
        // GTK would silently take the mark for a part of the first selector.
        Ok(css) if css.starts_with('\u{feff}') => {
            Err(tr!("GTK cannot read a byte-order mark; save the file as UTF-8 without one").into())
        }
        Ok(css) if !css.contains('\0') => Ok(css.to_owned()),
        _ => Err(tr!("GTK reads only UTF-8 text; save the file as UTF-8").into()),
    }
}
