//! Records that have grown large are saved as their changes.

use std::sync::Arc;

use super::*;
use crate::four::Level;
use crate::play::{Ending, Finish, Seed};
use crate::share::Deal;
use crate::store::{Category, Record, Records, Storage, testing};

const JOURNAL: &str = "records.json.changes";

fn add_win(records: &mut Records, seed: u64) {
    let record = Record {
        category: Category::Computer(Level::Easy),
        deal: Some(Deal::LanternMaze(Seed(seed)).into()),
        chapter: None,
        finish: Finish {
            ending: Ending::Won,
            moves: 7,
            par: Some(7),
            is_assisted: false,
        },
    };
    records.add(&record, true);
}

fn save(storage: &Storage, records: &Records) {
    storage
        .writer()
        .save(vec![storage.records_snapshot(Arc::new(records.clone()))]);
    storage.writer().flush();
}

/// With two wins in the journal, and the records before each and after both.
fn with_journal() -> (tempfile::TempDir, Storage, Vec<Records>) {
    let folder = tempfile::tempdir().unwrap();
    let (storage, _) = testing::open(folder.path());
    let mut records = Records::default();
    (0..1000).for_each(|seed| add_win(&mut records, seed));
    save(&storage, &records);
    let mut states = vec![records.clone()];
    for seed in [1000, 1001] {
        add_win(&mut records, seed);
        assert!(bytes_written(folder.path(), || save(&storage, &records)) < 1000);
        states.push(records.clone());
    }
    (folder, storage, states)
}

#[test]
fn a_kill_at_any_byte_of_the_journal_keeps_each_whole_change() {
    let (folder, _storage, states) = with_journal();
    let mut files = contents(folder.path());
    let journal = files[Path::new(JOURNAL)].clone();
    let first_end = journal.find('\n').unwrap() + 1;
    for length in [0, 9, first_end - 1, first_end, first_end + 9, journal.len()] {
        files.insert(JOURNAL.into(), journal[..length].into());
        let killed = folder_with(&files);
        let changes = journal[..length].matches('\n').count();
        for _ in 0..2 {
            let saved = testing::open(killed.path()).1;
            assert_eq!(
                (&*saved.records, saved.problems),
                (&states[changes], vec![])
            );
            assert!(!killed.path().join(JOURNAL).exists());
        }
    }
}

#[test]
fn a_run_that_ends_leaves_all_in_the_file_and_a_stale_journal_changes_nothing() {
    let (folder, storage, states) = with_journal();
    let journal = fs::read(folder.path().join(JOURNAL)).unwrap();
    storage.close();
    drop(storage);
    assert!(!folder.path().join(JOURNAL).exists());
    assert_eq!(*testing::open(folder.path()).1.records, states[2]);
    fs::write(folder.path().join(JOURNAL), journal).unwrap();
    assert_eq!(*testing::open(folder.path()).1.records, states[2]);
}

#[test]
fn cleared_records_leave_nothing_behind() {
    let (folder, storage, _) = with_journal();
    save(&storage, &Records::default());
    assert!(
        contents(folder.path())
            .values()
            .all(|text| !text.contains("four/easy"))
    );
}
