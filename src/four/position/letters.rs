//! Columns as the letters a to g: `ddec`, `D D E C`, `dd ec`.

use super::BadPosition;
use super::words::{Word, WrittenMoves, is_score, remark_after};
use crate::four::Column;

/// Letters that stand apart come singly, or as a move of each player.
const LONGEST_GROUP: usize = 2;

/// There is at least one word.
pub(super) fn read(words: &[Word]) -> Result<WrittenMoves, BadPosition> {
    let first = words[0].text;
    let text = words[0].onward;
    let prose = || BadPosition::NotMoves(text.to_owned());
    if !is_columns(first) {
        return Err(prose());
    }
    let is_group = |word: &&Word| word.text.len() <= LONGEST_GROUP && is_columns(word.text);
    let count = words.iter().take_while(is_group).count().max(1);
    let letters = words[..count].iter().flat_map(|word| word.text.chars());
    let reading = WrittenMoves::new(
        letters.filter_map(column).collect(),
        remark_after(words, count),
    );

    let has_prose_after = reading.has_words_after() && !reading.remark.starts_with('#');
    if is_word(text) && (has_prose_after || is_capitalised(first)) {
        return Err(prose());
    }
    if let Some(next) = words.get(count) {
        let is_slip = next.text.len() <= LONGEST_GROUP && !is_score(next.text) && next.text != "#";
        if is_slip || is_columns(next.text) || !(next.follows_space() || next.begins_field()) {
            return Err(next.misfit());
        }
    }
    Ok(reading)
}

pub(super) fn column(letter: char) -> Option<Column> {
    let index = u32::from(letter.to_ascii_lowercase()).checked_sub(u32::from('a'))?;
    Column::new(index as usize)
}

/// Whether the text could begin with an ordinary word, such as `a` or `faced`.
/// None begins with two of the consonants b, c, d, f and g.
pub(super) fn is_word(text: &str) -> bool {
    let mut words = text
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty());
    let Some(first) = words.next().filter(|first| is_columns(first)) else {
        return false;
    };
    if first.len() == 1 {
        return !words
            .next()
            .is_some_and(|second| second.len() == 1 && is_columns(second));
    }
    first[..2].contains(['a', 'e', 'A', 'E'])
}

fn is_columns(word: &str) -> bool {
    word.chars().all(|letter| column(letter).is_some())
}

/// `De` is not: some people write Red's moves in capitals.
fn is_capitalised(word: &str) -> bool {
    word.len() > LONGEST_GROUP
        && word.starts_with(char::is_uppercase)
        && word.chars().skip(1).all(char::is_lowercase)
}
