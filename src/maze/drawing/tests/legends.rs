//! Drawings that take a legend, and what is suggested for them.

use super::legend;
use crate::maze::{Legend, read, read_with, shortest_route, unclear_drawing};
use crate::play::to_the_end;

fn moves(drawing: &str, legend: &Legend) -> Result<Option<usize>, String> {
    let maze = read_with(drawing.as_bytes(), legend)
        .map_err(|error| error.to_string())?
        .maze;
    Ok(to_the_end(|cancel| shortest_route(&maze, cancel)).map(|route| route.len()))
}

#[test]
fn a_refusal_suggests_the_fewest_options_and_they_settle_it() {
    for (drawing, options, named, length) in [
        (
            "#####\n#o.*#\n#####",
            "--start o --exit '*'",
            ["", "", "o", "*"],
            2,
        ),
        ("#####\n#S.x#\n#####", "--exit x", ["", "", "", "x"], 2),
        (
            "11111\n12031\n10001\n11111",
            "--start 2 --exit 3",
            ["", "", "2", "3"],
            2,
        ),
        ("######\n#S==E#\n######", "--wall '#'", ["#", "", "", ""], 3),
        (
            "######\n#S**E#\n#.##.#\n#.#..#\n######",
            "--floor '*.'",
            ["", "*", "", ""],
            3,
        ),
        (
            "+--+--+\n|@   $|\n+--+--+",
            "--start '@' --exit '$'",
            ["", "", "@", "$"],
            1,
        ),
        (
            "+--+--+\n|o   *|\n+--+--+",
            "--start o --exit '*'",
            ["", "", "o", "*"],
            1,
        ),
        (
            "#####\n#' \"#\n#####",
            r#"--start ''\''' --exit '"'"#,
            ["", "", "'", "\""],
            2,
        ),
        (
            "1 1\n1 3\n#####\n#S E#\n#####",
            "--start S --exit E",
            ["", "", "S", "E"],
            2,
        ),
    ] {
        assert!(read(drawing.as_bytes()).is_err(), "{drawing}");
        let unclear = unclear_drawing(drawing.as_bytes(), &Legend::default()).expect(drawing);
        assert_eq!(unclear.options(), [options], "{drawing}");
        assert_eq!(
            moves(drawing, &legend(named)),
            Ok(Some(length)),
            "{drawing}"
        );
    }
}

#[test]
fn what_a_legend_does_not_name_is_worked_out_as_without_it() {
    let drawing = "# ####\n#S  E#\n#  o #\n######";
    assert_eq!(moves(drawing, &legend(["", "o", "E", "S"])), Ok(Some(3)));
    assert_eq!(moves(drawing, &legend(["", "E", "", "o"])), Ok(Some(3)));
    assert_eq!(
        moves("# ###\n#  o#\n#####", &legend(["", "", "o", ""])),
        Ok(Some(3))
    );
    let slip = moves(drawing, &legend(["", "o", "0", ""])).unwrap_err();
    assert!(slip.contains("has no “0”"), "{slip}");
}

#[test]
fn one_mark_and_one_gap_are_a_start_and_an_exit() {
    for (drawing, length) in [
        ("#####\n#S  #\n### #", Ok(Some(3))),
        ("# ###\n#  E#\n#####", Ok(Some(3))),
        ("#S###\n#   #\n### #", Ok(Some(4))),
        // The gap beside the mark is its own way in.
        ("# ###\n#S  #\n### #", Ok(Some(3))),
        ("# ###\n#S  #\n#####", Err(())),
        ("### #\n#S  #\n### #", Err(())),
        ("+--+--+\n|S    |\n+--+  +", Ok(Some(1))),
        ("+  +--+\n|S    |\n+--+--+", Err(())),
    ] {
        assert_eq!(
            moves(drawing, &Legend::default()).map_err(drop),
            length,
            "\n{drawing}"
        );
    }
}

#[test]
fn a_fault_that_no_legend_mends_asks_for_none() {
    for file in [
        "3 3\nS 0 0\nX 1 1",
        "Dear class,\nhello.",
        "#####\n#S E#\n#####\n\n#####\n#S E#\n#####",
    ] {
        assert!(read(file.as_bytes()).is_err(), "{file}");
        assert_eq!(
            unclear_drawing(file.as_bytes(), &Legend::default()),
            None,
            "{file}"
        );
    }
}

#[test]
fn a_title_and_an_author_are_read_from_a_drawing_or_a_file() {
    for (heading, body, title, author) in [
        ("The Moat\n", "#####\n#S E#\n#####", Some("The Moat"), None),
        (
            "== The Moat ==\n\nBy me, at home\n",
            "#####\n#S E#\n#####",
            Some("The Moat"),
            None,
        ),
        (
            "Title: Maze 1 of 2\nauthor = Ana\n",
            "# ###\n#   #\n### #",
            Some("Maze 1 of 2"),
            Some("Ana"),
        ),
        ("type octile\nmap\n", "#####\n#S E#\n#####", None, None),
        (
            "The Moat\nauthor: Ana\n",
            "1 2\nS 0 0\nE 0 1",
            Some("The Moat"),
            Some("Ana"),
        ),
        (
            "title: 3 3\n# title: no\n",
            "1 2\nS 0 0\nE 0 1",
            Some("3 3"),
            None,
        ),
    ] {
        let maze = read(format!("{heading}{body}").as_bytes())
            .expect(heading)
            .maze;
        let credits = &maze.plan().credits;
        assert_eq!((credits.title(), credits.author()), (title, author));
        assert_eq!(
            maze.plan().bare_file(),
            read(body.as_bytes()).unwrap().maze.plan().to_string()
        );
    }
}
