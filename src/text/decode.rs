//! Reading text files however an editor saved them.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Decodes UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess_encoding(bytes), 0));
    encoding.decode_without_bom_handling(&bytes[mark..]).0
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    // Our formats are mostly ASCII, which in UTF-16 makes every other byte zero.
    let sample = &bytes[..bytes.len().min(512)];
    let mostly_zero = |first| {
        let zeros = sample.iter().skip(first).step_by(2).filter(|&&b| b == 0);
        zeros.count() * 4 > sample.len()
    };
    if mostly_zero(1) {
        UTF_16LE
    } else if mostly_zero(0) {
        UTF_16BE
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        WINDOWS_1252
    }
}

/// Every line with its number from 1, trimmed only at its end. A line ends in LF, CRLF or CR.
pub(crate) fn raw_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text
        .split('\n')
        .flat_map(|line| line.trim_end_matches('\r').split('\r'));
    (1..).zip(lines.map(|line| line.trim_end_matches(is_padding)))
}

/// The lines that hold something, trimmed, each with its number.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let trimmed =
        raw_lines(text).map(|(number, line)| (number, line.trim_start_matches(is_padding)));
    trimmed.filter(|(_, line)| !line.is_empty())
}

/// Joining files leaves byte-order marks inside, and DOS ends a file with Ctrl+Z.
fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\x1a')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let text = "3 3\nM 0 0 “Olé”";
        let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
            text.encode_utf16().flat_map(bytes).collect()
        };
        let marked = format!("\u{feff}{text}");
        for bytes in [
            text.as_bytes().to_vec(),
            marked.as_bytes().to_vec(),
            utf16(text, u16::to_le_bytes),
            utf16(text, u16::to_be_bytes),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            b"3 3\nM 0 0 \x93Ol\xe9\x94".to_vec(),
        ] {
            assert_eq!(decode(&bytes), text, "{bytes:?}");
        }
    }

    #[test]
    fn lines_keep_their_numbers_with_any_ending() {
        let found: Vec<_> = lines("a\r\n\r\n b \rc\n\nd").collect();
        assert_eq!(found, [(1, "a"), (3, "b"), (4, "c"), (6, "d")]);
    }
}
