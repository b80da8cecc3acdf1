//! The page of records.

use std::collections::BTreeMap;

use adw::prelude::*;

use super::dialogs::{self, ACCEPT, present_dialog, scrolling_window};
use super::game_kind::GameKind;
use super::widgets::sample;
use crate::store::{Records, Tally};
use crate::text::tr;
use crate::{bulls, four};

type Tallies = BTreeMap<String, Tally>;

const TWO_PLAYERS: &str = "two-players";

pub(super) fn show(
    parent: &impl IsA<gtk::Window>,
    records: &Records,
    clear: impl Fn() + Clone + 'static,
) {
    let stack = gtk::Stack::builder().vhomogeneous(false).build();
    stack.add_titled(&games(&records.unassisted), None, tr!("Unassisted"));
    stack.add_titled(&games(&records.assisted), None, tr!("Assisted"));
    let button = gtk::Button::builder()
        .label(tr!("Clear Records…"))
        .halign(gtk::Align::Center)
        .css_classes(["pill"]);
    let button = button.sensitive(*records != Records::default()).build();
    let page = gtk::Box::new(gtk::Orientation::Vertical, 18);
    page.add_css_class("lesson");
    page.append(
        &gtk::StackSwitcher::builder()
            .stack(&stack)
            .halign(gtk::Align::Center)
            .build(),
    );
    page.append(&stack);
    page.append(&button);
    let window = scrolling_window(tr!("Records"), &page, 600, 720);
    button.connect_clicked(glib::clone!(
        #[weak]
        window,
        move |button| {
            let answer = (ACCEPT, tr!("C_lear"), adw::ResponseAppearance::Destructive);
            let body = tr!("Every result goes, and so do the stars of the tour and the campaign. This cannot be undone.");
            let clear = clear.clone();
            dialogs::ask(&dialogs::question(tr!("Clear All Records?"), body, &[answer]), button, move |_| {
                clear();
                window.close();
            });
        }
    ));
    present_dialog(&window, parent);
}

/// Each one's name in the records, and its title.
fn categories(game: GameKind) -> Vec<(&'static str, &'static str)> {
    match game {
        GameKind::Bulls => {
            let levels = bulls::Level::ALL.map(|level| (level.name(), level.title()));
            [
                &levels[..],
                &[("tour", tr!("The Encierro")), ("custom", tr!("Custom"))],
            ]
            .concat()
        }
        GameKind::Four => {
            let levels = four::Level::ALL.map(|level| (level.name(), level.title()));
            [
                &levels[..],
                &[
                    ("puzzle", tr!("Puzzles")),
                    (TWO_PLAYERS, tr!("Two Players")),
                ],
            ]
            .concat()
        }
        GameKind::Maze => vec![
            ("campaign", tr!("The Citadel")),
            ("generated", tr!("Generated mazes")),
            ("other", tr!("Other mazes")),
        ],
    }
}

fn games(tallies: &Tallies) -> gtk::Box {
    let list = gtk::Box::new(gtk::Orientation::Vertical, 22);
    for (game, picture) in
        GameKind::ALL
            .into_iter()
            .zip(["street bull facing-east", "red", "floor key colour-yellow"])
    {
        let group = adw::PreferencesGroup::builder()
            .title(game.title())
            .header_suffix(&sample(game, "", picture))
            .css_classes(["records"])
            .build();
        let played = categories(game).into_iter().filter_map(|(name, title)| {
            Some(row(
                name,
                title,
                tallies.get(&format!("{}/{name}", game.name()))?,
            ))
        });
        if played.inspect(|row| group.add(row)).count() == 0 {
            group.set_description(Some(tr!("No finished games yet.")));
        }
        list.append(&group);
    }
    list
}

fn row(name: &str, title: &str, tally: &Tally) -> adw::ActionRow {
    let &Tally {
        won,
        tied,
        lost,
        streak,
        longest_streak: longest,
        best,
    } = tally;
    let played = u64::from(won) + u64::from(tied) + u64::from(lost);
    let row = adw::ActionRow::builder()
        .title(glib::markup_escape_text(title))
        .build();
    if name == TWO_PLAYERS {
        row.set_subtitle(&tr!(
            "Red {won}, Black {lost}, tied {tied}",
            won,
            lost,
            tied
        ));
        return row;
    }
    let facts = [
        Some(tr!("Streak {streak}, longest {longest}", streak, longest)),
        (tied > 0).then(|| tr!("Tied {tied}", tied)),
        best.map(|best| {
            tr!(
                "Best {moves} for a par of {par}",
                moves = best.moves,
                par = best.par
            )
        }),
    ];
    row.set_subtitle(&facts.into_iter().flatten().collect::<Vec<_>>().join(" · "));
    let score = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .valign(gtk::Align::Center)
        .spacing(4)
        .build();
    score.append(
        &gtk::Label::builder()
            .label(tr!("Won {won} of {played}", won, played))
            .css_classes(["heading"])
            .build(),
    );
    score.append(
        &gtk::ProgressBar::builder()
            .fraction(f64::from(won) / played.max(1) as f64)
            .build(),
    );
    row.add_suffix(&score);
    row
}
