use proptest::prelude::*;

use super::*;
use crate::four::Colour;
use crate::geometry::Position;

const TIE: &str = "121212212121343434434343565656656565777777";

fn in_filter(line: &str) -> String {
    match read_position_line(line) {
        Ok(line) => line.name,
        Err(cause) => cause.to_string(),
    }
}

fn as_option(text: &str) -> String {
    read_moves(text).map_or_else(|cause| cause.to_string(), |moves| write_position(&moves))
}

/// With a `?` after it if it comes with a note.
fn pasted(text: &str) -> String {
    match read_pasted_position(text) {
        Ok(PastedPosition {
            moves, note: None, ..
        }) => write_position(&moves),
        Ok(PastedPosition { moves, .. }) => write_position(&moves) + "?",
        Err(cause) => cause.to_string(),
    }
}

/// `symbols` are an empty space, Red and Black. `row` is what stands before, between and after them.
fn draw(board: &Board, symbols: [&str; 3], row: [&str; 3]) -> String {
    let line = |at| {
        let space = |col| match board.disc(Position::new(at, col)) {
            None => symbols[0],
            Some(Colour::Red) => symbols[1],
            Some(Colour::Black) => symbols[2],
        };
        let spaces: Vec<_> = (0..7).map(space).collect();
        format!("{}{}{}\n", row[0], spaces.join(row[1]), row[2]).replace('N', &(6 - at).to_string())
    };
    (0..6).map(line).collect()
}

/// The bottom rows, with a slash between them.
fn rack(rows: &str) -> String {
    ".......\n".repeat(6 - rows.split('/').count()) + &rows.replace('/', "\n")
}

#[test]
fn every_notation_is_the_same_position_everywhere() {
    for text in [
        "4453",
        "4453 -2",
        "4 4 5 3",
        "4\t4\t5\t3",
        "4, 4, 5, 3",
        "4,4, 5,3",
        "44 53",
        "4453,-2",
        "4453;-2",
        "4453\t-2",
        "4 4 5 3,-2",
        r#""4453","-2""#,
        r#""4453",2"#,
        "ddec,2",
        "4;4;5;3",
        "4-4-5-3",
        "4 - 4 - 5 - 3",
        "4->4->5->3",
        "4 → 4 → 5 → 3",
        "4 4 5 3 -2",
        "[4, 4, 5, 3]",
        "[4,4,5,3] -2",
        "(4 4 5 3)",
        "{4;4;5;3}",
        "[4453]",
        "['4', '4', '5', '3']",
        r#""4","4","5","3""#,
        r#""4453""#,
        "“4453”",
        r#""[4, 4, 5, 3]""#,
        r#""4453 -2""#,
        r#""4453 # Red: Ana, Black: Ben""#,
        "ddec",
        "DDEC",
        "DdEc",
        "d d e c",
        "dd ec",
        "[d, d, e, c]",
        "ddec -2",
        "d1 d2 e1 c1",
        "D1,D2,E1,C1",
        "d1d2e1c1",
        "d1-d2-e1-c1",
        "1. d1 d2 2. e1 c1",
        "1.d1 d2 2.e1! c1?",
        "1) d1 2) d2 3) e1 4) c1",
        "1. 4 4 2. 5 3",
        "1. d d 2. e c",
        "d1 d2 e1 c1 2",
        "https://example.org/?pos=4453",
        "example.org/en?a=1&pos=4453&b=2",
        "pos=4453",
        "<https://example.org/#pos=4%2C4%2C5%2C3>",
        "Look at https://example.org/?pos=4453.",
        "4453\r\n",
        "4453 -5 -5 -2 -3 -2 -2 -4",
        "4453 1 2 - -3 0 2 4",
    ] {
        assert_eq!(
            [in_filter(text), as_option(text), pasted(text)],
            ["4453"; 3],
            "{text}"
        );
    }
    for text in [
        "-",
        "- 1",
        "[]",
        "https://example.org/?pos=",
        "- -2 -1 0 1 0 -1 -2",
    ] {
        assert_eq!(
            [in_filter(text), as_option(text), pasted(text)],
            ["-"; 3],
            "{text}"
        );
    }
}

const UNCLEAR: &str = "not clear which numbers";

#[test]
fn a_score_is_never_taken_for_a_move() {
    for text in [
        "4453 2",
        "4453,2",
        "4453, 2",
        "4453;2",
        "4453\t2",
        "4453,12",
        r#""4453","2""#,
        "4 4 5 3,2",
        "4 4 5 3\t2",
        "4-4-5-3,2",
        "4, 4, 5, 3 2",
    ] {
        assert_eq!([in_filter(text), pasted(text)], ["4453", "4453?"], "{text}");
        assert!(as_option(text).contains(UNCLEAR), "{text}");
    }
    assert_eq!(in_filter("4,4,5,3 2"), "4,4,5,3");
    assert_eq!(in_filter("4453,2,31,a good start"), "4453");
    assert_eq!(in_filter("-,1"), "-");
}

#[test]
fn numbers_that_could_be_read_two_ways_are_refused() {
    for text in [
        "1,4453",
        "1 4453",
        ",2",
        "12\t4453",
        "12,44",
        "1,ddec",
        r#"1,"4453""#,
        r#""12","4453""#,
        "445 366",
        "4453 2211",
        "4,4,53",
        "4,4,5 3,2,1",
    ] {
        for found in [in_filter(text), as_option(text), pasted(text)] {
            assert!(
                found.contains(UNCLEAR) || found.contains("does not fit"),
                "{text}: {found}"
            );
        }
    }
}

#[test]
fn the_option_holds_only_moves_where_a_line_may_hold_more() {
    for (text, filter, option, paste) in [
        ("4 1", "4", "41", UNCLEAR),
        ("44 5", "44", "445", UNCLEAR),
        ("44 12", UNCLEAR, "4412", UNCLEAR),
        ("4,1", UNCLEAR, "41", UNCLEAR),
        ("44 53 2", "does not fit", "44532", "does not fit"),
        ("1 2 3 4 5 6 7", "a heading", "1234567", "a heading"),
        ("1,2,3,4,5,6,7", "a heading", "1234567", "a heading"),
        ("A;B;C;D;E;F;G", "a heading", "1234567", "a heading"),
    ] {
        let found = [in_filter(text), as_option(text), pasted(text)];
        for (found, wanted) in found.iter().zip([filter, option, paste]) {
            let is_cause = wanted.contains(' ') && found.contains(wanted);
            assert!(is_cause || found == wanted, "{text}: {found}");
        }
    }
}

#[test]
fn a_list_is_told_from_the_answers_of_the_filters() {
    for (text, filter, elsewhere) in [
        ("[4 4]", "44", "44"),
        ("4-4", "44", "44"),
        ("4,-1", "4", "4"),
        ("4,4,5,3", "4,4,5,3", "4453"),
        ("4 -4 -2 -2 -1 -2 -2 -4", "4", "4"),
        ("4 1 2 -1 0 1 2 1", "4", "4"),
        ("4 1 2 3 3 1 2 -1", "4123312", "4123312"),
        ("1 2 1 2 1 2 -1", "121212", "121212"),
        ("1,2,1,2,1,2 -1", "1,2,1,2,1,2", "121212"),
        ("1234567", "1234567", "1234567"),
        ("1 2 2 1 2 1 1", "1221211", "1221211"),
    ] {
        assert_eq!(
            [in_filter(text), as_option(text), pasted(text)],
            [filter, elsewhere, elsewhere],
            "{text}"
        );
    }
    assert_eq!([in_filter("faced"), pasted("faced")], ["61354", "61354?"]);
}

#[test]
fn a_remark_is_left_out_except_in_the_option() {
    for text in [
        "4453 a good start",
        "4 4 5 3 # mine",
        "ddec mine",
        "d1 d2 e1 c1 1-0",
        "4453 see x?pos=1",
    ] {
        assert_eq!([in_filter(text), pasted(text)], ["4453", "4453?"], "{text}");
        assert!(read_moves(text).is_err(), "{text}");
    }
    assert_eq!(in_filter("- any remark"), "-");
    assert_eq!(in_filter(&format!("4453 {}", "long ".repeat(9000))), "4453");
    assert_eq!(pasted("274552224131661 0"), "274552224131661");
    assert!(pasted("- buy milk").contains("not a list of columns"));
}

#[test]
fn a_slip_is_named_everywhere() {
    for (text, cause) in [
        ("33420", "move 5 is “0”: the columns seem to count from 0"),
        ("[3, 0, 4]", "count from 0"),
        ("3 3 4 2 0", "count from 0"),
        ("0011221", "count from 0"),
        ("4 4 8 3", "move 3 is “8”"),
        ("4 4 5 x 3", "move 4 is “x”"),
        ("4453-2", "move 5 is “-”"),
        ("-4", "move 1 is “-”"),
        ("1.5", "move 2 is “.”"),
        ("[4453, 2]", "not a list of columns"),
        ("[4, 4", "closing “]”"),
        ("[4,4],[5,3]", "“[5,3]” does not fit"),
        ("d1 d3", "move 2 is “d3”, but that disc lands in row 2"),
        ("d1 h1 d2", "“h1” does not fit"),
        ("1. d1 d2 3. e1", "“3.” does not fit"),
        ("1. d1 d2 good 2. e1", "“good” does not fit"),
        ("d d h c", "“h” does not fit"),
        ("a bad egg", "not a list of columns"),
        ("dead end", "not a list of columns"),
        ("Cabbage", "not a list of columns"),
        ("hello\x1b[2J", "“hello␛[2J”"),
        ("https://example.org/?repos=44", "has no “pos=”"),
        ("- - - O - - -", "drawn rack"),
        ("0 0 2 1 1 0 0", "drawn rack"),
    ] {
        for found in [in_filter(text), as_option(text), pasted(text)] {
            assert!(found.contains(cause), "{text}: {found}");
        }
    }
    assert!(in_filter("4 4 5 33").contains("“33” does not fit"));
    assert!(pasted(&"4 ".repeat(6000)).contains("at most 10000 characters"));
}

#[test]
fn racks_are_read_however_they_are_drawn() {
    let symbols = [
        [".", "X", "O"],
        ["-", "x", "o"],
        ["_", "R", "B"],
        ["0", "R", "Y"],
        ["o", "R", "Y"],
        ["0", "1", "2"],
        ["⚪", "🔴", "🟡"],
        ["⚪\u{fe0f}", "🔴", "⚫\u{fe0f}"],
        ["⚫", "🔴", "🟡"],
        [" ", "X", "O"],
    ];
    let framed = [
        ["|", "|", "|"],
        ["N | ", " | ", " |"],
        ["│ ", " ", " │"],
        ["|", "", "|"],
        ["[", "][", "]"],
        ["[", ", ", "],"],
    ];
    let bare = [["", " ", ""], ["", "", "\r"], ["  ", "\t", ""]];
    let around = [
        ("", ""),
        (" 1 2 3 4 5 6 7\n+-------------+\n", "-------\n"),
        ("My game\n```\n", "a b c d e f g\n```"),
    ];
    for moves in ["4453", "4", "-", "1212121", TIE, &TIE[..41]] {
        let board = read_position(moves).unwrap().0;
        for symbols in symbols {
            let bare = if symbols[0] == " " { &[][..] } else { &bare };
            for &row in framed.iter().chain(bare) {
                for (above, below) in around {
                    let text = format!("{above}{}{below}", draw(&board, symbols, row));
                    let read =
                        read_pasted_position(&text).unwrap_or_else(|cause| panic!("{text}{cause}"));
                    let again = board_after(&read.moves).unwrap();
                    assert_eq!(draw(&again, symbols, row), draw(&board, symbols, row));
                    assert_eq!(read_moves(&text), Err(BadPosition::Drawn), "{text}");
                    assert!(is_meant_as_position(&text), "{text}");
                }
            }
        }
    }
    let board = read_position("4453").unwrap().0;
    assert_eq!(
        pasted(&draw(&board, [".", "X", "O"], ["N ", " ", ""])),
        "4453"
    );
    assert_eq!(
        pasted(&draw(&board, ["0.", "1.", "-1."], ["[", " ", "]"])),
        "4453"
    );
}

#[test]
fn the_picture_of_four_play_is_read() {
    let picture = format!(
        "  1 2 3 4 5 6 7\n{}│ · · · B · · · │\n│ · · B R R · · │\n└───────────────┘\nRed to move",
        "│ · · · · · · · │\n".repeat(4)
    );
    assert_eq!(pasted(&picture), "4453");
}

#[test]
fn either_symbol_can_have_moved_first() {
    assert_eq!(pasted(&rack("...X.../...OO..")), "445?");
    assert_eq!(pasted(&rack("...X.../...O...")), "44?");
}

#[test]
fn an_impossible_rack_says_why() {
    for (text, cause) in [
        (rack("..X..../...O..."), "column 3 floats"),
        (rack("XXX.O.."), "cannot number 3 and 1"),
        (rack("XOR...."), "more than two kinds"),
        (rack("X....../O....../O....../X......"), "take turns"),
        (rack("OOOO.../XXXX..."), "ended sooner"),
        (rack("XO.....") + "\nOX.....", "7 wide and 7 high"),
        (". . . . . . . .\n".repeat(6), "8 wide and 6 high"),
    ] {
        assert!(pasted(&text).contains(cause), "{text}: {}", pasted(&text));
    }
}

#[test]
fn only_some_texts_can_be_nothing_but_a_position() {
    for text in ["48", "[4,4]", "ddec", "a b c", "e1 e3", "example.org/?pos="] {
        assert!(is_meant_as_position(text), "{text}");
    }
    for text in ["", "-", "faced", "a", "hello", "[]", "https://example.org/"] {
        assert!(!is_meant_as_position(text), "{text}");
    }
}

proptest! {
    #![proptest_config(crate::play::seeded_cases(500))]

    #[test]
    fn the_rack_of_any_game_is_given_an_order(
        columns in prop::collection::vec(0..7usize, 0..200),
        puts_off_winning: bool,
    ) {
        let mut board = Board::default();
        for index in columns {
            let mut next = board.clone();
            let is_legal = next.play(Column::ALL[index]).is_ok();
            if is_legal && !(puts_off_winning && next.is_over() && next.discs_played() < 38) {
                board = next;
            }
        }
        let picture = |board: &Board| draw(board, [".", "X", "O"], ["", " ", ""]);
        let moves = read_pasted_position(&picture(&board)).unwrap().moves;
        prop_assert_eq!(picture(&board_after(&moves).unwrap()), picture(&board));
    }
}
