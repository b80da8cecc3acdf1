use crate::geometry::Size;
use crate::maze::{read, shortest_route};
use crate::play::to_the_end;

#[test]
fn every_kind_of_drawing_is_read() {
    for (drawing, rows, cols, moves) in [
        ("#####\n#S#E#\n#   #\n#####", 4, 5, 4),
        ("4 5\r\nWWWWW\r\nWaWbW\r\nW...W\r\nWWWWW\r\n", 4, 5, 4),
        ("5x4\n#####\n#S#E#\n#   #\n#####", 4, 5, 4),
        ("p#f\n\n#", 3, 3, 4),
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
        ("#####\n#S?E#\n#####", 2, "column 3: “?”"),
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
fn comments_are_no_drawing() {
    for file in [
        "2 2\n#####",
        "#####\n#####\n2 2\nS 0 0\nE 1 1",
        "2 2\n# a page\n# of notes",
    ] {
        assert_eq!(read(file.as_bytes()).unwrap().maze.size(), Size::new(2, 2));
    }
}
