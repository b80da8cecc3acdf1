//! The numbered files of a game's starts and moves, and what is known to be in them.

use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use super::content::StoredGame;
use super::index::RoundEntry;
use super::moves::{self, MovesFile};
use crate::play::{Round, RoundId, Shelved, Step};
use crate::store::document::{LARGEST, from_json, to_json};
use crate::store::files::{FileError, read_at_most};
use crate::store::replace::{DRAFT_PREFIX, write_atomically};
use crate::text::{decode, tr};

const START: &str = ".start.json";
const MOVES: &str = ".moves.jsonl";

/// A round as it is on the disk, with its steps once they have been read.
struct Written<M> {
    entry: RoundEntry,
    steps: Arc<Vec<Step<M>>>,
}

pub(super) struct Folder<G: StoredGame> {
    pub path: PathBuf,
    /// By number. A round that shares one, as after a restart, shares its file.
    starts: HashMap<u64, Arc<G>>,
    rounds: HashMap<RoundId, Written<G::Move>>,
    last_number: u64,
}

impl<G: StoredGame> Folder<G> {
    pub fn new(path: PathBuf) -> Self {
        Self {
            path,
            starts: HashMap::new(),
            rounds: HashMap::new(),
            last_number: 0,
        }
    }

    /// These are taken, even if their files have gone.
    pub fn reserve(&mut self, numbers: Vec<u64>) {
        self.last_number = numbers.into_iter().fold(self.last_number, u64::max);
    }

    /// Takes note of a round in the index, and reads nothing yet.
    pub fn shelve(&mut self, entry: RoundEntry) -> Shelved<G> {
        let id = RoundId::unused();
        let steps = Arc::default();
        self.rounds.insert(id, Written { entry, steps });
        let is_moved_in = entry.is_moved_in;
        Shelved::Unread { id, is_moved_in }
    }

    pub fn read_start(&mut self, number: u64) -> Result<Arc<G>, FileError> {
        if let Some(start) = self.starts.get(&number) {
            return Ok(start.clone());
        }
        let path = self.file(number, START);
        let start = from_json(&decode(&read_at_most(&path, LARGEST)?))
            .map_err(|cause| FileError::new(&path, None, cause))?;
        Ok(self.starts.entry(number).or_insert(Arc::new(start)).clone())
    }

    /// Adds the files that cannot be used to `damage`. A round whose moves are among them is at
    /// its start.
    pub fn read_round(&mut self, id: RoundId, damage: &mut Vec<FileError>) -> Option<Round<G>> {
        let mut entry = self.rounds.get(&id)?.entry;
        let start = match self.read_start(entry.start) {
            Ok(start) => start,
            Err(error) => {
                damage.push(error);
                let moves = entry.moves.map(|moves| self.file(moves.number, MOVES));
                let cause = tr!("the start of these moves is lost");
                damage.extend(moves.map(|path| FileError::new(&path, None, cause)));
                return None;
            }
        };
        let unplayed = Round {
            id,
            is_assisted: entry.is_assisted,
            is_counted: entry.is_counted,
            ..Round::new(start)
        };
        let round = self.read_moves(&unplayed, entry).unwrap_or_else(|error| {
            damage.push(error);
            entry.moves = None;
            unplayed
        });
        let steps = round.steps.clone();
        self.rounds.insert(id, Written { entry, steps });
        Some(round)
    }

    fn read_moves(&self, unplayed: &Round<G>, entry: RoundEntry) -> Result<Round<G>, FileError> {
        let mut round = unplayed.clone();
        if let Some(file) = entry.moves {
            let path = self.file(file.number, MOVES);
            round.steps = moves::read(&path, file.bytes)?.into();
            round.played = entry.played;
            round
                .check()
                .map_err(|cause| FileError::new(&path, None, cause))?;
        }
        Ok(round)
    }

    /// Gives its number. Like a file of moves, it is written anew if someone has removed it.
    pub fn write_start(&mut self, start: &Arc<G>) -> Result<u64, FileError> {
        let is_its_file = |&(&number, known): &(&u64, &Arc<G>)| {
            Arc::ptr_eq(known, start) && self.file(number, START).exists()
        };
        if let Some((&number, _)) = self.starts.iter().find(is_its_file) {
            return Ok(number);
        }
        let number = self.unused_number();
        let path = self.file(number, START);
        write_atomically(&path, to_json(&path, &**start)?)?;
        self.starts.insert(number, start.clone());
        Ok(number)
    }

    pub fn write_round(&mut self, round: &Round<G>) -> Result<RoundEntry, FileError> {
        let entry = RoundEntry {
            start: self.write_start(&round.start)?,
            moves: self.write_moves(round)?,
            played: round.played,
            is_moved_in: round.is_moved_in() && !round.start.is_trial(),
            is_assisted: round.is_assisted,
            is_counted: round.is_counted,
        };
        let steps = round.steps.clone();
        self.rounds.insert(round.id, Written { entry, steps });
        Ok(entry)
    }

    fn write_moves(&mut self, round: &Round<G>) -> Result<Option<MovesFile>, FileError> {
        if round.steps.is_empty() {
            return Ok(None);
        }
        let written = self.rounds.get(&round.id).and_then(|written| {
            let file = written.entry.moves?;
            let length = fs::metadata(self.file(file.number, MOVES)).ok()?.len();
            (length >= file.bytes).then(|| (file.number, file.bytes, written.steps.clone()))
        });
        let (number, bytes, old) =
            written.unwrap_or_else(|| (self.unused_number(), 0, Arc::default()));
        let bytes = moves::write(&self.file(number, MOVES), bytes, &old, &round.steps)?;
        Ok(Some(MovesFile { number, bytes }))
    }

    pub fn write_shelf(&mut self, shelf: &[Shelved<G>]) -> Result<Vec<RoundEntry>, FileError> {
        let mut entries = Vec::new();
        for shelved in shelf {
            match shelved {
                Shelved::Read(round) => entries.push(RoundEntry {
                    is_moved_in: shelved.is_moved_in(),
                    ..self.write_round(round)?
                }),
                Shelved::Unread { id, .. } => {
                    entries.extend(self.rounds.get(id).map(|written| written.entry));
                }
            }
        }
        Ok(entries)
    }

    /// Removes the files that the index no longer needs, and any draft that a kill has left.
    pub fn keep_only(&mut self, numbers: &[u64], rounds: &[RoundId]) {
        self.starts.retain(|number, _| numbers.contains(number));
        self.rounds.retain(|id, _| rounds.contains(id));
        for name in self.names() {
            let is_unused = number_of(&name).is_some_and(|number| !numbers.contains(&number));
            if is_unused || name.starts_with(DRAFT_PREFIX) {
                // One that stays costs only room, and is tried again.
                let _ = fs::remove_file(self.path.join(name));
            }
        }
    }

    fn unused_number(&mut self) -> u64 {
        self.last_number = self.last_number.wrapping_add(1);
        self.last_number
    }

    fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.path).into_iter().flatten().flatten();
        let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
        names.collect()
    }

    fn file(&self, number: u64, ending: &str) -> PathBuf {
        self.path.join(format!("{number}{ending}"))
    }
}

fn number_of(name: &str) -> Option<u64> {
    let number = name.strip_suffix(START).or(name.strip_suffix(MOVES))?;
    number.parse().ok()
}
