//! The *Play* page itself: where to go on, the daily challenge, the posters and the modes.

use adw::prelude::*;
use gtk::accessible::Property;

use super::{calendar, parts};
use crate::controller::GameKind;
use crate::controller::play_page::FrontPage;
use crate::controller::view::{Mode, Resume};
use crate::ui::board::sample;
use crate::ui::signal::send;
use crate::ui::widgets::{Built, OfferButton, abreast, column, mode_row, paragraph, row};

pub(super) fn build(page: &FrontPage, resume: &ResumeTile) -> Built {
    let first: gtk::Widget = resume.button.clone().upcast();
    let top = abreast([first.clone(), calendar::tile(&page.week).upcast()]);
    let posters = abreast(page.posters.iter().map(parts::poster_button));
    let content = column("front-page", [&top]);
    if let Some(pack) = &page.opened {
        content.append(&abreast([parts::pack_button(pack)]));
    }
    content.append(&posters);
    // Those that are only a title and a line share a row.
    let is_small = |mode: &Mode| mode.choices.len() == 1 && mode.faces.is_empty();
    for modes in page
        .modes
        .chunk_by(|one, other| is_small(one) && is_small(other))
    {
        match modes {
            [mode] => content.append(&mode_row(mode, send)),
            _ => content.append(&abreast(modes.iter().map(|mode| mode_row(mode, send)))),
        }
    }
    Built { content, first }
}

/// *Continue*, or after a win *Next*.
pub(super) struct ResumeTile {
    button: OfferButton,
    title: gtk::Label,
    line: gtk::Label,
}

impl ResumeTile {
    pub fn new(game: GameKind, resume: &Resume) -> Self {
        let title = paragraph("", "title-1");
        let line = paragraph("", "in-play");
        line.set_max_width_chars(24);
        line.set_lines(3);
        line.set_ellipsize(gtk::pango::EllipsizeMode::End);
        let words = column("words", [&title, &line]);
        words.set_hexpand(true);
        words.set_valign(gtk::Align::Center);
        let content = row("bill", [&sample(game, "", game.descriptor().emblem)]);
        content.append(&words);
        let button = OfferButton::holding(&content, &resume.offer, "");
        button.set_css_classes(&["resume", "suggested-action"]);
        let tile = Self {
            button,
            title,
            line,
        };
        tile.show(resume);
        tile
    }

    pub fn show(&self, resume: &Resume) {
        self.title.set_label(&resume.offer.label);
        self.line.set_label(&resume.line);
        self.button.hold(&resume.offer);
        self.button
            .update_property(&[Property::Description(&resume.line)]);
    }
}
