//! The analysis board and the past games, beside a match.

use super::*;
use crate::controller::GamePage;
use crate::controller::four::{AnalysisInput, FourInput, FourPage, PastGamesPage};

fn past_games(app: &mut Driver<AppController>) -> PastGamesPage {
    match app.open(PlayPart::PastGames(0)) {
        PlayPage::Own(GamePage::Four(FourPage::PastGames(page))) => page,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_pasted_position_opens_on_the_analysis_board_and_leaves_the_match_as_it_was() {
    let home = Home::new();
    let mut app = home.start("--game four --level easy --seed 1");
    let before = app.press("4").settle().board();
    app.paste("4455").settle().press("1").settle();
    assert_eq!(app.view().page, PageKind::Analysis);
    assert_eq!(app.send(Command::Share).last("copy"), "44551");
    let after = app
        .send(Command::Dismiss)
        .send(Command::Dismiss)
        .settle()
        .board();
    assert_eq!(
        (after.scene, after.progress),
        (before.scene.still(), before.progress)
    );

    app.send(AnalysisInput::Show)
        .send(AnalysisInput::PlayFromHere)
        .settle();
    assert_eq!(app.view().page, FOUR);
    app.expect_status("Black to move").press("3").settle();
    assert_eq!(app.send(Command::Share).last("copy").len(), 7);
    assert_eq!(
        app.send(FourInput::Rematch)
            .send(Command::Share)
            .last("copy")
            .len(),
        2
    );
}

#[test]
fn a_new_board_ends_no_game_and_undo_brings_back_the_study() {
    let home = Home::new();
    let mut app = home.start("--game four");
    app.press("765").paste("445").settle().press("5");
    app.send(Command::NewGame).settle();
    assert_eq!(app.view().page, PageKind::Analysis);
    assert_eq!(app.press("1").send(Command::Share).last("copy"), "1");
    app.undo().undo().settle();
    assert_eq!(app.send(Command::Share).last("copy"), "4455");
    app.send(Command::LeaveAnalysis);
    assert_eq!(app.send(Command::Share).last("copy"), "765");
}

#[test]
fn to_analyse_a_game_that_is_under_way_is_help() {
    let home = Home::new();
    let mut app = home.start("--game four --level easy --seed 1");
    app.send(FourInput::Analyse)
        .settle()
        .send(Command::LeaveAnalysis);
    assert_eq!(app.progress(), "Easy · 2 stars at most");
}

#[test]
fn a_game_is_found_after_a_restart_and_its_review_leads_back_to_the_list() {
    let home = Home::new();
    let mut app = home.start("--game four");
    home.save(app.press("444435555233362663").go_on());
    let mut app = home.start("");
    let listed = past_games(&mut app).games.remove(0);
    assert_eq!(
        (listed.offer.label.as_str(), listed.date),
        ("Guest won", Date::default())
    );
    app.send(listed.offer.command)
        .settle()
        .expect_status("Move 13");
    assert!(app.send(Command::LeaveAnalysis).view().play_page.is_some());

    home.save(app.send(listed.delete));
    assert_eq!(past_games(&mut home.start("")).games, []);
}

#[test]
fn the_analysis_board_comes_back_with_its_tab_and_after_a_restart() {
    let home = Home::new();
    let mut app = home.start("");
    app.paste("4455").settle().press("W1").settle();
    app.show_game(GameKind::Maze)
        .settle()
        .show_game(GameKind::Four)
        .settle();
    home.save(&mut app);
    let mut again = home.start("");
    assert_eq!(again.view().panel, app.view().panel);
    assert_eq!(again.view().page, PageKind::Analysis);
    again
        .send(Command::Daily(None))
        .settle()
        .expect_status("to win in");
    home.save(&mut again);
    assert_eq!(home.start("").view().page, FOUR);
}

#[test]
fn the_match_that_the_last_release_had_in_hand_is_its_pairs_score_for_good() {
    let home = Home::new();
    let sample = Path::new("tests/stored/match-in-hand");
    let rounds = fs::read_dir(sample.join("four")).unwrap();
    for file in rounds
        .map(|entry| entry.unwrap().path())
        .chain([sample.join("four.json"), sample.join("records.json")])
    {
        let name = file.strip_prefix(sample).unwrap().to_str().unwrap();
        home.write(name, &fs::read_to_string(&file).unwrap());
    }
    home.save(&mut home.start("--level perfect"));
    let mut app = home.start("");
    let PlayPage::Own(GamePage::Four(FourPage::Opponents(page))) = app.open(PlayPart::Opponents)
    else {
        panic!("there is no page of opponents");
    };
    assert_eq!(
        app.send(page.people[0].offer.command.clone()).progress(),
        "Ana 2–1 Ben"
    );
}
