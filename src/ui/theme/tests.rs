//! The built-in themes, the gallery and the manual, checked against each other and the scenes.

use std::collections::BTreeSet;

use gio::prelude::*;

use super::advice::joined_layers;
use super::layers::{rasterised, read_built_in};
use super::reading::ThemeSources;
use super::reading::mentions::{Mention, mentions};
use super::{SystemStyle, Theme};
use crate::controller::GameKind;
use crate::controller::view::{Cell, Class, Piece, Scene};
use crate::ui::board::sample_labels;
use crate::ui::dialogs::gallery_samples;

const MANUAL: &str = include_str!("../../../docs/themes.md");

const RELEASED_CLASSES: &str = include_str!("../../../tests/stored/classes.txt");

/// The board view adds these itself.
const FROM_THE_VIEW: [&str; 2] = ["cursor", "small"];

fn pieces(scenes: &[Scene]) -> impl Iterator<Item = &Piece> {
    let cells = scenes.iter().flat_map(|scene| scene.cells.values());
    cells.flat_map(Cell::all_pieces)
}

fn produced(game: GameKind) -> BTreeSet<Class> {
    let scenes = (game.descriptor().varied_scenes)();
    let of_boards = scenes
        .iter()
        .flat_map(|scene| scene.classes.iter().copied());
    of_boards
        .chain(pieces(&scenes).flat_map(Piece::all_classes))
        .collect()
}

/// The names in the table under a heading that begin with `sign`.
fn listed(heading: &str, sign: char) -> impl Iterator<Item = &'static str> {
    let (_, rest) = MANUAL
        .split_once(&format!("## {heading}\n"))
        .expect(heading);
    let lines = rest.lines().take_while(|line| !line.starts_with('#'));
    let rows = lines.filter(|line| line.starts_with('|'));
    let quoted = rows.flat_map(|row| row.split('`').skip(1).step_by(2));
    quoted.filter_map(move |name| name.strip_prefix(sign))
}

/// The manual names a family of classes once, as in `facing-WAY`.
fn families(classes: impl IntoIterator<Item = Class>) -> BTreeSet<String> {
    let family = |class: Class| {
        if class.starts_with("colour-") {
            return "colour-HUE".to_owned();
        }
        let ways = ["north", "east", "south", "west"];
        let class = class.replace(char::is_numeric, "N");
        ways.iter()
            .fold(class, |class, way| class.replace(way, "WAY"))
    };
    classes.into_iter().map(family).collect()
}

#[test]
fn a_built_in_theme_is_found_in_any_case() {
    assert_eq!(Theme::find("Night").unwrap(), Theme::Night);
}

#[test]
fn a_rasterised_theme_has_every_picture_of_its_original() {
    gio::resources_register_include!("feria.gresource").unwrap();
    for theme in Theme::BUILT_IN.into_iter().chain([Theme::Print]) {
        let sheet = theme.style_sheet(SystemStyle::default());
        let [copy, original] =
            [rasterised(&sheet), sheet].map(|sheet| ThemeSources::scan(&sheet, true));
        let is_there = |(image, _): &(gio::File, _)| image.query_exists(gio::Cancellable::NONE);
        assert!(copy.images.iter().all(is_there), "{:?}", copy.mistakes);
        assert_eq!(copy.images.len(), original.images.len(), "{theme:?}");
    }
}

#[test]
fn the_manual_and_the_gallery_have_exactly_the_classes_of_the_scenes() {
    let shared = families(listed("Classes of every game", '.'));
    let mut anywhere = BTreeSet::from(FROM_THE_VIEW);
    for game in GameKind::all() {
        let produced = produced(game);
        let own = families(listed(game.title(), '.'));
        assert_eq!(
            &own - &shared,
            &families(produced.clone()) - &shared,
            "{game:?}"
        );
        let shown = gallery_samples(game).flat_map(|(board, square)| {
            let labels = sample_labels(square).flat_map(|(_, classes)| classes.split(' '));
            board.split_whitespace().chain(labels)
        });
        assert_eq!(
            &shown.collect::<BTreeSet<_>>() - &BTreeSet::from(FROM_THE_VIEW),
            produced,
            "{game:?}"
        );
        anywhere.extend(produced);
    }
    assert_eq!(&shared - &families(anywhere), BTreeSet::new());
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
fn the_gallery_has_each_thing_in_its_layer_and_the_checker_lets_every_real_label_pass() {
    for game in GameKind::all() {
        let labels = gallery_samples(game).flat_map(|(_, square)| sample_labels(square));
        let shown =
            BTreeSet::from_iter(labels.map(|(layer, classes)| (layer, classes.split(' ').next())));
        let scenes = (game.descriptor().varied_scenes)();
        let real =
            pieces(&scenes).map(|piece| (piece.layer.class(), Vec::from_iter(piece.all_classes())));
        for (layer, classes) in BTreeSet::from_iter(real) {
            assert!(
                shown.contains(&(layer, Some(classes[0]))),
                "{layer} {classes:?}"
            );
            let classes = Vec::from_iter(classes.into_iter().map(String::from));
            assert_eq!(joined_layers(&classes), None);
        }
    }
}

/// Every theme lies on Plain, so all that is over the ground shows in each.
#[test]
fn plain_has_a_look_for_every_thing() {
    gio::resources_register_include!("feria.gresource").unwrap();
    let plain = read_built_in(&Theme::Plain);
    for (_, square) in GameKind::all().flat_map(gallery_samples) {
        for (_, classes) in sample_labels(square).skip(1) {
            let thing = classes.split(' ').next().unwrap();
            let mut selectors = plain.selectors();
            assert!(
                selectors.any(|(_, selector)| selector.subject.has(thing)),
                "Plain lacks .{thing}"
            );
        }
    }
}

#[test]
fn the_manual_has_exactly_the_named_colours() {
    let colours = mentions(include_str!("../../../resources/themes/plain/colours.css"));
    let defined = colours.iter().filter_map(|(_, mention)| match mention {
        Mention::DefinesColour(name) => Some(name.as_str()),
        _ => None,
    });
    let listed = listed("Named colours", '@').filter(|name| name.starts_with("feria_"));
    assert_eq!(BTreeSet::from_iter(listed), defined.collect());
}
