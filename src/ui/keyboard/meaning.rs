//! What a key without Ctrl or Alt means on a board.

use gtk::gdk::{Key, ModifierType};

use super::layout::Keystroke;
use crate::controller::{Page, PlayKey};
use crate::geometry::Direction;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Meaning {
    Play(PlayKey),
    MoveCursor(Direction),
}

pub(super) fn meaning(stroke: &Keystroke, page: Page) -> Option<Meaning> {
    if !(stroke.modifiers - ModifierType::SHIFT_MASK).is_empty() {
        return None;
    }
    let arrow = |way| {
        if stroke.modifiers.contains(ModifierType::SHIFT_MASK) {
            Meaning::MoveCursor(way)
        } else {
            Meaning::Play(PlayKey::Arrow(way))
        }
    };
    Some(match stroke.key {
        Key::Up | Key::KP_Up => arrow(Direction::North),
        Key::Right | Key::KP_Right => arrow(Direction::East),
        Key::Down | Key::KP_Down => arrow(Direction::South),
        Key::Left | Key::KP_Left => arrow(Direction::West),
        // With Num Lock on, the keypad types digits where those have a use.
        Key::KP_8 if page.is_walked() => arrow(Direction::North),
        Key::KP_6 if page.is_walked() => arrow(Direction::East),
        Key::KP_2 if page.is_walked() => arrow(Direction::South),
        Key::KP_4 if page.is_walked() => arrow(Direction::West),
        Key::Return | Key::KP_Enter | Key::ISO_Enter | Key::space => Meaning::Play(PlayKey::Enter),
        // The keypad's decimal key: English, German, and without Num Lock.
        Key::KP_Decimal | Key::KP_Separator | Key::KP_Delete => Meaning::Play(PlayKey::Wait),
        _ => Meaning::Play(play_key(stroke, page == Page::Editor)?),
    })
}

fn play_key(stroke: &Keystroke, is_in_editor: bool) -> Option<PlayKey> {
    let character = match stroke.key {
        Key::period => Some('.'),
        _ => stroke.alphanumeric().or(stroke.fallback()),
    };
    let (by_name, by_place) = (character.and_then(wasd), stroke.position.and_then(wasd));
    // The two disagree on Colemak. The editor's advice names the letters, and a hand that
    // steers goes by place.
    if is_in_editor && let Some(side) = by_name.or(by_place) {
        return Some(PlayKey::Side(side));
    }
    if let Some(way) = by_place.or(by_name) {
        return Some(PlayKey::Arrow(way));
    }
    match character? {
        '.' => Some(PlayKey::Wait),
        other => other
            .is_ascii_alphanumeric()
            .then_some(PlayKey::Character(other)),
    }
}

fn wasd(letter: char) -> Option<Direction> {
    match letter {
        'w' => Some(Direction::North),
        'a' => Some(Direction::West),
        's' => Some(Direction::South),
        'd' => Some(Direction::East),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::controller::GameKind;
    use crate::controller::PlayKey::{Arrow, Character, Side, Wait};
    use crate::geometry::Direction::{East, North, South, West};

    const BULLS: Page = Page::Game(GameKind::Bulls);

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
            let (found, key) = (meaning(&stroke, BULLS), stroke.key);
            assert_eq!(found, wanted.map(Meaning::Play), "{layout}: {key:?}");
        }
    }

    #[test]
    fn colemaks_s_steers_by_place_and_builds_by_name() {
        let s = stroke(Key::s, 'd', "sS");
        assert_eq!(meaning(&s, BULLS), Some(Meaning::Play(Arrow(East))));
        assert_eq!(meaning(&s, Page::Editor), Some(Meaning::Play(Side(South))));
    }

    #[test]
    fn the_keypads_digits_steer_where_digits_have_no_use() {
        for (page, wanted) in [
            (BULLS, Arrow(West)),
            (Page::Game(GameKind::Maze), Arrow(West)),
            (Page::Game(GameKind::Four), Character('4')),
            (Page::Editor, Character('4')),
        ] {
            let four = Keystroke {
                position: None,
                ..stroke(Key::KP_4, ' ', "")
            };
            assert_eq!(meaning(&four, page), Some(Meaning::Play(wanted)));
        }
    }

    #[test]
    fn a_shifted_digit_is_no_digit() {
        let exclamation = Keystroke {
            modifiers: ModifierType::SHIFT_MASK,
            ..stroke(Key::exclam, '1', "1!")
        };
        assert_eq!(meaning(&exclamation, BULLS), None);
    }
}
