//! The records: three totals, over a column for each game.

use adw::prelude::*;
use gtk::accessible::Property;

use super::parts;
use crate::controller::play_page::{GameRecords, RecordsPage};
use crate::controller::view::{Offer, Poster, RecordRow};
use crate::controller::{Command, PlayPart};
use crate::text::{tr, trn};
use crate::ui::board::sample;
use crate::ui::widgets::{Built, OfferButton, abreast, column, paragraph, row};

pub(super) fn build(page: &RecordsPage) -> Built {
    if page.is_empty() {
        return empty();
    }
    let totals = totals(&page.totals);
    let clear: OfferButton = glib::Object::new();
    clear.show_offer(Some(&Offer::new(
        tr!("Clear Records…"),
        Command::ClearRecords,
    )));
    clear.add_css_class("pill-button");
    clear.set_halign(gtk::Align::Center);

    let content = column("records", [&paragraph(tr!("Records"), "title-1")]);
    content.append(&totals);
    content.append(&abreast(page.games.iter().map(game)));
    content.append(&clear);
    let first = totals.upcast();
    Built { content, first }
}

fn empty() -> Built {
    let title = tr!("No Records Yet");
    let line = tr!("Finish a game, and your stars, wins and streaks will gather here.");
    let choose = Offer::new(tr!("Choose a Game"), Command::ShowPlayPage(PlayPart::Front));
    let play = OfferButton::main(&choose);
    play.set_halign(gtk::Align::Center);
    play.update_property(&[Property::Description(&format!("{title}. {line}"))]);

    let content = column("no-records", [&parts::picture("poster-escape")]);
    for (text, class) in [(title, "title-1"), (line, "introduction")] {
        let label = paragraph(text, class);
        label.set_xalign(0.5);
        label.set_justify(gtk::Justification::Center);
        content.append(&label);
    }
    content.append(&play);
    content.set_valign(gtk::Align::Center);
    let first = play.upcast();
    Built { content, first }
}

fn totals(totals: &[(usize, String)]) -> gtk::Box {
    let line = gtk::Box::builder()
        .css_classes(["totals", "card"])
        .homogeneous(true)
        .focusable(true)
        .accessible_role(gtk::AccessibleRole::Img)
        .build();
    let mut spoken = Vec::new();
    for (number, name) in totals {
        let labels = [
            paragraph(&number.to_string(), "total"),
            paragraph(name, "line"),
        ];
        for label in &labels {
            label.set_xalign(0.5);
            label.set_justify(gtk::Justification::Center);
        }
        line.append(&column("words", &labels));
        spoken.push(format!("{number} {name}"));
    }
    line.update_property(&[
        Property::Label(tr!("Records")),
        Property::Description(&spoken.join(", ")),
    ]);
    line
}

fn game(records: &GameRecords) -> gtk::Widget {
    let game = records.game;
    let heading = row("bill", [&sample(game, "", game.descriptor().emblem)]);
    let title = paragraph(game.title(), "section-title");
    title.set_hexpand(true);
    heading.append(&title);
    let list = gtk::ListBox::builder()
        .selection_mode(gtk::SelectionMode::None)
        .css_classes(["boxed-list"])
        .build();
    list.update_property(&[Property::Label(game.title())]);
    for (poster, results) in &records.campaigns {
        list.append(&campaign(poster, results.as_ref()));
    }
    for record in &records.rows {
        list.append(&results(record));
    }
    let section = column("words", [&heading]);
    section.append(&list);
    section.upcast()
}

fn campaign(poster: &Poster, results: Option<&RecordRow>) -> gtk::ListBoxRow {
    let title = &poster.offer.label;
    let line = results.map_or(tr!("No stars yet"), |results| &results.subtitle);
    let (bill, _) = parts::poster_bill(&Poster {
        line: line.into(),
        ..poster.clone()
    });
    let stars = poster.stars.map(|stars| stars.words());
    list_row(&bill, title, stars.into_iter().chain([line.into()]))
}

fn results(record: &RecordRow) -> gtk::ListBoxRow {
    let title = paragraph(&record.title, "heading");
    title.set_hexpand(true);
    let heading = row("name", [&title]);
    let mut spoken = vec![record.subtitle.clone()];
    if let Some(stars) = record.stars {
        heading.append(&parts::star_label(&stars.to_string()));
        spoken.push(trn!("{n} star", "{n} stars", stars));
    }
    let lines = column("words", [&heading]);
    if !record.recent.is_empty() {
        let marks = record.recent.iter().map(|game| {
            let mark = gtk::Label::builder()
                .label(&game.mark)
                .tooltip_text(&game.words);
            mark.css_classes(["recent", game.class]).build()
        });
        lines.append(&row("recent-games", &Vec::from_iter(marks)));
    }
    let facts = paragraph(&record.subtitle, "line");
    facts.set_max_width_chars(24);
    lines.append(&facts);
    spoken.extend(record.recent.iter().map(|game| game.words.clone()));
    list_row(&lines, &record.title, spoken)
}

fn list_row(
    child: &gtk::Box,
    title: &str,
    spoken: impl IntoIterator<Item = String>,
) -> gtk::ListBoxRow {
    let row = gtk::ListBoxRow::builder()
        .child(child)
        .activatable(false)
        .css_classes(["record"])
        .build();
    row.update_property(&[
        Property::Label(title),
        Property::Description(&Vec::from_iter(spoken).join(". ")),
    ]);
    row
}
