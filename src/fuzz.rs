//! Feeds every reader damaged copies of good input. The seeds are fixed; for a long
//! search, raise `FERIA_FUZZ_ROUNDS`.

use crate::four;
use crate::maze::{self, Check, Legend, Plan};
use crate::pack::Contents;
use crate::play::{Dice, Seed, to_the_end};
use crate::text::decode;

const MAZES: [&str; 6] = [
    "Title\n3 4\nS 0 0\nE 2 3\nK 1 0 blue\nDV 0 1 4\nDH 1 1 2\nWV 1 1\nWH 2 2\n# note\nM 1 0 Mind the step.",
    "3 5\n#####\n#S E#\n#####",
    "2 3\n\nS#G",
    " # ###\n #   #\n ### #",
    "2 2\n+---+---+\n| S | G |\n+   +   +\n|       |\n+---+---+",
    " -- \n|  |  \n\n|     |\n -- --",
];

const SPLICES: [&str; 24] = [
    "\n",
    "\r",
    " ",
    "\t",
    "#",
    "W",
    "|",
    "-",
    "+",
    "o",
    ".",
    "S",
    "E",
    "0",
    "1",
    "9",
    ",",
    "é",
    "\0",
    "\u{feff}",
    "\u{1a}",
    "1000",
    "99999999999999999999",
    "\n\n",
];

fn damaged(samples: &[impl AsRef<str>]) -> impl Iterator<Item = Vec<u8>> {
    let rounds =
        std::env::var("FERIA_FUZZ_ROUNDS").map_or(20_000, |rounds| rounds.parse().unwrap());
    (0..rounds).map(|round| {
        let mut dice = Dice::new(Seed(round), 0);
        let mut bytes = samples[dice.roll(samples.len())]
            .as_ref()
            .as_bytes()
            .to_vec();
        for _ in 0..=dice.roll(5) {
            let from = dice.roll(bytes.len() + 1);
            let to = (from + [0, 1, 1, 2, 12][dice.roll(5)]).min(bytes.len());
            let splice = match dice.roll(8) {
                0 => vec![dice.roll(256) as u8],
                1 => bytes[from..to].repeat(2),
                2 | 3 => Vec::new(),
                _ => SPLICES[dice.roll(SPLICES.len())].into(),
            };
            bytes.splice(from..to, splice);
        }
        bytes
    })
}

#[test]
fn a_damaged_maze_is_refused_or_can_be_checked_and_written() {
    for bytes in damaged(&MAZES) {
        let Ok(reading) = maze::read(&bytes) else {
            continue;
        };
        if reading.maze.size().area() <= 400 {
            let plan = Plan::of(&reading.maze);
            let text = String::from_utf8_lossy(&bytes);
            let check = to_the_end(|cancel| Check::of(&reading.maze, cancel));
            assert_ne!(check.verdict, Err(Vec::new()), "{text:?}");
            let again = maze::read(plan.to_string().as_bytes()).map(|again| Plan::of(&again.maze));
            assert_eq!(again, Ok(plan), "{text:?}");
        }
    }
}

#[test]
fn the_legend_of_a_damaged_drawing_gives_an_outline_and_options() {
    for bytes in damaged(&[
        "Moat\n#####\n#o.*#\n#####",
        "1,1,1\n2,0,3\n1,1,1",
        "+--+--+\n|@   $|\n+--+  +",
    ]) {
        if let Some(unclear) = maze::unclear_drawing(&bytes, &Legend::default()) {
            let text = String::from_utf8_lossy(&bytes);
            assert!(unclear.outline(&unclear.first_guess()).is_ok(), "{text:?}");
            assert!(
                unclear
                    .options()
                    .iter()
                    .all(|options| !options.contains('\n')),
                "{text:?}"
            );
        }
    }
}

#[test]
fn damaged_contents_of_a_pack_are_written_as_they_are_read() {
    for bytes in damaged(&["title: A\nabout: B\n\nlevel: a.maze\npart: C\nlevel: b.streets"]) {
        let read = Contents::read(&decode(&bytes));
        let again = Contents::read(&read.to_string());
        assert_eq!(again.heading.credits(), read.heading.credits());
        assert!(
            again
                .levels()
                .map(|(file, _)| file)
                .eq(read.levels().map(|(file, _)| file))
        );
    }
}

#[test]
fn damaged_streets_are_refused_or_can_be_written() {
    for bytes in damaged(&[include_str!("../tests/fixtures/corner.streets")]) {
        if let Ok(streets) = crate::bulls::read(&bytes) {
            assert_eq!(
                crate::bulls::read(streets.to_string().as_bytes()).ok(),
                Some(streets)
            );
        }
    }
}

#[test]
fn a_damaged_position_is_refused_or_can_be_written() {
    let samples = [
        include_str!("../tests/fixtures/four-ascii.txt"),
        include_str!("../tests/fixtures/four-cells.txt"),
        include_str!("../tests/fixtures/four-emoji.txt"),
        include_str!("../tests/fixtures/four-url.txt"),
        "|       |\n| |X| | |O| | |\n|  X O        |",
        "\"['d', 'd']\" -2",
        "dd ec # note",
        "4 → 4, 5-3 -2",
        "4 -4 -2 -2 -1 -2 -2 -4",
    ];
    for bytes in damaged(&samples) {
        let text = String::from_utf8_lossy(&bytes);
        if four::is_meant_as_position(&text)
            && let Ok(pasted) = four::read_pasted_position(&text)
        {
            let again = four::read_position(&four::write_position(&pasted.moves));
            assert_eq!(again.map(|(_, moves)| moves), Ok(pasted.moves), "{text:?}");
        }
        if let Ok(line) = four::read_position_line(&text) {
            assert_eq!(four::read_position_line(&line.name), Ok(line), "{text:?}");
        }
    }
}
