//! The page of past games: a card for each, under the buttons that turn the pages.

use gtk::prelude::*;

use crate::controller::Command;
use crate::controller::four::{FourInput, ListedGame, PastGamesInput, PastGamesPage};
use crate::text::tr;
use crate::ui::signal::send;
use crate::ui::widgets::{
    Built, OfferButton, SketchView, WrapLayout, abreast, column, icon_button, paragraph, row,
    written,
};

const CARDS_A_ROW: u32 = 3;

/// The page is built anew for each change, so its buttons have names by which the focus finds them.
pub(super) fn build(page: &PastGamesPage, focused: Option<&str>) -> Built {
    let heading = paragraph(tr!("Past Games"), "title-1");
    heading.set_wrap(false);
    let title = column("words", [&heading, &paragraph(&page.line, "line")]);
    title.set_hexpand(true);
    let head = row("page-head", [&title]);
    head.set_layout_manager(Some(WrapLayout::from_the_start()));
    let mut buttons = Vec::new();
    let has_games = !page.games.is_empty();
    for (label, input, is_shown) in [
        (
            tr!("Undo Delete"),
            PastGamesInput::Restore,
            page.can_restore,
        ),
        (tr!("Export…"), PastGamesInput::Export, has_games),
        (
            tr!("Delete All…"),
            PastGamesInput::AskToDeleteAll,
            has_games,
        ),
    ] {
        if is_shown {
            let button = gtk::Button::builder()
                .label(label)
                .css_classes(["pill-button"]);
            let button = button.valign(gtk::Align::Center).build();
            head.append(&sending(
                button,
                label,
                Some(FourInput::PastGames(input).into()),
                &mut buttons,
            ));
        }
    }
    if page.turns.iter().any(Option::is_some) {
        let turns = [
            ("go-first-symbolic", tr!("Newest Games")),
            ("go-previous-symbolic", tr!("Newer Games")),
            ("go-next-symbolic", tr!("Older Games")),
            ("go-last-symbolic", tr!("Oldest Games")),
        ];
        let turn =
            |((icon, name), command)| sending(icon_button(icon, name), name, command, &mut buttons);
        let pager = row(
            "secondary",
            &Vec::from_iter(turns.into_iter().zip(page.turns.clone()).map(turn)),
        );
        pager.add_css_class("linked");
        head.append(&pager);
    }

    let cards: Vec<_> = page
        .games
        .iter()
        .enumerate()
        .map(|(index, game)| card(game, index, &mut buttons))
        .collect();
    let newest = cards.first().and_then(|card| card.child());
    let tiles = abreast(cards.into_iter().map(Cast::upcast));
    tiles.set_max_children_per_line(CARDS_A_ROW);
    tiles.set_homogeneous(true);
    let content = column("past-games", [&head]);
    content.append(&tiles);
    let again = buttons
        .into_iter()
        .find(|button| Some(button.widget_name().as_str()) == focused && button.is_sensitive());
    let first = again.map(Cast::upcast).or(newest).unwrap_or_else(|| {
        title.set_focusable(true);
        title.update_property(&[gtk::accessible::Property::Label(&page.line)]);
        title.upcast()
    });
    Built { content, first }
}

/// With no command, the button cannot be pressed.
fn sending(
    button: gtk::Button,
    name: &str,
    command: Option<Command>,
    named: &mut Vec<gtk::Button>,
) -> gtk::Button {
    button.set_widget_name(name);
    button.set_focus_on_click(true);
    button.set_sensitive(command.is_some());
    if let Some(command) = command {
        button.connect_clicked(move |button| send(button, command.clone()));
    }
    named.push(button.clone());
    button
}

fn card(game: &ListedGame, index: usize, named: &mut Vec<gtk::Button>) -> gtk::Overlay {
    let date = written(game.date, tr!("%-d %B %Y"));
    let words = column("words", [&one_line(&game.offer.label, "heading")]);
    for (name, class) in game.players.iter().zip(["reds-move", "blacks-move"]) {
        let disc = adw::Bin::builder()
            .css_classes([class])
            .valign(gtk::Align::Center);
        let player = row("name", [&disc.build()]);
        player.append(&one_line(name, "line"));
        words.append(&player);
    }
    words.append(&one_line(&date, "line"));
    words.set_hexpand(true);
    words.set_valign(gtk::Align::Center);
    let bill = row("bill", [&SketchView::new(&game.sketch)]);
    bill.append(&words);
    let [red, black] = &game.players;
    let about = tr!(
        "{red} with Red, {black} with Black, {date}.",
        red,
        black,
        date
    );
    let button = OfferButton::holding(&bill, &game.offer, &about);
    button.set_css_classes(&["mode", "past-game", "card"]);
    if let Some(class) = game.class {
        button.add_css_class(class);
    }

    let delete = icon_button("user-trash-symbolic", tr!("Delete This Game"));
    delete.set_css_classes(&["flat", "circular"]);
    delete.set_halign(gtk::Align::End);
    delete.set_valign(gtk::Align::End);
    let card = gtk::Overlay::builder().child(&button).build();
    card.add_overlay(&sending(
        delete,
        &format!("delete-{index}"),
        Some(game.delete.clone()),
        named,
    ));
    card
}

/// A flow box measures text that wraps many times over, which for a page of cards takes 100 ms.
fn one_line(text: &str, class: &str) -> gtk::Label {
    gtk::Label::builder()
        .label(text)
        .css_classes([class])
        .ellipsize(gtk::pango::EllipsizeMode::End)
        .width_chars(14)
        .max_width_chars(14)
        .hexpand(true)
        .xalign(0.0)
        .build()
}
