//! Every case of the file format.

use proptest::prelude::*;

use super::problem::WarningCause;
use super::*;
use crate::geometry::{Direction, Position};
use crate::maze::square::Height;
use crate::maze::{Barrier, Colour, Edge, Element, Item, Maze, MazeGame};

const MIDDLE: Position = Position::new(1, 1);

/// Reads `lines` as lines 4 onwards of a three by three maze.
fn with(lines: &str) -> Reading {
    read(format!("3 3\nS 0 0\nE 2 2\n{lines}").as_bytes()).unwrap()
}

/// All that can be observed of a maze.
fn portrait(maze: &Maze) -> String {
    let square = |at| {
        let barriers = Direction::ALL.map(|way| maze.barrier_towards(at, way));
        let items: Vec<_> = maze.pile(at).iter().collect();
        format!("{items:?} {barriers:?}\n")
    };
    let squares: String = maze.size().positions().map(square).collect();
    format!("{:?}\n{squares}", maze.start())
}

#[test]
fn clashes_on_an_edge_warn_and_a_door_beats_a_wall() {
    let red = Barrier::Door(Colour::Red);
    let gate = Barrier::Gate(Direction::North);
    let raised = Barrier::Portcullis(Height::Up);
    for (lines, stays, cause) in [
        (
            "WH 1 1\nGH 1 1 north",
            gate,
            WarningCause::ReplacesWall(gate),
        ),
        ("gh 1,1,N\nDH 1 1 1", gate, WarningCause::Occupied(gate)),
        (
            "PH 1 1 Up\nPH 1 1 down",
            raised,
            WarningCause::Occupied(raised),
        ),
        ("DH 1 1 1\nPH 1 1 up", red, WarningCause::Occupied(red)),
        ("WH 1 1\nDH 1 1 1", red, WarningCause::ReplacesWall(red)),
        ("DH 1 1 1\nWH 1 1", red, WarningCause::Occupied(red)),
        ("DH 1 1 1\nDH 1 1 2", red, WarningCause::Occupied(red)),
        (
            "WH 1 1\nWH 1 1",
            Barrier::Wall,
            WarningCause::Occupied(Barrier::Wall),
        ),
    ] {
        let Reading { maze, warnings, .. } = with(lines);
        assert_eq!(maze.barrier(Edge::Above(MIDDLE)), Some(stays), "{lines}");
        assert_eq!(maze.barrier(Edge::LeftOf(MIDDLE)), None, "{lines}");
        assert_eq!(warnings, [cause.on(5)], "{lines}");
    }
}

#[test]
fn a_second_lever_is_ignored() {
    let Reading { maze, warnings, .. } = with("L 1 1\nL 1 1");
    assert_eq!(maze.pile(MIDDLE).len(), 1);
    assert_eq!(warnings, [WarningCause::SecondLever.on(5)]);
}

#[test]
fn a_gate_or_a_portcullis_with_the_wrong_word_is_an_error_that_gives_the_right_ones() {
    for (line, message) in [
        ("GH 1 1 east", "“east” should be north or south"),
        ("GV 1 1 north", "“north” should be east or west"),
        ("GV 1 1", "the position needs east or west after it"),
        ("PH 1 1 1", "“1” should be up or down"),
    ] {
        let error = read(format!("3 3\n{line}").as_bytes()).unwrap_err();
        assert_eq!((error.line, error.to_string().as_str()), (2, message));
    }
}

#[test]
fn ignored_lines_warn_and_change_nothing() {
    let outside = WarningCause::outside(Size::new(3, 3));
    for (line, cause) in [
        ("S 1 1", WarningCause::SecondStart),
        ("K 3 0 1", outside),
        ("E -1 0", outside),
        ("M 0 99999999999999999999999 far", outside),
        ("WV 3 1", outside),
        ("WH 0 1", WarningCause::OnBorder),
        ("WH 3 1", WarningCause::OnBorder),
        ("DV 1 0 2", WarningCause::OnBorder),
        ("WV 1 3", WarningCause::OnBorder),
    ] {
        let reading = with(line);
        assert_eq!(reading.warnings, [cause.on(4)], "{line}");
        assert_eq!(portrait(&reading.maze), portrait(&with("").maze), "{line}");
    }
}

#[test]
fn a_missing_start_and_end_go_in_the_corners() {
    let Reading { maze, warnings, .. } = read(b"3 3").unwrap();
    assert_eq!(portrait(&maze), portrait(&with("").maze));
    assert_eq!(
        warnings,
        [WarningCause::NoStart.on(1), WarningCause::NoEnd.on(1)]
    );
}

#[test]
fn keys_and_an_end_share_a_square_and_the_last_is_drawn() {
    let maze = with("K 1 1 1\nE 1 1\nK 1 1 4\nM 1 1 hello").maze;
    let square = maze.square(MIDDLE);
    assert!(square.is_end());
    assert!(square.keys().eq([Colour::Red, Colour::Blue]));
    let drawn = |maze| MazeGame::new(maze).floor_appearance(MIDDLE).drawn();
    let appearance = |item| Some(Element::Item(item).appearance());
    assert_eq!(drawn(maze), appearance(Item::Key(Colour::Blue)));
    assert_eq!(drawn(with("K 1 1 1\nE 1 1").maze), appearance(Item::End));
}

#[test]
fn a_message_is_kept_as_written() {
    for (line, text) in [
        ("M 1 1 # one,  <b>Two</b>", "# one,  <b>Two</b>"),
        ("m,1,1,Yes, you", "Yes, you"),
        ("M 1 1 go, E 2 2", "go, E 2 2"),
        ("M 1 , 1 , 3 keys", "3 keys"),
        ("M 1 1 , and then", ", and then"),
    ] {
        let maze = with(line).maze;
        assert_eq!(maze.pile(MIDDLE).messages().collect::<Vec<_>>(), [text]);
    }
}

#[test]
fn files_as_people_save_them_read_like_clean_ones() {
    let clean = "2 3\nS 0 1\nE 1 2\nK 1 0 4\nDV 1 2 4\nWH 1 1\n";
    for saved in [
        clean.replace('\n', "\r"),
        clean.replace('\n', " \r\n\n\t"),
        clean.replace('\n', " and so on\n"),
        clean.replace('\n', "# why\n# a comment\n,,,\n"),
        clean.replace('\n', " like row 1 2 # was WV 1 1\n"),
        clean.replace(' ', ", "),
        clean.replace(' ', "\t").replace('4', "Blue"),
        clean.trim_end().to_lowercase(),
        format!("\u{feff}My first maze\n\n{clean}"),
        format!("3 little pigs\n{clean}"),
        format!("K is for key\n{clean}"),
    ] {
        let reading = read(saved.as_bytes()).unwrap();
        let expected = read(clean.as_bytes()).unwrap().maze;
        assert_eq!(portrait(&reading.maze), portrait(&expected), "{saved}");
        assert_eq!(reading.warnings, [], "{saved}");
    }
}

#[test]
fn whatever_a_save_would_drop_is_more_than_the_maze() {
    for file in [
        "2 2\nS 0 0 # here",
        "2 2\nS 0 0#",
        "2 2\nK 0 1 red and rusty",
        "2 2\nS 0 0 1",
        "2 2 by Ana",
        "# a note\n2 2\nS 0 0",
        "2 2\nS 0 0\n  # a note",
        "Cellar\nA maze for Ana\n2 2\nS 0 0",
        "2 2\nS 0 0\nS 1 1",
        "2 2\nE 1 1\nE 1 1",
        "2 2\nWH 1 1\nWH 1 1",
        "2 2\nWH 1 1\nDH 1 1 1",
        "2 2\nWH 0 0",
        "2 2\nM 5 5 far away",
        "S.\n#E",
        "2 2\nS 0 0\nThanks for playing!",
        "Dear Ana,",
        "# only a note",
    ] {
        assert!(has_more_than_the_maze(file.as_bytes()), "{file}");
    }
    assert!(has_more_than_the_maze(b"\xef\xbb\xbf2 2\nM 0 0 ol\xe9"));
}

#[test]
fn spacing_spelling_and_encoding_are_no_more_than_the_maze() {
    let plain = "2 2\nK 0 1 4\nK 0 1 4\nE 0 1\nM 0 1 # olé, 2\nDV 1 1 4\n";
    for file in [
        plain.to_owned(),
        plain.replace('\n', "\r"),
        plain.replace('\n', " \r\n\r\n,,,\r\n"),
        plain.replace(' ', ",").replace('\n', ",\n"),
        plain.replace('4', "Blue").to_lowercase(),
        "2 2".to_owned(),
        "\n".to_owned(),
    ] {
        let marked = format!("\u{feff}{file}");
        let utf_16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let windows = encoding_rs::WINDOWS_1252.encode(&file).0.into_owned();
        for bytes in [windows, utf_16, marked.into_bytes(), file.clone().into()] {
            assert!(!has_more_than_the_maze(&bytes), "{bytes:?}");
        }
    }
}

#[test]
fn every_error_is_named_with_its_line() {
    let long = format!("2 2\nM 0 0 {}", "é".repeat(4097));
    for (text, line, cause) in [
        (" \n# nothing\n", 1, "empty"),
        ("0 5", 1, "1 to 1000 rows"),
        ("Big\n5 1001", 2, "1 to 1000 columns"),
        ("5\nS 0 0", 1, "number of columns is missing"),
        ("5 x\nS 0 0", 1, "not “x”"),
        ("S 0 0\n2 2", 1, "begins with its size"),
        ("Title\nS 0 0", 1, "begins with its size"),
        ("2 2\n\nX 1 1", 3, "unknown code “X”"),
        ("2 2\n\x1b[2J 1 1", 2, "unknown code “␛[2J”"),
        ("2 2\nWH 1", 2, "column is missing"),
        ("2 2\nS 1.5 0", 2, "row should be a whole number"),
        ("2 2\nS 99999999999999999999x 0", 2, "whole number"),
        ("2 2\nK 1 1", 2, "colour is missing"),
        ("2 2\nK 9 9 7", 2, "“7” is no colour"),
        ("2 2\nDH 1 1 0", 2, "“0” is no colour"),
        ("2 2\nM 1 1  ", 2, "message is empty"),
        (
            "3 3\nWV 0 1, WV 1 1, WV 2 1",
            2,
            "“WV 1 1” looks like another",
        ),
        (
            "3 3\nk,0,1,red,dv,1,1,red",
            2,
            "“dv 1 1” looks like another",
        ),
        ("3 3\nS 0 0 and (E 2, 2)", 2, "“E 2 2” looks like another"),
        ("3 3\nWV 0 1, 1 1, 2 1", 2, "“1 1” looks like another"),
        ("3 3 S 1 1\nE 0 0", 1, "“S 1 1” looks like another"),
        ("2\0 \x002\0", 1, "UTF-16 with no byte-order mark"),
        (&long, 2, "4096 characters"),
    ] {
        let error = read(text.as_bytes()).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
        assert_eq!(error.line, line, "{error}");
    }
}

#[test]
fn a_tall_pile_on_one_square_does_not_overflow_the_stack() {
    let maze = with(&"K 1 1 1\n".repeat(100_000)).maze;
    assert_eq!(maze.pile(MIDDLE).iter().count(), 100_000);
}

proptest! {
    #![proptest_config(crate::play::seeded_cases(1000))]

    #[test]
    fn any_file_reads_or_names_one_of_its_lines(
        lines in prop::collection::vec("(S|E|WH|WV|DH|DV|K|M|é)([ ,#]-?[0-4]){1,4}", 0..8),
        damage in prop::collection::vec((0..200usize, any::<u8>()), 0..3),
    ) {
        let mut bytes = format!("3 4\n{}", lines.join("\n")).into_bytes();
        for (at, byte) in &damage {
            bytes.insert(at % bytes.len(), *byte);
        }
        let named = match read(&bytes) {
            Ok(reading) => reading.warnings.iter().map(|warning| warning.line).collect(),
            Err(error) => vec![error.line],
        };
        let last = 1 + lines.len() + damage.len();
        prop_assert!(named.iter().all(|line| (1..=last).contains(line)));
    }
}
