//! Files, ids and pasted positions.

use super::*;
use crate::controller::bulls::BullsInput;
use crate::controller::four::FourInput;
use crate::controller::view::Spot;
use crate::four::Column;
use crate::geometry::Position;
use crate::share::{Deal, GameId};

#[test]
fn a_file_opens_as_what_it_is_and_a_bad_one_leaves_the_game_alone() {
    let home = Home::new();
    let mut app = home.start("--game four");
    let streets = home.write("streets.txt", STREETS);
    app.open_file(&streets);
    app.settle().expect_on(2, 11, "exit");
    app.open_file(&home.write("room.txt", ROOM));
    app.settle().press("E");
    app.open_file(&home.write("bad.maze", "2 2\n\nK 0 0 pink"));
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
    app.show_game(GameKind::Four).settle();
    let file = app.open_file(&home.write("a.streets", STREETS)).answers();
    app.send(Command::NewGame)
        .deliver(file)
        .expect_status("Red to move");
}

#[test]
fn a_slow_id_says_so_and_gives_way_to_escape_and_to_play() {
    let home = Home::new();
    let id = GameId::from(Deal::CampaignMaze(0)).to_string();
    for (input, is_opened) in [
        (FourInput::Point(Column::ALL[0]).into(), true),
        (Command::Dismiss, false),
        (Command::Character('4'), false),
        (FourInput::Drop(Column::ALL[0]).into(), false),
    ] {
        let mut app = home.start("--game four");
        app.send(PLAY_PAGE);
        app.paste(&id);
        let [dealt, timer] = app.answers().try_into().ok().unwrap();
        app.deliver([timer]).expect_status("Opening");
        assert!(app.board().note.unwrap().is_busy && app.view().play_page.is_none());
        app.send(input).deliver([dealt]).settle();
        assert_eq!(app.view().page, if is_opened { MAZE } else { FOUR });
        assert!(!app.status().contains("Opening") && app.note().is_empty());
    }
}

#[test]
fn another_size_of_streets_is_under_way_until_it_has_been_dealt() {
    let home = Home::new();
    let mut app = home.start("");
    let mut set_up = app.driven.games.preferences().unwrap().bulls.set_up;
    set_up.size.rows += 1;
    app.send(BullsInput::Adjust(set_up));
    assert!(app.driven.holds_up_closing());
    assert!(!app.settle().driven.holds_up_closing());
    assert_eq!(app.board().scene.extent, set_up.size);
}

#[test]
fn a_copied_game_comes_back_with_its_edits_and_moves() {
    let home = Home::new();
    let mut app = home.start(&format!("{} --moves EE", home.write("a.streets", STREETS)));
    app.send(BullsInput::Click(Spot::floor(Position::new(2, 2))))
        .send(Command::Share);
    let id = app.last("copy");
    app.send(Command::Restart).show_game(GameKind::Maze);
    app.paste(&format!(" {id}\n")).settle();
    app.expect_on(2, 3, "runner").expect_on(3, 3, "street");
}

#[test]
fn a_paste_is_an_id_or_a_position_or_says_why_not() {
    let home = Home::new();
    let mut app = home.start("");
    let mut paste = |text: &str, kind| app.paste(text).last(kind);
    assert_eq!(paste(" ", "toast"), "There is no text to paste");
    assert!(paste("hello", "error").ends_with("A game id begins with F1-."));
    assert!(paste("48", "toast").starts_with("Not a position: "));
    app.paste("4453");
    app.settle()
        .expect_on(5, 4, "black")
        .expect_on(6, 3, "black");
}
