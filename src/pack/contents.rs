//! A pack's `pack.txt`: its title, the order of its levels, and a few words about each.
//!
//! Every line is `name: value`. A line of `level: FILE` begins the lines about that level.

use std::fmt;

use crate::play::Credits;
use crate::text::{self, printable};

/// In characters. It keeps a stray line of any length out of the window.
const LONGEST_NOTE: usize = 300;

/// It keeps every line as it was written, so that a new order loses nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Contents {
    pub heading: Notes,
    levels: Vec<(String, Notes)>,
}

/// The lines about a pack, or about one of its levels.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Notes(String);

impl Notes {
    /// Safe to show.
    pub fn get(&self, name: &str) -> Option<String> {
        let value = text::lines(&self.0).find_map(|(_, line)| text::setting(line, name))?;
        let short: String = value.chars().take(LONGEST_NOTE).collect();
        (!short.is_empty()).then(|| printable(&short))
    }

    pub fn credits(&self) -> Credits {
        Credits::find_in(&self.0)
    }

    pub fn set_credits(&mut self, credits: &Credits) {
        self.0 = credits.put_into(&self.0);
    }
}

impl Contents {
    pub const FILE_NAME: &str = "pack.txt";

    pub fn read(text: &str) -> Self {
        let mut contents = Self::default();
        for (_, line) in text::raw_lines(text.trim_end()) {
            if let Some(file) = text::setting(line, "level") {
                contents.levels.push((file.into(), Notes::default()));
            } else if !text.is_empty() {
                let last = contents.levels.last_mut().map(|(_, notes)| notes);
                last.unwrap_or(&mut contents.heading).0 += &format!("{line}\n");
            }
        }
        contents
    }

    /// The names of its files, each with what is said of it.
    pub fn levels(&self) -> impl Iterator<Item = (&str, &Notes)> {
        self.levels
            .iter()
            .map(|(file, notes)| (file.as_str(), notes))
    }

    pub fn notes_on(&self, file: &str) -> Notes {
        let found = self.levels().find(|&(listed, _)| listed == file);
        found.map(|(_, notes)| notes.clone()).unwrap_or_default()
    }

    /// Lists these files, and no others.
    pub fn set_order(&mut self, files: impl IntoIterator<Item = String>) {
        let with_notes = |file: String| {
            let notes = self.notes_on(&file);
            (file, notes)
        };
        self.levels = files.into_iter().map(with_notes).collect();
    }

    pub fn rename(&mut self, old: &str, new: &str) {
        for (file, _) in self.levels.iter_mut().filter(|(file, _)| file == old) {
            *file = new.into();
        }
    }
}

impl fmt::Display for Contents {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.heading.0)?;
        for (file, notes) in self.levels() {
            write!(f, "level: {file}\n{}", notes.0)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_order_and_title_keep_every_other_line() {
        let text =
            "# For 3B\r\nTitle = Old\r\nlevel: a.maze\r\nlesson: Keys <b>first</b>\r\nLEVEL:b.maze";
        let mut contents = Contents::read(text);
        assert_eq!(
            contents.notes_on("a.maze").get("lesson").unwrap(),
            "Keys <b>first</b>"
        );
        contents.set_order(["b.maze", "c.maze", "a.maze"].map(String::from));
        contents.heading.set_credits(&Credits::new("New", ""));
        assert_eq!(
            contents.to_string(),
            "title: New\n# For 3B\nlevel: b.maze\nlevel: c.maze\nlevel: a.maze\nlesson: Keys <b>first</b>\n"
        );
    }
}
