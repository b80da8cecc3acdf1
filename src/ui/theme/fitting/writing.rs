//! A sheet as CSS again, with its selectors narrowed.

use super::narrowing::{NO_WIDGET, Narrowings};
use super::paint::is_background;
use crate::ui::theme::reading::{Declaration, Item, Rule, Selector, Sheet};

/// Each condition makes a selector more specific. So all are padded to the same number of
/// conditions, and the rules keep their order.
pub(super) fn write(sheet: &Sheet, narrowings: &Narrowings) -> String {
    let mut writer = Writer {
        narrowings,
        conditions: narrowings.most_conditions(),
        place: 0,
    };
    let css_of = |item: &Item| match item {
        Item::Rule(rule) => writer.rule(rule),
        Item::Statement(at_rule) => format!("{at_rule};\n"),
        Item::Open(at_rule) => format!("{at_rule} {{\n"),
        Item::Close => "}\n".into(),
    };
    sheet.items.iter().map(css_of).collect()
}

struct Writer<'a> {
    narrowings: &'a Narrowings,
    conditions: usize,
    /// That of the next selector.
    place: usize,
}

impl Writer<'_> {
    fn rule(&mut self, rule: &Rule) -> String {
        if rule.is_keyframe() {
            let stops = rule.selectors.iter().map(|stop| stop.text.clone());
            return css_rule(stops, &rule.declarations);
        }
        let [others, backgrounds] = [false, true].map(|is_background| {
            let places = (self.place..).zip(&rule.selectors);
            let padded = |(place, selector)| self.padded(selector, place, is_background);
            Vec::from_iter(places.flat_map(padded))
        });
        self.place += rule.selectors.len();
        if others == backgrounds {
            return css_rule(others, &rule.declarations);
        }
        let declarations = || rule.declarations.iter();
        css_rule(others, declarations().filter(|each| !is_background(each)))
            + &css_rule(
                backgrounds,
                declarations().filter(|each| is_background(each)),
            )
    }

    fn padded(&self, selector: &Selector, place: usize, is_background: bool) -> Vec<String> {
        let lists = match self.narrowings.of(place) {
            Some(narrowing) => narrowing.conditions(selector, is_background),
            None => vec![Vec::new()],
        };
        let pad = |list: Vec<String>| {
            let padding = format!(":not({NO_WIDGET})").repeat(self.conditions - list.len());
            format!("{}{}{padding}", selector.text, list.concat())
        };
        lists.into_iter().map(pad).collect()
    }
}

pub(super) fn css_rule<'a>(
    selectors: impl IntoIterator<Item = String>,
    declarations: impl IntoIterator<Item = &'a Declaration>,
) -> String {
    let body: String = declarations
        .into_iter()
        .map(Declaration::to_string)
        .collect();
    if body.is_empty() {
        return body;
    }
    format!("{} {{ {body} }}\n", Vec::from_iter(selectors).join(", "))
}
