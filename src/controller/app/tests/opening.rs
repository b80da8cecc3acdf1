//! Files, ids and pasted positions.

use super::*;
use crate::controller::BullsInput;
use crate::controller::view::{Choice, Spot};
use crate::share::{Deal, GameId};

#[test]
fn a_file_opens_as_what_it_is_and_a_bad_one_leaves_the_game_alone() {
    let home = Home::new();
    let mut app = home.start("--game four");
    let streets = home.write("streets.txt", STREETS);
    app.send(AppInput::OpenFile(streets.into()));
    app.settle().expect_on(2, 11, "exit");
    app.send(AppInput::OpenFile(home.write("room.txt", ROOM).into()));
    app.settle().press("E");
    app.send(AppInput::OpenFile(
        home.write("bad.maze", "2 2\n\nK 0 0 pink").into(),
    ));
    app.settle()
        .expect_on(1, 2, "runner")
        .expect_status("Find the way out");
    assert!(
        app.last("error")
            .contains("bad.maze: line 3: “pink” is no colour")
    );
    assert!(app.last("fail").contains("bad.maze: line 3"));
}

#[test]
fn a_file_that_is_on_its_way_does_not_land_on_a_new_game() {
    let home = Home::new();
    let mut app = home.start("");
    app.send(AppInput::ShowGame(GameKind::Four)).settle();
    let file = app
        .send(AppInput::OpenFile(home.write("a.streets", STREETS).into()))
        .answers();
    app.command(Command::NewGame)
        .deliver(file)
        .expect_status("Red to move");
}

#[test]
fn a_slow_id_says_so_and_gives_way_to_escape_and_to_play() {
    let home = Home::new();
    let id = GameId::from(Deal::CampaignMaze(0)).to_string();
    let click = Command::Click(Spot::floor(Default::default()));
    for (input, is_opened) in [
        (Command::Hover(None).into(), true),
        (AppInput::Choose(Choice::Dismiss), false),
        (Command::Key(PlayKey::Character('4')).into(), false),
        (AppInput::Page(PageInput::command(FOUR, click)), false),
    ] {
        let mut app = home.start("--game four");
        app.send(AppInput::Choose(Choice::PlayPage));
        app.send(AppInput::Paste(id.clone()));
        let [dealt, timer] = app.answers().try_into().ok().unwrap();
        app.send(timer).expect_status("Opening");
        assert!(app.board().note.unwrap().is_busy && app.view().play_page.is_none());
        app.send(input).send(dealt).settle();
        assert_eq!(app.view().page, if is_opened { MAZE } else { FOUR });
        assert!(!app.status().contains("Opening") && app.note().is_empty());
    }
}

#[test]
fn another_size_of_streets_is_under_way_until_it_has_been_dealt() {
    let home = Home::new();
    let mut app = home.start("");
    let mut set_up = app.controller.games().bulls.get().adjustable();
    set_up.size.rows += 1;
    app.send(AppInput::Page(PageInput::Bulls(BullsInput::Adjust(set_up))));
    assert!(app.controller.has_choice_under_way());
    assert!(!app.settle().controller.has_choice_under_way());
    assert_eq!(app.board().scene.extent, set_up.size);
}

#[test]
fn a_copied_game_comes_back_with_its_edits_and_moves() {
    let home = Home::new();
    let mut app = home.start(&format!("{} --moves EE", home.write("a.streets", STREETS)));
    app.click(3, 3).command(Command::Copy(CopyWhat::Position));
    let id = app.last("copy");
    app.command(Command::Restart)
        .send(AppInput::ShowGame(GameKind::Maze));
    app.send(AppInput::Paste(format!(" {id}\n"))).settle();
    app.expect_on(2, 3, "runner").expect_on(3, 3, "street");
}

#[test]
fn a_paste_is_an_id_or_a_position_or_says_why_not() {
    let home = Home::new();
    let mut app = home.start("");
    let mut paste = |text: &str, kind| app.send(AppInput::Paste(text.into())).last(kind);
    assert_eq!(paste(" ", "toast"), "There is no text to paste");
    assert!(paste("hello", "error").ends_with("A game id begins with F1-."));
    assert!(paste("48", "toast").starts_with("Not a position: "));
    app.send(AppInput::Paste("4453".into()));
    app.settle()
        .expect_on(5, 4, "black")
        .expect_on(6, 3, "black");
}
