//! A file that Feria keeps for the user: versioned, written whole, and never lost.

use std::fs;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::files::{FileError, read_at_most, write_atomically};
use crate::text::{file_title, printable, tr};

/// Room for the largest maze with its moves.
const LARGEST: u64 = 256 << 20;

pub(crate) trait Stored: Serialize + DeserializeOwned {
    /// Raise it when older releases could no longer read or rewrite the file without loss.
    const VERSION: u32;
}

#[derive(Serialize)]
struct Versioned<'a, T> {
    version: u32,
    #[serde(flatten)]
    content: &'a T,
}

#[derive(Deserialize)]
struct Version {
    /// Someone who writes a file by hand need not know of versions.
    #[serde(default)]
    version: u32,
}

/// TOML if its name says so, and JSON otherwise.
#[derive(Debug)]
pub(super) struct Document<T> {
    path: PathBuf,
    /// Off for a file that holds what this release cannot read.
    may_write: bool,
    content: PhantomData<fn(T)>,
}

impl<T: Stored> Document<T> {
    pub fn may_write(&self) -> bool {
        self.may_write
    }

    /// For writing over a file that has been opened before.
    pub fn at(path: PathBuf) -> Self {
        Self {
            path,
            may_write: true,
            content: PhantomData,
        }
    }

    /// Also gives what the file holds, if it is there. An error says what became of the file.
    pub fn open(path: PathBuf) -> (Self, Result<Option<T>, FileError>) {
        let mut document = Self::at(path);
        let content = document.read();
        (document, content)
    }

    pub fn save(&self, content: &T) -> Result<(), FileError> {
        if !self.may_write {
            return Ok(());
        }
        let versioned = Versioned {
            version: T::VERSION,
            content,
        };
        let text = if self.is_toml() {
            toml::to_string(&versioned).map_err(|error| self.error(None, error))?
        } else {
            serde_json::to_string(&versioned).map_err(|error| self.error(None, error))? + "\n"
        };
        if let Some(folder) = self.path.parent() {
            fs::create_dir_all(folder).map_err(|error| FileError::io(folder, &error))?;
        }
        write_atomically(&self.path, &text)
    }

    fn read(&mut self) -> Result<Option<T>, FileError> {
        if !self.path.exists() {
            return Ok(None);
        }
        self.may_write = false;
        let bytes = read_at_most(&self.path, LARGEST)?;
        let content = match self.parse::<Version>(&bytes) {
            Ok(Version { version }) if version > T::VERSION => {
                let cause = tr!(
                    "it is from a newer Feria, so it is left as it is and changes are not kept"
                );
                return Err(self.error(None, cause));
            }
            Ok(_) => self.parse(&bytes),
            Err(damage) => Err(damage),
        };
        let content = content.map_err(|damage| self.set_aside(damage))?;
        self.may_write = true;
        Ok(Some(content))
    }

    fn parse<C: DeserializeOwned>(&self, bytes: &[u8]) -> Result<C, FileError> {
        if !self.is_toml() {
            return serde_json::from_slice(bytes)
                .map_err(|error| self.error(None, printable(&error.to_string())));
        }
        let text = crate::text::decode(bytes)
            .replace("\r\n", "\n")
            .replace('\r', "\n");
        toml::from_str(&text).map_err(|error| {
            let line = error.span().map(|span| {
                1 + text
                    .bytes()
                    .take(span.start)
                    .filter(|&byte| byte == b'\n')
                    .count()
            });
            self.error(line, printable(error.message()))
        })
    }

    fn set_aside(&mut self, mut damage: FileError) -> FileError {
        let aside = unused_name(&self.path.with_extension(if self.is_toml() {
            "toml.damaged"
        } else {
            "json.damaged"
        }));
        if fs::rename(&self.path, &aside).is_ok() {
            self.may_write = true;
            let name = file_title(&aside);
            damage.cause = tr!(
                "{cause}; the file is now called {name}",
                cause = damage.cause,
                name
            );
        }
        damage
    }

    fn is_toml(&self) -> bool {
        self.path.extension().is_some_and(|kind| kind == "toml")
    }

    fn error(&self, line: Option<usize>, cause: impl std::fmt::Display) -> FileError {
        FileError::new(&self.path, line, cause)
    }
}

/// The path itself, or else with `-2`, `-3` and so on.
pub(crate) fn unused_name(wanted: &Path) -> PathBuf {
    let numbered = (2..).map(|number| {
        let mut name = wanted.as_os_str().to_owned();
        name.push(format!("-{number}"));
        PathBuf::from(name)
    });
    let mut names = std::iter::once(wanted.to_owned()).chain(numbered);
    names
        .find(|name| name.symlink_metadata().is_err())
        .expect("the numbers never end")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Count {
        count: u8,
    }

    impl Stored for Count {
        const VERSION: u32 = 3;
    }

    #[test]
    fn what_is_saved_opens_again() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["new/count.toml", "new/count.json"] {
            let (document, content) = Document::open(folder.path().join(name));
            assert_eq!(content, Ok(None));
            document.save(&Count { count: 4 }).unwrap();
            assert_eq!(
                Document::open(folder.path().join(name)).1,
                Ok(Some(Count { count: 4 }))
            );
        }
    }

    #[test]
    fn each_damaged_file_is_kept_and_its_line_named() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("count.toml");
        for (text, aside) in [
            ("# mine\ncount = 'x'", "count.toml.damaged"),
            ("\ncount", "count.toml.damaged-2"),
        ] {
            fs::write(&path, text).unwrap();
            let (document, content) = Document::open(path.clone());
            assert_eq!(content.unwrap_err().line, Some(2));
            document.save(&Count { count: 1 }).unwrap();
            assert_eq!(fs::read_to_string(folder.path().join(aside)).unwrap(), text);
        }
    }

    #[test]
    fn a_newer_file_is_left_untouched() {
        let folder = tempfile::tempdir().unwrap();
        let (path, text) = (
            folder.path().join("count.json"),
            r#"{"version": 4, "count": []}"#,
        );
        fs::write(&path, text).unwrap();
        let (document, content) = Document::open(path.clone());
        assert!(content.unwrap_err().cause.contains("newer"));
        document.save(&Count { count: 1 }).unwrap();
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
}
