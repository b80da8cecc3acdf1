//! Loading the default theme, and a style sheet on top of it.

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;

use gtk::gdk;

use crate::store::FileError;

/// Returns the mistakes in the style sheet. Its good rules apply all the same.
pub(super) fn load(display: &gdk::Display, sheet: Option<&Path>) -> Vec<FileError> {
    adw::StyleManager::default().set_color_scheme(adw::ColorScheme::ForceLight);
    let default = gtk::CssProvider::new();
    default.load_from_resource("/io/github/feria/Feria/themes/day/style.css");
    let priority = gtk::STYLE_PROVIDER_PRIORITY_APPLICATION;
    gtk::style_context_add_provider_for_display(display, &default, priority);

    let mistakes = Rc::new(RefCell::new(Vec::new()));
    if let Some(sheet) = sheet {
        let provider = gtk::CssProvider::new();
        let (found, path) = (mistakes.clone(), sheet.to_owned());
        provider.connect_parsing_error(move |_, section, error| {
            let line = section.start_location().lines() + 1;
            found
                .borrow_mut()
                .push(FileError::new(&path, Some(line), error));
        });
        provider.load_from_file(&gio::File::for_path(sheet));
        gtk::style_context_add_provider_for_display(display, &provider, priority + 1);
    }
    mistakes.take()
}
