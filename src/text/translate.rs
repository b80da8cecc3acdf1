//! Translation through gettext. `po/update` collects every `tr!` and `trn!`.

use std::fmt::{Display, Write};
use std::io;
use std::path::PathBuf;
use std::sync::OnceLock;

use gettextrs::LocaleCategory;

const DOMAIN: &str = "feria";

/// Switches from English to the user's language. Call it before any thread starts.
pub(crate) fn use_locale() {
    gettextrs::setlocale(LocaleCategory::LcAll, "");
    let bound = locale_folder()
        .and_then(|folder| gettextrs::bindtextdomain(DOMAIN, folder))
        .and_then(|_| gettextrs::bind_textdomain_codeset(DOMAIN, "UTF-8"))
        .and_then(|_| gettextrs::textdomain(DOMAIN));
    if let Err(error) = bound {
        log::warn!("translations are not available: {error}");
    }
}

/// It is found from the program, so that one build serves a checkout and every prefix. Meson names
/// it only for a layout that keeps it elsewhere.
fn locale_folder() -> io::Result<PathBuf> {
    match option_env!("FERIA_LOCALEDIR") {
        Some(folder) => Ok(folder.into()),
        None => Ok(std::env::current_exe()?.with_file_name("../share/locale")),
    }
}

/// Translates a literal. `tr!("Run")` is a `&'static str`, looked up once.
/// `tr!("Row {row}", row = 3)` is a `String`; a bare `row` means `row = row`.
macro_rules! tr {
    ($text:literal) => {{
        static TRANSLATED: std::sync::OnceLock<String> = std::sync::OnceLock::new();
        $crate::text::look_up_once($text, &TRANSLATED)
    }};
    ($text:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::text::fill(
            $crate::text::tr!($text),
            &[$((stringify!($name), &$crate::text::tr!(@value $name $($value)?))),+],
        )
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// Translates a phrase that depends on a count, which it calls `{n}`.
macro_rules! trn {
    ($one:literal, $many:literal, $count:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let count: usize = $count;
        $crate::text::fill(
            &gettextrs::ngettext($one, $many, u32::try_from(count).unwrap_or(u32::MAX)),
            &[("n", &count) $(, (stringify!($name), &$crate::text::tr!(@value $name $($value)?)))*],
        )
    }};
}

pub(crate) use tr;
pub(crate) use trn;

/// As a closure within `tr!`, this would be compiled again for each of a thousand phrases.
#[inline(never)]
pub(crate) fn look_up_once(text: &str, translated: &'static OnceLock<String>) -> &'static str {
    translated.get_or_init(|| gettextrs::gettext(text))
}

/// Replaces each `{name}` in one pass, so that braces in a value stay as they are.
pub(crate) fn fill(template: &str, values: &[(&str, &dyn Display)]) -> String {
    let mut pieces = template.split('{');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let known = piece.split_once('}').and_then(|(name, rest)| {
            let (_, value) = values.iter().find(|(known, _)| *known == name)?;
            Some((value, rest))
        });
        // Writing to a String cannot fail.
        let _ = match known {
            Some((value, rest)) => write!(filled, "{value}{rest}"),
            None => write!(filled, "{{{piece}"),
        };
    }
    filled
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn translations_use_only_the_placeholders_of_their_originals() {
        let names = |text: &str| -> Vec<String> {
            let rests = text.split('{').skip(1);
            rests
                .filter_map(|rest| Some(rest.split_once('}')?.0.to_owned()))
                .collect()
        };
        let entries = include_str!("../../po/es.po")
            .split("\n\n")
            .filter_map(|entry| entry.split_once("\nmsgstr"));
        let entries: Vec<_> = entries.collect();
        assert!(entries.len() > 500);
        for (original, translated) in entries {
            assert!(
                names(translated)
                    .iter()
                    .all(|name| names(original).contains(name)),
                "{original}"
            );
        }
    }

    #[test]
    fn a_value_is_never_taken_for_a_placeholder() {
        let filled = fill("{a} and {b} {c", &[("a", &"{b}"), ("b", &2)]);
        assert_eq!(filled, "{b} and 2 {c");
    }
}
