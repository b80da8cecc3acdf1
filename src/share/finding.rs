//! Finding ids in text, where spaces and line breaks may have split them.

/// The characters after the dash in the shortest id.
const SHORTEST_BODY: usize = 8;
/// How many words may follow a split id before any punctuation. Each costs a try of the checksum.
const MOST_WORDS_AFTER: usize = 50;

pub(super) struct WrittenId {
    pub version: u32,
    /// All that follows the dash up to any punctuation, with no spaces.
    letters: String,
    /// Where each word of that ends.
    word_ends: Vec<usize>,
}

impl WrittenId {
    /// What could be all of the id after its dash.
    pub fn bodies(&self) -> impl Iterator<Item = &str> {
        let last_ends = self.word_ends.iter().rev().take(MOST_WORDS_AFTER);
        let ends = self.word_ends.first().into_iter().chain(last_ends);
        ends.map(|&end| &self.letters[..end])
    }
}

pub(super) fn possible_ids(text: &str) -> impl Iterator<Item = WrittenId> {
    text.match_indices(['F', 'f']).filter_map(|(at, _)| {
        let before = &text[..at];
        if before.ends_with(|c: char| c.is_ascii_alphanumeric()) {
            return None;
        }
        let id = written_id(&text[at + 1..])?;
        // Among other words, the likes of `f1-f2` are something else.
        (id.letters.len() >= SHORTEST_BODY || before.trim_end_matches(is_spacing).is_empty())
            .then_some(id)
    })
}

/// `text` follows the F.
fn written_id(text: &str) -> Option<WrittenId> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit() || is_spacing(c));
    let body = rest.strip_prefix(['-', '‑', '–'])?;
    let digits = text[..text.len() - rest.len()].replace(is_spacing, "");
    let version = digits.parse().ok().filter(|&version| version > 0)?;
    let body = body
        .split(|c: char| !c.is_ascii_alphanumeric() && !is_spacing(c))
        .next()?;
    let mut letters = String::new();
    let mut word_ends = Vec::new();
    for word in body.split(is_spacing).filter(|word| !word.is_empty()) {
        letters += word;
        word_ends.push(letters.len());
    }
    Some(WrittenId {
        version,
        letters,
        word_ends,
    })
}

/// Chats and mail break long words with these, and mail begins each quoted line with the last.
fn is_spacing(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{ad}' | '\u{feff}' | '>')
}
