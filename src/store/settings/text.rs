//! Settings as people write them. What cannot be used gets a warning, and stays in the text.

use std::collections::HashMap;
use std::ops::Range;

use toml_edit::{Document, Item, Key, TableLike, Value};

use super::choices::Settings;
use crate::text::{excerpt, printable, tr};

pub(super) const VERSION: i64 = 1;

/// Text with more lines than this that are not TOML is no settings file.
const MOST_BAD_LINES: usize = 20;

/// A line, and what is wrong with it.
pub(super) type Warning = (usize, String);

/// Each setting's name and value, as a file has them.
pub(super) fn values(settings: &Settings) -> impl Iterator<Item = (&'static str, Value)> {
    let mut settings = settings.clone();
    let theme = settings.theme.as_deref().unwrap_or("automatic").into();
    let volume = i64::from(settings.volume).into();
    let switches = Settings::SWITCHES.iter();
    let switches = switches.map(move |&(name, field)| (name, Value::from(*field(&mut settings))));
    switches.chain([("volume", volume), ("theme", theme)])
}

pub(super) struct SettingsText {
    text: String,
    /// The same text with what is not TOML masked, so that a span means the same in both.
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
        // TOML knows no lone CR.
        let mut usable = text.replace("\r\n", " \n").replace('\r', "\n");
        let mut bad_lines = Vec::new();
        let mut masked_lines = Vec::new();
        loop {
            let error = match Document::parse(usable.clone()) {
                Ok(document) => {
                    return Ok(Self {
                        text: text.into(),
                        document,
                        bad_lines,
                    });
                }
                Err(error) => error,
            };
            let line = line_around(&usable, error.span().map_or(0, |span| span.start));
            let number = 1 + line_breaks(&usable[..line.start]);
            let is_first_try = !masked_lines.contains(&number);
            if is_first_try {
                masked_lines.push(number);
            }
            let warning = (number, printable(error.message()));
            if masked_lines.len() > MOST_BAD_LINES || bad_lines.len() > MOST_BAD_LINES {
                return Err(bad_lines.into_iter().next().unwrap_or(warning));
            }
            if let Some(value) = value_in(&usable, line.clone()).filter(|_| is_first_try) {
                usable.replace_range(value.clone(), &unusable_value(value.len()));
            } else {
                bad_lines.push(warning);
                usable.replace_range(line.clone(), &" ".repeat(line.len()));
            }
        }
    }

    pub fn version(&self) -> i64 {
        let version = self.document.get("version").and_then(Item::as_integer);
        version.unwrap_or(VERSION)
    }

    /// The last line that names a setting counts.
    pub fn settings(&self) -> (Settings, Vec<Warning>) {
        let mut settings = Settings::default();
        let mut warnings = self.bad_lines.clone();
        let mut read_at = HashMap::new();
        let mut line = 1;
        let mut last_start = 0;
        for (key, item) in self.entries() {
            let start = key.span().map_or(0, |span| span.start);
            line += line_breaks(&self.document.raw()[last_start..start]);
            last_start = start;
            // The digit that masks a stray character must not pass for a volume.
            let is_masked =
                |span: Range<usize>| self.text.get(span.clone()) != self.document.raw().get(span);
            let item = if item.is_integer() && item.span().is_some_and(is_masked) {
                &Item::None
            } else {
                item
            };
            if let Err(cause) = read_setting(&mut settings, key, item) {
                warnings.push((line, cause));
            } else if let Some(earlier) = read_at.insert(plain(key), line) {
                warnings.push((earlier, tr!("line {line} overrides this one", line)));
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
                let raw = self.document.raw();
                let end = heading.map(|key| line_around(raw, key.start).start).min();
                let before = &raw[..end.unwrap_or(raw.len())];
                let ending = if text.contains("\r\n") { "\r\n" } else { "\n" };
                let is_in_line = !before.is_empty() && !before.ends_with('\n');
                let line_break = if is_in_line { ending } else { "" };
                let line = format!("{line_break}{name} = {value}{ending}");
                text.insert_str(before.len(), &line);
            }
        }
        text
    }

    /// Those at the top and those under `[settings]`, in the order of their lines.
    fn entries(&self) -> Vec<(&Key, &Item)> {
        fn of(table: &dyn TableLike) -> impl Iterator<Item = (&Key, &Item)> {
            table
                .iter()
                .filter_map(|(name, _)| table.get_key_value(name))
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
    let name = plain(key);
    let switches = Settings::SWITCHES;
    if let Some((name, field)) = switches.iter().find(|(own, _)| *own == name) {
        let is_on = item.as_bool();
        *field(settings) = is_on.ok_or_else(|| tr!("{name} must be true or false", name))?;
    } else if name == "theme" {
        let theme = item.as_str();
        settings.theme = Some(theme.ok_or(tr!("theme must be a name in quotes"))?.into());
    } else if name == "volume" {
        let volume = item
            .as_integer()
            .and_then(|number| u8::try_from(number).ok());
        let volume = volume.filter(|&volume| volume <= Settings::FULL_VOLUME);
        settings.volume = volume.ok_or(tr!("volume must be a whole number from 0 to 100"))?;
    } else if name == "version" {
        item.as_integer()
            .ok_or(tr!("version must be a number without quotes"))?;
    } else {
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

/// What stands between a line's `=` and its comment.
fn value_in(text: &str, line: Range<usize>) -> Option<Range<usize>> {
    let (uncommented, _) = text[line.clone()]
        .split_once('#')
        .unwrap_or((&text[line.clone()], ""));
    let uncommented = uncommented.trim_end();
    let value = uncommented.split_once('=')?.1.trim_start();
    let end = line.start + uncommented.len();
    (!value.is_empty()).then_some(end - value.len()..end)
}

/// TOML that no setting takes. In the place of `yes`, it gets that setting's own warning.
fn unusable_value(length: usize) -> String {
    match length.checked_sub(2) {
        Some(inside) => format!("[{}]", " ".repeat(inside)),
        None => "0".into(),
    }
}

/// The line that this byte is in, without its ending. At the very end, it is the last with text.
fn line_around(text: &str, at: usize) -> Range<usize> {
    let at = at.min(text.trim_end().len());
    let is_break = |&byte: &u8| byte == b'\n';
    let (before, after) = text.as_bytes().split_at(at);
    let start = before.iter().rposition(is_break).map_or(0, |end| end + 1);
    start..at + after.iter().position(is_break).unwrap_or(after.len())
}

fn line_breaks(text: &str) -> usize {
    text.matches('\n').count()
}
