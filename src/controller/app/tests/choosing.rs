//! The *Play* page, the pages behind it, and Enter and Escape on a card.

use super::*;
use crate::controller::four::FourInput;

const GATEHOUSE: &str = "NNEEEEENESWWSEES";

fn choose(app: &mut Driver<AppController>, command: Command) -> &mut Driver<AppController> {
    app.send(command).settle()
}

fn pick<'a>(
    app: &'a mut Driver<AppController>,
    mode: &str,
    level: &str,
) -> &'a mut Driver<AppController> {
    let modes = app.front_page().modes;
    let mode = modes.iter().find(|row| row.title == mode).expect(mode);
    let choice = mode
        .choices
        .iter()
        .find(|choice| choice.offer.label == level);
    choose(app, choice.expect(level).offer.command.clone())
}

#[test]
fn the_page_follows_the_tabs_and_any_game_that_begins_closes_it() {
    let home = Home::new();
    let mut app = home.start("");
    let page = app.front_page();
    assert!(
        page.resume
            .line
            .starts_with("Classic: Normal, 7×11 · Move 0")
    );
    assert_eq!(page.posters[0].offer.label, "The Strays");
    choose(&mut app, page.posters[1].offer.command.clone());
    let page = app.show_game(GameKind::Four).settle().view().play_page;
    assert!(matches!(page, Some(PlayPage::Front(page)) if page.game == GameKind::Four));

    let ways_out: [Act; 7] = [
        &|app| app.send(Command::Continue),
        &|app| app.send(Command::Dismiss),
        &|app| app.send(FourInput::Puzzle(2)),
        &|app| app.send(Command::NewGame),
        &|app| app.paste("44"),
        &|app| app.launch("--game maze --seed 1"),
        &|app| app.send(Command::Draw(Format::Maze)),
    ];
    for leave in ways_out {
        app.front_page();
        assert_eq!(leave(&mut app).settle().view().play_page, None);
    }
}

#[test]
fn going_back_leads_the_way_that_one_came() {
    let home = Home::new();
    let mut app = home.start("");
    let front = PlayPage::Front(app.front_page());
    app.open(PlayPart::Daily(None));
    app.open(PlayPart::Daily(Date::new(1999, 7, 7)));
    assert_eq!(app.send(Command::Dismiss).view().play_page, Some(front));
    assert_eq!(app.send(Command::Dismiss).view().play_page, None);
    app.open(PlayPart::Records);
    assert_eq!(app.send(Command::Dismiss).view().play_page, None);
}

#[test]
fn a_choice_begins_what_it_names() {
    let home = Home::new();
    let mut app = home.start("");
    for (mode, level) in [
        ("Festival", "Easy"),
        ("Lure", "Normal"),
        ("Festival", "Expert"),
    ] {
        let progress = pick(&mut app, mode, level).progress();
        assert!(
            progress.starts_with(&format!("{mode}: {level} · Move 0")),
            "{progress}"
        );
    }
    app.show_game(GameKind::Four).settle();
    for length in 2..=7 {
        let label = format!("Win in {length}");
        pick(&mut app, "Puzzles", &label).expect_status(&format!(" to win in {length}."));
        let row = &app.front_page().modes[1];
        assert!(row.is_current && row.choices[row.chosen].offer.label == label);
    }
}

#[test]
fn a_win_turns_continue_into_next_and_moves_the_campaign_on() {
    let home = Home::new();
    let mut app = home.start("--game maze");
    let page = app.press(GATEHOUSE).front_page();
    assert_eq!(
        [&page.resume.offer.label, &page.resume.line],
        ["Next", "The Guardroom"]
    );
    assert_eq!(page.posters[0].stars.unwrap().words(), "3 of 36 stars");
    let PlayPage::Pack(campaign) = app.open(PlayPart::Pack(None)) else {
        panic!("no campaign");
    };
    assert_eq!(
        (campaign.stops[0].stars.count(), campaign.next),
        (3, Some(1))
    );
    assert_eq!(
        campaign.buttons[0].command.clone(),
        page.resume.offer.command
    );
    let page = choose(&mut app, campaign.buttons[0].command.clone()).front_page();
    assert_eq!(
        [&page.resume.offer.label, &page.resume.line],
        ["Continue", "The Guardroom · Move 0 · Par 29"]
    );
}

#[test]
fn a_route_has_a_signpost_where_each_part_begins() {
    let home = Home::new();
    let PlayPage::Pack(strays) = home
        .start("")
        .open(PlayPart::Pack(Some(PackId::Campaign(Campaign::Strays))))
    else {
        panic!("no campaign");
    };
    let signposts = (1..)
        .zip(&strays.stops)
        .filter(|(_, stop)| stop.signpost.is_some());
    assert!(
        signposts
            .map(|(number, _)| number)
            .eq([1, 6, 10, 14, 18, 22])
    );
}

#[test]
fn enter_takes_the_main_button_of_every_card_unless_escape_has_put_it_away() {
    let home = Home::new();
    let streets = home.write("a.streets", STREETS);
    let room = home.write("room.maze", ROOM);
    let endings = [
        (&*streets, "E......"),
        ("--game four --moves 1", "212121"),
        ("--game maze", GATEHOUSE),
        (&*room, "EE"),
    ];
    for (words, moves) in endings {
        let ended = || {
            let mut app = home.start("");
            app.launch(words).settle().press(moves).settle().card();
            app
        };
        let after = |app: &mut Driver<AppController>| {
            let view = app.settle().view();
            (
                view.board.card.is_some(),
                view.board.status,
                view.play_page.is_some(),
            )
        };
        let before = after(&mut ended());
        let pressed = after(ended().go_on());
        assert_ne!(pressed, before, "{words}");
        assert_eq!(after(ended().press("\n")), pressed, "{words}");
        assert!(
            ended().send(Command::Dismiss).press("\n").card().is_folded,
            "{words}"
        );
    }
}

#[test]
fn the_records_are_empty_until_a_game_ends_and_then_add_up() {
    let home = Home::new();
    let records = |app: &mut Driver<AppController>| match app.open(PlayPart::Records) {
        PlayPage::Records(page) => page,
        other => panic!("{other:?}"),
    };
    let mut app = home.start("--game four");
    assert!(records(&mut app).is_empty());
    app.send(Command::Dismiss).press("1212121");
    app.show_game(GameKind::Maze).settle().press(GATEHOUSE);
    home.save(&mut app);

    let mut app = home.start("");
    let page = records(&mut app);
    assert_eq!(page.totals.map(|(number, _)| number), [3, 1, 0]);
    assert_eq!(page.games[1].rows[0].subtitle, "1 game in all");
    assert_eq!(
        page.games[2].campaigns[0].1.as_ref().unwrap().subtitle,
        "Won 1 of 1"
    );
    assert!(records(app.update(AppController::clear_records)).is_empty());
}

#[test]
fn the_next_run_of_the_app_remembers_a_tip_and_forgives_a_hint() {
    let home = Home::new();
    let mut app = home.start("");
    assert!(app.note().starts_with("Click an arrow"));
    app.send(Command::Dismiss);
    home.save(app.show_game(GameKind::Maze).settle().hint().settle());

    let mut app = home.start("");
    assert!(app.progress().ends_with("2 stars at most"));
    app.send(Command::Restart)
        .press(GATEHOUSE)
        .expect_card(Some(3), "At par");
    assert_eq!(app.show_game(GameKind::Bulls).settle().note(), "");
}

#[test]
fn a_hint_on_the_ladder_lowers_the_rating_for_good() {
    let home = Home::new();
    let mut app = home.start("--game four");
    let ladder = app.front_page().posters.remove(1).offer.command;
    let progress = choose(&mut app, ladder).progress();
    assert!(progress.contains("Ladder · Rating 900"), "{progress}");
    home.save(app.hint());
    let progress = home.start("").progress();
    assert!(progress.contains("Ladder · Rating 8"), "{progress}");
}
