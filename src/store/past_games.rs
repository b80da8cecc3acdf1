//! Every finished game of Four in a Row, in `past-games.jsonl`.
//!
//! The first line has the version, and each other line is a game, the oldest first. A new game is
//! added to the end, so a result costs the same however many there are.

use std::fs;
use std::path::Path;
use std::sync::{Arc, Mutex};

use serde_json::json;

use super::document::{Document, from_json, to_json};
use super::files::FileError;
use super::replace::append;
use super::writer::{Snapshot, Unsaved};
use crate::four::PastGame;
use crate::text::{lines, tr};

const VERSION: u32 = 1;

/// The oldest is first. A copy costs next to nothing.
pub(crate) type PastGames = Arc<Vec<Arc<PastGame>>>;

#[derive(Clone)]
pub(super) struct PastGamesFile {
    document: Document,
    written: Arc<Mutex<Written>>,
}

/// What the file holds, for as long as it has this length.
#[derive(Default)]
struct Written {
    games: PastGames,
    length: u64,
}

impl PastGamesFile {
    /// Adds what could not be used, and what became of it, to `problems`.
    pub fn open(
        folder: &Path,
        off_limits: Option<&FileError>,
        problems: &mut Vec<FileError>,
    ) -> (Self, PastGames) {
        let path = folder.join("past-games.jsonl");
        let mut document = Document::new(path, VERSION, off_limits.cloned());
        let mut games = Vec::new();
        let read = document.read(|_, text| parse(text, &mut games));
        let games = PastGames::new(games);
        let file = Self {
            document,
            written: Arc::default(),
        };
        match read {
            Ok(length) => {
                *file.written.lock().expect("no writer panics") = Written {
                    games: games.clone(),
                    length: length.unwrap_or(0),
                };
            }
            Err(mut problem) => {
                if !games.is_empty() {
                    problem.cause = tr!(
                        "{cause}; all that was sound in it is kept",
                        cause = problem.cause
                    );
                    // If this fails, so will the next save, which tells the player.
                    let _ = file.save(&games);
                }
                problems.push(problem);
            }
        }
        (file, games)
    }

    pub fn snapshot(&self, games: PastGames) -> Snapshot {
        let file = self.clone();
        Snapshot::new(&self.document.path, move || file.save(&games))
    }

    fn save(&self, games: &PastGames) -> Result<(), Unsaved> {
        self.document.may_write()?;
        let path = &self.document.path;
        let mut written = self.written.lock().expect("no writer panics");
        let is_as_left = fs::metadata(path).is_ok_and(|file| file.len() == written.length);
        if !is_as_left || !games.starts_with(&written.games) {
            *written = Written::default();
        }
        let mut text = match written.length {
            0 => to_json(path, &json!({ "version": VERSION }))?,
            _ => Vec::new(),
        };
        for game in &games[written.games.len()..] {
            text.extend(to_json(path, &**game)?);
        }
        *written = Written {
            length: append(path, written.length, &text)?,
            games: games.clone(),
        };
        Ok(())
    }
}

/// Takes every game that is sound. It gives the length of the text, or 0 if that cannot be added to.
fn parse(text: &str, games: &mut Vec<Arc<PastGame>>) -> Result<u64, String> {
    let mut damage = None;
    let mut lines = lines(text).peekable();
    lines.next_if(|(_, line)| line.contains("\"version\""));
    while let Some((number, line)) = lines.next() {
        // A kill can cut the last line short.
        let is_cut = lines.peek().is_none() && !text.ends_with('\n');
        match from_json(line) {
            Ok(game) => games.push(Arc::new(game)),
            Err(_) if is_cut => return damage.map_or(Ok(0), Err),
            Err(cause) => {
                damage.get_or_insert(tr!("line {line}: {cause}", line = number, cause));
            }
        }
    }
    damage.map_or(
        Ok(if text.ends_with('\n') {
            text.len() as u64
        } else {
            0
        }),
        Err,
    )
}
