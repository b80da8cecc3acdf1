//! Mazes as other people draw them.

use crate::{PROGRAM, cli};

#[test]
fn each_kind_of_drawing_has_its_shortest_route() {
    for (file, moves, warnings) in [
        ("spaced-hash", Some(10), 0),
        ("spaced-hash-sealed", None, 0),
        ("x-walls", Some(10), 0),
        ("star-walls", Some(10), 0),
        ("at-walls", Some(10), 0),
        ("pacman", Some(10), 0),
        ("digits", Some(12), 0),
        ("digits-spaced", Some(12), 0),
        ("digits-csv-marks", Some(10), 0),
        ("letters-csv", Some(10), 0),
        ("size-on-two-lines", Some(10), 0),
        ("prose-after", Some(10), 0),
        ("underscore", Some(5), 0),
        ("box-own-show", Some(4), 0),
        ("unmarked-closed", Some(2), 2),
    ] {
        let answer = cli(&format!("maze solve drawings/{file}.txt --json"), "").json();
        let warned = answer["warnings"].as_array().unwrap().len();
        assert_eq!(
            (answer["moves"].as_u64(), warned),
            (moves, warnings),
            "{file}"
        );
    }
    let refused = cli("maze solve drawings/aoc-keys.txt", "");
    assert_eq!(refused.status, Some(1));
    assert!(
        refused
            .err
            .contains("line 2: column 2: it is not clear whether “c”"),
        "{}",
        refused.err
    );
}

#[test]
fn a_picture_of_walls_reads_back_and_one_with_keys_is_refused() {
    for size in [
        "--rows 1 --cols 6",
        "--rows 6 --cols 1",
        "--rows 7 --cols 9",
    ] {
        let maze = cli(&format!("maze generate {size} --colours 0 --seed 3"), "").out;
        let picture = cli("maze show -", &maze).out;
        let converted = cli("maze convert -", &picture).out;
        let drawn = maze.lines().filter(|line| !line.starts_with('M'));
        assert!(converted.lines().eq(drawn), "{picture}{converted}");
    }
    let stone = cli("maze show drawings/x-walls.txt", "").out;
    assert_eq!(cli("maze show -", &stone).out, stone);
    let refused = cli("maze convert -", cli("maze show seed-2.maze", "").out);
    assert_eq!((refused.status, refused.out.as_str()), (Some(1), ""));
    assert!(
        refused.err.contains("colours of doors and keys"),
        "{}",
        refused.err
    );
}

#[test]
fn every_command_takes_the_wall_of_an_unclear_drawing() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "S 1 E\n0 1 0\n0 0 0\n").unwrap();
    let path = file.path().display();
    for (command, said) in [
        ("play", "solved in 6 moves"),
        ("show", "│ P │███│ E │"),
        ("solve", "SSEENN"),
        ("check", "6 moves"),
        ("convert", "WV 0 1"),
    ] {
        let refused = cli(&format!("maze {command} {path}"), "");
        assert_eq!(refused.status, Some(1), "{command}");
        assert!(
            refused.err.contains("line 1: column 1: "),
            "{}",
            refused.err
        );
        assert!(refused.err.contains("--wall"), "{}", refused.err);
        let read = cli(&format!("maze {command} {path} --wall 1"), "sseenn");
        assert!(read.out.contains(said), "{}{}", read.out, read.err);
    }
    let other_way = cli(&format!("maze solve {path} --wall 0 --json"), "");
    assert_eq!(other_way.json()["route"], "EE");
}

#[test]
fn the_wall_may_be_several_characters_but_not_none() {
    let drawing = "+-+-+\n|S|E|\n|   |\n+---+";
    assert_eq!(
        cli("maze solve - --json --wall -+|", drawing).json()["route"],
        "SEEN"
    );
    let absent = cli("maze solve - --wall X", drawing);
    assert!(absent.err.ends_with("has no “X”\n"), "{}", absent.err);
    assert_eq!(cli("maze solve - --wall=", drawing).status, Some(2));
}

#[test]
fn a_maze_file_ignores_the_wall() {
    let converted = cli("maze convert seed-2.maze --wall 1", "");
    assert_eq!(converted.out, include_str!("../fixtures/seed-2.maze"));
}

#[test]
fn what_could_be_read_two_ways_is_refused_with_its_cause() {
    for (file, cause) in [
        ("drawings/one-gap-lines.txt", "needs two gaps, but it has 1"),
        ("drawings/open-border.txt", "try --wall 1, or --wall 0"),
        (
            "drawings/named-coordinates.txt",
            "line 1: column 1: the numbers here",
        ),
        ("three-on-a-line.maze", "line 4: “WV 1 1”"),
    ] {
        let refused = cli(&format!("maze solve {file}"), "");
        assert_eq!((refused.status, &*refused.out), (Some(1), ""), "{file}");
        assert!(refused.err.contains(cause), "{}", refused.err);
    }
    for (arguments, moves) in [
        ("one-mark-one-gap.txt", 11),
        ("open-border.txt --wall 1", 4),
        ("two-walls.map --wall T@", 4),
    ] {
        let solved = cli(&format!("maze solve drawings/{arguments} --json"), "");
        assert_eq!(solved.json()["moves"], moves);
    }
}

#[test]
fn the_options_that_a_refusal_prints_settle_it() {
    for (file, moves) in [("other-marks", 14), ("digit-marks", 8), ("other-floor", 12)] {
        let solve = format!("maze solve drawings/{file}.txt --json");
        let refused = cli(&solve, "");
        assert_eq!((refused.status, &*refused.out), (Some(1), ""), "{file}");
        let (_, options) = refused.err.split_once("; try ").expect(&refused.err);
        // They are quoted for a shell.
        let shell = assert_cmd::Command::new("sh")
            .current_dir("tests/fixtures")
            .args(["-c", &format!("\"$0\" {solve} {options}"), PROGRAM])
            .output();
        let answer: serde_json::Value = serde_json::from_slice(&shell.unwrap().stdout).unwrap();
        assert_eq!(answer["moves"], moves, "{file} {options}");
    }
}

#[test]
fn a_drawing_with_a_title_converts_to_the_plain_format() {
    let converted = cli("maze convert -", "The Moat\n####\n#SE#\n####");
    assert!(converted.out.starts_with("3 4\n"), "{}", converted.out);
}
