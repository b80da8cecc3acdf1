//! A theme that an earlier Feria copied whole, with its owner's rules after the imports.

use gio::prelude::*;

use super::paint::{Painter, is_background};
use super::subject;
use crate::ui::theme::reading::{Item, Rule, Sheet};

const COPIED_FILES: [&str; 5] = [
    "colours.css",
    "window.css",
    "bulls.css",
    "four.css",
    "maze.css",
];

/// The copy, and the rules to lay on it: those of `main` that paint a piece or a ground anew. Left
/// in the copy they would lose to its longer selectors, all but the size of its pictures.
pub(in crate::ui::theme) fn split_old_copy(sheet: &Sheet, main: &gio::File) -> Option<[Sheet; 2]> {
    let is_imported = |name: &&str| {
        let file = main.parent().map(|folder| folder.child(name));
        let locations = sheet.rules().map(|rule| &rule.location);
        let mut locations = locations.chain(sheet.at_rules().map(|at_rule| &at_rule.location));
        file.is_some_and(|file| locations.any(|location| location.file.equal(&file)))
    };
    if !COPIED_FILES.iter().all(is_imported) {
        return None;
    }
    let painters = Painter::all_in(sheet);
    let is_lifted = |painter: &&Painter| {
        let (rule, selector) = (painter.rule, painter.selector);
        let has_shorthand = rule
            .declarations
            .iter()
            .any(|each| each.property == "background");
        let is_anew = painter.fills() || (has_shorthand && subject::topic(selector).is_some());
        // A rule with an id won already, and must go on winning.
        let has_id = selector.specificity()[0] > 0;
        rule.location.file.equal(main) && rule.within.is_empty() && (is_anew || has_id)
    };
    let mut lifted = Vec::from_iter(
        painters
            .iter()
            .filter(is_lifted)
            .map(|painter| painter.rule),
    );
    lifted.dedup_by(|a, b| std::ptr::eq(*a, *b));
    if lifted.is_empty() {
        return None;
    }
    let (mut copy, mut own) = (Sheet::default(), Sheet::default());
    let mut lifted = lifted.into_iter().peekable();
    for item in &sheet.items {
        match item {
            Item::Rule(rule) if lifted.next_if(|next| std::ptr::eq(*next, rule)).is_some() => {
                let (backgrounds, others) =
                    rule.declarations.iter().cloned().partition(is_background);
                let with = |declarations| {
                    Item::Rule(Rule {
                        declarations,
                        ..rule.clone()
                    })
                };
                copy.items.push(with(others));
                own.items.push(with(backgrounds));
            }
            _ => copy.items.push(item.clone()),
        }
    }
    Some([copy, own])
}
