//! The settings on the disk, in a file that its owner may edit at any time.

use std::path::PathBuf;

use toml_edit::Value;

use super::choices::Settings;
use super::text::{SettingsText, VERSION, values};
use crate::store::document::{from_a_newer_feria, set_aside};
use crate::store::files::{FileError, read_at_most};
use crate::store::replace::{is_read_only, make_folder_for, replace_file};
use crate::store::writer::{Snapshot, Unsaved};
use crate::text::{MOST_LISTED, check_is_text, decode, left_out, tr};

const LARGEST: u64 = 1 << 20;

#[derive(Clone)]
pub(in crate::store) struct SettingsFile {
    path: PathBuf,
    /// Why it must be left as it is, whatever it holds.
    off_limits: Option<FileError>,
}

impl SettingsFile {
    pub fn new(path: PathBuf, off_limits: Option<FileError>) -> Self {
        Self { path, off_limits }
    }

    pub fn read(&self, problems: &mut Vec<FileError>) -> Settings {
        match self.open() {
            Ok(text) => {
                let (settings, warnings) = text.settings();
                let in_file = |(line, cause)| FileError::new(&self.path, Some(line), cause);
                let count = warnings.len();
                problems.extend(warnings.into_iter().take(MOST_LISTED).map(in_file));
                problems.extend(left_out(count).map(|rest| FileError::new(&self.path, None, rest)));
                settings
            }
            Err(Unsaved::Failed(problem) | Unsaved::OffLimits(problem)) => {
                problems.push(problem);
                Settings::default()
            }
        }
    }

    /// Each changes one value in the file as it then is, so none undoes another, or an edit.
    pub fn snapshots(&self, old: &Settings, new: &Settings) -> Vec<Snapshot> {
        let is_changed =
            |(old, new): &((_, Value), (_, Value))| old.1.to_string() != new.1.to_string();
        let changes = values(old).zip(values(new)).filter(is_changed);
        let snapshot = |(_, (name, value)): (_, (&'static str, Value))| {
            let file = self.clone();
            Snapshot::new(&self.path, move || file.set(name, &value)).of_part(name)
        };
        changes.map(snapshot).collect()
    }

    fn set(&self, name: &str, value: &Value) -> Result<(), Unsaved> {
        if let Some(why) = &self.off_limits {
            return Err(Unsaved::OffLimits(why.clone()));
        }
        if is_read_only(&self.path) {
            return Err(FileError::new(&self.path, None, tr!("it is read-only")).into());
        }
        let changed = self.open()?.with(name, value);
        if changed.len() as u64 > LARGEST {
            return Err(FileError::over_limit(&self.path, LARGEST).into());
        }
        make_folder_for(&self.path)?;
        Ok(replace_file(&self.path, changed)?)
    }

    fn open(&self) -> Result<SettingsText, Unsaved> {
        if !self.path.exists() {
            return Ok(SettingsText::default());
        }
        let bytes = read_at_most(&self.path, LARGEST)?;
        let text = decode(&bytes);
        let checked = check_is_text(&text).map_err(|cause| (1, cause.to_string()));
        match checked.and_then(|()| SettingsText::parse(&text)) {
            Ok(text) if text.version() > VERSION => {
                Err(Unsaved::OffLimits(from_a_newer_feria(&self.path)))
            }
            Ok(text) => Ok(text),
            Err((line, cause)) => {
                let damage = FileError::new(&self.path, Some(line), cause);
                Err(match self.off_limits {
                    Some(_) => Unsaved::OffLimits(damage),
                    None => Unsaved::Failed(set_aside(damage)),
                })
            }
        }
    }
}
