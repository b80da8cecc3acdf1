//! A way to play as one row: its name, a line about it, a choice of level and a button.

use gtk::accessible::Property;
use gtk::prelude::*;

use super::{WrapLayout, column, icon, paragraph, row, set_class};
use crate::controller::Command;
use crate::controller::view::Mode;
use crate::text::tr;

/// With nothing to choose, the whole row is the button.
pub(in crate::ui) fn mode_row(
    mode: &Mode,
    play: impl Fn(&gtk::Button, Command) + 'static,
) -> gtk::Widget {
    let line = paragraph("", "line");
    line.set_width_chars(14);
    let words = column("words", [&paragraph(mode.title, "heading"), &line]);
    words.set_hexpand(true);
    words.set_valign(gtk::Align::Center);
    let content = row("bill", [&words]);

    let labels = Vec::from_iter(mode.choices.iter().map(|choice| &*choice.offer.label));
    let levels = gtk::DropDown::from_strings(&labels);
    levels.set_selected(mode.chosen as u32);
    let button = gtk::Button::builder().focus_on_click(false).build();
    let choices = mode.choices.clone();
    let title = mode.title;
    let describe = glib::clone!(
        #[weak]
        line,
        #[weak]
        button,
        move |levels: &gtk::DropDown| {
            if let Some(choice) = choices.get(levels.selected() as usize) {
                line.set_label(&choice.line);
                // The focus lands on a button within the list, which GTK 4.8 leaves with no name.
                if let Some(inner) = levels.first_child() {
                    let name = tr!("{mode}: {level}", mode = title, level = choice.offer.label);
                    inner.update_property(&[Property::Label(&name)]);
                }
                let description = format!("{}. {}", choice.offer.label, choice.line);
                button.update_property(&[Property::Description(&description)]);
            }
        }
    );
    describe(&levels);
    levels.connect_selected_notify(describe);

    let whole: gtk::Widget = if mode.choices.len() > 1 {
        let name = tr!("Play {mode}", mode = mode.title);
        button.set_child(Some(&icon("media-playback-start-symbolic")));
        button.add_css_class("circular");
        button.set_tooltip_text(Some(&name));
        button.update_property(&[Property::Label(&name)]);
        levels.update_property(&[Property::Label(mode.title)]);
        let click = gtk::GestureClick::new();
        click.connect_released(glib::clone!(
            #[weak]
            button,
            move |_, _, _, _| button.emit_clicked()
        ));
        words.add_controller(click);
        let controls = row(
            "steps",
            [levels.upcast_ref::<gtk::Widget>(), button.upcast_ref()],
        );
        controls.set_valign(gtk::Align::Center);
        content.append(&controls);
        content.set_layout_manager(Some(WrapLayout::from_the_start()));
        content.upcast()
    } else {
        content.append(&icon("go-next-symbolic"));
        button.set_child(Some(&content));
        button.update_property(&[
            Property::Label(mode.title),
            Property::Description(&line.label()),
        ]);
        button.clone().upcast()
    };
    whole.set_css_classes(&["mode", "card"]);
    set_class(&whole, "current", mode.is_current);

    let choices = mode.choices.clone();
    button.connect_clicked(move |button| {
        if let Some(choice) = choices.get(levels.selected() as usize) {
            play(button, choice.offer.command.clone());
        }
    });
    whole
}
