//! What a release stored must open in every later one. Never change a sample; add another.

use std::fmt::Display;

use serde_json::{Value, json};

use super::*;
use crate::bulls::Terrain;
use crate::bulls::{BullsGame, DealMode, FileOptions, Outcome, StreetFile};
use crate::design::{Design, Format};
use crate::four::{FourGame, Goal, Problem, Study};
use crate::geometry::Position;
use crate::maze::{Level, OpenMaze, Recipe};
use crate::play::{Date, History};
use crate::share::Deal;
use crate::store::{Category, PackFolder, Records, SavedGame, StoredGame, testing};

fn copy_of_samples(name: impl Display) -> tempfile::TempDir {
    folder_with(&contents(format!("tests/stored/{name}").as_ref()))
}

/// Opens a game of format 1, saves it, and checks that format 2 has all that the old file had.
fn migrated<G: StoredGame>(folder: &Path, name: &str) -> SavedGame<G> {
    let index = || -> Value {
        serde_json::from_slice(&fs::read(folder.join(format!("{name}.json"))).unwrap()).unwrap()
    };
    let old = index();
    let (storage, _) = testing::open(folder);
    let store = storage.game::<G>(name);
    testing::save(&storage, &store, store.read(None, &mut Vec::new()).unwrap());
    assert_eq!(
        (&old["version"], &index()["version"]),
        (&json!(1), &json!(2))
    );

    let saved = testing::read_whole(folder, name);
    let new = testing::to_json(&saved);
    let history = old.get("history").unwrap_or(&old);
    assert_eq!(new["round"], history["round"]);
    for shelf in ["earlier", "later"] {
        let rounds = Vec::from_iter(history[shelf].as_object());
        assert_eq!(new[shelf], json!(rounds));
    }
    assert_eq!(
        (&new["original"], &new["path"]),
        (&old["original"], &old["path"])
    );
    saved
}

#[test]
fn the_games_of_format_1_migrate_whole() {
    let folder = copy_of_samples(1);
    let mut bulls = History::resume(migrated::<BullsGame>(folder.path(), "bulls").rounds);
    assert_eq!(
        (bulls.game().run.turns(), bulls.game().is_edited()),
        (2, true)
    );
    bulls.redo();
    assert_eq!(
        (bulls.game().run.turns(), bulls.game().run.outcome()),
        (3, Outcome::Running)
    );
    let four = History::resume(migrated::<FourGame>(folder.path(), "four").rounds);
    assert_eq!(
        (four.game().exercise().is_some(), four.can_undo()),
        (true, true)
    );
    let maze = History::resume(migrated::<OpenMaze>(folder.path(), "maze").rounds);
    assert_eq!(maze.game().game.moves(), 16);
    let draft = migrated::<Design>(folder.path(), "editor");
    assert_ne!(
        *History::resume(draft.rounds).game(),
        *draft.file.unwrap().original
    );
}

#[test]
fn the_small_files_open_and_are_written_again_without_loss() {
    for format in [1, 2] {
        let folder = copy_of_samples(format);
        let mut before = contents(folder.path());
        let (storage, saved) = testing::open(folder.path());
        assert_eq!(saved.problems, []);
        assert_eq!(saved.records.stars_for("maze/gatehouse").count(), 3);
        assert_eq!(saved.window.size, Some([1000, 700]));
        assert!(saved.settings.lantern);
        for name in ["records.json", "window.json"] {
            fs::remove_file(folder.path().join(name)).unwrap();
        }
        let records = saved.records;
        let window = saved.window;
        let snapshots = vec![
            storage.records_snapshot(records),
            storage.window_snapshot(window),
        ];
        storage.writer().save(snapshots);
        storage.writer().flush();
        // The records gain only their new version.
        let records = before.get_mut(Path::new("records.json")).unwrap();
        *records = with_latest_version(records);
        let backup = records.clone();
        before.insert("records.json.backup".into(), backup);
        assert_eq!(contents(folder.path()), before);
    }
}

/// From version 4 the records no longer know which deals had help, or had been tried.
fn with_latest_version(records: &str) -> String {
    let (_, rest) = records.split_once(',').unwrap();
    let rest = rest
        .replace("\"helped\":true,", "")
        .replace("\"ended\":true,", "");
    format!("{{\"version\":5,{rest}")
}

/// Also checks that they are written again without loss.
fn records_of_sample(version: &str) -> Records {
    let sample = fs::read_to_string(format!("tests/stored/records-{version}.json")).unwrap();
    let folder = folder_with(&[("records.json".into(), sample.clone())].into());
    let (storage, saved) = testing::open(folder.path());
    let path = folder.path().join("records.json");
    fs::remove_file(&path).unwrap();
    storage
        .writer()
        .save(vec![storage.records_snapshot(saved.records.clone())]);
    storage.writer().flush();
    assert_eq!(
        fs::read_to_string(path).unwrap(),
        with_latest_version(&sample)
    );
    Records::clone(&saved.records)
}

#[test]
fn the_records_of_version_2_open_whole() {
    let records = records_of_sample("2");
    let today = Date::new(2026, 12, 29).unwrap();
    assert_eq!(records.daily_streak(today), 1);

    assert_eq!(records.stars_in(Category::GeneratedMaze), 3);
}

#[test]
fn the_records_of_version_3_have_the_ladder_and_the_mistakes() {
    let training = records_of_sample("3").training;
    let today = Date::new(2026, 12, 29).unwrap();
    assert_eq!(
        (training.ladder.rating(), training.ladder.played()),
        (1122, 20)
    );
    assert_eq!(training.mistakes.due(today).count(), 4);
}

#[test]
fn the_records_keep_the_day_of_a_challenge_that_was_begun() {
    let day = Date::new(2026, 7, 6).unwrap();
    let deal = Deal::from(Recipe::at_level(Level::Normal, day.seed()));
    assert_eq!(records_of_sample("3-daily").day_of(&deal.into()), Some(day));
}

#[test]
fn the_records_of_version_4_have_the_first_win_of_a_challenge() {
    let records = records_of_sample("4");
    let (_, challenge) = records
        .challenges_of(Date::new(2027, 1, 1).unwrap())
        .next()
        .unwrap();
    let (win, tries) = challenge.first_win.unwrap();
    assert_eq!(
        (tries, win.stars().count(), challenge.stars.count()),
        (2, 2, 3)
    );
}

#[test]
fn past_games_rivalries_and_a_study_open_whole() {
    let folder = copy_of_samples("past-games");
    let saved = testing::open(folder.path()).1;
    assert_eq!(saved.problems, []);
    assert_eq!(
        saved.past_games[1].to_string(),
        "443545533145534435317171 # Black wins. 2027-01-01, Red: You, Black: Joshepamunda (Perfect)"
    );
    assert_eq!(saved.past_games.len(), 4);
    let rivalries = &saved.records.rivalries;
    let losses = rivalries
        .recent()
        .map(|pair| (pair.guest(), rivalries.score(pair).guest));
    assert!(losses.eq([("Ben", 0), ("Caravinagre", 2), ("Joshepamunda", 1)]));
    let due = saved
        .records
        .training
        .mistakes
        .due(Date::new(2027, 1, 1).unwrap());
    assert!(
        due.map(Problem::goal)
            .eq([Goal::Outlast(1), Goal::Outlast(5)])
    );
    assert!(saved.window.is_analysing);

    let study = History::resume(sample_in::<Study>("past-games", "analysis").rounds);
    assert_eq!(
        (study.game().lines().len(), study.game().place().discs),
        (2, 4)
    );
    let four = History::resume(sample_in::<FourGame>("past-games", "four").rounds);
    assert!(four.game().match_before().is_recorded);
}

#[test]
fn a_game_that_waits_for_another_pair_opens_whole() {
    let four = History::resume(sample_in::<FourGame>("unfinished-games", "four").rounds);
    let standing = four.game().match_before();
    let pair = standing.waiting_pairs().next().unwrap();
    let game = standing.resumed_by(pair).unwrap().adjourned.unwrap();
    assert_eq!((pair.host(), pair.guest()), ("Ana", "Ben"));
    assert_eq!(crate::four::write_position(&game.moves), "765");
}

#[test]
fn records_of_version_5_take_in_the_changes_that_a_kill_left() {
    let records = testing::open(copy_of_samples("records-5-killed").path())
        .1
        .records;
    let pair = records.rivalries.recent().next().unwrap();
    assert_eq!(
        (pair.host(), records.rivalries.score(pair).host),
        ("Ana", 2)
    );
}

#[test]
fn a_match_and_each_kind_of_exercise_open_whole() {
    let samples = fs::read_to_string("tests/stored/four-starts-2.jsonl").unwrap();
    let mut last = FourGame::default();
    for sample in samples.lines() {
        last = serde_json::from_str(sample).unwrap();
        assert_eq!(serde_json::to_string(&last).unwrap(), sample);
    }
    let standing = last.match_before();
    assert_eq!(
        (standing.players.host(), standing.score.games()),
        ("Ana", 5)
    );
}

#[test]
fn a_maze_with_a_level_a_lantern_or_a_lever_opens_as_what_it_was() {
    let samples = fs::read_to_string("tests/stored/maze-starts-2.jsonl").unwrap();
    let title = |sample: &str| {
        let start: OpenMaze = serde_json::from_str(sample).unwrap();
        assert_eq!(serde_json::to_string(&start).unwrap(), sample);
        start.origin.source.title()
    };
    let titles: Vec<_> = samples.lines().map(title).collect();
    assert_eq!(titles, ["Maze: Easy", "By Lantern", "The Portal Nuevo"]);
}

#[test]
fn a_migration_that_is_killed_before_its_last_step_is_done_again() {
    let done = copy_of_samples(1);
    // The records get their backup.
    testing::open(done.path());
    let old = contents(done.path());
    migrated::<FourGame>(done.path(), "four");
    let new = contents(done.path());
    let pieces: Vec<_> = new
        .iter()
        .filter(|(path, _)| !old.contains_key(*path))
        .collect();
    assert_eq!(pieces.len(), 4);
    for written in 0..=pieces.len() {
        let mut killed = old.clone();
        killed.extend(
            pieces[..written]
                .iter()
                .map(|&(path, text)| (path.clone(), text.clone())),
        );
        killed.insert("four/.feria-draft-half".into(), "{\"aft".into());
        let folder = folder_with(&killed);
        migrated::<FourGame>(folder.path(), "four");
        assert_eq!(contents(folder.path()), new);
    }
}

fn sample_of_2<G: StoredGame>(name: &str) -> SavedGame<G> {
    sample_in("2", name)
}

/// Also checks that saving it again would say the same.
fn sample_in<G: StoredGame>(samples: &str, name: &str) -> SavedGame<G> {
    let folder = copy_of_samples(samples);
    let storage = testing::open(folder.path()).0;
    let mut problems = Vec::new();
    let store = storage.game::<G>(name);
    let saved = store.read(None, &mut problems).unwrap();
    assert_eq!(
        bytes_written(folder.path(), || testing::save(&storage, &store, saved)),
        0
    );
    testing::read_whole(folder.path(), name)
}

#[test]
fn the_games_of_format_2_open_whole() {
    let bulls = sample_of_2::<BullsGame>("bulls").rounds;
    assert_eq!(History::resume(bulls).game().run.turns(), 2);

    let four = sample_of_2::<FourGame>("four").rounds;
    assert_eq!((four.earlier.len(), four.later.len()), (3, 1));
    assert_eq!(History::resume(four).game().moves().len(), 3);

    let mut maze = History::resume(sample_of_2::<OpenMaze>("maze").rounds);
    assert!(maze.end_trial());
    assert_eq!(maze.game().game.moves(), 3);

    let draft = sample_of_2::<Design>("editor");
    let mut history = History::resume(draft.rounds);
    let file = draft.file.unwrap();
    assert!(file.has_shelved_work && *history.game() == *file.original);
    history.undo();
    assert_ne!(*history.game(), *file.original);
}

#[test]
fn a_start_keeps_its_mode_and_title_and_an_older_one_is_classic() {
    let again = |game: &BullsGame| -> BullsGame {
        serde_json::from_str(&serde_json::to_string(game).unwrap()).unwrap()
    };
    let festival = BullsGame::first_dealt(crate::play::Seed(1));
    assert_eq!(again(&festival), festival);
    let file = StreetFile::read(include_bytes!("../../../resources/strays/siesta.streets"));
    let own = BullsGame::of_file(
        file.unwrap(),
        "/siesta.streets".into(),
        FileOptions::default(),
    )
    .unwrap();
    assert_eq!(again(&own), own);

    let mut json = serde_json::to_value(&festival).unwrap();
    json.as_object_mut().unwrap().remove("mode");
    json["streets"] = include_str!("../../../tests/fixtures/seed-1.streets").into();
    let older: BullsGame = serde_json::from_value(json).unwrap();
    assert!(older.dealt_as().unwrap().mode == DealMode::Classic);
    assert_eq!(again(&older), older);
}

#[test]
fn a_lure_that_was_unlocked_opens_with_the_walls_that_were_changed() {
    let lure = History::resume(sample_in::<BullsGame>("unlocked-lure", "bulls").rounds);
    let run = &lure.game().run;
    assert_eq!(
        (run.streets().terrain(Position::new(4, 3)), run.turns()),
        (Terrain::Wall, 1)
    );
}

#[test]
fn own_levels_open_in_play_in_the_editor_and_on_the_shelf() {
    let streets = History::resume(sample_in::<BullsGame>("own-levels", "bulls").rounds);
    assert_eq!(streets.game().credits.author(), Some("Ana"));
    let maze = History::resume(sample_in::<OpenMaze>("own-levels", "maze").rounds);
    assert_eq!(
        maze.game().game.maze().plan().credits.title(),
        Some("First Steps")
    );
    let draft = History::resume(sample_in::<Design>("own-levels", "editor").rounds);
    let file = draft.game().to_string();
    assert!(
        file.starts_with("title: The Gateway\nauthor: Ana\n"),
        "{file}"
    );
    assert_eq!(file.matches('B').count(), 2, "{file}");

    let folder = copy_of_samples("own-levels");
    let (storage, saved) = testing::open(folder.path());
    assert_eq!(saved.window.editing(), Some(Format::Streets));
    assert_eq!(saved.window.pack, ["/media/stick/Class 3B"]);
    let pack = PackFolder::read(&storage.shelf().join("Class 3B")).unwrap();
    assert_eq!(pack.contents.heading.credits().title(), Some("Class 3B"));
    assert_eq!(pack.files.len(), 5);
    assert!(pack.files[4].ends_with("Round the Back.streets"));
}
