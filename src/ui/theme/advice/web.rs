//! CSS that a browser knows and GTK does not, and what to write in its place.

use crate::store::FileError;
use crate::text::tr;
use crate::ui::theme::reading::{Declaration, Sheet};

pub(super) fn habits(sheet: &Sheet) -> Vec<FileError> {
    let mut found = Vec::new();
    for at_rule in &sheet.at_rules {
        let advice = for_at_rule(&at_rule.name);
        found.extend(advice.map(|advice| at_rule.location.mistake(advice)));
    }
    for rule in &sheet.rules {
        let compounds = rule
            .selectors
            .iter()
            .flat_map(|selector| selector.compounds());
        let advice = compounds
            .flat_map(|each| &each.states)
            .find_map(|state| for_state(state));
        found.extend(advice.map(|advice| rule.location.mistake(advice)));
        for declaration in &rule.declarations {
            let advice = for_declaration(declaration);
            found.extend(advice.map(|advice| declaration.location.mistake(advice)));
        }
    }
    found
}

fn web_only(name: &str, advice: &str) -> String {
    tr!(
        "“{name}” is for the web, and GTK does not have it; {advice}",
        name,
        advice
    )
}

/// `None` if this GTK has it.
fn newer(name: &str, minor: u32, advice: &str) -> Option<String> {
    (gtk::minor_version() < minor).then(|| {
        tr!(
            "“{name}” needs GTK 4.{minor}, and this is 4.{own}; {advice}",
            name,
            minor,
            own = gtk::minor_version(),
            advice
        )
    })
}

fn for_at_rule(name: &str) -> Option<String> {
    let advice = match name {
        "font-face" => tr!("install the font, and name it in font-family"),
        "supports" | "layer" | "container" => tr!("write the rules by themselves"),
        "media" => {
            return newer(
                "@media",
                20,
                tr!("use dark.css, or the classes .dark and .narrow"),
            );
        }
        _ => return None,
    };
    Some(web_only(&format!("@{name}"), advice))
}

fn for_state(state: &str) -> Option<String> {
    let advice = match state {
        "has" => tr!("use the board’s own classes, such as .won and .gored"),
        "is" | "where" => tr!("list the selectors with commas between them"),
        "before" | "after" => {
            return Some(web_only(
                &format!("::{state}"),
                tr!("add a layer to background-image"),
            ));
        }
        "root" => return newer(":root", 16, tr!("use @define-color")),
        _ => return None,
    };
    Some(web_only(&format!(":{state}"), advice))
}

fn for_declaration(
    Declaration {
        property, value, ..
    }: &Declaration,
) -> Option<String> {
    let advice = match property.as_str() {
        "content" => tr!("show a picture with background-image"),
        "display" | "visibility" => tr!("hide a thing with opacity: 0"),
        "width" | "height" | "max-width" | "max-height" => {
            tr!("use min-width and min-height, or margin for a square")
        }
        "position" | "top" | "right" | "bottom" | "left" | "float" | "z-index" => {
            tr!("move a thing with margin or transform")
        }
        "text-align" => tr!("move text with padding"),
        "clip-path" | "mask" | "overflow" => tr!("use border-radius, or an SVG picture"),
        "image-rendering" => tr!("GTK always smooths, so save pixel art 192 to 256 px wide"),
        "cursor" | "pointer-events" | "user-select" | "box-sizing" => tr!("leave it out"),
        _ => return for_value(property, &value.to_ascii_lowercase()),
    };
    Some(web_only(property, advice))
}

fn for_value(property: &str, value: &str) -> Option<String> {
    if value.ends_with("important") && value.contains('!') {
        Some(web_only(
            "!important",
            tr!("leave it out, since your rules win already"),
        ))
    } else if property.starts_with("--") || value.contains("var(") {
        newer("var()", 16, tr!("use @define-color"))
    } else if value.contains("color-mix(") {
        newer("color-mix()", 16, tr!("use mix()"))
    } else {
        None
    }
}
