//! The file that names a game's rounds, and the numbered files that each is made of.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::moves::MovesFile;

pub(super) const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
pub(super) struct Index {
    pub round: RoundEntry,
    pub earlier: Vec<RoundEntry>,
    pub later: Vec<RoundEntry>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<FileEntry>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) struct RoundEntry {
    pub start: u64,
    pub moves: Option<MovesFile>,
    pub played: usize,
    pub is_moved_in: bool,
    pub is_assisted: bool,
    pub is_counted: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) struct FileEntry {
    /// The number of a start.
    pub original: u64,
    pub path: Option<PathBuf>,
    pub has_shelved_work: bool,
    /// The number of a start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reloaded: Option<u64>,
}

impl Index {
    /// The number of every file that it needs.
    pub fn numbers(&self) -> Vec<u64> {
        let mut numbers = Vec::from_iter(self.file.as_ref().map(|file| file.original));
        numbers.extend(self.file.as_ref().and_then(|file| file.reloaded));
        for round in [&self.round]
            .into_iter()
            .chain(&self.earlier)
            .chain(&self.later)
        {
            numbers.push(round.start);
            numbers.extend(round.moves.map(|moves| moves.number));
        }
        numbers
    }
}
