//! What a rule does to a background.

use std::collections::HashMap;
use std::rc::Rc;

use gtk::gdk;

use super::subject::{self, SEVEN_CLASSES};
use crate::ui::theme::live::brightness;
use crate::ui::theme::reading::{Declaration, Rule, Selector, Sheet, Specificity};

/// The built-in colours that can be seen through.
const TINTS: [&str; 2] = ["@feria_watched", "@feria_shadow"];
/// How far one named colour is followed to another.
const MOST_STEPS: usize = 8;

#[derive(Default)]
pub(super) struct Paint {
    pub colour: Option<String>,
    /// The colour hides what is behind it. One that does not is a highlight.
    pub is_opaque: bool,
    pub pictures: Vec<String>,
    pub has_file: bool,
    /// It sets the pictures, if only to none.
    pub replaces_pictures: bool,
}

/// One selector of a rule that sets a background.
pub(super) struct Painter<'a> {
    pub rule: &'a Rule,
    pub selector: &'a Selector,
    /// Its place among the sheet's selectors.
    pub place: usize,
    pub paint: Rc<Paint>,
}

impl<'a> Painter<'a> {
    pub fn all_in(sheet: &'a Sheet) -> Vec<Self> {
        let definitions = sheet.definitions("define-color");
        let colours = definitions.map(|(name, at_rule)| (name, at_rule.values[1..].join(" ")));
        let colours = colours.collect();
        let (mut painters, mut places) = (Vec::new(), 0..);
        for rule in sheet.style_rules() {
            let paint = Rc::new(Paint::of(&rule.declarations, &colours));
            for (selector, place) in rule.selectors.iter().zip(&mut places) {
                if paint.replaces_pictures || paint.colour.is_some() {
                    let paint = paint.clone();
                    painters.push(Self {
                        rule,
                        selector,
                        place,
                        paint,
                    });
                }
            }
        }
        painters
    }

    /// Of two that match a square, the greater wins.
    pub fn rank(&self) -> (Specificity, usize) {
        (self.selector.specificity(), self.place)
    }

    /// Whether it asks for one of the seven pieces as a plain colour.
    pub fn fills(&self) -> bool {
        let is_piece = match subject::topic(self.selector) {
            // A wall's art leaves no room for a highlight behind it.
            Some("wall") => true,
            Some(class) => {
                SEVEN_CLASSES.contains(&class) && self.selector.subject.states.is_empty()
            }
            None => false,
        };
        is_piece && self.paint.is_opaque && self.paint.pictures.is_empty()
    }

    /// Whether the pictures beneath it are gone.
    pub fn covers(&self) -> bool {
        self.paint.replaces_pictures || self.fills()
    }

    /// Whether it gives a look to this class, and not just to one state of it.
    pub fn shows(&self, class: &str) -> bool {
        let subject = &self.selector.subject;
        match subject::details(subject)[..] {
            [only] => only == class,
            [] => {
                let has_colour = subject.classes.iter().any(|own| own.starts_with("colour-"));
                has_colour && matches!(class, "key" | "door")
            }
            _ => false,
        }
    }
}

impl Paint {
    /// As far as can be told without GTK, which alone works out `mix()` and the like.
    pub fn is_dark(&self) -> bool {
        let colour = self
            .colour
            .as_ref()
            .and_then(|colour| gdk::RGBA::parse(colour).ok());
        colour.is_some_and(|colour| brightness(&colour) < 0.3)
    }

    fn of(declarations: &[Declaration], colours: &HashMap<&str, String>) -> Self {
        let mut paint = Self::default();
        for Declaration {
            property, values, ..
        } in declarations
        {
            if matches!(property.as_str(), "background" | "background-color") {
                paint.colour = values.iter().rfind(|value| is_colour(value)).cloned();
            }
            if matches!(property.as_str(), "background" | "background-image") {
                paint.pictures = values
                    .iter()
                    .filter(|value| is_picture(value))
                    .cloned()
                    .collect();
                paint.replaces_pictures = true;
            }
        }
        paint.has_file = paint
            .pictures
            .iter()
            .any(|picture| picture.contains("url("));
        paint.is_opaque = (paint.colour.as_ref()).is_some_and(|colour| is_opaque(colour, colours));
        paint
    }
}

fn function_of(value: &str) -> Option<String> {
    Some(value.split_once('(')?.0.to_ascii_lowercase())
}

fn is_picture(value: &str) -> bool {
    function_of(value).is_some_and(|name| {
        matches!(name.as_str(), "url" | "image" | "cross-fade")
            || name.ends_with("gradient")
            || name.starts_with("-gtk-")
    })
}

fn is_colour(value: &str) -> bool {
    match function_of(value) {
        Some(name) => name != "calc" && !is_picture(value),
        None => value.starts_with('@') || gdk::RGBA::parse(value).is_ok(),
    }
}

fn is_opaque(colour: &str, colours: &HashMap<&str, String>) -> bool {
    let defined = |colour: &&str| colours.get(colour.strip_prefix('@')?).map(String::as_str);
    let chain = std::iter::successors(Some(colour), defined).take(MOST_STEPS);
    let colour = chain.last().unwrap_or(colour).to_ascii_lowercase();
    match gdk::RGBA::parse(&colour) {
        Ok(parsed) => parsed.alpha() >= 1.0,
        Err(_) => {
            let signs = ["alpha(", "rgba(", "hsla(", "transparent", "/"];
            !signs.iter().chain(&TINTS).any(|sign| colour.contains(sign))
        }
    }
}

pub(super) fn is_background(declaration: &Declaration) -> bool {
    declaration.property.starts_with("background")
}
