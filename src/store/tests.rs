//! What a release stored must open in every later one. Never change a sample; add another.

use super::document::Document;
use super::writer::FolderLock;
use super::*;
use crate::bulls::{Attempt, Outcome};
use crate::four::Contest;
use crate::maze::OpenMaze;
use crate::play::History;

/// The lines of the settings that came after the sample, with their defaults.
const LATER_SETTINGS: &str = "";

/// Also checks that it is written again without loss.
fn sample<T: Stored>(name: &str) -> T {
    let folder = tempfile::tempdir().unwrap();
    let (original, copy) = (format!("tests/stored/1/{name}"), folder.path().join(name));
    std::fs::copy(&original, &copy).unwrap();
    let (document, content) = Document::<T>::open(copy.clone());
    let content = content.unwrap().unwrap();
    document.save(&content).unwrap();
    let later = if name == "settings.toml" {
        LATER_SETTINGS
    } else {
        ""
    };
    assert_eq!(
        std::fs::read_to_string(copy).unwrap(),
        std::fs::read_to_string(original).unwrap() + later
    );
    content
}

#[test]
fn the_files_of_format_1_open_whole() {
    let mut bulls: History<Attempt> = sample("bulls.json");
    assert_eq!(
        (bulls.game().run.turns(), bulls.game().is_edited),
        (2, true)
    );
    bulls.redo();
    assert_eq!(
        (bulls.game().run.turns(), bulls.game().run.outcome()),
        (3, Outcome::Running)
    );
    let four: History<Contest> = sample("four.json");
    assert_eq!(
        (four.game().puzzle_length().is_some(), four.can_undo()),
        (true, true)
    );
    let maze: History<OpenMaze> = sample("maze.json");
    assert_eq!(maze.game().game.moves(), 16);
    let draft: Draft = sample("editor.json");
    assert_ne!(*draft.history.game(), draft.original);
    assert_eq!(
        sample::<Records>("records.json")
            .stars_for("maze/gatehouse")
            .count(),
        3
    );
    assert_eq!(sample::<WindowState>("window.json").size, Some([1000, 700]));
    assert!(sample::<Settings>("settings.toml").lantern);
}

#[test]
fn a_saved_game_that_breaks_the_rules_is_set_aside() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("four.json");
    for (column, count, played) in [(1, 7, 7), (8, 1, 1), (1, 1, 2)] {
        let steps = vec![serde_json::json!({ "move": column }); count];
        let round = serde_json::json!({"start": {}, "steps": steps, "played": played, "is-assisted": false, "is-counted": false});
        std::fs::write(
            &path,
            serde_json::json!({"version": 1, "round": round}).to_string(),
        )
        .unwrap();
        let error = Document::<History<Contest>>::open(path.clone())
            .1
            .err()
            .unwrap();
        assert!(
            error.cause.contains("four.json.damaged") && !error.cause.contains("field"),
            "{error}"
        );
    }
}

#[test]
fn one_process_at_a_time_has_the_folder() {
    let folder = tempfile::tempdir().unwrap();
    let _held = FolderLock::take(folder.path()).unwrap();
    assert!(FolderLock::take(folder.path()).is_err());
}
