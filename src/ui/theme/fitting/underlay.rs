//! The CSS that clears the way for a theme's rules. It is all in `underlay.css`, in sections.

use std::collections::BTreeSet;

use super::narrowing::{Narrowing, Narrowings};
use super::paint::{Paint, Painter};
use super::subject;
use super::writing::css_rule;
use crate::ui::theme::Theme;
use crate::ui::theme::reading::{Rule, Selector, Sheet};

const SECTIONS: &str = include_str!("../../../../resources/underlay.css");

/// A theme's limits do not count the underlay, so it has its own.
const MOST_RULES: usize = 500;

/// How the theme beneath draws its pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::ui::theme) enum Beneath {
    Festival,
    Signs,
    /// With colours and gradients, and no art.
    Shapes,
}

impl Beneath {
    pub fn of(built_in: &Theme) -> Self {
        match built_in {
            Theme::Contrast => Self::Signs,
            Theme::Flat | Theme::Plain => Self::Shapes,
            _ => Self::Festival,
        }
    }
}

pub(super) fn underlay(painters: &[Painter], narrowings: &Narrowings, beneath: Beneath) -> String {
    let sections = Sheet::from_css(SECTIONS);
    let has_own_bull = painters.iter().any(|painter| painter.shows("bull"));
    let of_the_theme = [
        ("on-festival", beneath == Beneath::Festival),
        ("on-art", beneath != Beneath::Shapes),
        ("built-in-bull", !has_own_bull),
    ];
    let facts = |painter| {
        (
            painter,
            facts_of(painter, narrowings.of(painter.place), &of_the_theme),
        )
    };
    let painters = Vec::from_iter(painters.iter().map(facts));
    let mut rules = Vec::new();
    for template in sections.rules() {
        let wanted = template.within[0].values.join(" ");
        for (painter, facts) in &painters {
            let holds = |words: &str| words.split_whitespace().all(|word| facts.contains(word));
            if rules.len() < MOST_RULES && wanted.split(',').any(holds) {
                let rule = filled_in(template, painter);
                if !rules.contains(&rule) {
                    rules.push(rule);
                }
            }
        }
    }
    rules.concat()
}

/// The words that a section's `@when` may ask for.
fn facts_of<'a>(
    painter: &'a Painter,
    narrowing: Option<&Narrowing>,
    of_the_theme: &[(&'static str, bool)],
) -> BTreeSet<&'a str> {
    let (subject, paint) = (&painter.selector.subject, &painter.paint);
    let hides = |class| narrowing.is_some_and(|narrowing| narrowing.figures.contains(&class));
    let is_whole_ground = subject::is_whole_ground(painter.selector);
    let mut facts = BTreeSet::from_iter(subject.classes.iter().map(String::as_str));
    facts.extend(
        subject
            .ids
            .iter()
            .chain(&subject.element)
            .map(String::as_str),
    );
    facts.extend(subject::topic(painter.selector));
    let conditions = [
        ("painted", painter.covers()),
        ("pictured", !paint.pictures.is_empty()),
        ("one-picture", paint.pictures.len() == 1),
        ("filled", painter.fills()),
        (
            "whole",
            subject::details(subject).len() == 1 && subject.states.is_empty(),
        ),
        ("hides-runner", hides("runner")),
        ("hides-bull", hides("bull")),
        (
            "hides-figures",
            is_whole_ground
                && painter.covers()
                && narrowing.is_some_and(|it| !it.figures.is_empty()),
        ),
        (
            "hides-marks",
            is_whole_ground && narrowing.is_some_and(|it| !it.marks.is_empty()),
        ),
        ("opaque", paint.is_opaque),
        ("dark-colour", paint.is_dark()),
    ];
    facts.extend(
        conditions
            .iter()
            .chain(of_the_theme)
            .filter(|(_, holds)| *holds)
            .map(|(word, _)| *word),
    );
    facts
}

fn filled_in(template: &Rule, painter: &Painter) -> String {
    let selectors = template
        .selectors
        .iter()
        .map(|each| placed(each, painter.selector));
    let css = css_rule(selectors, &template.declarations);
    let colour = painter.paint.colour.as_deref().unwrap_or("transparent");
    let pieces = css
        .split("@colour")
        .map(|piece| piece.replace("@picture", &as_one_picture(&painter.paint)));
    let mut css = Vec::from_iter(pieces).join(colour);
    for block in painter.rule.within.iter().rev() {
        css = format!("{block} {{ {css} }}\n");
    }
    css
}

/// A template's `&` is the theme's selector. Any other selector applies wherever that one does.
fn placed(template: &Selector, own: &Selector) -> String {
    if template.text.contains('&') {
        return template.text.replace('&', &own.text);
    }
    let around = own
        .ancestors
        .iter()
        .filter(|compound| !subject::is_the_board(compound));
    let around: String = around
        .map(|compound| format!("{} ", compound.text))
        .collect();
    let facing = own
        .subject
        .classes
        .iter()
        .filter(|class| class.starts_with("facing-"));
    let facing: String = facing.map(|class| format!(".{class}")).collect();
    format!("{around}{}{facing}", template.text)
}

/// Of several layers, there is no telling which is the figure.
fn as_one_picture(paint: &Paint) -> String {
    match (&paint.pictures[..], &paint.colour) {
        ([picture], _) => picture.clone(),
        (_, Some(colour)) => format!("image({colour})"),
        _ => "none".into(),
    }
}
