//! Rules that mistake how a board is built. The gallery tells which classes share a label.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use super::Found;
use crate::controller::GameKind;
use crate::text::{excerpt, tr};
use crate::ui::board::sample_labels;
use crate::ui::dialogs::gallery_samples;
use crate::ui::theme::reading::names::did_you_mean;
use crate::ui::theme::reading::{Compound, Selector, Sheet};

/// For each family of classes, the things that can have it. A label's first class is its thing.
static THINGS_WITH: LazyLock<BTreeMap<&str, BTreeSet<&str>>> = LazyLock::new(|| {
    let mut things_with = BTreeMap::<_, BTreeSet<_>>::new();
    let squares = GameKind::all().flat_map(gallery_samples);
    for (_, label) in squares.flat_map(|(_, square)| sample_labels(square)) {
        let thing = label.split(' ').next().unwrap_or(label);
        for class in label.split(' ') {
            things_with.entry(family(class)).or_default().insert(thing);
        }
    }
    things_with
});

/// What goes with one class of a family goes with all, so the gallery need not show every pair.
fn family(class: &str) -> &str {
    let families = [
        "facing-", "from-", "step-", "colour-", "fall-", "joins-", "open-",
    ];
    let found = families
        .into_iter()
        .find(|family| class.starts_with(family));
    found.unwrap_or(if class == "tock" { "tick" } else { class })
}

/// Whether it names a label of a board.
pub(super) fn is_on_square(compound: &Compound) -> bool {
    let is_squares = |class: &String| THINGS_WITH.contains_key(family(class));
    let is_elsewhere = ["board", "front", "bar", "dot", "ring-key"]
        .iter()
        .any(|class| compound.has(class));
    compound.has("cell") || !is_elsewhere && compound.classes.iter().any(is_squares)
}

/// Whether it names a thing whose picture has clear parts, and is never a texture.
pub(super) fn is_figure(compound: &Compound) -> bool {
    let figures = ["runner", "bull", "start", "exit", "key", "red", "black"];
    is_on_square(compound) && figures.iter().any(|class| compound.has(class))
}

pub(super) fn check(sheet: &Sheet, found: &mut Found) {
    for (rule, selector) in sheet.selectors() {
        found.add(format!("selector {}", selector.text), &rule.location, || {
            misplaced_space(selector).or_else(|| {
                let (one, other) = joined_layers(&selector.subject.classes)?;
                Some(tr!(
                    "“{selector}” joins two layers, and matches nothing: no label has both .{one} and .{other}",
                    selector = excerpt(&selector.text),
                    one,
                    other
                ))
            })
        });
    }
    for (rule, declaration) in sheet.declarations() {
        if matches!(&*declaration.property, "font-size" | "font")
            && rule.selectors.iter().any(sets_size_of_squares)
        {
            found.add("font-size".into(), &declaration.location, || {
                Some(tr!("a square is 4em wide, so a font size here resizes all that is drawn on the board; enlarge a label with transform: scale(), and other text on window").into())
            });
        }
    }
}

/// Two of these classes that are never on one label.
pub(in crate::ui::theme) fn joined_layers(classes: &[String]) -> Option<(&str, &str)> {
    let known = classes
        .iter()
        .filter_map(|class| Some((class.as_str(), THINGS_WITH.get(family(class))?)));
    let known = Vec::from_iter(known);
    known.iter().enumerate().find_map(|(place, (one, things))| {
        let mut later = known[place + 1..].iter();
        let (other, _) = later.find(|(_, others)| things.is_disjoint(others))?;
        Some((*one, *other))
    })
}

fn is_board(class: &str) -> bool {
    class == "board" || GameKind::from_name(class).is_some()
}

/// `.cell .wall` and `.maze.wall`, each of which is the other's way to write it.
fn misplaced_space(selector: &Selector) -> Option<String> {
    let classes = &selector.subject.classes;
    let is_thing = |class: &&String| {
        THINGS_WITH
            .get(class.as_str())
            .is_some_and(|things| things.contains(class.as_str()))
    };
    let thing = classes
        .iter()
        .find(|class| is_thing(class) || *class == "wall")?;
    let is_in_square = !selector.text.contains(['+', '~'])
        && selector.ancestors.iter().any(|each| each.has("cell"));
    let meant = match classes.iter().find(|class| is_board(class)) {
        Some(board) => format!("{board} .{thing}"),
        None if is_in_square => format!("cell.{thing}"),
        None => return None,
    };
    let cause = tr!(
        "nothing matches “{selector}”",
        selector = excerpt(&selector.text)
    );
    Some(did_you_mean(cause, ".", Some(&meant)))
}

/// A lone square has no other way to be sized.
fn sets_size_of_squares(selector: &Selector) -> bool {
    let subject = &selector.subject;
    let is_everything = matches!(selector.text.as_str(), "*" | "label");
    let is_whole_board = subject
        .classes
        .iter()
        .any(|class| is_board(class) || class == "front")
        || subject.ids.iter().any(|id| id == "board");
    let is_lone = selector.compounds().any(|each| each.has("sample"));
    !is_lone && (is_everything || is_whole_board || is_on_square(subject))
}
