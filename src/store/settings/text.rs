//! Settings as people write them. What cannot be used gets a warning, and stays in the text.

use std::ops::Range;

use toml_edit::{Document, Item, Key, TableLike, Value};

use super::choices::Settings;
use crate::text::{excerpt, printable, raw_lines, tr};

pub(super) const VERSION: i64 = 1;

/// Text with more lines than this that are not TOML is no settings file.
const MOST_BAD_LINES: usize = 20;

/// A line, and what is wrong with it.
pub(super) type Warning = (usize, String);

/// Each setting's name and value, as a file has them.
pub(super) fn values(settings: &Settings) -> impl Iterator<Item = (&'static str, Value)> {
    let mut settings = settings.clone();
    let theme = settings.theme.as_deref().unwrap_or("automatic").into();
    let switches = Settings::SWITCHES.iter();
    let switches = switches.map(move |&(name, field)| (name, Value::from(*field(&mut settings))));
    switches.chain([("theme", theme)])
}

pub(super) struct SettingsText {
    text: String,
    /// The same text with its bad lines blanked, so that a span means the same in both.
    document: Document<String>,
    bad_lines: Vec<Warning>,
}

impl Default for SettingsText {
    /// A new file names every switch, as a start for someone who wants to edit it.
    fn default() -> Self {
        let mut text = format!("version = {VERSION}\n");
        for (name, value) in values(&Settings::default()).filter(|(_, value)| value.is_bool()) {
            text += &format!("{name} = {value}\n");
        }
        Self::parse(&text).expect("it is TOML")
    }
}

impl SettingsText {
    pub fn parse(text: &str) -> Result<Self, Warning> {
        // TOML knows no other line endings.
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let (mut usable, mut bad_lines) = (text.clone(), Vec::new());
        while bad_lines.len() <= MOST_BAD_LINES {
            match Document::parse(usable.clone()) {
                Ok(document) => {
                    return Ok(Self {
                        text,
                        document,
                        bad_lines,
                    });
                }
                Err(error) => {
                    let line = line_around(&usable, error.span().map_or(0, |span| span.start));
                    bad_lines.push((line_number(&text, line.start), printable(error.message())));
                    usable.replace_range(line.clone(), &" ".repeat(line.len()));
                }
            }
        }
        Err(bad_lines.swap_remove(0))
    }

    pub fn version(&self) -> i64 {
        let version = self.document.get("version").and_then(Item::as_integer);
        version.unwrap_or(VERSION)
    }

    /// The last line that names a setting counts.
    pub fn settings(&self) -> (Settings, Vec<Warning>) {
        let (mut settings, mut warnings) = (Settings::default(), self.bad_lines.clone());
        for (key, item) in self.entries() {
            if let Err(cause) = read_setting(&mut settings, key, item) {
                let start = key.span().map_or(0, |span| span.start);
                warnings.push((line_number(&self.text, start), cause));
            }
        }
        warnings.sort();
        (settings, warnings)
    }

    /// The text with one value changed where it stands, or else added.
    pub fn with(&self, name: &str, value: &Value) -> String {
        let mut text = self.text.clone();
        let mut entries = self.entries();
        entries.retain(|(key, item)| plain(key) == name && item.is_value());
        match entries.last().and_then(|(_, item)| item.span()) {
            Some(span) => text.replace_range(span, &value.to_string()),
            None => {
                // After a heading it would belong to that table.
                let tables = self.document.iter().filter(|(_, item)| !item.is_value());
                let heading = tables.filter_map(|(key, _)| self.document.key(key)?.span());
                let end = heading.map(|key| line_around(&text, key.start).start).min();
                let before = &text[..end.unwrap_or(text.len())];
                let is_in_line = !before.is_empty() && !before.ends_with('\n');
                let line_break = if is_in_line { "\n" } else { "" };
                text.insert_str(before.len(), &format!("{line_break}{name} = {value}\n"));
            }
        }
        text
    }

    /// Those at the top and those under `[settings]`, in the order of their lines.
    fn entries(&self) -> Vec<(&Key, &Item)> {
        fn of(table: &dyn TableLike) -> impl Iterator<Item = (&Key, &Item)> {
            (table.iter()).filter_map(|(name, _)| table.get_key_value(name))
        }
        let mut entries = Vec::new();
        for (key, item) in of(self.document.as_table()) {
            match item.as_table_like() {
                Some(table) if plain(key) == "settings" => entries.extend(of(table)),
                _ => entries.push((key, item)),
            }
        }
        entries.sort_by_key(|(key, _)| key.span().map(|span| span.start));
        entries
    }
}

fn read_setting(settings: &mut Settings, key: &Key, item: &Item) -> Result<(), String> {
    let (name, switches) = (plain(key), Settings::SWITCHES);
    if let Some((name, field)) = switches.iter().find(|(own, _)| *own == name) {
        let is_on = item.as_bool();
        *field(settings) = is_on.ok_or_else(|| tr!("{name} must be true or false", name))?;
    } else if name == "theme" {
        let theme = item.as_str();
        settings.theme = Some(theme.ok_or(tr!("theme must be a name in quotes"))?.into());
    } else if name != "version" {
        let names: Vec<_> = values(settings).map(|(name, _)| name).collect();
        return Err(tr!(
            "there is no setting called “{name}”; choose from {names}",
            name = excerpt(key),
            names = names.join(", ")
        ));
    }
    Ok(())
}

/// `Show_Aids` is `show-aids`.
fn plain(key: &Key) -> String {
    key.to_lowercase().replace('_', "-")
}

/// The line that this byte is in, without its ending. At the very end, it is the last with text.
fn line_around(text: &str, at: usize) -> Range<usize> {
    let at = at.min(text.trim_end().len());
    let is_break = |&byte: &u8| byte == b'\n';
    let (before, after) = text.as_bytes().split_at(at);
    let start = before.iter().rposition(is_break).map_or(0, |end| end + 1);
    start..at + after.iter().position(is_break).unwrap_or(after.len())
}

fn line_number(text: &str, at: usize) -> usize {
    raw_lines(&text[..at]).count()
}
