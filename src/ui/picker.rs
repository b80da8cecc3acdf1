//! The window in which a map of the tour or a maze of the campaign is chosen.

use std::rc::Rc;

use adw::prelude::*;
use gtk::accessible::Property;

use super::dialogs::{present_dialog, scrolling_window};
use crate::play::Stars;
use crate::store::Records;
use crate::text::tr;

/// A game's designed levels, in order.
pub(super) struct Chapters {
    pub title: &'static str,
    pub introduction: &'static str,
    /// Each one's name in the records, and its title.
    pub list: Vec<(String, &'static str)>,
}

pub(super) fn show(
    parent: &impl IsA<gtk::Window>,
    chapters: &Chapters,
    records: &Records,
    pick: impl Fn(usize) + 'static,
) {
    let stars: Vec<_> = chapters
        .list
        .iter()
        .map(|(name, _)| records.stars_for(name))
        .collect();
    let (earned, all) = (
        stars.iter().map(|stars| stars.count()).sum::<usize>(),
        stars.len() * Stars::MOST,
    );
    let cards = gtk::FlowBox::builder()
        .selection_mode(gtk::SelectionMode::None)
        .homogeneous(true)
        .min_children_per_line(2)
        .max_children_per_line(3)
        .build();
    let page = gtk::Box::new(gtk::Orientation::Vertical, 14);
    page.add_css_class("lesson");
    page.append(
        &gtk::Label::builder()
            .label(chapters.introduction)
            .wrap(true)
            .xalign(0.0)
            .build(),
    );
    let progress = tr!("{earned} of {all} stars", earned, all);
    page.append(
        &gtk::Label::builder()
            .label(progress)
            .css_classes(["heading"])
            .build(),
    );
    page.append(
        &gtk::ProgressBar::builder()
            .fraction(earned as f64 / all as f64)
            .build(),
    );
    page.append(&cards);
    let window = scrolling_window(chapters.title, &page, 720, 660);

    let pick = Rc::new(pick);
    let next = stars
        .iter()
        .position(|stars| stars.count() == 0)
        .unwrap_or(0);
    for (index, (&(_, title), &stars)) in chapters.list.iter().zip(&stars).enumerate() {
        let card = card(index + 1, title, stars);
        card.connect_clicked(glib::clone!(
            #[weak]
            window,
            #[strong]
            pick,
            move |_| {
                window.close();
                pick(index);
            }
        ));
        cards.append(
            &gtk::FlowBoxChild::builder()
                .child(&card)
                .focusable(false)
                .build(),
        );
        if index == next {
            card.add_css_class("next");
            GtkWindowExt::set_focus(&window, Some(&card));
        }
    }
    present_dialog(&window, parent);
}

fn card(number: usize, title: &str, stars: Stars) -> gtk::Button {
    let lines = gtk::Box::new(gtk::Orientation::Vertical, 4);
    for (text, class) in [
        (number.to_string(), "number"),
        (title.into(), "heading"),
        (stars.to_string(), "stars"),
    ] {
        let label = gtk::Label::builder()
            .label(text)
            .css_classes([class])
            .wrap(true)
            .justify(gtk::Justification::Center);
        lines.append(
            &label
                .halign(gtk::Align::Center)
                .vexpand(class == "heading")
                .build(),
        );
    }
    let card = gtk::Button::builder()
        .child(&lines)
        .css_classes(["chapter"])
        .vexpand(false)
        .build();
    let earned = tr!(
        "{earned} of {all} stars",
        earned = stars.count(),
        all = Stars::MOST
    );
    card.update_property(&[Property::Label(title), Property::Description(&earned)]);
    card
}
