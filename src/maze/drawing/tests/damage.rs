//! Drawings with random slips in them.

use crate::maze::{read_with, unclear_drawing};
use crate::play::{Dice, Seed};

const DRAWINGS: [&str; 7] = [
    "Title\n3\n4\n1 0 1 1\n1 0 0 1\n1 1 0 1\nThe end",
    "[\n\t['X', 'X', 'X'],\n\t['S', ' ', 'E'],\n\t['X', 'X', 'X']\n]",
    "  # # # #\n  # S E #\n  # # # #",
    "4 4\n\n;#;#\n;S;;E",
    "%%%%%\n%P .%\n%%%%%",
    "┌───┬───┐\n│ P │███│\n│   └───┤\n│     E │\n└───────┘",
    "   _ _\n| |   |\n|_ _| |",
];

#[test]
fn a_damaged_drawing_is_read_or_refused_at_one_of_its_lines() {
    let slips: Vec<_> = "\n\n  \t,;\"[]#X01SE.-_|─█é\u{a0}".chars().collect();
    for round in 0..12_000 {
        let mut dice = Dice::new(Seed(round), 0);
        let mut text: Vec<_> = DRAWINGS[dice.roll(DRAWINGS.len())].chars().collect();
        for _ in 0..=dice.roll(4) {
            let from = dice.roll(text.len() + 1);
            let to = (from + [0, 1, 1, 9][dice.roll(4)]).min(text.len());
            let slip = slips.get(dice.roll(slips.len() + 8));
            text.splice(from..to, slip.copied());
        }
        let text = String::from_iter(text);
        let legend = super::legend(
            [
                ["", "", "1#", " "],
                ["", "", "", "0."],
                ["", "", "", "E"],
                ["", "", "", "X"],
            ]
            .map(|named| named[dice.roll(4)]),
        );
        if let Err(error) = read_with(text.as_bytes(), &legend) {
            if let Some(unclear) = unclear_drawing(text.as_bytes(), &legend) {
                assert!(unclear.outline(&unclear.first_guess()).is_ok(), "{text:?}");
                unclear.options();
            }
            let lines = text.split('\n').count();
            assert!((1..=lines).contains(&error.line), "{text:?}");
        }
    }
}
