//! A short selector that matches a widget.

use gtk::prelude::*;

/// GTK puts these on many widgets, and some only for a moment.
const NOISE: &str = "horizontal vertical background csd solid-csd ssd text-button image-button \
    image-text-button activatable keyboard-activating feria dark high-contrast maximized has-open-popup \
    card suggested-action backing";

/// These say nothing of what a widget is, so a class stands by itself.
const CONTAINERS: &str = "box widget label overlay grid image";

/// These are worth naming even with no class.
const LANDMARKS: &str = "button modelbutton row headerbar popover toast switch entry spinbutton";

const MOST_STEPS: usize = 3;

pub(super) fn selector_of(widget: &gtk::Widget) -> String {
    // A button's text and icon take their look from the button.
    let widget = widget
        .ancestor(gtk::Button::static_type())
        .filter(|_| classes_of(widget).is_empty())
        .unwrap_or(widget.clone());
    let is_worth_naming = |widget: &gtk::Widget| {
        !classes_of(widget).is_empty() || is_among(LANDMARKS, &widget.css_name())
    };
    let chain = std::iter::successors(Some(widget.clone()), WidgetExt::parent);
    let is_shown = |each: &gtk::Widget| {
        is_worth_naming(each)
            || (*each == widget && each.first_child().is_none())
            || each.is::<gtk::Window>()
    };
    let mut steps = Vec::from_iter(chain.filter(is_shown).map(|each| step(&each)));
    // A bare window says nothing, unless it is all there is.
    if steps.len() > 1 {
        steps.pop_if(|step| step == "window");
    }
    steps.truncate(MOST_STEPS);
    steps.reverse();
    steps.join(" ")
}

fn classes_of(widget: &gtk::Widget) -> String {
    let classes = widget.css_classes();
    let telling = classes.iter().filter(|class| !is_among(NOISE, class));
    telling.map(|class| format!(".{class}")).collect()
}

fn step(widget: &gtk::Widget) -> String {
    let (name, classes) = (widget.css_name(), classes_of(widget));
    if is_among(CONTAINERS, &name) && !classes.is_empty() {
        classes
    } else {
        format!("{name}{classes}")
    }
}

fn is_among(names: &str, name: &str) -> bool {
    names.split_whitespace().any(|listed| listed == name)
}
