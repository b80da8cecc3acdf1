//! A level's title and author, which travel in its file and in its id.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::text::{self, printable};

/// Each is one short line that is safe to show, or empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(String, String)", into = "(String, String)")]
pub(crate) struct Credits {
    title: String,
    author: String,
}

impl Credits {
    /// In characters.
    pub const LONGEST: usize = 60;

    /// What is too long is cut short.
    pub fn new(title: &str, author: &str) -> Self {
        Self {
            title: short_line(title),
            author: short_line(author),
        }
    }

    /// From lines of `title: …` and `author: …`, wherever they stand. The first of each counts.
    pub fn find_in(text: &str) -> Self {
        let value = |name| text::lines(text).find_map(|(_, line)| text::setting(line, name));
        Self::new(value("title").unwrap_or(""), value("author").unwrap_or(""))
    }

    pub fn is_line(line: &str) -> bool {
        ["title", "author"]
            .iter()
            .any(|name| text::setting(line, name).is_some())
    }

    /// The text of a file with these credits in the place of its own. All else stays.
    pub fn put_into(&self, text: &str) -> String {
        let others = text::raw_lines(text).map(|(_, line)| line);
        let others: Vec<_> = others.filter(|line| !Self::is_line(line)).collect();
        format!("{self}{}", others.join("\n"))
    }

    pub fn title(&self) -> Option<&str> {
        Some(&*self.title).filter(|title| !title.is_empty())
    }

    pub fn author(&self) -> Option<&str> {
        Some(&*self.author).filter(|author| !author.is_empty())
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn with_title(&self, title: &str) -> Self {
        Self::new(title, &self.author)
    }

    /// With this title, if they have none.
    pub fn or_title(&self, title: &str) -> Self {
        self.with_title(self.title().unwrap_or(title))
    }
}

fn short_line(text: &str) -> String {
    let first = text::lines(text).next().map_or("", |(_, line)| line);
    let line = match first.char_indices().nth(Credits::LONGEST) {
        Some(_) => first
            .chars()
            .take(Credits::LONGEST - 1)
            .chain(['…'])
            .collect(),
        None => first.to_owned(),
    };
    printable(&line)
}

impl From<(String, String)> for Credits {
    fn from((title, author): (String, String)) -> Self {
        Self::new(&title, &author)
    }
}

impl From<Credits> for (String, String) {
    fn from(credits: Credits) -> Self {
        (credits.title, credits.author)
    }
}

/// The first lines of a file.
impl fmt::Display for Credits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, value) in [("title", self.title()), ("author", self.author())] {
            if let Some(value) = value {
                writeln!(f, "{name}: {value}")?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::play::seeded_cases;

    #[test]
    fn new_credits_leave_the_rest_of_a_file_as_it_is() {
        let file = "# Mine\r\nTitle = Old\r\n\r\n  2 2\r\nM 0 0 title: none\r\n";
        assert_eq!(
            Credits::new("New", "Ana").put_into(file),
            "title: New\nauthor: Ana\n# Mine\n\n  2 2\nM 0 0 title: none\n"
        );
    }

    proptest! {
        #![proptest_config(seeded_cases(300))]

        #[test]
        fn whatever_is_typed_reads_back_from_its_file(title in "(?s).{0,70}", author in "(?s).{0,9}") {
            let credits = Credits::new(&title, &author);
            prop_assert_eq!(Credits::find_in(&credits.to_string()), credits);
        }
    }
}
