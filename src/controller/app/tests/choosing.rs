//! The *Play* page, the daily challenge, and what is remembered of both.

use super::*;
use crate::controller::four::FourInput;
use crate::maze::shortest_route;
use crate::play::to_the_end;

const GATEHOUSE: &str = "NNEEEEENESWWSEES";

fn choose(app: &mut Driver<AppController>, command: Command) -> &mut Driver<AppController> {
    app.send(command).settle()
}

fn pick_tile<'a>(app: &'a mut Driver<AppController>, label: &str) -> &'a mut Driver<AppController> {
    let page = choose(app, PLAY_PAGE).view().play_page.unwrap();
    let mut tiles = page.own.modes.into_iter().flat_map(|modes| modes.list);
    let tile = tiles.find(|tile| tile.offer.label == label).expect(label);
    choose(app, tile.offer.command)
}

impl Driver<AppController> {
    fn on_july(&mut self, day: i8) -> &mut Self {
        self.update(|app| app.set_today(Date::new(2026, 7, day).unwrap()))
    }
}

fn win_the_maze(app: &mut Driver<AppController>) {
    let game = app.driven.games.maze.get().unwrap().game().game.clone();
    let route = to_the_end(|cancel| shortest_route(game.maze(), cancel)).unwrap();
    app.press(&String::from_iter(route.iter().map(|way| way.letter())));
}

#[test]
fn the_page_follows_the_tabs_and_any_game_that_begins_closes_it() {
    let home = Home::new();
    let mut app = home.start("");
    let page = choose(&mut app, PLAY_PAGE).view().play_page.unwrap();
    assert!(
        page.own
            .in_play
            .starts_with("Classic: Normal, 7×11 · Move 0")
    );
    assert_eq!(page.chapters[0].cards.len(), 9);
    app.show_game(GameKind::Four).settle();
    assert_eq!(app.view().play_page.unwrap().game, GameKind::Four);
    let ways_out: [Act; 7] = [
        &|app| app.send(Command::Continue),
        &|app| app.send(Command::Dismiss),
        &|app| app.send(FourInput::Puzzle(2)),
        &|app| app.send(Command::NewGame),
        &|app| app.paste("44"),
        &|app| app.launch("--game maze --seed 1"),
        &|app| app.send(Command::Draw),
    ];
    for leave in ways_out {
        assert!(choose(&mut app, PLAY_PAGE).view().play_page.is_some());
        assert_eq!(leave(&mut app).settle().view().play_page, None);
    }
}

#[test]
fn a_tile_begins_what_it_names() {
    let home = Home::new();
    let mut app = home.start("");
    for level in [
        "Festival: Easy",
        "Lure: Normal",
        "Classic: Hard",
        "Festival: Expert",
    ] {
        let progress = pick_tile(&mut app, level).progress();
        assert!(
            progress.starts_with(&format!("{level} · Move 0")),
            "{progress}"
        );
    }
    app.show_game(GameKind::Four).settle();
    for opponent in ["Beginner", "Easy", "Medium", "Hard", "Perfect"] {
        assert_eq!(pick_tile(&mut app, opponent).progress(), opponent);
    }
    for length in 2..=7 {
        pick_tile(&mut app, &format!("Win in {length}"))
            .expect_status(&format!(" to win in {length}."));
    }
}

#[test]
fn a_chapter_has_its_stars_and_the_next_is_pointed_out() {
    let home = Home::new();
    let mut app = home.start("--game maze");
    let page = choose(app.press(GATEHOUSE), PLAY_PAGE).view().play_page;
    let chapters = &page.unwrap().chapters[0];
    assert_eq!((&*chapters.earned, chapters.next), ("3 of 36 stars", 1));
    let rows = GameKind::Maze.descriptor().record_rows(&app.kept());
    assert_eq!((rows[0].stars, &*rows[0].recent[0].mark), (Some(3), "3★"));
}

#[test]
fn a_hint_and_a_tip_are_remembered_by_the_next_run_of_the_app() {
    let home = Home::new();
    let mut app = home.start("");
    assert!(app.note().starts_with("Drag the runner"));
    app.send(Command::Dismiss);
    app.show_game(GameKind::Maze).settle();
    home.save(app.hint());
    let mut app = home.start("");
    choose(&mut app, Command::Chapter(0)).press(GATEHOUSE);
    app.expect_card(Some(1), "you had help");
    app.show_game(GameKind::Bulls).settle();
    assert!(app.note().contains("Turn a corner"));
}

#[test]
fn a_hint_on_the_ladder_lowers_the_rating_for_good() {
    let home = Home::new();
    let mut app = home.start("--game four");
    let progress = pick_tile(&mut app, "Puzzle Ladder").progress();
    assert!(progress.contains("Ladder · Rating 900"), "{progress}");
    home.save(app.hint());
    let progress = home.start("").progress();
    assert!(progress.contains("Ladder · Rating 8"), "{progress}");
}

#[test]
fn a_hint_in_a_play_test_is_a_hint_for_the_same_maze() {
    let home = Home::new();
    let mut app = home.start("--game maze");
    choose(&mut app, Command::Edit).send(Command::PlayTest);
    app.settle().hint().send(Command::LeaveEditor).settle();
    app.press(GATEHOUSE).expect_card(Some(1), "you had help");
}

#[test]
fn the_daily_challenge_is_ticked_on_its_own_day_and_shared_without_spoilers() {
    let home = Home::new();
    let mut app = home.start("--game maze");
    for day in [6, 7] {
        app.on_july(day);
        choose(&mut app, Command::Daily);
        assert!(app.progress().starts_with("Daily Rocket"));
        win_the_maze(&mut app);
    }
    let next = app
        .expect_card(Some(3), "Streak: 2 days")
        .card()
        .next
        .command;
    assert!(app.board().speech.text.ends_with("Next: Copy Result."));
    assert_eq!(
        choose(&mut app, next).last("copy"),
        "Feria · Daily Rocket · 2026-07-07\n– Bull Run\n– Four in a Row\n✓ Key Maze ★★★\nStreak: 2 days"
    );
}

/// Whether today has a tick, and the streak, as the *Play* page shows them.
fn daily(app: &mut Driver<AppController>) -> (bool, String) {
    let daily = app.view().play_page.unwrap().daily;
    (daily.has_tick(), daily.streak())
}

#[test]
fn a_challenge_counts_for_the_day_on_which_it_was_begun_even_in_a_later_run() {
    let home = Home::new();
    let mut app = home.start("--game maze");
    win_the_maze(choose(app.on_july(6), Command::Daily));
    home.save(choose(app.on_july(7), Command::Daily));

    let mut app = home.start("");
    assert!(
        app.on_july(8)
            .progress()
            .starts_with("Daily Rocket · 2026-07-07")
    );
    win_the_maze(&mut app);
    app.expect_card(Some(3), "Streak: 2 days");
    let shared = choose(&mut app, Command::CopyDaily).last("copy");
    assert!(
        shared.contains("2026-07-07") && shared.contains("✓ Key Maze"),
        "{shared}"
    );
    assert_eq!(
        daily(choose(&mut app, PLAY_PAGE)),
        (false, "Streak: 2 days".into())
    );
    assert_eq!(daily(app.on_july(9)), (false, "No streak yet".into()));
}

#[test]
fn a_past_challenge_that_was_not_begun_on_its_day_mends_no_streak() {
    let home = Home::new();
    let mut app = home.start("--game maze");
    app.on_july(8)
        .launch("--game maze --level normal --seed 20260707");
    win_the_maze(app.settle());
    assert_eq!(
        daily(choose(&mut app, PLAY_PAGE)),
        (false, "No streak yet".into())
    );
}
