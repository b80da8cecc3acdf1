//! The page on which a match begins: a card for each pair of people, and for each computer.

use gtk::prelude::*;

use crate::controller::four::{OpponentsPage, Rival};
use crate::text::tr;
use crate::ui::widgets::{Built, OfferButton, abreast, column, face, paragraph, row, set_class};

const CARDS_A_ROW: u32 = 3;

pub(super) fn build(page: &OpponentsPage) -> Built {
    let title = paragraph(tr!("Match"), "title-1");
    title.set_hexpand(true);
    let naming: OfferButton = glib::Object::new();
    naming.show_offer(Some(&page.naming));
    naming.add_css_class("pill-button");
    let head = row("page-head", [&title]);
    head.append(&naming);
    let content = column("opponents", [&head]);
    let mut first = None;
    for (title, rivals) in [
        (tr!("Against the Computer"), &page.computers),
        (tr!("Between People"), &page.people),
    ] {
        let cards: Vec<_> = rivals.iter().map(card).collect();
        for (rival, card) in rivals.iter().zip(&cards) {
            if first.is_none() || rival.is_current {
                first = Some(card.clone());
            }
        }
        let tiles = abreast(cards);
        tiles.set_max_children_per_line(CARDS_A_ROW);
        tiles.set_homogeneous(true);
        content.append(&paragraph(title, "section-title"));
        content.append(&tiles);
    }
    let first = first.expect("there are opponents");
    Built { content, first }
}

fn card(rival: &Rival) -> gtk::Widget {
    let bill = gtk::Box::builder().css_classes(["bill"]).build();
    let name = match rival.character {
        Some((own, name, level)) => {
            bill.append(&face(own));
            let level = gtk::Label::builder().label(level).css_classes(["level"]);
            let level = level.valign(gtk::Align::Center).build();
            row(
                "name",
                [
                    &gtk::Label::builder()
                        .label(name)
                        .css_classes(["heading"])
                        .build(),
                    &level,
                ],
            )
        }
        None => row("name", [&paragraph(&rival.offer.label, "heading")]),
    };
    let words = column("words", [&name]);
    let lines = [(rival.line, "line"), (rival.score.as_deref(), "standing")];
    let mut spoken = Vec::new();
    for (text, class) in lines {
        if let Some(text) = text {
            let label = paragraph(text, class);
            label.set_width_chars(16);
            label.set_max_width_chars(16);
            words.append(&label);
            spoken.push(text);
        }
    }
    words.set_hexpand(true);
    words.set_valign(gtk::Align::Center);
    bill.append(&words);
    let button = OfferButton::holding(&bill, &rival.offer, &spoken.join(" "));
    button.set_css_classes(&["mode", "rival", "card"]);
    set_class(&button, "current", rival.is_current);
    button.upcast()
}
