//! Saves that fail, and are tried again.

use std::sync::mpsc;

use super::*;
use crate::four::FourGame;
use crate::play::Rounds;
use crate::store::{SavingNews, Storage, WindowState, testing};

#[test]
fn a_failure_is_told_once_and_what_failed_is_saved_when_it_can_be() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("feria");
    let (tell, news) = mpsc::channel();
    fs::write(&folder, "a file is in the way").unwrap();
    let tell = move |news| tell.send(news).unwrap();
    let (storage, _) = Storage::open(folder.clone(), home.path().join("settings.toml"), tell);
    let writer = storage.writer();
    let store = storage.game::<FourGame>("four");
    let window = |game: &str| WindowState {
        game: game.into(),
        ..WindowState::default()
    };
    for game in ["bulls", "four"] {
        let four = store.snapshot(Rounds::new(Default::default()).into());
        writer.save(vec![four, storage.window_snapshot(window(game))]);
        writer.flush();
    }
    let told: Vec<_> = news.try_iter().collect();
    assert!(matches!(told[..], [SavingNews::Fails(_)]), "{told:?}");

    // As at quit: nothing has changed since, and there is room again.
    fs::remove_file(&folder).unwrap();
    writer.flush();
    assert_eq!(Vec::from_iter(news.try_iter()), [SavingNews::WorksAgain]);
    assert_eq!(testing::open(&folder).1.window, window("four"));
    testing::read_whole::<FourGame>(&folder, "four");
}
