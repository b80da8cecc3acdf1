//! Saving and reading a game in one go, for tests.

use std::path::Path;

use serde_json::{Value, json};

use super::{FirstReading, GameStore, SavedGame, Storage, StoredGame};
use crate::play::{Round, Shelved};

/// The settings are in the same folder, and a save that fails is a mistake.
pub(crate) fn open(folder: &Path) -> (Storage, FirstReading) {
    let fail = |news| panic!("{news:?}");
    Storage::open(folder.into(), folder.join("settings.toml"), fail)
}

pub(crate) fn save<G: StoredGame>(storage: &Storage, store: &GameStore<G>, saved: SavedGame<G>) {
    let (done, result) = std::sync::mpsc::channel();
    storage
        .writer()
        .save_now(store.snapshot(saved), move |saved| {
            done.send(saved).unwrap()
        });
    result.recv().unwrap().unwrap();
}

pub(crate) fn write<G: StoredGame>(folder: &Path, name: &str, saved: SavedGame<G>) {
    let (storage, _) = open(folder);
    save(&storage, &storage.game(name), saved);
}

/// With every round read. It takes no lock, so the files may be in use.
pub(crate) fn read_whole<G: StoredGame>(folder: &Path, name: &str) -> SavedGame<G> {
    let store = GameStore::new(folder, name, None);
    let mut problems = Vec::new();
    let saved = store.read(None, &mut problems);
    assert_eq!(problems, []);
    let mut saved = saved.expect("a game is saved");
    for round in saved
        .rounds
        .earlier
        .iter_mut()
        .chain(&mut saved.rounds.later)
    {
        if let Shelved::Unread { id, .. } = *round {
            *round = Shelved::Read(store.read_round(id, &mut problems).unwrap());
        }
    }
    assert_eq!(problems, []);
    saved
}

/// All of a game whose rounds have been read, to compare with another.
pub(crate) fn to_json<G: StoredGame>(SavedGame { rounds, file }: &SavedGame<G>) -> Value {
    let round = |round: &Round<G>| {
        json!({
            "start": &*round.start,
            "steps": &*round.steps,
            "played": round.played,
            "is-assisted": round.is_assisted,
            "is-counted": round.is_counted,
        })
    };
    let shelved = |shelved: &Shelved<G>| match shelved {
        Shelved::Read(read) => round(read),
        Shelved::Unread { .. } => panic!("a round is unread"),
    };
    json!({
        "round": round(&rounds.current),
        "earlier": Vec::from_iter(rounds.earlier.iter().map(shelved)),
        "later": Vec::from_iter(rounds.later.iter().map(shelved)),
        "original": file.as_ref().map(|file| &*file.original),
        "path": file.as_ref().map(|file| &file.path),
        "has-shelved-work": file.as_ref().map(|file| file.has_shelved_work),
        "reloaded": file.as_ref().and_then(|file| file.reloaded.as_deref()),
    })
}
