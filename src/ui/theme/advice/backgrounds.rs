//! Half of a background: `background-color` leaves the picture of a theme beneath, and
//! `background-image` leaves its colour.

use std::cell::LazyCell;

use super::Found;
use super::board::{is_figure, is_on_square};
use crate::text::{excerpt, tr};
use crate::ui::theme::reading::{Compound, Declaration, Sheet};

pub(super) fn check(sheets: &[Sheet], built_in: impl FnOnce() -> Vec<Sheet>, found: &mut Found) {
    let built_in = LazyCell::new(built_in);
    for (place, sheet) in sheets.iter().enumerate() {
        for (rule, declaration) in sheet.declarations() {
            for subject in rule.selectors.iter().map(|selector| &selector.subject) {
                let Some(half) = Half::left_by(declaration, subject) else {
                    continue;
                };
                let check = || {
                    let beneath = built_in.iter().chain(&sheets[..place]);
                    half.shows_through(subject, sheet, beneath)
                        .then(|| half.warning(&name_of(subject)))
                };
                let topic = format!("{} {}", declaration.property, name_of(subject));
                found.add(topic, &declaration.location, check);
            }
        }
    }
}

/// Without `.cell`, which every label has.
fn classes_of(subject: &Compound) -> impl Iterator<Item = &String> {
    subject.classes.iter().filter(|class| *class != "cell")
}

fn name_of(subject: &Compound) -> String {
    classes_of(subject)
        .map(|class| format!(".{class}"))
        .collect()
}

/// A see-through colour is a tint, which belongs behind a picture.
fn is_solid(colour: &Declaration) -> bool {
    let signs = ["none", "transparent", "alpha(", "rgba(", "hsla(", "/"];
    !signs.iter().any(|sign| colour.value.contains(sign))
}

#[derive(Clone, Copy)]
enum Half {
    Colour,
    Picture,
}

impl Half {
    fn left_by(declaration: &Declaration, subject: &Compound) -> Option<Self> {
        classes_of(subject).next()?;
        match &*declaration.property {
            "background-color" if is_on_square(subject) && is_solid(declaration) => {
                Some(Self::Picture)
            }
            "background-image" if is_figure(subject) && !declaration.images.is_empty() => {
                Some(Self::Colour)
            }
            _ => None,
        }
    }

    /// Whether `own` says nothing of this half, and the nearest sheet that does paints it.
    fn shows_through<'a>(
        self,
        subject: &Compound,
        own: &Sheet,
        beneath: impl DoubleEndedIterator<Item = &'a Sheet>,
    ) -> bool {
        let is_related = |other: &Compound| classes_of(subject).any(|class| other.has(class));
        let is_same_or_narrower =
            |other: &Compound| classes_of(subject).all(|class| other.has(class));
        let mut beneath = beneath
            .rev()
            .map(|sheet| self.declarations(sheet, is_same_or_narrower));
        self.declarations(own, is_related).is_empty()
            && beneath
                .find(|declarations| !declarations.is_empty())
                .is_some_and(|nearest| nearest.into_iter().any(|each| self.is_painted_by(each)))
    }

    /// Those that set this half, for the labels that `is_about` picks.
    fn declarations(
        self,
        sheet: &Sheet,
        is_about: impl Fn(&Compound) -> bool,
    ) -> Vec<&Declaration> {
        let property = match self {
            Self::Colour => "background-color",
            Self::Picture => "background-image",
        };
        let found = sheet.declarations().filter(|(rule, each)| {
            let mut subjects = rule.selectors.iter().map(|selector| &selector.subject);
            (each.property == property || each.property == "background")
                && subjects.any(|subject| is_about(subject) && is_on_square(subject))
        });
        found.map(|(_, declaration)| declaration).collect()
    }

    fn is_painted_by(self, declaration: &Declaration) -> bool {
        let signs = ["url(", "gradient(", "image("];
        let has_picture = signs.iter().any(|sign| declaration.value.contains(sign));
        match self {
            Self::Picture => has_picture,
            Self::Colour => !has_picture && is_solid(declaration),
        }
    }

    fn warning(self, selector: &str) -> String {
        let selector = excerpt(selector);
        match self {
            Self::Picture => tr!(
                "this colour lies behind the picture that the base theme gives {selector}; write “background:” to replace both",
                selector
            ),
            Self::Colour => tr!(
                "the colour that the base theme gives {selector} lies behind this picture; write “background:” to replace both",
                selector
            ),
        }
    }
}
