//! What characters usually stand for in drawings.

use rustc_hash::FxHashMap;

pub(super) const SEPARATORS: [char; 3] = [',', ';', '\t'];
/// What a row has around it when it was copied from a program.
pub(super) const OPENERS: [char; 5] = ['[', '{', '(', '"', '\''];
pub(super) const CLOSERS: [char; 5] = [']', '}', ')', '"', '\''];

/// These stand for the characters that a legend names. Unicode keeps them out of all text.
pub(super) const NAMED_START: char = '\u{fdd0}';
pub(super) const NAMED_EXIT: char = '\u{fdd1}';
pub(super) const NAMED_FLOOR: char = '\u{fdd2}';

pub(super) fn is_start(character: char) -> bool {
    matches!(
        character.to_ascii_uppercase(),
        'S' | 'A' | 'P' | NAMED_START
    )
}

pub(super) fn is_mark(character: char) -> bool {
    is_start(character)
        || matches!(
            character.to_ascii_uppercase(),
            'E' | 'G' | 'F' | 'B' | NAMED_EXIT
        )
}

/// These are wall even in a drawing with no outer wall to show it.
pub(super) const USUAL_WALLS: [char; 4] = ['#', 'W', 'w', '█'];

pub(super) fn is_usual_floor(character: char) -> bool {
    matches!(
        character,
        ' ' | '.' | '-' | '_' | 'O' | 'o' | '0' | '·' | '░' | '□' | '⬜' | NAMED_FLOOR
    )
}

/// Neither space nor a mark, and so a wall, a drawn floor or a stray.
pub(super) fn is_ink(character: char) -> bool {
    !character.is_whitespace() && !is_mark(character)
}

pub(super) fn is_box_drawing(character: char) -> bool {
    ('─'..='╿').contains(&character)
}

/// How often each character comes, the commonest first.
pub(super) struct Frequencies(Vec<(char, usize)>);

impl Frequencies {
    pub fn of(characters: impl Iterator<Item = char>) -> Self {
        let mut counts = FxHashMap::default();
        for character in characters {
            *counts.entry(character).or_insert(0) += 1;
        }
        let mut counts: Vec<_> = counts.into_iter().collect();
        counts.sort_by_key(|&(character, count)| (usize::MAX - count, character));
        Self(counts)
    }

    pub fn characters(&self) -> impl Iterator<Item = char> {
        self.0.iter().map(|&(character, _)| character)
    }

    pub fn of_one(&self, character: char) -> usize {
        self.count(|found| found == character)
    }

    pub fn count(&self, is_wanted: impl Fn(char) -> bool) -> usize {
        let wanted = self.0.iter().filter(|&&(found, _)| is_wanted(found));
        wanted.map(|&(_, count)| count).sum()
    }

    pub fn count_of(&self, characters: &str) -> usize {
        self.count(|found| characters.contains(found))
    }

    /// Whether the floor seems to have a character of its own.
    pub fn has_drawn_floor(&self) -> bool {
        self.count_of(".") > 0 || self.characters().filter(|&c| is_ink(c)).count() > 1
    }
}
