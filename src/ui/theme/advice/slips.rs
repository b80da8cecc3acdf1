//! Valid CSS that its author is unlikely to have meant, mostly for a name that means nothing.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use crate::controller::GameKind;
use crate::store::FileError;
use crate::text::{excerpt, tr};
use crate::ui::dialogs::gallery_samples;
use crate::ui::theme::Theme;
use crate::ui::theme::reading::names::{ALWAYS_THERE, Names, did_you_mean, nearest};
use crate::ui::theme::reading::{
    Compound, Declaration, Rule, Selector, Sheet, SheetLocation, ThemeSources,
};

/// Each is looked for among hundreds of names, at every save.
const MOST_NAMES: usize = 2000;
const MOST_SLIPS: usize = 50;

/// Feria gives these, though no built-in theme has a rule for them.
const UNSTYLED_CLASSES: &str = "unknown reason resume number advice daily current done";

const FIGURES: [&str; 7] = ["runner", "bull", "start", "exit", "key", "red", "black"];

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
    all.classes
        .extend(lists.flat_map(str::split_whitespace).map(String::from));
    all
});

/// `sheets` are those of the theme and of the user's themes beneath it.
pub(in crate::ui::theme) fn slips(sheets: &[&Sheet], sources: &ThemeSources) -> Vec<FileError> {
    let rules = || sheets.iter().flat_map(|sheet| sheet.rules());
    let defined = |kind| sheets.iter().flat_map(move |sheet| sheet.definitions(kind));
    let declarations =
        || rules().flat_map(|rule| rule.declarations.iter().map(move |each| (rule, each)));

    let mut animations = &BUILT_IN.animations | &ALWAYS_THERE.animations;
    animations.extend(defined("keyframes").map(|(name, _)| name.to_owned()));
    let mut variables = ALWAYS_THERE.variables.clone();
    let properties = declarations().map(|(_, each)| &each.property);
    variables.extend(properties.filter(|name| name.starts_with("--")).cloned());

    let mut found = Found::default();
    for (rule, selector) in sheets.iter().flat_map(|sheet| sheet.selectors()) {
        if let Some(cause) = misplaced_space(selector) {
            found.add(
                format!("selector {}", selector.text),
                &rule.location,
                || Some(cause),
            );
        }
        for compound in selector.compounds() {
            found.check_compound(compound, &rule.location);
        }
    }
    for (name, at_rule) in defined("define-color") {
        found.add(format!("@{name}"), &at_rule.location, || {
            idle_colour(name, sources)
        });
    }
    for (rule, declaration) in declarations() {
        let location = rule.location_of(declaration);
        for name in animations_in(declaration).filter(|name| !animations.contains(*name)) {
            found.add(format!("animation {name}"), &location, || {
                let cause = tr!("no @keyframes is called “{name}”", name = excerpt(name));
                Some(did_you_mean(cause, "", nearest(name, &animations)))
            });
        }
        for name in needed_variables(declaration).filter(|name| !variables.contains(*name)) {
            found.add(name.into(), &location, || {
                let cause = tr!("the variable {name} is not defined", name = excerpt(name));
                Some(did_you_mean(cause, "", nearest(name, &variables)))
            });
        }
    }
    if declarations().all(|(_, each)| each.property != "background-size") {
        for (rule, declaration) in
            declarations().filter(|&(rule, each)| is_unsized_figure(rule, each))
        {
            found.add("background".into(), &rule.location_of(declaration), || {
                Some(tr!("the picture will be larger than its square; write background-image, or add “center / contain no-repeat”").into())
            });
        }
    }
    found.slips
}

#[derive(Default)]
struct Found {
    slips: Vec<FileError>,
    /// A name is told of once, at its first line.
    checked: BTreeSet<String>,
}

impl Found {
    fn add(
        &mut self,
        name: String,
        location: &SheetLocation,
        check: impl FnOnce() -> Option<String>,
    ) {
        let has_room = self.slips.len() < MOST_SLIPS && self.checked.len() < MOST_NAMES;
        if has_room && self.checked.insert(name) {
            self.slips
                .extend(check().map(|cause| location.mistake(cause)));
        }
    }

    fn check_compound(&mut self, compound: &Compound, location: &SheetLocation) {
        let is_square = compound.has("cell");
        for class in compound.named_classes() {
            self.add(format!(".{class}"), location, || {
                unknown_class(class, is_square)
            });
        }
        for id in compound.ids.iter().filter(|id| *id != "board") {
            self.add(format!("#{id}"), location, || unknown_id(id));
        }
        if let Some(element) = &compound.element {
            self.add(format!("widget {element}"), location, || {
                unknown_widget(element)
            });
        }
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

/// `.cell .wall` and `.maze.wall`, each of which is the other's way to write it.
fn misplaced_space(selector: &Selector) -> Option<String> {
    let subject = &selector.subject;
    let is_on_square = |class: &&String| FIGURES.contains(&class.as_str()) || *class == "wall";
    let piece = subject.classes.iter().find(is_on_square)?;
    let board = subject
        .classes
        .iter()
        .find(|class| *class == "board" || GameKind::from_name(class).is_some());
    let is_in_square = !selector.text.contains(['+', '~'])
        && selector.ancestors.iter().any(|each| each.has("cell"));
    let meant = match board {
        Some(board) => format!("{board} .{piece}"),
        None if is_in_square => format!("cell.{piece}"),
        None => return None,
    };
    let cause = tr!(
        "nothing matches “{selector}”",
        selector = excerpt(&selector.text)
    );
    Some(did_you_mean(cause, ".", Some(&meant)))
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

/// `background` draws a picture at its own size, which suits only a texture.
fn is_unsized_figure(rule: &Rule, declaration: &Declaration) -> bool {
    let is_figure = |subject: &Compound| FIGURES.iter().any(|class| subject.has(class));
    declaration.property == "background"
        && matches!(&declaration.values[..], [picture] if picture.ends_with(".svg\")"))
        && rule.selectors.iter().any(|each| is_figure(&each.subject))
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
