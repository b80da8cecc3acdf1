//! Reading text files however an editor saved them.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use super::tr;

/// The detector takes ten seconds over the largest maze, and needs far less of it.
const SAMPLED_LINES: usize = 1000;
/// Without this country as a hint, the detector misreads one Spanish sentence in eight.
const LIKELIEST_COUNTRY: &[u8] = b"es";

/// Decodes UTF-8, UTF-16 with its byte-order mark, or an older code page.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let lines = bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
    for line in lines.filter(|line| !line.is_ascii()).take(SAMPLED_LINES) {
        detector.feed(line, false);
    }
    detector.feed(&[], true);
    let encoding = detector.guess(Some(LIKELIEST_COUNTRY), Utf8Detection::Allow);
    // A byte-order mark overrules the encoding.
    encoding.decode(bytes).0
}

/// Whether `decode` has to go by what is likely.
pub(crate) fn is_in_code_page(bytes: &[u8]) -> bool {
    Encoding::for_bom(bytes).is_none() && str::from_utf8(bytes).is_err()
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("{}", tr!("this is not text, or it is UTF-16 with no byte-order mark; save it as UTF-8"))]
pub(crate) struct NotText;

/// Such text shows in its first line, where no format of Feria's has a place for a zero byte.
pub(crate) fn check_is_text(text: &str) -> Result<(), NotText> {
    match lines(text).next() {
        Some((_, first)) if first.contains('\0') => Err(NotText),
        _ => Ok(()),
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

/// The value of a line such as `title: The Moat`, if it has this name in any case.
pub(crate) fn setting<'a>(line: &'a str, name: &str) -> Option<&'a str> {
    let (typed, rest) = line
        .trim_start_matches(is_padding)
        .split_at_checked(name.len())?;
    let rest = typed.eq_ignore_ascii_case(name).then_some(rest)?;
    Some(rest.trim_start().strip_prefix([':', '='])?.trim())
}

/// Joining files leaves byte-order marks inside, and DOS ends a file with Ctrl+Z.
fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\x1a')
}

#[cfg(test)]
mod tests {
    use encoding_rs::{GBK, KOI8_R, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253};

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
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            b"3 3\nM 0 0 \x93Ol\xe9\x94".to_vec(),
        ] {
            assert_eq!(decode(&bytes), text, "{bytes:?}");
        }
        for unmarked in [utf16(text, u16::to_le_bytes), utf16(text, u16::to_be_bytes)] {
            assert_eq!(check_is_text(&decode(&unmarked)), Err(NotText));
        }
    }

    #[test]
    fn a_message_in_a_code_page_reads_as_it_was_written() {
        let others = [
            ("Привет", WINDOWS_1251),
            ("Ключ за дверью", KOI8_R),
            ("Καλώς ήρθατε", WINDOWS_1253),
            ("迷路へようこそ", SHIFT_JIS),
            ("欢迎来到迷宫", GBK),
            ("Olé", WINDOWS_1252),
            ("Schlüssel für die Tür", WINDOWS_1252),
            ("« La clé est là »", WINDOWS_1252),
        ];
        let translations = include_str!("../../po/es.po").lines();
        let spanish = translations.filter_map(|line| line.strip_prefix("msgstr "));
        for (message, encoding) in spanish.map(|line| (line, WINDOWS_1252)).chain(others) {
            let file = format!("2 2\nM 0 0 {message}");
            let (bytes, _, has_other_letters) = encoding.encode(&file);
            if !has_other_letters {
                assert_eq!(decode(&bytes), file);
            }
        }
    }

    #[test]
    fn lines_keep_their_numbers_with_any_ending() {
        let found: Vec<_> = lines("a\r\n\r\n b \rc\n\nd").collect();
        assert_eq!(found, [(1, "a"), (3, "b"), (4, "c"), (6, "d")]);
    }
}
