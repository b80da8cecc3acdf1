//! The lists of the *Play* page.

use adw::prelude::*;
use gtk::Orientation::{Horizontal, Vertical};

use crate::controller::view::{Mode, Modes, Offer, Switch, words};
use crate::controller::{ChapterCard, ChapterCards, Command};
use crate::ui::widgets::{OfferButton, SketchView, StarsView, paragraph, set_class};

pub(super) fn modes(modes: &Modes) -> gtk::Box {
    let section = gtk::Box::new(Vertical, 6);
    section.append(&paragraph(modes.title, "section-title"));
    if let Some(introduction) = modes.introduction {
        section.append(&paragraph(introduction, "introduction"));
    }
    // Four tiles go in one row, or in two of two.
    let (fewest, most) = if modes.list.len() >= 4 && modes.introduction.is_some() {
        (2, 4)
    } else {
        (1, 3)
    };
    section.append(&flow(modes.list.iter().map(mode), fewest, most));
    section
}

/// With the card of the one to play next.
pub(super) fn chapters(chapters: &ChapterCards) -> (gtk::Box, Option<gtk::Widget>) {
    let section = gtk::Box::new(Vertical, 6);
    let heading = gtk::Box::new(Horizontal, 12);
    let title = paragraph(chapters.title, "section-title");
    title.set_hexpand(true);
    heading.append(&title);
    heading.append(&paragraph(&chapters.earned, "earned-stars"));
    section.append(&heading);
    section.append(&paragraph(chapters.introduction, "introduction"));
    let mut next = None;
    for part in chapters.cards.chunk_by(|a, b| a.part == b.part) {
        let buttons: Vec<_> = part.iter().map(chapter).collect();
        if let Some(place) = part.iter().position(|card| card.place == chapters.next) {
            buttons[place].add_css_class("next");
            next = Some(buttons[place].clone().upcast());
        }
        if let Some(title) = part[0].part {
            section.append(&paragraph(title, "part-title"));
        }
        // As few rows as there can be with five to a row, and those evenly filled.
        let most = part.len().div_ceil(part.len().div_ceil(5));
        section.append(&flow(buttons.into_iter(), 2, most as u32));
    }
    (section, next)
}

pub(super) fn switches(switches: &[Switch]) -> gtk::ListBox {
    let list = gtk::ListBox::builder()
        .selection_mode(gtk::SelectionMode::None)
        .css_classes(["boxed-list"])
        .visible(!switches.is_empty())
        .build();
    for switch in switches {
        let control = gtk::Switch::builder()
            .action_name(format!("win.{}", switch.setting))
            .valign(gtk::Align::Center)
            .build();
        let row = adw::ActionRow::builder()
            .title(switch.title)
            .subtitle(switch.line)
            .activatable_widget(&control)
            .build();
        row.add_suffix(&control);
        list.append(&row);
    }
    list
}

fn flow(buttons: impl Iterator<Item = OfferButton>, fewest: u32, most: u32) -> gtk::FlowBox {
    let flow = gtk::FlowBox::builder()
        .selection_mode(gtk::SelectionMode::None)
        .homogeneous(true)
        .min_children_per_line(fewest)
        .max_children_per_line(most)
        .build();
    for button in buttons {
        let place = gtk::FlowBoxChild::builder().child(&button).focusable(false);
        flow.append(&place.build());
    }
    flow
}

fn mode(mode: &Mode) -> OfferButton {
    let lines = gtk::Box::new(Vertical, 2);
    let line = paragraph(&mode.line, "line");
    line.set_max_width_chars(20);
    lines.append(&paragraph(&mode.title, "heading"));
    lines.append(&line);
    let button = OfferButton::holding(&lines, &mode.offer, &mode.line);
    button.add_css_class("mode");
    button.add_css_class("card");
    set_class(&button, "current", mode.is_current);
    button
}

fn chapter(card: &ChapterCard) -> OfferButton {
    let number = gtk::Label::builder()
        .label(card.number.to_string())
        .css_classes(["number"])
        .valign(gtk::Align::Center);
    let name = gtk::Box::new(Horizontal, 6);
    let title = paragraph(card.title, "heading");
    title.set_max_width_chars(12);
    title.set_hexpand(true);
    name.set_vexpand(true);
    name.append(&number.build());
    name.append(&title);
    let lines = gtk::Box::new(Vertical, 4);
    lines.append(&SketchView::new(&card.sketch));
    lines.append(&name);
    lines.append(&StarsView::new(card.stars));
    let offer = Offer::new(card.title, Command::Chapter(card.place));
    let button = OfferButton::holding(&lines, &offer, &words::stars(card.stars));
    button.add_css_class("chapter");
    button.add_css_class("card");
    button.set_vexpand(false);
    button
}
