use std::sync::Arc;

use super::*;
use crate::store::{PastGames, Storage, testing};

const FILE: &str = "past-games.jsonl";

fn sample() -> String {
    fs::read_to_string(Path::new("tests/stored/past-games").join(FILE)).unwrap()
}

fn folder_of(text: String) -> tempfile::TempDir {
    folder_with(&[(FILE.into(), text)].into())
}

fn save(storage: &Storage, games: &PastGames) {
    storage
        .writer()
        .save(vec![storage.past_games_snapshot(games.clone())]);
    storage.writer().flush();
}

fn with_first_again(games: &PastGames) -> PastGames {
    Arc::new([&games[..], &games[..1]].concat())
}

#[test]
fn a_new_game_adds_one_line_and_a_deleted_one_leaves_the_file() {
    let sample = sample();
    let folder = folder_of(sample.clone());
    let (storage, saved) = testing::open(folder.path());
    let first = sample.lines().nth(1).unwrap();
    let more = with_first_again(&saved.past_games);
    assert_eq!(
        bytes_written(folder.path(), || save(&storage, &more)),
        first.len() as u64 + 1
    );
    save(&storage, &saved.past_games);
    assert_eq!(contents(folder.path())[Path::new(FILE)], sample);
}

#[test]
fn a_file_that_was_cut_short_or_saved_by_an_editor_can_be_added_to() {
    let whole = testing::open(folder_of(sample()).path()).1.past_games;
    for text in [
        sample() + "{\"date\":\"20",
        sample().trim_end().into(),
        format!("\u{feff}{}\r\n", sample().replace('\n', "\r\n")),
    ] {
        let folder = folder_of(text);
        let (storage, saved) = testing::open(folder.path());
        assert_eq!((&saved.past_games, saved.problems), (&whole, vec![]));
        save(&storage, &with_first_again(&whole));
        drop(storage);
        let again = testing::open(folder.path()).1;
        assert_eq!(
            (again.past_games, again.problems),
            (with_first_again(&whole), vec![])
        );
    }
}

#[test]
fn a_bad_line_costs_only_its_own_game_and_is_kept_aside() {
    let damaged = sample().replacen("\"moves\":\"", "\"moves\":\"8", 1);
    let folder = folder_of(damaged.clone());
    let saved = testing::open(folder.path()).1;
    assert!(
        saved.problems[0].cause.starts_with("line 2: "),
        "{:?}",
        saved.problems
    );
    assert_eq!(saved.past_games.len(), sample().lines().count() - 2);
    assert_eq!(
        contents(folder.path())[Path::new("past-games.jsonl.damaged")],
        damaged
    );
    let again = testing::open(folder.path()).1;
    assert_eq!(
        (again.past_games, again.problems),
        (saved.past_games, vec![])
    );
}

#[test]
fn a_newer_file_is_left_as_it_is() {
    let newer = sample().replacen("\"version\":1", "\"version\":2", 1);
    let folder = folder_of(newer.clone());
    let (storage, saved) = testing::open(folder.path());
    assert!(saved.problems[0].cause.contains("newer"));
    save(&storage, &saved.past_games);
    assert_eq!(contents(folder.path())[Path::new(FILE)], newer);
}
