use std::fs;

use tempfile::TempDir;

use super::Settings;
use crate::store::{Storage, testing};

struct Home(TempDir, Storage, Settings, Vec<(usize, String)>);

fn home(text: impl AsRef<[u8]>) -> Home {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("settings.toml"), text).unwrap();
    let (storage, saved) = testing::open(folder.path());
    let problems = saved.problems.into_iter();
    let warnings = problems.map(|each| (each.line.unwrap_or(0), each.cause));
    Home(folder, storage, saved.settings, warnings.collect())
}

impl Home {
    /// Gives the file's text after all the changes, which are made with no wait between them.
    fn change(&mut self, changes: &[fn(&mut Settings)]) -> String {
        let Self(folder, storage, settings, _) = self;
        for change in changes {
            let old = settings.clone();
            change(settings);
            storage
                .writer()
                .save(storage.settings_snapshots(&old, settings));
        }
        storage.writer().flush();
        fs::read_to_string(folder.path().join("settings.toml")).unwrap()
    }
}

#[test]
fn plain_ways_of_writing_a_setting_are_read() {
    let wanted = Settings {
        lantern: true,
        show_aids: false,
        ..Settings::default()
    };
    for text in [
        "Lantern=true\nshow_aids=false",
        "[settings]\r\nlantern = true\r\nSHOW-AIDS = false\r\n",
        "\u{feff}lantern = true\r[Settings]\r\"show-aids\" = false",
        "settings.lantern = true\nsettings.show_aids = false",
    ] {
        let Home(_, _, settings, warnings) = home(text);
        assert_eq!((&settings, warnings), (&wanted, vec![]), "{text}");
    }
}

#[test]
fn the_rest_is_warned_of_by_line_and_kept_with_the_comments() {
    let text = "\
# Mío
colour = 'red'
sound = 'off'
theme = night
Lantern=true  # dark
Lantern=true
[window]
width = 3
[settings]
show_aids = false
show-scores = \"yes
";
    let mut home = home(text);
    let lines: Vec<_> = home.3.iter().map(|(line, _)| *line).collect();
    assert_eq!(lines, [2, 3, 4, 6, 7, 11], "{:?}", home.3);
    assert!(home.3[0].1.contains("no setting called “colour”"));
    assert!(home.2.lantern && home.2.sound && !home.2.show_aids);

    let changed = home.change(&[
        |settings| settings.lantern = false,
        |settings| settings.show_aids = true,
        |settings| settings.sound = false,
        |settings| settings.theme = Some("a \"b\"".into()),
    ]);
    let expected = text
        .replace("Lantern=true  #", "Lantern=false  #")
        .replace("aids = false", "aids = true")
        .replace("'off'", "false")
        .replace("= night", "= 'a \"b\"'");
    assert_eq!(changed, expected);
    assert_eq!(self::home(changed).2, home.2);
}

#[test]
fn a_wrong_value_gets_its_settings_warning_and_is_put_right_where_it_stands() {
    for ending in ["\n", "\r\n"] {
        let text =
            "[Settings]\nSOUND=False # shh\nshow_aids = sí\nlantern = y\n".replace('\n', ending);
        let mut home = home(&text);
        let warnings = [(2, "sound"), (3, "show-aids"), (4, "lantern")]
            .map(|(line, name)| (line, format!("{name} must be true or false")));
        assert_eq!(home.3, warnings);
        let changed = home.change(&[
            |settings| settings.sound = false,
            |settings| settings.lantern = true,
            |settings| settings.show_scores = true,
        ]);
        let mended = text.replace("False", "false").replace("= y", "= true");
        assert_eq!(changed, format!("show-scores = true{ending}{mended}"));
    }
}

#[test]
fn a_volume_is_a_whole_percentage_or_gets_a_warning() {
    for volume in [0, 40, 100] {
        let Home(_, _, settings, warnings) = home(format!("Volume = {volume}"));
        assert_eq!((settings.volume, warnings), (volume, vec![]));
    }
    for wrong in ["101", "-1", "0.5", "50%", "x", "\"40\""] {
        let mut home = home(format!("volume = {wrong}\n"));
        assert!(
            home.2.volume == 100 && home.3[0].1.contains("from 0 to 100"),
            "{wrong}"
        );
        assert_eq!(
            home.change(&[|settings| settings.volume = 5]),
            "volume = 5\n"
        );
    }
}

#[test]
fn a_version_in_quotes_is_not_called_an_unknown_setting() {
    let cause = "version must be a number without quotes";
    assert_eq!(home("version = \"1\"").3, [(1, cause.into())]);
}

#[test]
fn of_two_lines_for_one_setting_the_last_counts() {
    let Home(_, _, settings, warnings) = home("lantern = false\r[settings]\rLantern = true");
    assert!(settings.lantern);
    assert_eq!(warnings, [(1, "line 3 overrides this one".into())]);
}

#[test]
fn only_the_first_hundred_warnings_are_listed() {
    let warnings = home(String::from_iter((0..150).map(|n| format!("a{n} = 1\n")))).3;
    assert_eq!(warnings[99].0, 100);
    assert_eq!(warnings[100..], [(0, "and 50 more".into())]);
}

#[test]
fn quick_changes_and_an_edit_by_hand_all_stay() {
    let mut home = home("");
    let path = home.0.path().join("settings.toml");
    fs::write(&path, "sound = false # by hand").unwrap();
    let changes: [fn(&mut Settings); 4] = [
        |settings| settings.lantern = true,
        |settings| settings.show_aids = false,
        |settings| settings.show_scores = true,
        |settings| settings.show_aids = true,
    ];
    let Home(_, _, settings, _) = self::home(home.change(&changes));
    assert_eq!(
        settings,
        Settings {
            sound: false,
            ..home.2.clone()
        }
    );

    fs::remove_file(&path).unwrap();
    let anew = home.change(&[|settings| settings.theme = Some("flat".into())]);
    assert!(
        anew.starts_with("version = 1\nshow-scores = false\n"),
        "{anew}"
    );
}

#[test]
fn a_newer_file_is_left_alone_and_what_is_no_text_is_set_aside() {
    let mut newer = home("version = 2\nlantern = true");
    assert!(newer.3[0].1.contains("newer") && !newer.2.lantern);
    let after = newer.change(&[|settings| settings.sound = false]);
    assert_eq!(after, "version = 2\nlantern = true");

    for junk in ["?\n".repeat(50), "\0\u{1}\n".repeat(50)] {
        assert!(home(junk).3[0].1.ends_with("settings.toml.damaged"));
    }
}
