//! Other people's text, of any length, in a label that wraps.

use glib::Unichar;
use gtk::pango::WrapMode;
use gtk::prelude::*;

/// A label lays all its text out several times over.
const MOST_SHOWN: usize = 10_000;
/// Pango shapes the rest of a word again for each line that it breaks off, unless it may break
/// anywhere. Even then, such text is slower.
const LONGEST_WORD: usize = 120;
const MOST_SHOWN_WITH_LONG_WORD: usize = 4096;
/// Accents on one letter cost the square of their number. Unicode's own limit for safe text is 30.
const MOST_MARKS: usize = 30;
/// GTK finds a label's least width by wrapping it at this many characters, or else at each one.
const LEAST_WIDTH: i32 = 16;

/// Shows as much as can be laid out at once. A screen reader is given all of it.
pub(in crate::ui) fn set_long_text(label: &gtk::Label, text: &str) {
    let shown = shown_part(text);
    label.set_wrap(true);
    label.set_wrap_mode(if has_long_word(&shown) {
        WrapMode::Char
    } else {
        WrapMode::WordChar
    });
    label.set_width_chars(LEAST_WIDTH);
    label.set_text(&shown);
    let whole = text.replace('\0', "");
    label.update_property(&[gtk::accessible::Property::Label(&whole)]);
}

pub(in crate::ui) fn has_long_word(text: &str) -> bool {
    let mut words = text.split([' ', '\n']);
    words.any(|word| word.chars().count() > LONGEST_WORD)
}

/// How many of its characters a label can lay out without a stall.
pub(in crate::ui) fn most_shown(text: &str) -> usize {
    if has_long_word(text) {
        MOST_SHOWN_WITH_LONG_WORD
    } else {
        MOST_SHOWN
    }
}

pub(super) fn shown_part(text: &str) -> String {
    let mut characters = without_piled_marks(text);
    let mut shown: String = characters.by_ref().take(most_shown(text)).collect();
    if characters.next().is_some() {
        shown.push('…');
    }
    shown
}

pub(in crate::ui) fn without_piled_marks(text: &str) -> impl Iterator<Item = char> {
    let mut marks = 0;
    text.chars().filter(move |character| {
        let is_mark = character.is_mark() || character.is_zero_width();
        marks = if is_mark { marks + 1 } else { 0 };
        marks <= MOST_MARKS
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::LONGEST_MESSAGE;

    #[test]
    fn any_one_message_is_shown_whole_and_a_flood_is_cut() {
        let message = "n\u{303}".repeat(LONGEST_MESSAGE / 2);
        assert_eq!(shown_part(&message), message);
        assert_eq!(shown_part(&message.repeat(2)), message + "…");
        let flood = "ñ ".repeat(MOST_SHOWN / 2);
        assert_eq!(shown_part(&flood), flood);
        assert_eq!(shown_part(&format!("{flood}a")), flood + "…");
    }

    #[test]
    fn a_pile_of_accents_is_thinned() {
        let piled = |count| format!("a{}b", "\u{301}".repeat(count));
        assert_eq!(shown_part(&piled(4000)), piled(MOST_MARKS));
    }
}
