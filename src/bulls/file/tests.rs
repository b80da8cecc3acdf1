use proptest::prelude::*;

use super::*;
use crate::geometry::Size;
use crate::play::Seed;

const CLEAN: &str = "WWWWW\nS   W\nW W W\nW   E\nWWWWW\n";

#[test]
fn files_as_people_save_them_read_like_clean_ones() {
    for saved in [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "  \r  "),
        CLEAN.replace(' ', "\u{a0}"),
        CLEAN.trim_end().to_lowercase(),
        format!("\u{feff}\n{CLEAN}\n\n"),
    ] {
        assert_eq!(read(saved.as_bytes()).unwrap().to_string(), CLEAN);
    }
}

#[test]
fn every_fault_is_named_with_its_line() {
    let edited = |from, to| CLEAN.replacen(from, to, 1);
    for (text, line, cause) in [
        (String::new(), 1, "5 to 50 rows"),
        ("WWWWW\n".repeat(60), 51, "5 to 50 rows"),
        ("W".repeat(81), 1, "5 to 80 columns"),
        (edited("W W W", "W W"), 3, "length of 3"),
        (edited("W W W", "W # W"), 3, "column 3 holds “#”"),
        (edited("WWWWW", "WW WW"), 1, "gap in column 3"),
        (edited("WWWWW", "SWWWW"), 1, "not in a corner"),
        (edited("W W W", "W E W"), 3, "must be on the edge"),
        (edited("W W W", "S W W"), 3, "second start"),
        (edited("E", "W"), 5, "no exit"),
        (
            edited("WWWWW", "WWBWW"),
            1,
            "stray (B) in column 3 is on the edge",
        ),
        (
            format!("WWWWWWW\nSBBBBBW\nWBBBBBW\nWBBB  E\n{}", "W".repeat(7)),
            4,
            "12 strays at most",
        ),
        (format!("\nbuls: 2\n{CLEAN}"), 2, "“buls” is no setting"),
        (format!("# bulls: 2\n{CLEAN}"), 1, "“# bulls” is no setting"),
        (
            format!("speed: 6\n{CLEAN}"),
            1,
            "speed must be a number from 1 to 5",
        ),
        (
            format!("bulls: two\n{CLEAN}"),
            1,
            "bulls must be a number from 0 to 12",
        ),
        (format!("seed: -1\n{CLEAN}"), 1, "the seed must be a number"),
        (
            format!("seed: 1\nSeed: 2\n{CLEAN}"),
            2,
            "seed has been set already",
        ),
        (
            format!("title: {}\n{CLEAN}", "ñ".repeat(61)),
            1,
            "60 characters at most",
        ),
        (format!("seed: 1\nbulls: 0\n{CLEAN}"), 2, "with no strays"),
        (format!("{CLEAN}bulls: 2"), 6, "settings go before the map"),
        ("seed: 1\nspeed: 1".into(), 2, "5 to 50 rows"),
    ] {
        let error = read(text.as_bytes()).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
        assert_eq!(error.line, line, "{error}");
    }
}

const WITH_STRAY: &str = "WWWWW\nS   W\nW W W\nW B E\nWWWWW\n";

#[test]
fn settings_as_people_type_them_read_like_clean_ones() {
    let clean = "title: A: <b>\nbulls: 0\nspeed: 3\nhead-start: 1\nseed: 9\n";
    for typed in [
        clean,
        "\u{feff}Title : A: <b>\r\n\r\nSEED=9\r\n  Head start:\t1\r\nbulls:0\r\nspeed: 3 \r\n\r\n",
        "head_start: 01\nseed: 9\nspeed: +3\nbulls:\u{a0}0\ntitle:A: <b>\n",
    ] {
        let text = format!("{typed}{}", WITH_STRAY.to_lowercase());
        let file = StreetFile::read(text.as_bytes()).unwrap();
        assert_eq!(file.heading.unwrap().to_string(), clean);
        assert_eq!(file.streets.to_string(), WITH_STRAY);
    }
}

#[test]
fn a_title_holds_no_terminal_codes() {
    let file = StreetFile::read(format!("title: \x1b[2J\n{CLEAN}").as_bytes());
    assert_eq!(
        file.unwrap().heading.unwrap().credits.title().unwrap(),
        "␛[2J"
    );
}

#[test]
fn options_override_the_file_and_the_file_overrides_what_is_usual() {
    let numbers = |heading: &str, options| {
        let file = StreetFile::read(format!("{heading}{WITH_STRAY}").as_bytes());
        let run = file.unwrap().run(options).unwrap();
        let Parameters {
            bulls,
            speed,
            head_start,
        } = run.parameters();
        (bulls, speed, head_start, run.seed().0)
    };
    let mut options = FileOptions::default();
    options.usual.bulls = 7;
    assert_eq!(numbers("", options), (7, 2, 5, 0));
    assert_eq!(numbers("speed: 1\nseed: 8\n", options), (3, 1, 5, 8));
    options.level = Some(Level::Expert);
    assert_eq!(numbers("speed: 1\n", options), (5, 3, 5, 0));
    assert_eq!(numbers("bulls: 0\nhead-start: 0\n", options), (0, 2, 0, 0));
    options.numbers.bulls = Some(0);
    options.numbers.seed = Some(Seed(4));
    assert_eq!(numbers("bulls: 2\nseed: 8\n", options), (0, 3, 5, 4));
    assert_eq!(
        StreetFile::read(CLEAN.as_bytes()).unwrap().run(options),
        Err(NoBulls)
    );
}

proptest! {
    #![proptest_config(crate::play::seeded_cases(500))]

    #[test]
    fn a_damaged_file_reads_or_names_a_line(at in 0..CLEAN.len(), byte: u8) {
        let mut bytes = CLEAN.as_bytes().to_vec();
        bytes[at] = byte;
        match read(&bytes) {
            Ok(streets) => prop_assert_eq!(streets.size(), Size::new(5, 5)),
            Err(error) => prop_assert!((1..=6).contains(&error.line)),
        }
    }

    #[test]
    fn damaged_settings_read_or_name_a_line(at in 0..60usize, byte: u8) {
        let mut bytes = format!("title: Olé\nbulls: 0\nseed: 12\n{WITH_STRAY}").into_bytes();
        bytes[at] = byte;
        match StreetFile::read(&bytes) {
            Ok(file) => prop_assert!(file.run(FileOptions::default()).is_ok()),
            Err(error) => prop_assert!((1..=9).contains(&error.line)),
        }
    }
}
