//! The daily challenge: its week, its streak and its result.

use super::*;
use crate::controller::play_page::Calendar;
use crate::maze::shortest_route;
use crate::play::to_the_end;

/// The 6th is a Monday.
fn july(day: i8) -> Date {
    Date::new(2026, 7, day).unwrap()
}

impl Driver<AppController> {
    fn on_july(&mut self, day: i8) -> &mut Self {
        self.update(|app| app.set_today(july(day)))
    }

    fn play_daily(&mut self, day: Option<Date>) -> &mut Self {
        self.send(Command::Daily(day)).settle()
    }

    fn route_out(&self) -> String {
        let game = &self.driven.games.maze.get().unwrap().game().game;
        let route = to_the_end(|cancel| shortest_route(game.maze(), cancel)).unwrap();
        route.iter().map(|way| way.letter()).collect()
    }

    fn win_the_maze(&mut self) -> &mut Self {
        self.press(&self.route_out())
    }

    fn calendar(&mut self) -> Calendar {
        match self.open(PlayPart::Daily(None)) {
            PlayPage::Daily(calendar) => calendar,
            other => panic!("{other:?}"),
        }
    }

    /// The days of the calendar that have stars, each with whether it has a tick.
    fn days_won(&mut self) -> Vec<(Date, bool)> {
        let days = self.calendar().days.into_iter();
        let won = days.filter(|day| day.stars.count() > 0);
        won.map(|day| (day.date, day.has_tick)).collect()
    }

    fn result_of(&mut self, day: i8) -> String {
        self.send(Command::CopyDaily(july(day))).last("copy")
    }
}

#[test]
fn it_grows_harder_through_the_week_and_lures_alternate_with_festivals() {
    let week = |game: GameKind, day| {
        let titles = july(day).week().map(|day| (game.descriptor().daily)(day).1);
        Vec::from_iter(titles).join(", ")
    };
    assert_eq!(
        week(GameKind::Bulls, 8),
        "Festival: Easy, Lure: Easy, Festival: Normal, Lure: Normal, Festival: Hard, Lure: Hard, Festival: Expert"
    );
    assert!(week(GameKind::Bulls, 13).starts_with("Lure: Easy, Festival: Easy"));
    assert_eq!(
        week(GameKind::Four, 6).replace("Win in ", ""),
        "2, 3, 3, 4, 4, 5, 6"
    );
    assert_eq!(
        week(GameKind::Maze, 12).replace("Maze: ", ""),
        "Easy, Easy, Normal, Normal, Normal, Hard, Hard"
    );
}

#[test]
fn the_calendar_begins_on_a_monday_and_ends_with_this_month() {
    let home = Home::new();
    let mut app = home.start("");
    let calendar = app.on_july(8).calendar();
    let dates = Vec::from_iter(calendar.days.iter().map(|day| day.date));
    assert_eq!(
        (Some(dates[0]), dates[32]),
        (Date::new(2026, 6, 29), july(31))
    );
    assert_eq!(
        calendar.days.iter().filter(|day| day.is_to_come).count(),
        23
    );
    assert_eq!((calendar.later, calendar.copy), (None, None));
    let Some(PlayPage::Daily(june)) = app.send(calendar.earlier).view().play_page else {
        panic!("no calendar");
    };
    assert_eq!((june.days.len(), june.later.is_some()), (30, true));
    assert!(!app.play_daily(Some(july(9))).progress().contains("Daily"));
}

#[test]
fn the_result_has_the_tries_and_the_moves_of_the_first_win() {
    let home = Home::new();
    let mut app = home.start("--game maze");
    app.on_july(6).play_daily(None).win_the_maze();
    assert!(
        app.on_july(7)
            .play_daily(None)
            .progress()
            .starts_with("Daily Rocket")
    );
    let route = app.route_out();
    // A hint makes a try, and so does a move, but a look does not.
    app.send(Command::Restart)
        .hint()
        .settle()
        .send(Command::Restart);
    app.press(&route[..1]).send(Command::Restart);
    app.hint()
        .settle()
        .win_the_maze()
        .expect_card(Some(2), "Streak: 2 days");
    assert!(app.board().speech.text.ends_with("Next: Copy Result."));
    let par = route.len();
    let result = format!(
        "Feria · Daily Rocket · 2026-07-07\n– Bull Run\n– Four in a Row\n\
         ✓ Key Maze ★★☆ · 3 tries · {par} moves, par {par} · with help\nStreak: 2 days"
    );
    assert_eq!(app.press("\n").last("copy"), result);
    app.send(Command::Restart)
        .win_the_maze()
        .expect_card(Some(3), "At par");
    assert_eq!(app.result_of(7), result);
    assert_eq!(app.calendar().week.days[1].stars.count(), 3);
}

#[test]
fn going_back_from_a_goring_is_another_try() {
    let home = Home::new();
    let mut app = home.start("");
    app.on_july(6).play_daily(None);
    while app.board().card.is_none() {
        app.press(".");
    }
    app.settle().go_on().settle();
    while app.board().card.is_none() {
        let key = match &*app.hint().settle().board().status.headline {
            "Go up." => "N",
            "Go right." => "E",
            "Go down." => "S",
            "Go left." => "W",
            _ => ".",
        };
        app.press(key);
    }
    assert!(
        app.result_of(6).contains("· 2 tries ·"),
        "{}",
        app.result_of(6)
    );
}

#[test]
fn a_challenge_counts_for_the_day_on_which_it_was_begun_even_in_a_later_run() {
    let home = Home::new();
    let mut app = home.start("--game maze");
    app.on_july(6).play_daily(None).win_the_maze();
    home.save(app.on_july(7).play_daily(None));

    let mut app = home.start("");
    assert!(
        app.on_july(8)
            .progress()
            .starts_with("Daily Rocket · 2026-07-07")
    );
    app.win_the_maze().expect_card(Some(3), "Streak: 2 days");
    assert!(app.go_on().last("copy").contains("2026-07-07\n"));
    assert_eq!(app.days_won(), [(july(6), true), (july(7), true)]);
    assert_eq!(app.on_july(9).calendar().week.streak, "No streak yet");
}

#[test]
fn a_past_day_earns_stars_and_mends_no_streak_even_if_it_was_begun_in_time() {
    let home = Home::new();
    let mut app = home.start("--game maze");
    app.on_july(7)
        .play_daily(None)
        .send(Command::PlayLevel(LevelFile::BuiltIn(
            Campaign::Encierro.first(),
        )));
    app.on_july(8)
        .launch("--game maze --level easy --seed 20260705")
        .settle()
        .win_the_maze();
    for day in [6, 7] {
        app.play_daily(Some(july(day))).win_the_maze();
    }
    assert_eq!(app.days_won(), [(july(6), false), (july(7), false)]);
    assert_eq!(app.calendar().week.streak, "No streak yet");
    assert!(app.result_of(7).ends_with("after its day"));
}

#[test]
fn a_challenge_that_an_older_feria_dealt_still_earns_its_tick_and_shows_its_stars() {
    let home = Home::new();
    home.write(
        "records.json",
        include_str!("../../../../tests/stored/records-3-daily.json"),
    );
    let mut app = home.start("--game maze --level normal --seed 20260706");
    app.on_july(7).win_the_maze();
    assert_eq!(app.days_won(), [(july(6), true)]);
}
