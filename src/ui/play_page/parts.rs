//! What several of the pages are made of.

use adw::prelude::*;
use gtk::AccessibleRole::Presentation;

use crate::controller::view::{Poster, StarCount};
use crate::ui::widgets::{OfferButton, column, paragraph, row};

pub(super) fn picture(class: &str) -> adw::Bin {
    adw::Bin::builder()
        .css_classes(["poster", class])
        .accessible_role(Presentation)
        .halign(gtk::Align::Center)
        .valign(gtk::Align::Center)
        .build()
}

/// A picture with a title and a line beside it. More can go into the box under those.
pub(super) fn bill(class: &str, title: &str, line: &str) -> (gtk::Box, gtk::Box) {
    let line = paragraph(line, "line");
    line.set_max_width_chars(20);
    let words = column("words", [&paragraph(title, "section-title"), &line]);
    words.set_hexpand(true);
    words.set_valign(gtk::Align::Center);
    let bill = row("bill", [&picture(class)]);
    bill.append(&words);
    (bill, words)
}

pub(super) fn poster_bill(poster: &Poster) -> (gtk::Box, gtk::Box) {
    let (bill, words) = bill(poster.class, &poster.offer.label, &poster.line);
    if let Some(stars) = poster.stars {
        words.append(&star_bar(stars));
    }
    (bill, words)
}

pub(super) fn poster_button(poster: &Poster) -> gtk::Widget {
    let (bill, _) = poster_bill(poster);
    let button = OfferButton::holding(&bill, &poster.offer, &about(poster));
    button.set_css_classes(&["campaign", "card"]);
    button.upcast()
}

/// The same, but smaller.
pub(super) fn pack_button(poster: &Poster) -> gtk::Widget {
    let button = poster_button(poster);
    button.add_css_class("pack");
    button
}

/// For a screen reader.
pub(super) fn about(poster: &Poster) -> String {
    match poster.stars {
        Some(stars) => format!("{} {}", poster.line, stars.words()),
        None => poster.line.clone(),
    }
}

fn star_bar(stars: StarCount) -> gtk::Box {
    let StarCount { earned, all } = stars;
    let bar = gtk::ProgressBar::builder()
        .fraction(earned as f64 / all as f64)
        .hexpand(true)
        .valign(gtk::Align::Center)
        .accessible_role(Presentation)
        .build();
    let line = row("star-bar", [&bar]);
    line.append(&star_label(&format!("{earned}/{all}")));
    line
}

pub(super) fn star_label(count: &str) -> gtk::Label {
    let label = gtk::Label::builder().label(format!("{count} ★"));
    label.css_classes(["earned-stars"]).build()
}
