//! Which squares a selector is about.

use crate::controller::GameKind;
use crate::ui::theme::reading::{Compound, Selector};

/// The pieces that a colour alone turns into a coloured square or disc.
pub(super) const SEVEN_CLASSES: [&str; 7] =
    ["wall", "start", "exit", "bull", "runner", "red", "black"];

/// What a label is before anything stands on it.
const GROUNDS: [&str; 5] = ["street", "floor", "side", "post", "empty"];

/// The one class that a selector is about: `runner` for `.cell.street.runner.facing-east`.
/// A state, such as `.bull.charging`, has none.
pub(super) fn topic(selector: &Selector) -> Option<&str> {
    let subject = &selector.subject;
    if subject.has("wall") || subject.has("edge") {
        return Some("wall");
    }
    match details(subject)[..] {
        [class] => Some(class),
        [] => (GROUNDS.into_iter().chain(["cell"])).find(|class| subject.has(class)),
        _ => None,
    }
}

/// The classes that say what is on a square, and not merely where it is or how that is turned.
pub(super) fn details(subject: &Compound) -> Vec<&str> {
    let is_detail = |class: &&str| {
        !GROUNDS.contains(class)
            && !matches!(*class, "cell" | "across" | "upright")
            && !class.starts_with("facing-")
            && !class.starts_with("colour-")
    };
    let mut classes: Vec<_> = subject.classes.iter().map(String::as_str).collect();
    classes.retain(is_detail);
    classes.dedup();
    classes
}

/// Whether it is about every square of a ground, and not a few of them for a while.
pub(super) fn is_whole_ground(selector: &Selector) -> bool {
    let subject = &selector.subject;
    details(subject).is_empty() && subject.states.is_empty() && topic(selector).is_some()
}

/// The game that it keeps to, if it names one.
pub(super) fn game(selector: &Selector) -> Option<GameKind> {
    let classes = selector.compounds().flat_map(|each| &each.classes);
    classes.map(String::as_str).find_map(|class| match class {
        "street" => Some(GameKind::Bulls),
        "floor" | "side" | "post" => Some(GameKind::Maze),
        _ => GameKind::from_name(class),
    })
}

/// Whether it only names the board or its view, so that it holds for every square of a game.
pub(super) fn only_names_a_board(compound: &Compound) -> bool {
    let is_name = |class: &String| class == "board" || GameKind::from_name(class).is_some();
    compound.classes.iter().all(is_name)
        && compound.states.is_empty()
        && matches!(
            compound.element.as_deref(),
            None | Some("grid" | "boardview")
        )
}

/// Whether it styles a board's grid itself.
pub(super) fn is_a_board(selector: &Selector) -> bool {
    let subject = &selector.subject;
    let is_named = !subject.classes.is_empty() || !subject.ids.is_empty();
    is_named && only_names_a_board(subject) && subject.element.as_deref() != Some("boardview")
}
