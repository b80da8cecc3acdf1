//! The widgets of one page of a worksheet.

use gtk::prelude::*;

use super::off_screen::{board, game_of};
use crate::controller::view::Sheet;
use crate::text::tr;
use crate::ui::board::sample;
use crate::ui::widgets::{column, paragraph, row, without_piled_marks};

const KEY_COLUMNS: i32 = 2;

pub(super) fn page(sheet: &Sheet) -> gtk::Box {
    let titles = column(
        "words",
        [
            &text(&sheet.picture.title, "sheet-title", 2),
            &text(&sheet.byline, "byline", 1),
        ],
    );
    titles.set_hexpand(true);
    let head = row("sheet-head", [&titles]);
    // A solution has no key, and is nobody's work.
    if !sheet.key.is_empty() {
        let name = gtk::Label::builder()
            .label(tr!("Name"))
            .css_classes(["pupil"]);
        head.append(&name.xalign(0.0).valign(gtk::Align::End).build());
    }
    let page = column("paper", [&head]);
    page.append(&text(&sheet.task, "task", 6));
    page.append(&text(&sheet.turns, "turns", 12));
    page.append(&board(&sheet.picture));
    if !sheet.key.is_empty() {
        page.append(&key(sheet));
    }

    let notes: Vec<_> = sheet
        .notes
        .iter()
        .map(|note| text(note, "footnote", 3))
        .collect();
    page.append(&column("words", &notes));
    page
}

/// Anybody's words, cut short where they would crowd the board out.
fn text(words: &str, class: &str, most_lines: i32) -> gtk::Label {
    let label = paragraph(&String::from_iter(without_piled_marks(words)), class);
    label.set_lines(most_lines);
    label.set_ellipsize(gtk::pango::EllipsizeMode::End);
    label.set_visible(!words.is_empty());
    label
}

fn key(sheet: &Sheet) -> gtk::Grid {
    let key = gtk::Grid::builder()
        .css_classes(["symbols"])
        .column_homogeneous(true)
        .build();
    for (place, (squares, meaning)) in (0..).zip(&sheet.key) {
        let samples: Vec<_> = squares
            .iter()
            .map(|square| sample(game_of(&sheet.picture), "", square))
            .collect();
        let entry = row("symbol", &samples);
        let meaning = paragraph(meaning, "meaning");
        meaning.set_hexpand(true);
        entry.append(&meaning);
        key.attach(&entry, place % KEY_COLUMNS, place / KEY_COLUMNS, 1, 1);
    }
    key
}
