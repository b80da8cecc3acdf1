//! A style sheet that was written for JavaFX, and what GTK calls each thing in it.

use super::Found;
use crate::store::FileError;
use crate::text::{excerpt, tr};
use crate::ui::theme::reading::Sheet;

/// These only lose their `-fx-`.
const SAME_NAMES: &str = "background-color background-image background-position background-repeat \
    background-size border-color border-radius border-style border-width font font-family font-size \
    font-style font-weight min-height min-width opacity padding";

pub(super) fn habits(sheet: &Sheet) -> impl Iterator<Item = FileError> {
    sheet.declarations().filter_map(|(_, declaration)| {
        let name = excerpt(&declaration.property);
        let cause = match gtk_property(declaration.property.strip_prefix("-fx-")?) {
            Some(own) => tr!("“{name}” is for JavaFX; GTK calls it “{own}”", name, own),
            None => tr!(
                "“{name}” is for JavaFX, and GTK has nothing like it; leave it out",
                name
            ),
        };
        Some(declaration.location.mistake(cause))
    })
}

fn gtk_property(name: &str) -> Option<&str> {
    Some(match name {
        "background-radius" => "border-radius",
        "background-insets" | "border-insets" => "margin",
        "text-fill" | "fill" | "text-base-color" => "color",
        "stroke" => "border-color",
        "stroke-width" => "border-width",
        "effect" => "box-shadow",
        "pref-width" => "min-width",
        "pref-height" => "min-height",
        "label-padding" => "padding",
        "spacing" | "hgap" | "vgap" => "border-spacing",
        "graphic" | "image" => "background-image",
        "underline" | "strikethrough" => "text-decoration",
        "rotate" | "scale-x" | "scale-y" | "translate-x" | "translate-y" => "transform",
        "base" | "background" => "@define-color window_bg_color",
        "accent" | "focus-color" => "@define-color accent_bg_color",
        _ => return SAME_NAMES.split_whitespace().find(|&same| same == name),
    })
}

/// JavaFX names a widget with a class, and GTK without the dot.
pub(super) fn check_selectors(sheet: &Sheet, found: &mut Found) {
    for (rule, selector) in sheet.selectors() {
        for class in selector.compounds().flat_map(|each| &each.classes) {
            let name = format!(".{class}");
            let cause = match class.as_str() {
                "label" => {
                    tr!("“.label” is for JavaFX; GTK calls it “label”, and a square’s is “.cell”")
                        .into()
                }
                "root" => tr!(
                    "“{name}” is for JavaFX; GTK calls it “{own}”",
                    name,
                    own = "window"
                ),
                "button" => tr!(
                    "“{name}” is for JavaFX; GTK calls it “{own}”",
                    name,
                    own = "button"
                ),
                _ => continue,
            };
            found.add(name, &rule.location, || Some(cause));
        }
    }
}
