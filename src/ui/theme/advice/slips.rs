//! Names that mean nothing, and the ones that were meant.

use std::sync::LazyLock;

use super::Found;
use super::board::is_on_square;
use crate::controller::GameKind;
use crate::store::FileError;
use crate::text::{excerpt, tr};
use crate::ui::dialogs::gallery_samples;
use crate::ui::theme::Theme;
use crate::ui::theme::reading::names::{ALWAYS_THERE, Names, did_you_mean, nearest};
use crate::ui::theme::reading::{Compound, Declaration, Sheet, SheetLocation, ThemeSources};

/// Feria gives these, though no built-in theme has a rule for them.
const UNSTYLED_CLASSES: &str = "unknown reason resume number advice daily current done ground scenery marks items shades figures pointers";

const ANIMATION_KEYWORDS: &str = "none infinite normal reverse alternate alternate-reverse forwards \
    backwards both running paused linear ease ease-in ease-out ease-in-out step-start step-end \
    inherit initial unset";

static BUILT_IN: LazyLock<Names> = LazyLock::new(|| {
    let mut all = Names::default();
    for names in Theme::BUILT_IN.iter().map(Names::of_built_in) {
        all.classes.extend(names.classes);
        all.animations.extend(names.animations);
    }
    let samples = GameKind::all().flat_map(gallery_samples);
    let lists = samples
        .flat_map(<[&str; 2]>::from)
        .chain([UNSTYLED_CLASSES]);
    all.classes.extend(
        lists
            .flat_map(str::split_whitespace)
            .filter(|&word| word != "/")
            .map(String::from),
    );
    all
});

pub(super) fn check(sheets: &[Sheet], sources: &ThemeSources, found: &mut Found) {
    let defined = |kind| sheets.iter().flat_map(move |sheet| sheet.definitions(kind));
    let declarations = || sheets.iter().flat_map(Sheet::declarations);

    let mut animations = &BUILT_IN.animations | &ALWAYS_THERE.animations;
    animations.extend(defined("keyframes").map(|at_rule| at_rule.subject.clone()));
    let mut variables = ALWAYS_THERE.variables.clone();
    let properties = declarations().map(|(_, each)| &each.property);
    variables.extend(properties.filter(|name| name.starts_with("--")).cloned());

    for (rule, selector) in sheets.iter().flat_map(Sheet::selectors) {
        for compound in selector.compounds() {
            check_compound(compound, &rule.location, found);
        }
    }
    for colour in defined("define-color") {
        let name = &colour.subject;
        found.add(format!("@{name}"), &colour.location, || {
            idle_colour(name, sources)
        });
    }
    for (_, declaration) in declarations() {
        let location = &declaration.location;
        for name in animations_in(declaration).filter(|name| !animations.contains(*name)) {
            found.add(format!("animation {name}"), location, || {
                let cause = tr!("no @keyframes is called “{name}”", name = excerpt(name));
                Some(did_you_mean(cause, "", nearest(name, &animations)))
            });
        }
        for name in needed_variables(declaration).filter(|name| !variables.contains(*name)) {
            found.add(name.into(), location, || {
                let cause = tr!("the variable {name} is not defined", name = excerpt(name));
                Some(did_you_mean(cause, "", nearest(name, &variables)))
            });
        }
    }
}

pub(super) fn with_property_meant(mut mistake: FileError) -> FileError {
    if let Some(quoted) = mistake.cause.strip_prefix("No property named ") {
        let meant = nearest(quoted.trim_matches('"'), &ALWAYS_THERE.words);
        mistake.cause = did_you_mean(mistake.cause, "", meant);
    }
    mistake
}

fn check_compound(compound: &Compound, location: &SheetLocation, found: &mut Found) {
    let is_square = is_on_square(compound);
    for class in compound.named_classes() {
        found.add(format!(".{class}"), location, || {
            unknown_class(class, is_square)
        });
    }
    for id in compound.ids.iter().filter(|id| *id != "board") {
        found.add(format!("#{id}"), location, || unknown_id(id));
    }
    if let Some(element) = &compound.element {
        found.add(format!("widget {element}"), location, || {
            unknown_widget(element)
        });
    }
}

/// GTK has more classes than any style sheet names, so a strange one is a slip only if it is
/// close to one of Feria's, or on a square.
fn unknown_class(class: &str, is_square: bool) -> Option<String> {
    if BUILT_IN.classes.contains(class) || (!is_square && ALWAYS_THERE.classes.contains(class)) {
        return None;
    }
    let meant = nearest(class, &BUILT_IN.classes);
    let cause = tr!("nothing has the class .{name}", name = excerpt(class));
    (is_square || meant.is_some()).then(|| did_you_mean(cause, ".", meant))
}

fn unknown_id(id: &str) -> Option<String> {
    let cause = tr!("nothing has the id #{name}", name = excerpt(id));
    if nearest(id, [&"board".to_owned()]).is_some() {
        return Some(did_you_mean(cause, "#", Some("board")));
    }
    let class = BUILT_IN.classes.get(id)?;
    Some(did_you_mean(cause, ".", Some(class)))
}

fn unknown_widget(element: &str) -> Option<String> {
    if matches!(element, "body" | "html") {
        let cause = tr!("no widget is called “{name}”", name = element);
        return Some(did_you_mean(cause, "", Some("window")));
    }
    let is_widget =
        ALWAYS_THERE.words.contains(element) && !matches!(element, "red" | "black" | "start");
    let class = BUILT_IN.classes.get(element).filter(|_| !is_widget)?;
    let cause = tr!("no widget is called “{name}”", name = class);
    Some(did_you_mean(cause, ".", Some(class)))
}

/// A colour that nothing uses is a slip if it looks like one that Feria does use.
fn idle_colour(name: &str, sources: &ThemeSources) -> Option<String> {
    let colours = &sources.colours;
    if colours.uses(name) || colours.given().any(|given| given == name) {
        return None;
    }
    let meant = nearest(
        name,
        colours
            .given()
            .filter(|given| !given.ends_with(char::is_numeric)),
    );
    let cause = tr!("nothing uses the colour @{name}", name = excerpt(name));
    (meant.is_some() || name.starts_with("feria_")).then(|| did_you_mean(cause, "@", meant))
}

fn animations_in(declaration: &Declaration) -> impl Iterator<Item = &str> {
    let is_animation = matches!(&*declaration.property, "animation" | "animation-name");
    let is_name = move |value: &&str| {
        let mut keywords = ANIMATION_KEYWORDS.split_whitespace();
        is_animation
            && value.starts_with(char::is_alphabetic)
            && !value.contains('(')
            && !keywords.any(|keyword| keyword.eq_ignore_ascii_case(value))
    };
    declaration
        .values
        .iter()
        .map(String::as_str)
        .filter(is_name)
}

/// Those in a `var()` that has no fallback.
fn needed_variables(declaration: &Declaration) -> impl Iterator<Item = &str> {
    let calls = declaration.value.split("var(").skip(1);
    let arguments = calls.filter_map(|call| Some(call.split_once(')')?.0.trim()));
    arguments.filter(|name| name.starts_with("--") && !name.contains(','))
}
