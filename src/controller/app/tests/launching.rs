//! Command lines, and what is saved from one run to the next.

use super::*;

#[test]
fn a_command_line_points_to_its_game() {
    use GameKind::{Bulls, Four, Maze};
    for (words, game) in [
        ("", None),
        ("--seed 1", Some(Bulls)),
        ("--moves EE", Some(Bulls)),
        ("--moves 44", Some(Four)),
        ("--level perfect", Some(Four)),
        ("--level hard", Some(Bulls)),
        ("a.txt", Some(Maze)),
        ("a.STREETS --game maze", Some(Bulls)),
        ("a.maze --game bulls", Some(Bulls)),
    ] {
        assert_eq!(launch(words).map(|launch| launch.game), game, "{words}");
    }
}

#[test]
fn options_that_a_game_cannot_use_are_refused_or_warned_of() {
    for (words, cause) in [
        ("a.maze --game four", "Four in a Row opens no files"),
        ("--game bulls --level perfect", "easy, normal, hard, expert"),
        ("--game maze --rows 1001", "for Key Maze, --rows must be"),
        ("--game maze --moves E.", "move 2 is “.”"),
    ] {
        let error = parse(words).0.unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
    let (launch, options) = parse("--game maze --rows 9 --bulls 3");
    assert_eq!(
        launch.unwrap().unwrap().warnings(&options),
        ["Key Maze has no use for --bulls; option ignored"]
    );
}

#[test]
fn everything_comes_back_after_a_restart() {
    let home = Home::new();
    let maze = home.write("room.maze", ROOM);
    let mut app = home.start(&maze);
    app.press("S").send(Command::Edit).send(build_south());
    app.show_game(GameKind::Four);
    app.press("44").send(Command::NewGame).press("1");
    app.update(|app| app.set_window_size(Some([900, 700]), false));
    home.save(app.settle());
    fs::remove_file(maze).unwrap();

    let mut app = home.start("");
    assert_eq!(app.driven.window().size, Some([900, 700]));
    app.expect_on(6, 1, "red")
        .undo()
        .undo()
        .settle()
        .expect_on(5, 4, "black");
    app.show_game(GameKind::Maze);
    app.settle().expect_on(1, 1, "wall south");
    app.undo()
        .send(Command::LeaveEditor)
        .settle()
        .expect_on(2, 1, "runner");
}

#[test]
fn only_what_has_changed_is_saved() {
    let home = Home::new();
    let mut app = home.start("");
    let storage = home.storage();
    app.driven.take_changes(&storage);
    let mut changes = |input: Command| app.send(input).driven.take_changes(&storage).len();
    assert_eq!(changes(Command::Share), 0);
    assert_eq!(changes(Command::Wait), 1);
    assert_eq!(changes(Command::Undo), 1);
}

#[test]
fn a_later_launch_is_told_of_its_warnings() {
    let home = Home::new();
    let mut app = home.start("");
    let maze = home.write("odd.maze", &format!("{ROOM}S 1 1"));
    app.launch(&format!("{maze} --moves NE"));
    app.settle().expect_on(1, 2, "runner");
    let [in_file, in_moves] = &app.messages()[..] else {
        panic!("{:?}", app.messages());
    };
    assert!(in_file.starts_with("warn: ") && in_file.contains("odd.maze: line 4: "));
    assert_eq!(in_moves, "warn: move 1: A wall is in the way.");
}
