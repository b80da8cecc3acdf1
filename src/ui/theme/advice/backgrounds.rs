//! Colours and pictures that will not show as their author expects.

use std::cell::LazyCell;

use super::Found;
use super::board::is_on_square;
use crate::text::{excerpt, tr};
use crate::ui::theme::reading::{Compound, Declaration, Rule, Sheet, ThemeSources};

/// Their pictures mostly have clear parts, and are never textures.
const FIGURES: [&str; 7] = ["runner", "bull", "start", "exit", "key", "red", "black"];

/// In pixels. A square is about twice as wide in a window of the usual size.
const LARGEST_SPRITE: u64 = 32 * 32;

fn is_figure(subject: &Compound) -> bool {
    is_on_square(subject) && FIGURES.iter().any(|class| subject.has(class))
}

pub(super) fn check_pictures(sheets: &[Sheet], sources: &ThemeSources, found: &mut Found) {
    let declarations = || sheets.iter().flat_map(Sheet::declarations);
    let sets_sizes = declarations().any(|(_, each)| each.property == "background-size");
    for (rule, declaration) in declarations() {
        let subjects = || rule.selectors.iter().map(|selector| &selector.subject);
        let is_shorthand = declaration.property == "background";
        // `background` draws a picture at its own size, which suits only a texture.
        let is_unsized = is_shorthand && !declaration.values.iter().any(|value| value == "/");
        for image in &declaration.images {
            if is_unsized && !sets_sizes && subjects().any(is_figure) {
                found.add("unsized picture".into(), &declaration.location, || {
                    Some(
                        tr!(
                            "the picture will not fit its square; add “center / contain no-repeat”"
                        )
                        .into(),
                    )
                });
            }
            let is_tiny = sources
                .pixels_in(image)
                .is_some_and(|pixels| pixels <= LARGEST_SPRITE);
            if is_tiny && !is_unsized && subjects().any(is_on_square) {
                found.add("tiny picture".into(), &declaration.location, || {
                    Some(tr!("GTK blurs a picture this small to fill a square; save it 192 to 256 px wide, enlarged without smoothing").into())
                });
            }
        }
    }
}

/// `background-color` leaves the picture of a theme beneath, and `background-image` its colour.
pub(super) fn check_colours(
    sheets: &[Sheet],
    built_in: impl FnOnce() -> Vec<Sheet>,
    found: &mut Found,
) {
    let built_in = LazyCell::new(built_in);
    for (place, sheet) in sheets.iter().enumerate() {
        for (rule, declaration) in sheet.declarations() {
            for subject in rule.selectors.iter().map(|selector| &selector.subject) {
                let other = match &*declaration.property {
                    "background-color" if is_on_square(subject) && is_solid(declaration) => {
                        Half::Picture
                    }
                    "background-image" if is_figure(subject) && !declaration.images.is_empty() => {
                        Half::Colour
                    }
                    _ => continue,
                };
                let classes = Vec::from_iter(
                    subject
                        .classes
                        .iter()
                        .map(String::as_str)
                        .filter(|&class| class != "cell"),
                );
                let name = format!(".{}", classes.join("."));
                found.add(
                    format!("{} {name}", declaration.property),
                    &declaration.location,
                    || {
                        let is_own = |rule: &Rule| {
                            rule.selectors
                                .iter()
                                .any(|each| shares_class(&each.subject, &classes))
                        };
                        if classes.is_empty()
                            || sheet
                                .declarations()
                                .any(|(rule, each)| other.is_set_by(each) && is_own(rule))
                        {
                            return None;
                        }
                        let mut beneath = built_in.iter().chain(&sheets[..place]).rev();
                        beneath
                            .find_map(|sheet| other.shows_in(sheet, &classes))?
                            .then(|| other.warning(&name))
                    },
                );
            }
        }
    }
}

fn shares_class(subject: &Compound, classes: &[&str]) -> bool {
    classes.iter().any(|class| subject.has(class))
}

/// A see-through colour is a tint, which belongs behind a picture.
fn is_solid(colour: &Declaration) -> bool {
    let signs = ["transparent", "alpha(", "rgba(", "hsla(", "/"];
    !signs.iter().any(|sign| colour.value.contains(sign))
}

/// Of a background.
#[derive(Clone, Copy)]
enum Half {
    Colour,
    Picture,
}

impl Half {
    fn is_set_by(self, declaration: &Declaration) -> bool {
        let own = match self {
            Self::Colour => "background-color",
            Self::Picture => "background-image",
        };
        declaration.property == own || declaration.property == "background"
    }

    /// None if the sheet leaves it to the one beneath.
    fn shows_in(self, sheet: &Sheet, classes: &[&str]) -> Option<bool> {
        let is_about = |subject: &Compound| {
            is_on_square(subject) && classes.iter().all(|class| subject.has(class))
        };
        let declarations = sheet.declarations().filter(|(rule, each)| {
            self.is_set_by(each)
                && rule
                    .selectors
                    .iter()
                    .any(|selector| is_about(&selector.subject))
        });
        let shows = |(_, each): (_, &Declaration)| {
            let has_picture = ["url(", "gradient(", "image("]
                .iter()
                .any(|sign| each.value.contains(sign));
            match self {
                Self::Picture => has_picture,
                Self::Colour => !has_picture && each.value != "none" && is_solid(each),
            }
        };
        declarations.map(shows).reduce(|a, b| a || b)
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
