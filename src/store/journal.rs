//! The changes to a JSON file that has grown too large to write whole after every game.
//!
//! Each line is a merge patch, as in RFC 7386. To apply them all a second time changes nothing, so
//! a kill between writing the whole file and removing its journal does no harm.

use std::fs;
use std::path::PathBuf;

use serde_json::{Map, Value};

use super::document::{LARGEST, to_json};
use super::files::{FileError, read_at_most};
use super::replace::append;

pub(super) struct Journal {
    path: PathBuf,
    /// How much of it this run has read or written.
    length: u64,
}

impl Journal {
    pub fn new(path: PathBuf) -> Self {
        Self { path, length: 0 }
    }

    pub fn exists(&self) -> bool {
        self.path.exists()
    }

    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    /// Applies what an earlier run has left, up to any line that a kill cut short.
    pub fn replay(&mut self, json: &mut Value) {
        let bytes = read_at_most(&self.path, LARGEST).unwrap_or_default();
        for line in bytes.split_inclusive(|&byte| byte == b'\n') {
            match serde_json::from_slice(line) {
                Ok(patch) if line.ends_with(b"\n") => json_patch::merge(json, &patch),
                _ => return,
            }
            self.length += line.len() as u64;
        }
    }

    pub fn add(&mut self, old: &Value, new: &Value) -> Result<(), FileError> {
        if old != new {
            let line = to_json(&self.path, &patch(old, new))?;
            self.length = append(&self.path, self.length, &line)?;
        }
        Ok(())
    }

    /// For when the file itself has all the changes.
    pub fn remove(&mut self) -> Result<(), FileError> {
        if self.exists() {
            fs::remove_file(&self.path).map_err(|error| FileError::io(&self.path, &error))?;
        }
        self.length = 0;
        Ok(())
    }
}

fn patch(old: &Value, new: &Value) -> Value {
    let (Value::Object(old), Value::Object(new)) = (old, new) else {
        return new.clone();
    };
    let mut changes = Map::new();
    for key in old.keys().filter(|&key| !new.contains_key(key)) {
        changes.insert(key.clone(), Value::Null);
    }
    for (key, value) in new {
        let before = old.get(key).unwrap_or(&Value::Null);
        if before != value {
            changes.insert(key.clone(), patch(before, value));
        }
    }
    changes.into()
}
