//! A campaign's own page: its poster, and the route through its chapters.

use adw::prelude::*;

use super::route::Route;
use super::{Built, parts};
use crate::controller::play_page::{CampaignPage, Stop};
use crate::controller::view::words;
use crate::ui::widgets::{OfferButton, SketchView, StarsView, column, paragraph, row, set_class};

pub(super) fn build(page: &CampaignPage) -> Built {
    let (bill, words) = parts::poster_bill(&page.poster);
    let play = OfferButton::main(&page.play);
    let about = format!(
        "{}. {}",
        page.poster.offer.label,
        parts::about(&page.poster)
    );
    play.update_property(&[gtk::accessible::Property::Description(&about)]);
    words.append(&play);
    bill.add_css_class("page-head");

    let route = Route::new();
    for (place, stop) in page.stops.iter().enumerate() {
        let card = chapter(place + 1, stop);
        set_class(&card, "next", place == page.next);
        route.add_stop(card.upcast(), stop.signpost, stop.stars.count() > 0);
    }
    let content = column("campaign-page", [&bill]);
    content.append(&route);
    let first = play.upcast();
    Built { content, first }
}

fn chapter(number: usize, stop: &Stop) -> OfferButton {
    let number = gtk::Label::builder()
        .label(number.to_string())
        .css_classes(["number"])
        .valign(gtk::Align::Center)
        .build();
    let title = paragraph(&stop.offer.label, "heading");
    title.set_max_width_chars(12);
    title.set_hexpand(true);
    let name = row("name", [&number, &title]);
    name.set_vexpand(stop.line.is_none());
    let lines = column("words", [&SketchView::new(&stop.sketch)]);
    lines.append(&name);
    if let Some(line) = stop.line {
        let line = paragraph(line, "line");
        line.set_vexpand(true);
        line.set_yalign(0.0);
        lines.append(&line);
    }
    lines.append(&StarsView::new(stop.stars));
    let stars = words::stars(stop.stars);
    let facts = [stop.signpost, stop.line, Some(&stars)];
    let description = Vec::from_iter(facts.into_iter().flatten()).join(". ");
    let button = OfferButton::holding(&lines, &stop.offer, &description);
    button.set_css_classes(&["chapter", "card"]);
    button.set_vexpand(false);
    button
}
