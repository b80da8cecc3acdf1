//! Handing CSS to GTK, and hearing what it makes of it.

use std::cell::RefCell;
use std::rc::Rc;

use gtk::prelude::*;

use super::choice::SystemStyle;
use super::reading::{MOST_MISTAKES, SheetLocation};
use crate::store::FileError;
use crate::text::printable;

/// GTK sorts selectors by recursion, and 1,000 of them overflow the usual 8 MiB. This holds all
/// that the limits let through, and only the part that is used takes memory.
const PARSER_STACK: usize = 192 << 20;

/// For a file of Feria's own, which tests have checked.
pub(super) fn built_in(sheet: &gio::File) -> gtk::CssProvider {
    let provider = new_provider(SystemStyle::default());
    provider.load_from_file(sheet);
    provider
}

/// For a user's file, with GTK's list of its mistakes.
pub(super) fn from_file(
    sheet: &gio::File,
    system: SystemStyle,
) -> (gtk::CssProvider, Vec<FileError>) {
    let provider = new_provider(system);
    let mistakes = Rc::new(RefCell::new(Vec::<FileError>::new()));
    let (found, main_sheet) = (mistakes.clone(), sheet.clone());
    // GTK reports images that fail much later, and with no section.
    provider.connect_local("parsing-error", false, move |arguments| {
        let section = arguments[1].get::<gtk::CssSection>().ok()?;
        let error = arguments[2].get::<glib::Error>().ok().filter(is_mistake)?;
        let mut found = found.borrow_mut();
        if found.len() < MOST_MISTAKES {
            let file = section.file().unwrap_or_else(|| main_sheet.clone());
            let location = SheetLocation::at(&file, section.start_location().lines() + 1);
            found.push(location.mistake(printable(error.message())));
        }
        None
    });
    stacker::grow(PARSER_STACK, || provider.load_from_file(sheet));
    (provider, mistakes.take())
}

fn new_provider(system: SystemStyle) -> gtk::CssProvider {
    // Unlike `CssProvider::new`, this works with no display.
    let provider: gtk::CssProvider = glib::Object::new();
    let answers = [
        (
            "prefers-color-scheme",
            if system.dark { "dark" } else { "light" },
        ),
        (
            "prefers-contrast",
            if system.high_contrast {
                "more"
            } else {
                "no-preference"
            },
        ),
        (
            "prefers-reduced-motion",
            if system.reduced_motion {
                "reduce"
            } else {
                "no-preference"
            },
        ),
    ];
    for (feature, answer) in answers {
        answer_media_query(&provider, feature, answer);
    }
    provider
}

/// GTK leaves it to each provider's owner. The properties came with 4.20 and 4.22, so they are
/// looked up by name.
fn answer_media_query(provider: &gtk::CssProvider, feature: &str, answer: &str) {
    let answers = (provider.property_type(feature)).and_then(glib::EnumClass::with_type);
    if let Some(value) = answers.and_then(|answers| answers.to_value_by_nick(answer)) {
        provider.set_property_from_value(feature, &value);
    }
}

/// GTK's warnings are about deprecations and valid CSS, except the one for a missing bracket.
fn is_mistake(error: &glib::Error) -> bool {
    error.domain().as_str() != "gtk-css-parser-warning-quark"
        || error.message().starts_with("Unterminated")
}
