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
const MOST_BYTES: usize = 4 << 20;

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
    let knows_strays = |painter: &Painter| painter.selector.subject.has("stray");
    let of_the_theme = [
        ("on-festival", beneath == Beneath::Festival),
        ("on-art", beneath != Beneath::Shapes),
        ("built-in-bull", !has_own_bull),
        ("no-strays", !painters.iter().any(knows_strays)),
    ];
    let facts = painters.iter().map(|painter| {
        let mut facts = facts_of(painter, narrowings.of(painter.place));
        facts.extend(true_words(&of_the_theme));
        facts
    });
    let facts = Vec::from_iter(facts);
    let (mut rules, mut bytes) = (Vec::new(), 0);
    for template in sections.rules() {
        let wanted = template.within[0].values.join(" ");
        for (painter, facts) in painters.iter().zip(&facts) {
            let holds = |words: &str| words.split_whitespace().all(|word| facts.contains(word));
            if rules.len() < MOST_RULES && bytes < MOST_BYTES && wanted.split(',').any(holds) {
                let rule = filled_in(template, painter);
                bytes += rule.len();
                if !rules.contains(&rule) {
                    rules.push(rule);
                }
            }
        }
    }
    rules.concat()
}

fn true_words<'a>(conditions: &[(&'a str, bool)]) -> impl Iterator<Item = &'a str> {
    let holding = conditions.iter().filter(|(_, holds)| *holds);
    holding.map(|(word, _)| *word)
}

/// The words that a section's `@when` may ask of a selector.
fn facts_of<'a>(painter: &'a Painter, narrowing: Option<&Narrowing>) -> BTreeSet<&'a str> {
    let (subject, paint) = (&painter.selector.subject, &painter.paint);
    let unchanged = Narrowing::default();
    let Narrowing {
        figures,
        marks,
        is_moved_to_board,
        ..
    } = narrowing.unwrap_or(&unchanged);
    let is_ground = subject::is_whole_ground(painter.selector) && painter.covers();
    let is_whole = subject::details(subject).len() == 1 && subject.states.is_empty();
    let lacks_badge = matches!(&paint.pictures[..], [first, _] if !first.contains("badge"));

    let names = subject.classes.iter().chain(&subject.ids);
    let mut facts = BTreeSet::from_iter(names.chain(&subject.element).map(String::as_str));
    facts.extend(subject::topic(painter.selector));
    facts.extend(true_words(&[
        ("painted", painter.covers()),
        ("repainted", paint.replaces_pictures),
        ("pictured", !paint.pictures.is_empty()),
        ("one-picture", paint.pictures.len() == 1),
        ("no-badge", lacks_badge),
        ("filled", painter.fills()),
        ("only-filled", painter.fills() && !paint.replaces_pictures),
        ("opaque", paint.is_opaque),
        ("dark-colour", paint.is_dark()),
        ("whole", is_whole),
        ("hides-runner", figures.contains(&"runner")),
        ("hides-bull", figures.contains(&"bull")),
        ("hides-figures", is_ground && !figures.is_empty()),
        (
            "tiled",
            is_ground && !marks.is_empty() && !is_moved_to_board,
        ),
    ]));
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
        .filter(|compound| !subject::only_names_a_board(compound));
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
