//! The filters, on positions as people write them.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use crate::{PROGRAM, cli};

fn fixture(name: &str) -> String {
    fs::read_to_string(format!("tests/fixtures/four-{name}.txt")).unwrap()
}

#[test]
fn every_notation_is_answered_as_plain_columns() {
    let input = ["spaces", "comma-space", "list", "letters", "cells", "url"].map(fixture);
    let solved = cli("four solve", input.join(",,,\n"));
    assert_eq!(
        (solved.status, solved.out),
        (Some(0), "4453 -2\n".repeat(6))
    );
}

#[test]
fn answers_can_be_fed_back_in() {
    let positions = "-\n1\n2\n3\n4\n5\n6\n7\n4,4,4\n4453\n";
    let solved = cli("four solve", positions).out;
    assert!(solved.contains("\n4,4,4 -1\n"), "{solved}");
    for filter in ["four solve", "four analyse", "four move --level perfect"] {
        assert_eq!(cli("four solve", cli(filter, positions).out).out, solved);
    }
}

#[test]
fn a_spreadsheets_rows_are_answered_or_refused_by_their_numbers() {
    let solved = cli("four solve", fixture("sheet"));
    assert_eq!(
        (solved.status, &*solved.out),
        (Some(1), "4453 -2\n4453 -2\n")
    );
    for cause in ["line 2: it is not clear", "line 4: this may be a heading"] {
        assert!(solved.err.contains(cause), "{}", solved.err);
    }
}

#[test]
fn a_pipe_reads_utf_16_with_its_mark_and_names_it_without() {
    for (command, text) in [
        ("four solve", "4453\r\n4\r\n"),
        ("four play", "1212121"),
        ("maze play cellar.maze", "sn\r\nee"),
        ("bulls play corner.streets", "ee\n"),
    ] {
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let encoded = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(bytes));
            let marked = cli(command, encoded(&format!("\u{feff}{text}")));
            assert_eq!(
                (marked.status, marked.out),
                (Some(0), cli(command, text).out)
            );
            let unmarked = cli(command, encoded(text));
            assert_eq!(unmarked.status, Some(1));
            assert!(unmarked.err.contains("UTF-16"), "{}", unmarked.err);
        }
    }
}

#[test]
fn a_zero_gets_advice() {
    for command in ["four solve", "four play"] {
        let refused = cli(command, fixture("zero-based"));
        assert_eq!(refused.status, Some(1));
        assert!(
            refused.err.contains("seem to count from 0"),
            "{}",
            refused.err
        );
    }
}

#[test]
fn no_line_of_a_drawn_rack_is_answered() {
    let digits = "0 0 0 0 0 0 0\n".repeat(5) + "1 2 1 2 1 2 2\n";
    for rack in [
        fixture("ascii"),
        fixture("ascii-dashes"),
        fixture("emoji"),
        cli("four play", "4453").out.replace("1 2 3 4 5 6 7", ""),
        digits.replace(' ', ""),
        digits + "1 2 3 4 5 6 7\n",
    ] {
        let refused = cli("four solve", format!("{rack}1 2 1 2 1 2\n"));
        assert_eq!(
            (refused.status, refused.out.as_str()),
            (Some(1), "121212 18\n"),
            "{rack}"
        );
        assert!(refused.err.contains("drawn rack"), "{}", refused.err);
    }
}

#[test]
fn lines_keep_their_numbers_with_any_ending_or_byte_order_mark() {
    for end in ["\n", "\r\n", "\r", "\r\r\n"] {
        let text = ["\u{feff}4", "", "8", "4453"].join(end);
        let solved = cli("four solve", text);
        assert_eq!(solved.out, "4 -1\n4453 -2\n", "{end:?}");
        assert!(solved.err.contains("line 3: "), "{end:?}: {}", solved.err);
    }
}

#[test]
fn a_line_is_answered_before_the_next_is_sent() {
    let mut filter = Command::new(PROGRAM)
        .args(["four", "solve"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut questions = filter.stdin.take().unwrap();
    let mut answers = BufReader::new(filter.stdout.take().unwrap()).lines();
    for (line, answer) in [("4\n", "4 -1"), ("4 4 5 3\r\n", "4453 "), ("-\n", "- 1")] {
        questions.write_all(line.as_bytes()).unwrap();
        assert!(answers.next().unwrap().unwrap().starts_with(answer));
    }
    drop(questions);
    assert!(filter.wait().unwrap().success());
}
