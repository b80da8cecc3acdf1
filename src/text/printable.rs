//! Making other people's text safe to show.

/// Shows control characters as symbols, so that text cannot drive a terminal,
/// reorder what follows it, or end a C string early.
pub(crate) fn printable(text: &str) -> String {
    const CONTROL_PICTURES: u32 = 0x2400;
    let show = |c: char| match c {
        '\t' => c,
        '\0'..='\x1f' => char::from_u32(CONTROL_PICTURES + u32::from(c)).unwrap_or('\u{fffd}'),
        '\x7f'..='\u{9f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '\u{fffd}',
        _ => c,
    };
    text.chars().map(show).collect()
}

/// Enough of a word to recognise it in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    match text.char_indices().nth(LONGEST) {
        Some((cut, _)) => printable(&text[..cut]) + "…",
        None => printable(text),
    }
}

/// A file's name without its folder, safe to show.
pub(crate) fn file_title(path: &std::path::Path) -> String {
    printable(&path.file_name().unwrap_or_default().to_string_lossy())
}

/// The same without its ending.
pub(crate) fn file_stem(path: &std::path::Path) -> String {
    printable(&path.file_stem().unwrap_or_default().to_string_lossy())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_codes_become_visible_and_the_rest_stays() {
        assert_eq!(printable("\x1b[2J\0<b>ñ\u{9b}"), "␛[2J␀<b>ñ\u{fffd}");
    }

    #[test]
    fn long_words_are_cut_between_characters() {
        assert_eq!(excerpt(&"ñ".repeat(30)), "ñ".repeat(24) + "…");
    }
}
