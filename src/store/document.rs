//! A JSON file that Feria keeps for the user: versioned, written whole, and never lost.

use std::fs;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::files::{FileError, read_at_most};
use super::replace::write_atomically;
use super::writer::Unsaved;
use crate::text::{decode, file_title, printable, tr};

/// Room for all that Feria has ever written. Format 1 held up to four copies of the largest maze,
/// and JSON makes a control character six times as long.
pub(super) const LARGEST: u64 = 2 << 30;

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

#[derive(Clone, Debug)]
pub(super) struct Document {
    pub path: PathBuf,
    /// The version that is written, and the newest that is read.
    version: u32,
    /// Why the file must be left as it is, if it must.
    off_limits: Option<FileError>,
}

impl Document {
    pub fn new(path: PathBuf, version: u32, off_limits: Option<FileError>) -> Self {
        Self {
            path,
            version,
            off_limits,
        }
    }

    pub fn may_write(&self) -> Result<(), Unsaved> {
        self.off_limits
            .clone()
            .map_or(Ok(()), |why| Err(Unsaved::OffLimits(why)))
    }

    /// What the file holds, if it is there. An error says what became of the file.
    pub fn read<T>(
        &mut self,
        parse: impl FnOnce(u32, &str) -> Result<T, String>,
    ) -> Result<Option<T>, FileError> {
        if !self.path.exists() {
            return Ok(None);
        }
        let bytes = read_at_most(&self.path, LARGEST).map_err(|error| self.leave_alone(error))?;
        let text = decode(&bytes);
        // What has no version that can be read is left for `parse` to judge.
        let first = serde_json::Deserializer::from_str(&text).into_iter().next();
        let version = first
            .and_then(Result::ok)
            .map_or(0, |Version { version }| version);
        if version > self.version {
            return Err(self.leave_alone(from_a_newer_feria(&self.path)));
        }
        parse(version, &text).map(Some).map_err(|cause| {
            let damage = self.set_aside(FileError::new(&self.path, None, cause));
            if self.path.exists() {
                self.leave_alone(damage)
            } else {
                damage
            }
        })
    }

    /// Says whether there was anything to write.
    pub fn save(&self, content: &impl Serialize) -> Result<bool, Unsaved> {
        self.may_write()?;
        let version = self.version;
        let json = to_json(&self.path, &Versioned { version, content })?;
        let on_disk = read_at_most(&self.path, json.len() as u64);
        if on_disk.is_ok_and(|bytes| bytes == json) {
            return Ok(false);
        }
        write_atomically(&self.path, json)?;
        Ok(true)
    }

    /// Renames the file or folder that is damaged, unless this one is off limits, and says so.
    pub fn set_aside(&self, damage: FileError) -> FileError {
        if self.off_limits.is_some() {
            damage
        } else {
            set_aside(damage)
        }
    }

    fn leave_alone(&mut self, why: FileError) -> FileError {
        self.off_limits = Some(why.clone());
        why
    }
}

pub(super) fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    serde_json::from_str(text).map_err(|error| printable(&error.to_string()))
}

/// One line, for the file at `path`.
pub(super) fn to_json(path: &Path, content: &impl Serialize) -> Result<Vec<u8>, FileError> {
    let mut json =
        serde_json::to_vec(content).map_err(|error| FileError::new(path, None, error))?;
    json.push(b'\n');
    if json.len() as u64 > LARGEST {
        return Err(FileError::over_limit(path, LARGEST));
    }
    Ok(json)
}

pub(super) fn from_a_newer_feria(path: &Path) -> FileError {
    let cause = tr!("it is from a newer Feria, so it is left as it is and changes are not kept");
    FileError::new(path, None, cause)
}

pub(super) fn set_aside(mut damage: FileError) -> FileError {
    let mut name = damage.path.clone().into_os_string();
    name.push(".damaged");
    let aside = unused_name(Path::new(&name));
    if fs::rename(&damage.path, &aside).is_ok() {
        damage.cause = tr!(
            "{cause}; the file is now called {name}",
            cause = damage.cause,
            name = file_title(&aside)
        );
    }
    damage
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

    fn open(path: &Path) -> (Document, Result<Option<Count>, FileError>) {
        let mut document = Document::new(path.to_owned(), 3, None);
        let content = document.read(|_, text| from_json(text));
        (document, content)
    }

    #[test]
    fn what_is_saved_opens_again_and_is_not_written_twice() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/count.json");
        let (document, content) = open(&path);
        assert_eq!(content, Ok(None));
        assert_eq!(document.save(&Count { count: 4 }), Ok(true));
        assert_eq!(document.save(&Count { count: 4 }), Ok(false));
        assert_eq!(open(&path).1, Ok(Some(Count { count: 4 })));
    }

    #[test]
    fn each_damaged_file_is_kept_and_its_line_named() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("count.json");
        for (text, aside) in [
            ("{\n\"count\": \"x\"}", "count.json.damaged"),
            ("\ncount", "count.json.damaged-2"),
        ] {
            fs::write(&path, text).unwrap();
            let (document, content) = open(&path);
            assert!(content.unwrap_err().cause.contains("line 2"));
            document.save(&Count { count: 1 }).unwrap();
            assert_eq!(fs::read_to_string(folder.path().join(aside)).unwrap(), text);
        }
    }

    #[test]
    fn a_newer_file_is_left_untouched() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("count.json");
        let text = r#"{"version": 4, "count": []}"#;
        fs::write(&path, text).unwrap();
        let (document, content) = open(&path);
        assert!(content.unwrap_err().cause.contains("newer"));
        let saved = document.save(&Count { count: 1 });
        assert!(matches!(saved, Err(Unsaved::OffLimits(_))));
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
}
