//! What each pane makes of a key, in several keyboard layouts.

use gtk::gdk::{Key, ModifierType};

use super::*;
use crate::controller::Command::{Arrow, Character, Wait};
use crate::controller::editor::EditorInput;
use crate::geometry::Direction::{East, North, South, West};
use crate::ui::keyboard::Keystroke;

fn stroke(key: Key, position: char, engraved: &str) -> Keystroke {
    Keystroke {
        key,
        modifiers: ModifierType::empty(),
        position: Some(position),
        engraved: engraved.chars().collect(),
    }
}

#[test]
fn a_key_plays_by_its_name_or_else_by_its_place() {
    for (layout, stroke, wanted) in [
        (
            "Russian",
            stroke(Key::Cyrillic_tse, 'w', ""),
            Some(Arrow(North)),
        ),
        ("Russian", stroke(Key::Cyrillic_yu, '.', ""), Some(Wait)),
        (
            "Russian",
            stroke(Key::Cyrillic_es, 'c', ""),
            Some(Character('c')),
        ),
        (
            "Hebrew",
            stroke(Key::apostrophe, 'w', "'W"),
            Some(Arrow(North)),
        ),
        (
            "AZERTY",
            stroke(Key::ampersand, '1', "&1"),
            Some(Character('1')),
        ),
        ("AZERTY", stroke(Key::semicolon, ',', ";."), Some(Wait)),
        ("AZERTY", stroke(Key::q, 'a', "qQ"), Some(Arrow(West))),
        ("AZERTY", stroke(Key::a, 'q', "aA"), Some(Arrow(West))),
        ("Dvorak", stroke(Key::v, '.', "vV"), Some(Character('v'))),
        ("Dvorak", stroke(Key::period, 'e', ".>"), Some(Wait)),
        ("US", stroke(Key::comma, ',', ",<"), None),
    ] {
        let found = MazeGuiPane::on_key(&stroke);
        let key = stroke.key;
        assert_eq!(found, wanted, "{layout}: {key:?}");
    }
}

#[test]
fn colemaks_s_steers_by_place_and_builds_by_name() {
    let s = stroke(Key::s, 'd', "sS");
    assert_eq!(MazeGuiPane::on_key(&s), Some(Arrow(East)));
    assert_eq!(
        EditorPane::on_key(&s),
        Some(EditorInput::BuildSide(South).into())
    );
}

#[test]
fn the_keypads_digits_steer_where_digits_have_no_use() {
    let four = Keystroke {
        position: None,
        ..stroke(Key::KP_4, ' ', "")
    };
    assert_eq!(MazeGuiPane::on_key(&four), Some(Arrow(West)));
    assert_eq!(MazePane::on_key(&four), Some(Arrow(West)));
    assert_eq!(FourPane::on_key(&four), Some(Character('4')));
    assert_eq!(EditorPane::on_key(&four), Some(Character('4')));
}

#[test]
fn a_shifted_digit_is_no_digit() {
    let exclamation = Keystroke {
        modifiers: ModifierType::SHIFT_MASK,
        ..stroke(Key::exclam, '1', "1!")
    };
    assert_eq!(MazeGuiPane::on_key(&exclamation), None);
}
