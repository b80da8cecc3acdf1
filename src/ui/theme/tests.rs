//! The built-in themes, the gallery and the manual, checked against each other and the scenes.

use std::collections::BTreeSet;

use super::fitting::ALWAYS_SHOWN;
use super::layers::rasterised;
use super::reading::mentions::{Mention, mentions};
use super::reading::{Sheet, ThemeSources};
use super::{SystemStyle, Theme};
use crate::controller::GameKind;

const MANUAL: &str = include_str!("../../../docs/themes.md");

const RELEASED_CLASSES: &str = include_str!("../../../tests/stored/classes.txt");

/// The board view adds these itself.
const FROM_THE_VIEW: [&str; 2] = ["cursor", "small"];

fn produced(game: GameKind) -> BTreeSet<&'static str> {
    let scenes = (game.descriptor().varied_scenes)();
    let mut classes = BTreeSet::new();
    for scene in &scenes {
        classes.extend(&scene.classes);
        classes.extend(scene.cells.values().flat_map(|cell| cell.all_classes()));
    }
    classes
}

/// The names in the first column of the table under a heading, each of which begins with `sign`.
fn listed(heading: &str, sign: char) -> BTreeSet<&'static str> {
    let (_, rest) = MANUAL
        .split_once(&format!("## {heading}\n"))
        .expect(heading);
    let rows = rest.lines().take_while(|line| !line.starts_with('#'));
    let names = rows.filter_map(|row| row.strip_prefix('|')?.split('|').next());
    let quoted = names.flat_map(|names| names.split('`'));
    quoted.filter_map(|name| name.strip_prefix(sign)).collect()
}

#[test]
fn a_built_in_theme_is_found_in_any_case() {
    assert_eq!(Theme::find("Night").unwrap(), Theme::Night);
}

#[test]
fn a_rasterised_theme_has_every_picture_of_its_original() {
    gio::resources_register_include!("feria.gresource").unwrap();
    for theme in Theme::BUILT_IN {
        let sheet = theme.style_sheet(SystemStyle::default());
        let [copy, original] =
            [rasterised(&sheet), sheet].map(|sheet| ThemeSources::scan(&sheet, true));
        assert!(copy.mistakes.is_empty(), "{:?}", copy.mistakes);
        assert_eq!(copy.images.len(), original.images.len(), "{theme:?}");
    }
}

#[test]
fn the_manual_and_the_gallery_have_exactly_the_classes_of_the_scenes() {
    let shared = listed("Classes of every game", '.');
    let mut anywhere = BTreeSet::from(FROM_THE_VIEW);
    for game in GameKind::all() {
        let produced = produced(game);
        assert_eq!(listed(game.title(), '.'), &produced - &shared, "{game:?}");
        let samples = crate::ui::dialogs::gallery_samples(game);
        let shown =
            samples.flat_map(|(board, cell)| board.split_whitespace().chain(cell.split(' ')));
        assert_eq!(
            &shown.collect::<BTreeSet<_>>() - &BTreeSet::from(FROM_THE_VIEW),
            produced,
            "{game:?}"
        );
        anywhere.extend(produced);
    }
    assert_eq!(&shared - &anywhere, BTreeSet::new());
}

#[test]
fn every_released_class_is_still_given() {
    let now = BTreeSet::from_iter(GameKind::all().flat_map(produced).chain(FROM_THE_VIEW));
    assert_eq!(
        &BTreeSet::from_iter(RELEASED_CLASSES.lines()) - &now,
        BTreeSet::new()
    );
}

#[test]
fn a_class_since_the_release_has_a_look_in_every_theme() {
    gio::resources_register_include!("feria.gresource").unwrap();
    // An outline shows over any background. An older theme draws an opened door as unlocked, and a
    // stray as its bull, which the underlay marks. A ghost disc, a threat, and the state of a gate, a
    // portcullis or a lever go with another class that is always shown. The lantern is all shadows.
    let needs_no_background = [
        "noted",
        "ghost",
        "aimed",
        "opened",
        "stray",
        "resting",
        "roused",
        "by-stray",
        "wrong",
        "would-win",
        "ghost-red",
        "ghost-black",
        "threat-red",
        "threat-black",
        "northbound",
        "eastbound",
        "southbound",
        "westbound",
        "raised",
        "lowered",
        "pulled",
        "stranding",
        "fringe",
        "shade-1",
        "shade-2",
        "shade-3",
    ];
    let now = BTreeSet::from_iter(GameKind::all().flat_map(produced));
    for class in &now - &BTreeSet::from_iter(RELEASED_CLASSES.lines()) {
        if needs_no_background.contains(&class) {
            continue;
        }
        assert!(
            ALWAYS_SHOWN.contains(&class),
            "an older theme would hide .{class}"
        );
        // Night states only what it changes, and these clear all the day's backgrounds.
        for theme in [Theme::Day, Theme::Contrast, Theme::Flat, Theme::Plain] {
            let file = theme.style_sheet(SystemStyle::default());
            let sheet = Sheet::read(&file, &ThemeSources::scan(&file, false));
            let mut subjects = sheet.selectors().map(|(_, selector)| &selector.subject);
            assert!(
                subjects.any(|subject| subject.has(class)),
                "{theme:?} lacks .{class}"
            );
        }
    }
}

#[test]
fn the_manual_has_exactly_the_named_colours() {
    let colours = mentions(include_str!("../../../resources/themes/day/colours.css"));
    let defined = colours.iter().filter_map(|(_, mention)| match mention {
        Mention::DefinesColour(name) => Some(name.as_str()),
        _ => None,
    });
    assert_eq!(listed("Named colours", '@'), defined.collect());
}
