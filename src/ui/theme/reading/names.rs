//! The names that a theme can use without defining them, and the nearest to a misspelt one.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use cssparser::{Parser, Token};

use super::tokens::in_block;
use crate::text::{excerpt, tr};
use crate::ui::theme::Theme;

const ADWAITA: &str = "/org/gnome/Adwaita/styles/";

/// What libadwaita and Plain name.
pub(in crate::ui::theme) static ALWAYS_THERE: LazyLock<Names> = LazyLock::new(|| {
    let mut names = Names::of_built_in(&Theme::Plain);
    names.add_folder(ADWAITA);
    names
});

#[derive(Default)]
pub(in crate::ui::theme) struct Names {
    pub classes: BTreeSet<String>,
    pub colours: BTreeSet<String>,
    pub animations: BTreeSet<String>,
    pub variables: BTreeSet<String>,
    /// Every other word, among which are the names of GTK's widgets.
    pub words: BTreeSet<String>,
}

impl Names {
    pub fn of_built_in(theme: &Theme) -> Self {
        let mut names = Self::default();
        names.add_folder(&format!("/io/github/feria/Feria/themes/{}/", theme.name()));
        names
    }

    fn add_folder(&mut self, folder: &str) {
        let flags = gio::ResourceLookupFlags::NONE;
        let files = gio::resources_enumerate_children(folder, flags).unwrap_or_default();
        for file in files {
            let path = format!("{folder}{file}");
            if file.ends_with('/') {
                self.add_folder(&path);
            } else if file.ends_with(".css")
                && let Ok(css) = gio::resources_lookup_data(&path, flags)
            {
                self.add_block(&mut Parser::new(&String::from_utf8_lossy(&css)));
            }
        }
    }

    fn add_block(&mut self, parser: &mut Parser) {
        let mut before = Token::Semicolon;
        while let Ok(token) = parser.next().cloned() {
            match &token {
                Token::Ident(name) => {
                    let kind = match &before {
                        Token::Delim('.') => &mut self.classes,
                        Token::AtKeyword(word) if *word == "define-color" => &mut self.colours,
                        Token::AtKeyword(word) if *word == "keyframes" => &mut self.animations,
                        _ if name.starts_with("--") => &mut self.variables,
                        _ => &mut self.words,
                    };
                    if !kind.contains(name.as_ref()) {
                        kind.insert(name.to_string());
                    }
                }
                Token::CurlyBracketBlock | Token::Function(_) => {
                    in_block(parser, |inner| self.add_block(inner));
                }
                _ => {}
            }
            before = token;
        }
    }
}

/// The one that is a slip of the fingers away, if any is.
pub(in crate::ui::theme) fn nearest<'a>(
    written: &str,
    known: impl IntoIterator<Item = &'a String>,
) -> Option<&'a str> {
    // A longer name has room for two slips. Neither case nor the kind of dash counts as one.
    let most_slips = if written.len() < 7 { 1 } else { 2 };
    let plain = |name: &str| name.to_lowercase().replace('_', "-");
    let written = plain(written);
    let about_as_long = |name: &&String| name.len().abs_diff(written.len()) <= most_slips;
    let slips = |name: &'a String| (strsim::osa_distance(&written, &plain(name)), name);
    let (slips, name) = known.into_iter().filter(about_as_long).map(slips).min()?;
    (slips <= most_slips).then_some(name)
}

/// `sign` is what CSS writes before such a name.
pub(in crate::ui::theme) fn did_you_mean(cause: String, sign: &str, name: Option<&str>) -> String {
    match name {
        Some(name) => tr!(
            "{cause}; did you mean {name}?",
            cause,
            name = format!("{sign}{}", excerpt(name))
        ),
        None => cause,
    }
}
