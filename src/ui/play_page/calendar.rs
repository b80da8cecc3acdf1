//! The daily challenge: its tile with this week, and its page with a month.

use adw::prelude::*;
use gtk::accessible::Property;

use super::parts;
use crate::controller::play_page::{Calendar, Day, Week};
use crate::controller::view::{Offer, words};
use crate::controller::{Command, GameKind, PlayPart};
use crate::text::tr;
use crate::ui::widgets::{
    Built, OfferButton, WrapLayout, column, icon, paragraph, row, set_class, written,
};

const POSTER: &str = "poster-rocket";

fn about_today(week: &Week) -> String {
    format!("{} · {}", week.title, week.streak)
}

pub(super) fn tile(week: &Week) -> OfferButton {
    let line = about_today(week);
    let (bill, words) = parts::bill(POSTER, words::daily_name(), &line);
    let days = row("week", &Vec::from_iter(week.days.iter().map(weekday)));
    words.append(&days);
    let offer = Offer::new(
        words::daily_name(),
        Command::ShowPlayPage(PlayPart::Daily(None)),
    );
    let button = OfferButton::holding(&bill, &offer, &line);
    button.set_css_classes(&["daily", "card"]);
    button
}

fn weekday(day: &Day) -> gtk::Label {
    let initial: String = written(day.date, "%a").chars().take(1).collect();
    let label = gtk::Label::new(Some(&initial.to_uppercase()));
    label.add_css_class("daily-tick");
    mark(&label, day);
    label
}

fn mark(widget: &impl IsA<gtk::Widget>, day: &Day) {
    set_class(widget, "done", day.has_tick);
    set_class(widget, "today", day.is_today);
}

pub(super) fn build(page: &Calendar) -> Built {
    let line = tr!("The same challenge for everyone. It grows harder from Monday to Sunday.");
    let (bill, words) = parts::bill(POSTER, words::daily_name(), line);
    bill.add_css_class("page-head");
    words.append(&paragraph(&about_today(&page.week), "streak"));

    let play = OfferButton::main(&Offer::new(tr!("Play Today’s"), Command::Daily(None)));
    let ticks = page
        .ticks
        .iter()
        .map(|&(game, is_won)| tick_words(game, is_won));
    let spoken = [about_today(&page.week)].into_iter().chain(ticks);
    play.update_property(&[Property::Description(&Vec::from_iter(spoken).join(". "))]);
    let copy: OfferButton = glib::Object::new();
    copy.show_offer(page.copy.as_ref());
    copy.add_css_class("pill-button");
    let steps = row("steps", [&play, &copy]);
    let ticks = Vec::from_iter(page.ticks.iter().map(|&(game, is_won)| {
        let button = tick(game, is_won);
        set_class(&button, "current", game == page.game);
        button
    }));
    for line in [row("steps", &ticks), steps] {
        line.set_layout_manager(Some(WrapLayout::from_the_start()));
        words.append(&line);
    }

    let earlier = turn(
        "go-previous-symbolic",
        tr!("Earlier Month"),
        Some(&page.earlier),
    );
    let later = turn("go-next-symbolic", tr!("Later Month"), page.later.as_ref());
    let title = gtk::Label::builder()
        .label(written(page.month, "%OB %Y"))
        .css_classes(["section-title"])
        .hexpand(true);
    let heading = row("month", [&earlier]);
    heading.append(&title.build());
    heading.append(&later);
    let calendar = column("calendar", [&heading]);
    calendar.add_css_class("card");
    calendar.append(&month(page));
    calendar.append(&paragraph(
        tr!("Past days can be played for stars, but they do not mend a streak."),
        "line",
    ));

    // Whoever has turned to another month is looking at the calendar.
    let first = if page.later.is_some() { earlier } else { play };
    Built {
        content: column("daily-page", [&bill, &calendar]),
        first: first.upcast(),
    }
}

fn tick_words(game: GameKind, is_won: bool) -> String {
    let state = if is_won {
        tr!("won")
    } else {
        tr!("not won yet")
    };
    format!("{}: {state}", game.title())
}

fn tick(game: GameKind, is_won: bool) -> OfferButton {
    let sign = if is_won { "✓ " } else { "" };
    let label = gtk::Label::new(Some(&format!("{sign}{}", game.title())));
    let offer = Offer::new(tick_words(game, is_won), Command::ShowGame(game.name()));
    let button = OfferButton::holding(&label, &offer, "");
    button.set_css_classes(&["daily-tick"]);
    set_class(&button, "done", is_won);
    button
}

/// With no command, there is no such month.
fn turn(picture: &str, name: &str, command: Option<&Command>) -> OfferButton {
    let offer = Offer::new(name, command.cloned().unwrap_or(Command::Continue));
    let button = OfferButton::holding(&icon(picture), &offer, "");
    button.set_css_classes(&["flat", "circular"]);
    button.set_tooltip_text(Some(name));
    button.set_sensitive(command.is_some());
    button
}

fn month(page: &Calendar) -> gtk::Grid {
    let grid = gtk::Grid::builder().column_homogeneous(true).build();
    for (column, day) in (0..).zip(&page.week.days) {
        grid.attach(&small_print(&written(day.date, "%a")), column, 0, 1, 1);
    }

    for (place, day) in (0..).zip(&page.days) {
        grid.attach(&day_button(day), place % 7, 1 + place / 7, 1, 1);
    }
    grid
}

fn small_print(text: &str) -> gtk::Label {
    let label = gtk::Label::builder().label(text).css_classes(["line"]);
    label.ellipsize(gtk::pango::EllipsizeMode::End).build()
}

fn day_button(day: &Day) -> OfferButton {
    let number = gtk::Label::new(Some(&day.date.day_of_month().to_string()));
    let stars = gtk::Label::new(Some(&"★".repeat(day.stars.count())));
    stars.set_visible(day.stars.count() > 0);
    stars.set_css_classes(&["star", "earned"]);
    let mut facts = vec![day.title.clone(), words::stars(day.stars)];
    facts.extend(day.has_tick.then(|| tr!("counts for the streak").into()));
    let offer = Offer::new(
        written(day.date, "%A %-d %B"),
        Command::Daily(Some(day.date)),
    );
    let lines = column("words", [&number, &small_print(&day.title), &stars]);
    lines.set_valign(gtk::Align::Center);
    let button = OfferButton::holding(&lines, &offer, &facts.join(", "));
    button.set_css_classes(&["day"]);
    button.set_tooltip_text(Some(&day.title));
    button.set_sensitive(!day.is_to_come);
    mark(&button, day);
    button
}
