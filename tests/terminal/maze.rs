use serde_json::json;

use crate::{cli, run};

#[test]
fn show_draws_walls_junctions_doors_and_keys() {
    let picture = "\
┌───┬───────┐
│ P ▒     E │
│   │   ╶───┤
│ ╕ │       │
└───┴───────┘
";
    assert_eq!(cli("maze show cellar.maze", "").out, picture);
}

#[test]
fn play_names_the_missing_key_shows_messages_and_ends_at_the_exit() {
    let finished = cli("maze play cellar.maze", "e\nS\nn eE\nw\n");
    assert_eq!((finished.status, finished.err.as_str()), (Some(0), ""));
    assert!(finished.out.contains("This door needs the blue key.\n"));
    assert!(
        finished
            .out
            .contains("Keys: blue key\nMind the <b>step</b> & the cat.\n")
    );
    assert!(finished.out.ends_with("Maze solved in 4 moves.\n"));
}

#[test]
fn a_message_cannot_drive_the_terminal() {
    let finished = cli("maze play -", "1 2\nM 0 0 \x1b[31mred\x07");
    assert!(finished.out.contains("␛[31mred␇"));
    assert!(!finished.out.contains('\x1b'));
}

#[test]
fn solve_gives_the_route_and_the_warnings() {
    let finished = cli("maze solve - --json", "1 3\nS 0 0\nE 0 2\nWH 0 0");
    let message = "the outer border is always wall; line ignored";
    assert_eq!(
        finished.json(),
        json!({"rows": 1, "cols": 3, "solvable": true, "moves": 2, "route": "EE",
               "warnings": [{"line": 4, "message": message}]}),
    );
    assert_eq!(finished.err, format!("warning: -: line 4: {message}\n"));
}

#[test]
fn an_unsolvable_maze_is_an_answer() {
    assert_eq!(
        cli("maze solve - --json", "1 2\nS 0 0\nE 0 1\nWV 0 1").json(),
        json!({"rows": 1, "cols": 2, "solvable": false, "moves": null, "route": null, "warnings": []}),
    );
}

#[test]
fn a_generated_maze_checks_clean_and_converts_to_itself() {
    let maze = cli("maze generate --rows 6 --cols 9 --colours 4 --seed 2", "").out;
    let checked = cli("maze check -", &maze);
    assert!(checked.out.contains("It can be won in"), "{}", checked.out);
    assert_eq!((checked.out.lines().count(), checked.err.as_str()), (1, ""));
    assert_eq!(cli("maze convert -", &maze).out, maze);
    // Game ids rest on this.
    assert_eq!(maze, include_str!("../fixtures/seed-2.maze"));
}

#[test]
fn a_drawing_converts_and_a_check_goes_on_after_a_bad_file() {
    assert_eq!(
        cli("maze convert -", "S.\n#E").out,
        "2 2\nS 0 0\nE 1 1\nWH 1 0\nWV 1 1\n"
    );
    let checked = cli(
        "maze check missing.maze -",
        "1 3\nS 0 0\nE 0 2\nDV 0 1 red\nK 0 1 red",
    );
    assert_eq!(checked.status, Some(1));
    for line in [
        "the only red key is behind a red door",
        "red key at 0 1",
        "exit at 0 2",
    ] {
        assert!(checked.out.contains(line), "{}", checked.out);
    }
}

#[test]
fn six_keys_in_an_open_field_are_fetched_by_a_shortest_route() {
    let answer = cli("maze solve six-keys-open-field.maze --json", "").json();
    assert_eq!(answer["moves"], 3240);
    let played = cli(
        "maze play six-keys-open-field.maze",
        answer["route"].as_str().unwrap(),
    );
    assert!(played.out.ends_with("Maze solved in 3240 moves.\n"));
}

#[test]
fn a_hundred_warnings_are_printed_and_all_are_in_the_json() {
    let maze = format!("1 2\nE 0 1\n{}", "S 0 0\n".repeat(251));
    let solved = cli("maze solve - --json", &maze);
    assert_eq!(solved.json()["warnings"].as_array().unwrap().len(), 250);
    for printed in [solved.err, cli("maze check -", &maze).err] {
        let lines: Vec<_> = printed.lines().skip(99).collect();
        let last = "warning: -: line 103: there is a start already; line ignored";
        assert_eq!(lines, [last, "warning: and 150 more"]);
    }
}

#[test]
fn a_check_lists_a_hundred_keys_and_a_hundred_exits() {
    let lost = (1..=130).map(|col| format!("K 0 {col} 1\nK 0 {col} 1\nE 0 {col}\n"));
    let maze = format!("1 200\nS 0 0\nWV 0 1\n{}", lost.collect::<String>());
    let checked = cli("maze check -", maze).out;
    assert_eq!(checked.lines().count(), 1 + 2 * 101);
    assert!(checked.contains("red key at 0 100.\n  and 30 more\n"));
    assert!(checked.ends_with("exit at 0 100.\n  and 30 more\n"));
}

#[test]
fn a_tall_pile_of_messages_is_printed_whole_only_on_the_first_visit() {
    let maze = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&maze, format!("1 3\n{}", "M 0 1 hello\n".repeat(250))).unwrap();
    let played = run(["maze", "play", maze.path().to_str().unwrap()], "ewe").out;
    assert_eq!(played.matches("hello").count(), 250 + 100);
    assert!(played.ends_with("hello\nand 150 more\n"));
}

#[test]
fn gates_levers_and_portcullises_are_drawn_as_they_stand() {
    let picture = "\
┌───┬───────┐
│   ← P   ╕ │
│   ├───────┤
│ / │       │
│   │   ┌───┤
│   ┆   ▒ E │
└───┴───┴───┘
";
    assert_eq!(cli("maze show gated.maze", "").out, picture);
    let played = cli("maze play gated.maze", "ewwsse").out;
    assert!(
        played.contains("│ \\ │") && played.contains("│ P ╫"),
        "{played}"
    );
    assert!(played.ends_with("The portcullis is down.\n"));
}

#[test]
fn play_says_once_that_the_player_is_stranded_and_at_once_that_there_is_no_way() {
    let played = cli("maze play gated.maze", "wsn").out;
    let said = played.matches("You are stranded. Move 1 left no way out.");
    assert_eq!(said.count(), 1);
    let unwinnable = cli("maze play -", "1 2\nS 0 0\nE 0 1\nGV 0 1 west");
    assert!(
        unwinnable
            .err
            .contains("It cannot be won: gates or portcullises")
    );
}

#[test]
fn check_points_out_the_steps_that_can_strand() {
    assert_eq!(
        cli("maze check gated.maze", "").out,
        "gated.maze: It can be won in 9 moves.\n  A step west onto 0 0 can strand the player.\n"
    );
}

#[test]
fn generate_with_a_level_has_the_new_items_and_its_own_limits() {
    for level in ["easy", "normal", "hard"] {
        let file = cli(&format!("maze generate --level {level} --seed 1"), "").out;
        for code in ["\nG", "\nP", "\nL "] {
            assert!(file.contains(code), "{level} lacks {code}");
        }
        assert_eq!(cli("maze solve - --json", file).json()["solvable"], true);
    }
    let sized = cli("maze generate --level easy --rows 8 --cols 9", "");
    assert!(sized.out.starts_with("8 9\n"));
    let huge = cli("maze generate --level easy --rows 500", "");
    assert!(huge.status != Some(0) && huge.err.contains("with a level, a maze has"));
}

#[test]
fn a_message_saved_in_a_windows_code_page_reads_as_it_was_written() {
    let converted = cli("maze convert windows-1251.maze", "").out;
    assert!(
        converted.contains("M 0 0 Привет, добро пожаловать в лабиринт\n"),
        "{converted}"
    );
}

#[test]
fn play_with_no_file_offers_the_campaigns() {
    let listed = cli("maze play", "q\n");
    assert_eq!((listed.status, listed.err.as_str()), (Some(0), ""));
    for title in ["The Gatehouse", "The Taconera"] {
        assert!(listed.out.contains(title), "{}", listed.out);
    }
    let route = cli("maze solve ../../resources/mazes/gatehouse.maze --json", "").json();
    let played = cli(
        "maze play",
        format!("1\n{}\nq\n", route["route"].as_str().unwrap()),
    );
    let ending = format!("solved in {} moves", route["moves"]);
    assert!(played.out.contains(&ending), "{}", played.out);
}
