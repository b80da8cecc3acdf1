//! A way to play as one row: its name, a line about it, a choice of level and a button.

use gtk::accessible::Property;
use gtk::prelude::*;

use super::{SketchView, WrapLayout, column, face, icon, paragraph, row, set_class};
use crate::controller::Command;
use crate::controller::view::Mode;
use crate::text::tr;

/// `play` is told of the command that was chosen.
pub(in crate::ui) fn mode_row(
    mode: &Mode,
    play: impl Fn(&gtk::Button, Command) + 'static,
) -> gtk::Widget {
    let line = paragraph("", "line");
    line.set_width_chars(14);
    line.set_max_width_chars(24);
    let words = column("words", [&paragraph(mode.title, "heading"), &line]);
    words.set_hexpand(true);
    words.set_valign(gtk::Align::Center);
    let button = gtk::Button::builder().focus_on_click(false).build();

    let whole: gtk::Widget = if let [only] = &mode.choices[..] {
        line.set_label(&only.line);
        let content = row("bill", [&words]);
        if !mode.pictures.is_empty() {
            let pictures: Vec<_> = mode
                .pictures
                .iter()
                .map(|sketch| SketchView::new(sketch))
                .collect();
            content.append(&row("chapter", &pictures));
        }
        if !mode.faces.is_empty() {
            let faces = Vec::from_iter(mode.faces.iter().copied().map(face));
            content.append(&row("faces", &faces));
        }
        content.append(&icon("go-next-symbolic"));
        button.set_child(Some(&content));
        button.update_property(&[
            Property::Label(mode.title),
            Property::Description(&only.line),
        ]);
        let command = only.offer.command.clone();
        button.connect_clicked(move |button| play(button, command.clone()));
        button.upcast()
    } else {
        let levels = level_list(mode, &line, &button);
        let content = with_controls(mode.title, &words, &levels, &button);
        let choices = mode.choices.clone();
        button.connect_clicked(move |button| {
            if let Some(choice) = choices.get(levels.selected() as usize) {
                play(button, choice.offer.command.clone());
            }
        });
        content.upcast()
    };
    whole.set_css_classes(&["mode", "card"]);
    set_class(&whole, "current", mode.is_current);
    whole
}

/// The line and the button both tell of the level that is chosen.
fn level_list(mode: &Mode, line: &gtk::Label, button: &gtk::Button) -> gtk::DropDown {
    let labels = Vec::from_iter(mode.choices.iter().map(|choice| &*choice.offer.label));
    let levels = gtk::DropDown::from_strings(&labels);
    levels.set_selected(mode.chosen as u32);
    levels.update_property(&[Property::Label(mode.title)]);
    let Mode { title, choices, .. } = mode.clone();
    let describe = glib::clone!(
        #[weak]
        line,
        #[weak]
        button,
        move |levels: &gtk::DropDown| {
            let Some(choice) = choices.get(levels.selected() as usize) else {
                return;
            };
            line.set_label(&choice.line);
            let description = format!("{}. {}", choice.offer.label, choice.line);
            button.update_property(&[Property::Description(&description)]);
            // The focus lands on a button within the list, which GTK 4.8 leaves with no name.
            if let Some(inner) = levels.first_child() {
                let name = tr!("{mode}: {level}", mode = title, level = choice.offer.label);
                inner.update_property(&[Property::Label(&name)]);
            }
        }
    );
    describe(&levels);
    levels.connect_selected_notify(describe);
    levels
}

/// A click on the words presses the button too.
fn with_controls(
    title: &str,
    words: &gtk::Box,
    levels: &gtk::DropDown,
    button: &gtk::Button,
) -> gtk::Box {
    let name = tr!("Play {mode}", mode = title);
    button.set_child(Some(&icon("media-playback-start-symbolic")));
    button.add_css_class("circular");
    button.set_tooltip_text(Some(&name));
    button.update_property(&[Property::Label(&name)]);
    let click = gtk::GestureClick::new();
    click.connect_released(glib::clone!(
        #[weak]
        button,
        move |_, _, _, _| button.emit_clicked()
    ));
    words.add_controller(click);

    let controls = row("steps", [levels]);
    controls.append(button);
    controls.set_valign(gtk::Align::Center);
    let content = row("bill", [words, &controls]);
    content.set_layout_manager(Some(WrapLayout::from_the_start()));
    content
}
