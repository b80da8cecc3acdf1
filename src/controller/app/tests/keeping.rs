//! Saved games, which are read only when they are shown.

use super::*;

#[test]
fn a_command_line_keeps_the_name_of_whoever_plays_the_computer() {
    let home = Home::new();
    let names = crate::four::PlayerNames::from(["Ana".into(), "Ben".into()]);
    let input = crate::controller::four::FourInput::SetNames(names);
    home.save(home.start("--level perfect").send(input));
    assert_eq!(
        home.start("--level adaptive").progress(),
        "Ana 0–0 Gaitero · Adaptive"
    );
}

#[test]
fn undo_goes_back_through_ten_games_of_earlier_runs() {
    let home = Home::new();
    let column = |game: usize| 1 + game % 7;
    for game in 0..12 {
        let mut app = home.start(&format!("--game four --moves {}", column(game)));
        home.save(&mut app);
    }
    let mut app = home.start("");
    for game in (1..11).rev() {
        app.undo().undo().settle().expect_on(6, column(game), "red");
    }
    assert!(!app.undo().board().buttons.can_undo);

    home.save(&mut app);
    let mut app = home.start("");
    for game in 1..12 {
        app.redo().settle().expect_on(6, column(game), "red").redo();
    }
    assert_eq!(app.messages(), [""; 0]);
}

#[test]
fn a_game_is_not_read_before_it_is_shown_and_keys_wait_for_it() {
    let home = Home::new();
    home.write("four.json", "{ oops");
    let mut app = home.start("");
    home.save(&mut app);
    assert_eq!(app.messages(), [""; 0]);

    app.show_game(GameKind::Four).press("44");
    assert_eq!(app.view().page, PageKind::Game(GameKind::Bulls));
    let timer = app.jobs.pop_back().and_then(|job| job.run());
    app.deliver([timer.unwrap()]).expect_status("Opening");
    app.settle().expect_on(5, 4, "black");
    assert!(app.last("store").contains("four.json.damaged"));
    app.show_game(GameKind::Bulls);
    assert!(!app.status().contains("Opening"));
}

#[test]
fn an_earlier_game_is_read_only_by_undo_which_passes_over_damage() {
    let home = Home::new();
    for moves in ["1", "2", "3"] {
        home.save(&mut home.start(&format!("--game four --moves {moves}")));
    }
    home.write("four/3.start.json", "oops");
    let mut app = home.start("--game four --moves 4");
    assert_eq!(app.undo().undo().settle().undo().messages(), [""; 0]);
    app.undo().settle().expect_on(6, 1, "red");
    assert!(app.last("store").contains("3.start.json.damaged"));
}

#[test]
fn keys_wait_behind_an_undo_that_reads_an_earlier_game_and_a_slow_one_says_so() {
    let home = Home::new();
    for moves in ["1", "2"] {
        home.save(&mut home.start(&format!("--game four --moves {moves}")));
    }
    let mut app = home.start("");
    app.undo().undo().press("7").expect_on(6, 7, "empty");
    let [read, timer] = app.answers().try_into().unwrap();
    app.deliver([timer]).expect_status("Opening");
    app.deliver([read]).expect_status("Red to move");
    app.expect_on(6, 1, "red").expect_on(6, 7, "black");
}
