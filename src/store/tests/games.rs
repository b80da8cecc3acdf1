//! What a save writes, and what is left after a kill or damage.

use proptest::prelude::*;
use tempfile::TempDir;

use super::*;
use crate::four::FourGame;
use crate::geometry::Direction::{East, South, West};
use crate::geometry::Size;
use crate::maze::{Barrier, Edge, OpenMaze, Plan, Source};
use crate::play::History;
use crate::store::{FileError, GameStore, SavedGame, Storage, testing};

struct Kept {
    folder: TempDir,
    storage: Storage,
    store: GameStore<OpenMaze>,
    history: History<OpenMaze>,
}

fn room(side: usize) -> OpenMaze {
    let mut plan = Plan::room(Size::new(side, side));
    for square in plan.size().positions().filter(|square| square.row > 2) {
        plan.set_barrier(Edge::Above(square), Some(Barrier::Wall));
    }
    OpenMaze::new(plan.to_maze(), Source::Shared, Vec::new())
}

impl Kept {
    fn new(start: OpenMaze) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let (storage, _) = testing::open(folder.path());
        Self {
            store: storage.game("maze"),
            history: History::new(start),
            folder,
            storage,
        }
    }

    fn saved(&self) -> SavedGame<OpenMaze> {
        self.history.rounds().clone().into()
    }

    /// Gives how many bytes that wrote.
    fn change(&mut self, change: impl FnOnce(&mut History<OpenMaze>)) -> u64 {
        change(&mut self.history);
        let save = || testing::save(&self.storage, &self.store, self.saved());
        bytes_written(self.folder.path(), save)
    }

    fn step(&mut self, way: crate::geometry::Direction) -> u64 {
        self.change(|history| history.play(way).unwrap())
    }
}

fn whole(folder: &Path) -> serde_json::Value {
    testing::to_json(&testing::read_whole::<OpenMaze>(folder, "maze"))
}

fn read(folder: &Path) -> (Option<History<OpenMaze>>, Vec<FileError>) {
    let mut problems = Vec::new();
    let saved = testing::open(folder)
        .0
        .game("maze")
        .read(None, &mut problems);
    (saved.map(|saved| History::resume(saved.rounds)), problems)
}

#[test]
fn a_move_writes_little_however_large_the_maze_and_however_long_the_history() {
    const LITTLE: u64 = 4096;
    let mut kept = Kept::new(room(100));
    assert!(kept.step(East) > 20 * LITTLE);
    for _ in 0..12 {
        assert!(kept.change(History::restart) < LITTLE);
        kept.step(South);
        kept.change(|history| history.reload(room(3)));
        kept.change(|history| history.reload(room(4)));
    }
    kept.change(|history| history.begin(room(100)));
    kept.change(|history| {
        for way in [East, West].repeat(10_000) {
            history.play(way).unwrap();
        }
    });
    assert!(kept.step(East) < LITTLE);
    assert!(kept.change(History::undo) < LITTLE);
    assert!(kept.step(South) < LITTLE);
    assert_eq!(kept.change(|_| ()), 0);
    assert_eq!(whole(kept.folder.path()), testing::to_json(&kept.saved()));
    // The index, and at most a start and moves for each of the 21 rounds.
    assert!(contents(kept.folder.path()).len() <= 1 + 11 * 2 + 10);
}

#[test]
fn a_game_that_undo_has_passed_is_kept_even_if_it_is_never_read_again() {
    let mut kept = Kept::new(room(3));
    kept.step(East);
    kept.change(|history| history.begin(room(4)));
    kept.step(South);
    kept.change(History::undo);
    kept.change(History::undo);
    kept.history = History::resume(kept.store.read(None, &mut Vec::new()).unwrap().rounds);
    kept.step(South);

    let saved = testing::read_whole::<OpenMaze>(kept.folder.path(), "maze");
    let mut history = History::resume(saved.rounds);
    for _ in 0..3 {
        history.undo();
    }
    let game = &history.game().game;
    assert_eq!((game.maze().size().rows, game.moves()), (4, 1));
}

#[test]
fn files_that_are_removed_during_play_are_written_again() {
    let mut kept = Kept::new(room(3));
    kept.step(East);
    fs::remove_dir_all(kept.folder.path().join("maze")).unwrap();
    kept.step(South);
    assert_eq!(whole(kept.folder.path()), testing::to_json(&kept.saved()));
}

#[test]
fn damage_costs_only_what_it_touches_and_the_file_is_kept() {
    let mut kept = Kept::new(room(3));
    kept.step(East);
    kept.change(|history| history.begin(room(4)));
    kept.step(South);
    kept.step(South);
    let illegal = "{\"after\":0,\"steps\":[{\"move\":\"north\"}]}\n".repeat(2);
    for (file, text, side_and_moves) in [
        ("maze/4.moves.jsonl", "", Some((4, 0))),
        ("maze/4.moves.jsonl", &illegal, Some((4, 0))),
        ("maze/3.start.json", "{}", Some((3, 1))),
        ("maze.json", "{\"version\": 2}", None),
    ] {
        let mut files = contents(kept.folder.path());
        files.insert(file.into(), text.into());
        let folder = folder_with(&files);
        let (storage, _) = testing::open(folder.path());
        let mut problems = Vec::new();
        let store = storage.game::<OpenMaze>("maze");
        let saved = store.read(None, &mut problems);
        let history = saved.map(|saved| History::resume(saved.rounds));
        let found = history
            .as_ref()
            .map(History::game)
            .map(|open| (open.game.maze().size().rows, open.game.moves()));
        assert_eq!(found, side_and_moves, "{file}");
        assert!(problems[0].cause.ends_with(".damaged"), "{problems:?}");

        let rounds = history.unwrap_or_default().rounds().clone();
        testing::save(&storage, &store, rounds.into());
        let left = contents(folder.path());
        for text in files.values().filter(|text| !text.contains("played")) {
            assert!(left.values().any(|kept| kept == text), "{file}: {text}");
        }
        drop(storage);
        assert_eq!(read(folder.path()).1, []);
    }
}

#[test]
fn a_second_process_changes_nothing_even_of_what_is_damaged() {
    let mut kept = Kept::new(room(3));
    kept.step(East);
    fs::write(kept.folder.path().join("maze/2.moves.jsonl"), "oops").unwrap();
    let before = contents(kept.folder.path());
    let (other, _) = testing::open(kept.folder.path());
    let store = other.game::<OpenMaze>("maze");
    let saved = store.read(None, &mut Vec::new()).unwrap();
    other.writer().save(vec![store.snapshot(saved)]);
    other.writer().flush();
    assert_eq!(contents(kept.folder.path()), before);
}

#[test]
fn a_game_of_format_1_that_breaks_the_rules_is_set_aside() {
    let folder = tempfile::tempdir().unwrap();
    let (storage, _) = testing::open(folder.path());
    for (column, count, played) in [(1, 7, 7), (8, 1, 1), (1, 1, 2)] {
        let steps = vec![serde_json::json!({ "move": column }); count];
        let round = serde_json::json!({"start": {}, "steps": steps, "played": played, "is-assisted": false, "is-counted": false});
        let file = serde_json::json!({"version": 1, "round": round});
        fs::write(folder.path().join("four.json"), file.to_string()).unwrap();
        let mut problems = Vec::new();
        assert!(
            storage
                .game::<FourGame>("four")
                .read(None, &mut problems)
                .is_none()
        );
        let cause = &problems[0].cause;
        assert!(
            cause.contains("four.json.damaged") && !cause.contains("field"),
            "{cause}"
        );
    }
}

proptest! {
    #![proptest_config(crate::play::seeded_cases(12))]

    /// A kill before the index is replaced leaves the old index, with all that came before it.
    #[test]
    fn every_save_opens_as_it_was_and_so_does_one_cut_short(
        actions in prop::collection::vec(0..9u8, 1..25),
    ) {
        let mut kept = Kept::new(room(3));
        kept.change(|_| ());
        for action in actions {
            let old_files = contents(kept.folder.path());
            let old = whole(kept.folder.path());
            kept.change(|history| match action {
                0 => history.restart(),
                1 => history.begin(room(4)),
                2 | 3 => history.undo(),
                4 => history.redo(),
                5 => history.rewind(1),
                _ => drop(history.play([East, South, West][usize::from(action) % 3])),
            });
            prop_assert_eq!(whole(kept.folder.path()), testing::to_json(&kept.saved()));

            let mut killed = old_files;
            let pieces = contents(kept.folder.path()).into_iter();
            killed.extend(pieces.filter(|(path, _)| path != "maze.json"));
            prop_assert_eq!(whole(folder_with(&killed).path()), old);
        }
    }
}
