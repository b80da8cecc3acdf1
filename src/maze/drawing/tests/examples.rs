//! Drawings that are read, drawings that are refused, and files that are none.

use super::legend;
use crate::geometry::Size;
use crate::maze::{read, read_with, shortest_route};
use crate::play::to_the_end;

#[test]
fn every_kind_of_drawing_is_read() {
    for (drawing, rows, cols, moves) in [
        ("#####\n#S#E#\n#   #\n#####", 4, 5, 4),
        ("4 5\r\nWWWWW\r\nWaWbW\r\nW...W\r\nWWWWW\r\n", 4, 5, 4),
        ("5x4\n#####\n#S#E#\n#   #\n#####", 4, 5, 4),
        ("p#f\n\n#", 3, 3, 4),
        ("#####\n\n#####", 3, 5, 4),
        ("1,1,1,1\n,,,\n1,S,0,1\n1,0,E,1\n1,1,1,1", 4, 4, 2),
        ("0****\n00000\n***00", 3, 5, 5),
        ("111\n1S1\n101\n1E1\n111", 5, 3, 2),
        ("1 0 1 1\n1 0 0 1\n1 1 0 1", 3, 4, 3),
        ("1 1 1 1\nS 0 0 1\n1 1 E 1", 3, 4, 3),
        (
            "Maze 1\nheight 3, width 5\n# ###\n#   #\n### #\nDrawn in 2026",
            3,
            5,
            4,
        ),
        ("start 1 1\n#####\n#S E#\n#####", 3, 5, 2),
        ("+     +--+\n|        |\n+--+--+  +", 1, 3, 2),
        ("+  +  +\n|  |  |\n+  +  +\n|     |\n+--+--+", 2, 2, 3),
        ("BBBBB\nBA bB\nBBBBB", 3, 5, 2),
        ("OOOOO\nOS EO\nOOOOO", 3, 5, 2),
        ("S.X\n..X\nX.E", 3, 3, 4),
        ("# # # # #\n# S # E #\n#       #\n# # # # #", 4, 5, 4),
        ("1 1 1 1\n 1  S E 1\n1 0 0   1\n1 1 1 1", 4, 4, 1),
        ("X,X,X,X,X\nX,S,,E,X\nX,X,X,X,X\n,,,,", 3, 5, 2),
        (
            "maze = [\n  ['#', '#', '#'],\n  ['S', ' ', 'E'],\n  ['#', '#', '#']\n]",
            3,
            3,
            2,
        ),
        ("```txt\n  S##\n  .##\n  E##\n```", 3, 3, 2),
        ("#####\n\n#S#E#\n\n#   #\n\n#####", 4, 5, 4),
        (
            "#########\n# Title #\n#########\n#####\n#S E#\n#####",
            3,
            5,
            2,
        ),
        (
            "╔═══╦═══╗\n║ S ║ E ║\n║   ╨   ║\n║       ║\n╚═══════╝",
            2,
            2,
            3,
        ),
        ("┏━┳━┓\n┃S┃E┃\n┃ ╹ ┃\n┃   ┃\n┗━━━┛", 2, 2, 3),
        (" _ _\n|S|E|\n|_ _|", 2, 2, 3),
        ("2 3\nS#G", 2, 3, 4),
        ("2 3\n\nS#G", 2, 3, 4),
        ("\n  # ###\n  #   #\n  ### #\n\n", 3, 5, 4),
        ("#####\n    #\n###\n#####", 4, 5, 5),
        (
            "+---+---+\n| S | G |\n+   +   +\n|       |\n+---+---+",
            2,
            2,
            3,
        ),
        ("2 2\no--o--o\n|s |e |\no  o  o\n|     |\no--o--o", 2, 2, 3),
        ("+-+-+\n|A|B|\n+ + +\n|   |\n+-+-+", 2, 2, 3),
        (" --- ---\n| S | G |\n\n|       |\n --- ---", 2, 2, 3),
        ("-------\n|S |G |\n|  |  |\n|     |\n-------", 2, 2, 3),
        (" - -\n|S|G|\n\n|   |\n - -", 2, 2, 3),
        (
            "  +  +--+\n  |  |\n  +  +  +\n  |     |\n  +--+--+",
            2,
            2,
            3,
        ),
        (
            "+ S +---+\n|   |   E\n+   +   +\n|       |\n+---+---+",
            2,
            2,
            3,
        ),
    ] {
        let maze = read(drawing.as_bytes())
            .unwrap_or_else(|error| panic!("{error}\n{drawing}"))
            .maze;
        let route = to_the_end(|cancel| shortest_route(&maze, cancel));
        assert_eq!(
            (maze.size(), route.map(|route| route.len())),
            (Size::new(rows, cols), Some(moves)),
            "\n{drawing}"
        );
    }
}

#[test]
fn what_is_unclear_is_named_with_its_line_and_column() {
    for (drawing, line, cause) in [
        (
            "#####\n#S?E#\n#####",
            2,
            "column 3: it is not clear whether “?”",
        ),
        (
            "1,1,1,1,1\n1,2,0,0,1\n1,0,0,3,1\n1,1,1,1,1",
            2,
            "column 3: it is not clear whether “2”",
        ),
        (
            "#####\n#@ *#\n#####",
            2,
            "column 2: it is not clear whether “@”",
        ),
        (
            "XXXXXX\nXo  EX\nXXXXXX",
            2,
            "column 2: it is not clear whether “o”",
        ),
        ("01000\n01010\n00000\n01110\n00010", 1, "which character"),
        ("10111\n10101\n11101\n00001\n11111", 1, "which character"),
        (
            "0 0 0 0 0\n0 S 1 E 0\n0 0 1 0 0\n0 0 0 0 0",
            1,
            "which character",
        ),
        ("0100\n0110\n0010", 1, "which character"),
        (
            "+---+---+\n|       |\n+---+   +",
            3,
            "two gaps, but it has 1",
        ),
        (
            "┌   ┬───┐\n│       │\n└───┴───┘",
            1,
            "two gaps, but it has 1",
        ),
        (
            " ___ ___\n|       |\n|___|   |",
            3,
            "two gaps, but it has 1",
        ),
        (
            "+--+--+--+\n|        |\n+--+     +",
            3,
            "two gaps, but it has 1",
        ),
        ("+---+---+\n|       |\n+---+-  +", 3, "only partly drawn"),
        ("+  +--+\n      |\n+--+--+", 2, "would share this square"),
        ("+---+\n|S E|\n+---+", 2, "would share this square"),
        ("start 2 1\n\n#####\n#...#\n#####", 1, "where the start"),
        (
            "A\u{f1}o\nstart_row=1\nstart_col=3\n# ###\n#   #\n### #",
            2,
            "where the start",
        ),
        (
            "+--+--+\n|     |\n+--+--+\nGoal: (0, 1)",
            4,
            "where the start",
        ),
        ("2 2\nS#.E", 1, "has 1 row and 4 columns"),
        (
            "#####\n#S  #\n ### #\n#E  #\n#####",
            3,
            "column 6: this row is longer",
        ),
        ("S0000\n01110\n0000E", 1, "which character"),
        ("111\n101\n111\n\n111\n101\n111", 4, "a blank line"),
        ("95153\nEBAC6\n96A83\nC5546", 1, "which character"),
        ("00000\n0S000\n00100\n000E0\n00000", 1, "which character"),
        (
            "Rat\n0 1 0 0\n0 0 0 1\n1 0 1 1\n1 0 0 0",
            2,
            "which character",
        ),
        (".....\n.S E.\n.....", 1, "which character"),
        (
            "1 1 1 1\n1 S 0\n1 0 E 1\n1 1 1 1",
            2,
            "column 6: a square is missing",
        ),
        (
            "1,1,1\nS,-1,E\n1,1,1",
            2,
            "column 4: the squares of this drawing stand apart",
        ),
        (
            "# # # # #\n# S . .#\n# # # # #\n# . . E #\n# # # # #",
            2,
            "column 8: the squares",
        ),
        (
            "# # # # #\n# S     #\n # # # # #\n#     E #\n# # # # #",
            3,
            "column 2: the squares",
        ),
        ("S   # # #\n# #     #\n    # # E", 1, "spaces are floor"),
        ("#####\n#S  #\n\n#####\n#  E#\n#####", 3, "a blank line"),
        ("####\n#  #\n####\n\n####\n#  #\n####", 4, "a blank line"),
        (
            "+--+--+\n|     |\n+--+--+\n\n+--+--+\n|  |  |\n+--+--+",
            4,
            "a blank line",
        ),
        (
            "#####\n#S E#\n#####\nSolution:\n#####\n#S.E#\n#####",
            5,
            "one maze to a file",
        ),
        ("##### the top\n#S E#\n#####", 1, "column 7: "),
        (
            "#####\n#S E#\n#xyz#",
            3,
            "column 2: it is not clear whether “x”",
        ),
        ("3 4\n1 1\n1111\n1001\n1111", 2, "these numbers"),
        ("1111\n1001\n1111\n1 1\n1 2", 4, "these numbers"),
        ("4\n4\nS..\n.#.\n..E", 1, "3 rows and 3 columns"),
        (
            "%%%%%\n%P..%\n%%%%%",
            2,
            "column 2: there is a start, but no end",
        ),
        (
            "%%%%%%%\n%P. .G%\n%%%%%%%",
            2,
            "column 6: in a Pac-Man drawing G is a ghost",
        ),
        (
            "┌───┬───┐\n│ P ▒ E │\n└───┴───┘",
            2,
            "column 5: “▒” cannot be read",
        ),
        (
            "┌───┬───┐\n│ P → E │\n└───┴───┘",
            2,
            "column 5: “→” cannot be read",
        ),
        ("|S  |\n|_|E|", 1, "row of underscores"),
        ("####\n####\n####", 1, "no floor"),
        (".#...\n...#.\n.#...\n...#.", 1, "no outer wall"),
        (&"1,0,1\n".repeat(1001), 1, "1 to 1000"),
        ("#####\n#S\tE#\n#####", 2, "column 3: "),
        ("#####\n#SPE#\n#####", 2, "column 3: this is a second start"),
        (
            "#####\n#S  #\n#####",
            2,
            "column 2: there is a start, but no end",
        ),
        (
            "#####\n#  g#\n#####",
            2,
            "column 4: there is an end, but no start",
        ),
        (
            "# # #\n#   #\n# ###",
            3,
            "column 2: with no start and end marked",
        ),
        ("9 9\n#####\n#S E#\n#####", 1, "3 rows and 5 columns"),
        (
            "+---+---+\n| S   G |\n+- -+---+",
            3,
            "column 3: this wall is only partly",
        ),
        ("+---+---+\n| S   G |", 2, "must end with a row of walls"),
        (
            "-------------\n|S         E|\n-------------",
            1,
            "how wide the squares are",
        ),
        (&format!("S{}E", ".".repeat(999)), 1, "1 to 1000"),
    ] {
        let error = read(drawing.as_bytes()).expect_err(drawing);
        assert!(
            error.line == line && error.to_string().contains(cause),
            "line {}: {error}\n{drawing}",
            error.line
        );
    }
}

#[test]
fn lines_in_a_code_page_are_read_as_lines_or_refused() {
    let drawing = "┌───┬───┐\n│ P │ E │\n│   │   │\n│       │\n└───────┘";
    for encoding in [
        encoding_rs::IBM866,
        encoding_rs::GBK,
        encoding_rs::EUC_KR,
        encoding_rs::SHIFT_JIS,
    ] {
        match read(&encoding.encode(drawing).0) {
            Ok(reading) => assert_eq!(reading.maze.size(), Size::new(2, 2), "{encoding:?}"),
            Err(error) => assert!(error.to_string().contains("save it as UTF-8"), "{error}"),
        }
    }
    assert!(read(b"El s\xf3tano\n#####\n#S\xb7E#\n#####").is_ok());
}

#[test]
fn exits_with_different_letters_earn_a_warning() {
    let lines = |drawing: &str| {
        let warnings = read(drawing.as_bytes()).unwrap().warnings;
        Vec::from_iter(warnings.iter().map(|warning| warning.line))
    };
    assert_eq!(lines("#####\n#S E#\n# F #\n#####"), [3]);
    assert_eq!(lines("#####\n#S E#\n# e #\n#####"), [0; 0]);
}

#[test]
fn comments_are_no_drawing() {
    for file in [
        "2 2\n#####",
        "#####\n#####\n2 2\nS 0 0\nE 1 1",
        "2 2\n# a page\n# of notes",
    ] {
        assert_eq!(read(file.as_bytes()).unwrap().maze.size(), Size::new(2, 2));
    }
}

#[test]
fn a_maze_file_with_slips_is_no_drawing() {
    for (file, cause) in [
        ("3 3\nX 1 1\nY 2 2\nZ 0 1", "unknown code “X”"),
        ("3 3\nS 0 0\n1 1 1\nE 2 2", "unknown code “1”"),
        ("3 3\n# ----\nS;0;0\nE;1;1", "unknown code “S;0;0”"),
        ("3 3\nStart 0 0\nEnd 1 1", "unknown code “Start”"),
        ("1001 5", "1 to 1000 rows"),
    ] {
        let error = read(file.as_bytes()).expect_err(file).to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_named_wall_settles_a_drawing() {
    for (drawing, wall, moves, warnings) in [
        ("1 0 0\n1 1 0\n0 1 1", "0", 4, 2),
        ("oooo\nS##o\noo#E", "o", 4, 0),
        ("44444\n4S0E4\n41114\n44444", "04", 4, 0),
    ] {
        let reading = read_with(drawing.as_bytes(), &legend([wall, "", "", ""])).unwrap();
        let route = to_the_end(|cancel| shortest_route(&reading.maze, cancel));
        let found = (route.map(|route| route.len()), reading.warnings.len());
        assert_eq!(found, (Some(moves), warnings), "\n{drawing}");
    }
}
