//! Records that someone has edited, or that a disk has lost.

use super::*;
use crate::play::Date;
use crate::store::mending::mended;
use crate::store::{Records, testing};

const SOUND: &str = include_str!("../../../tests/stored/records-3.json");

/// With its backup, if Feria has opened it before.
fn folder_with_records(has_backup: bool) -> tempfile::TempDir {
    let folder = folder_with(&[("records.json".into(), SOUND.into())].into());
    if has_backup {
        testing::open(folder.path());
    }
    folder
}

/// The records and what is said of them. The next start must have the same, and nothing to say.
fn opened(folder: &Path) -> (Records, String) {
    let first = testing::open(folder).1;
    let next = testing::open(folder).1;
    assert_eq!(
        (&next.records, &next.problems[..]),
        (&first.records, &[][..])
    );
    let said = first.problems.iter().map(ToString::to_string).collect();
    (Records::clone(&first.records), said)
}

fn sound() -> Records {
    serde_json::from_str(SOUND).unwrap()
}

#[test]
fn records_read_the_same_however_an_editor_saved_them() {
    let marked = format!("\u{feff}{SOUND}").replace(',', ",\r\n");
    let utf_16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [marked.into_bytes(), utf_16] {
        let folder = folder_with_records(false);
        fs::write(folder.path().join("records.json"), bytes).unwrap();
        assert_eq!(opened(folder.path()), (sound(), String::new()));
    }
}

#[test]
fn a_slip_in_the_punctuation_costs_nothing() {
    for damaged in [
        SOUND.replace("}}", "},}"),
        SOUND.replace(r#","assisted""#, r#" "assisted""#),
        format!("// mine\n{}", SOUND.replace('"', "'")),
    ] {
        let folder = folder_with(&[("records.json".into(), damaged)].into());
        assert_eq!(opened(folder.path()).0, sound());
    }
}

#[test]
fn a_bad_value_costs_only_itself() {
    let damaged = SOUND
        .replace("2027-01-01", "2026-02-31")
        .replace(r#""four/blocking":3"#, r#""four/blocking":"three""#)
        .replace(
            r#""training""#,
            r#""daily":{"2026-02-31":["four"],"2026-03-01":["maze"]},"training""#,
        );
    let folder = folder_with(&[("records.json".into(), damaged.clone())].into());
    let (records, said) = opened(folder.path());
    assert!(said.ends_with("all that was sound in it is kept"), "{said}");
    let stars = ["four/blocking", "four/open-three"].map(|name| records.stars_for(name).count());
    assert_eq!((stars, records.training.ladder.rating()), ([0, 3], 1122));
    assert_eq!(
        records
            .training
            .mistakes
            .due(Date::new(2027, 1, 1).unwrap())
            .count(),
        5
    );
    assert_eq!(records.daily_streak(Date::new(2026, 3, 1).unwrap()), 1);
    assert_eq!(
        contents(folder.path())[Path::new("records.json.damaged")],
        damaged
    );
}

#[test]
fn any_one_bad_number_costs_no_more_than_the_entry_that_it_is_in() {
    let sound: Records = serde_json::from_str(SOUND).unwrap();
    let whole = serde_json::to_string(&sound).unwrap();
    let places = SOUND.match_indices(|c: char| c.is_ascii_digit());
    let numbers = places.filter(|&(at, _)| SOUND[..at].ends_with(':')).skip(1);
    for (at, _) in numbers {
        let length = SOUND[at..].find(|c: char| !c.is_ascii_digit()).unwrap();
        let damaged = format!("{}true{}", &SOUND[..at], &SOUND[at + length..]);
        let json = serde_json::from_str(&damaged).unwrap();
        let records: Records = mended(json, &Default::default()).unwrap();
        let kept = serde_json::to_string(&records).unwrap();
        assert!(kept.len() + 130 > whole.len(), "{}", &damaged[..at]);
    }
}

#[test]
fn the_last_good_copy_makes_up_for_any_damage() {
    for damaged in [
        Some(SOUND.replace("2027-01-01", "soon").replace("1122", "[]")),
        Some(SOUND[..SOUND.len() / 2].to_owned()),
        Some("\0".repeat(SOUND.len())),
        Some(String::new()),
        Some("null".to_owned()),
        None,
    ] {
        let folder = folder_with_records(true);
        let path = folder.path().join("records.json");
        match &damaged {
            Some(text) => fs::write(path, text).unwrap(),
            None => fs::remove_file(path).unwrap(),
        }
        let (records, said) = opened(folder.path());
        assert_eq!(records, sound(), "{damaged:?}");
        assert!(said.contains("records.json: "), "{damaged:?}");
    }
}

#[test]
fn the_copy_follows_each_save() {
    let folder = folder_with_records(true);
    let (storage, _) = testing::open(folder.path());
    storage
        .writer()
        .save(vec![storage.records_snapshot(Default::default())]);
    storage.writer().flush();
    drop(storage);
    fs::write(folder.path().join("records.json"), "oops").unwrap();
    assert_eq!(opened(folder.path()).0, Records::default());
}
