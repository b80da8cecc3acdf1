//! The page of a campaign, a pack or the shelf. It changes in place, and makes its cards only as
//! they are scrolled to.

use adw::prelude::*;

use super::level_card::{LevelCard, take_dropped_levels};
use super::parts;
use super::route::{Route, RouteStop};
use crate::controller::play_page::{BrokenFile, PackPage};
use crate::controller::view::{MenuSection, Offer, Poster};
use crate::controller::{Command, PackId, PlayPart, ShelfCommand};
use crate::text::tr;
use crate::ui::widgets::{
    Built, OfferButton, WrapLayout, abreast, clear, column, menu_button, paragraph, row,
    set_long_text,
};

/// Every campaign has all its cards, wherever it is scrolled to.
const FEWEST_CARDS: usize = 30;
const CARDS_A_FRAME: usize = 5;

pub(super) struct PackView {
    page: PackPage,
    head: adw::Bin,
    packs: adw::Bin,
    advice: gtk::Label,
    route: Route,
    broken: gtk::Box,
    /// For the first so many stops.
    cards: Vec<LevelCard>,
}

impl PackView {
    pub fn new(page: &PackPage) -> (Self, Built) {
        let mut view = Self {
            page: page.clone(),
            head: adw::Bin::new(),
            packs: adw::Bin::new(),
            advice: paragraph("", "advice"),
            route: Route::new(),
            broken: gtk::Box::new(gtk::Orientation::Vertical, 0),
            cards: Vec::new(),
        };
        let content = column("campaign-page", [&view.head, &view.packs]);
        content.append(&view.advice);
        content.append(&view.route);
        content.append(&view.broken);
        let first = view.show_head();
        view.show_packs();
        view.show_broken();
        view.show_cards(2 * CARDS_A_FRAME);
        (view, Built { content, first })
    }

    /// Whether this is the page that it shows, as it is by now.
    pub fn is_for(&self, page: &PackPage) -> bool {
        self.page.id == page.id && self.page.poster.offer == page.poster.offer
    }

    pub fn show(&mut self, page: &PackPage) {
        let before = std::mem::replace(&mut self.page, page.clone());
        if (&before.poster, &before.buttons, &before.menu)
            != (&page.poster, &page.buttons, &page.menu)
        {
            let had_focus = self.head.focus_child().is_some();
            let first = self.show_head();
            if had_focus {
                first.grab_focus();
            }
        }
        if before.packs != page.packs {
            self.show_packs();
        }
        if before.broken != page.broken {
            self.show_broken();
        }
        self.show_cards(self.cards.len());
    }

    /// Makes a few more cards if they are wanted, and says whether it has.
    pub fn grow(&mut self, is_near_end: bool) -> bool {
        let made = self.cards.len();
        let is_wanted = made < self.page.stops.len() && (made < FEWEST_CARDS || is_near_end);
        if is_wanted {
            self.show_cards(made + CARDS_A_FRAME);
        }
        is_wanted
    }

    /// Gives the button that the keyboard begins on.
    fn show_head(&self) -> gtk::Widget {
        let page = &self.page;
        let (bill, words) = parts::poster_bill(&page.poster);
        let buttons: Vec<_> = page.buttons.iter().map(OfferButton::main).collect();
        let about = format!(
            "{}. {}",
            page.poster.offer.label,
            parts::about(&page.poster)
        );
        for other in buttons.iter().skip(1) {
            other.set_css_classes(&["pill-button"]);
        }
        let steps = row("steps", &buttons);
        steps.set_layout_manager(Some(WrapLayout::from_the_start()));
        if !page.menu.is_empty() {
            let offers = page.menu.clone();
            let more = menu_button(move || {
                vec![MenuSection {
                    title: None,
                    offers: offers.clone(),
                }]
            });
            more.update_property(&[gtk::accessible::Property::Label(tr!("More"))]);
            more.set_tooltip_text(Some(tr!("More")));
            more.add_css_class("circular");
            more.set_valign(gtk::Align::Center);
            steps.append(&more);
        }
        words.append(&steps);
        bill.add_css_class("page-head");
        self.head.set_child(Some(&bill));
        let first = steps.first_child().unwrap_or(bill.upcast());
        first.update_property(&[gtk::accessible::Property::Description(&about)]);
        first
    }

    fn show_packs(&self) {
        let tiles = abreast(self.page.packs.iter().map(pack_tile));
        self.packs.set_child(Some(&tiles));
        self.packs.set_visible(!self.page.packs.is_empty());
    }

    fn show_broken(&self) {
        clear(&self.broken);
        for file in &self.page.broken {
            self.broken.append(&broken_row(file));
        }
    }

    /// A card stays with its level, and so keeps the focus wherever that moves to.
    fn show_cards(&mut self, count: usize) {
        let page = &self.page;
        self.advice.set_label(page.advice.unwrap_or(""));
        self.advice.set_visible(page.advice.is_some());
        let mut spare = std::mem::take(&mut self.cards);
        let mut stops = Vec::new();
        for (place, stop) in page.stops.iter().take(count).enumerate() {
            let card = match spare.iter().position(|card| card.is_for(stop)) {
                Some(found) => spare.remove(found),
                None => LevelCard::new(stop),
            };
            card.show(stop, page.next.map(|next| (place + 1, place == next)));
            stops.push(RouteStop {
                card: card.widget(),
                signpost: stop.signpost.clone(),
                is_done: stop.stars.count() > 0,
            });
            self.cards.push(card);
        }
        self.route
            .show(stops, page.stops.len(), page.next.is_some());
    }
}

/// Hundreds of cards take too long to free at once.
impl Drop for PackView {
    fn drop(&mut self) {
        let mut cards = std::mem::take(&mut self.cards);
        glib::idle_add_local(move || {
            cards.truncate(cards.len().saturating_sub(CARDS_A_FRAME));
            (!cards.is_empty()).into()
        });
    }
}

/// A level that is dropped on it moves into its pack.
fn pack_tile(poster: &Poster) -> gtk::Widget {
    let tile = parts::pack_button(poster);
    if let Command::ShowPlayPage(PlayPart::Pack(Some(PackId::Folder(folder)))) =
        poster.offer.command.clone()
    {
        take_dropped_levels(&tile, move |file| ShelfCommand::Move(file, folder.clone()));
    }
    tile
}

fn broken_row(file: &BrokenFile) -> gtk::Box {
    let cause = paragraph("", "line");
    set_long_text(&cause, &file.cause);
    let words = column("words", [&paragraph(&file.name, "heading"), &cause]);
    words.set_hexpand(true);
    let button = |offer: &Offer| {
        let button = OfferButton::holding(
            &paragraph(&offer.label, "label"),
            offer,
            &format!("{}. {}", file.name, file.cause),
        );
        button.set_valign(gtk::Align::Center);
        button
    };
    let line = row(
        "mode",
        [
            &words,
            &row("steps", &Vec::from_iter(file.offers.iter().map(button))),
        ],
    );
    line.set_layout_manager(Some(WrapLayout::from_the_start()));
    line.add_css_class("broken");
    line
}
