//! Going between a maze, the editor and their files.

use super::*;

#[test]
fn a_play_test_leads_back_to_the_same_work() {
    let home = Home::new();
    let mut app = home.start(&home.write("room.maze", ROOM));
    app.send(AppInput::EditThisMaze).command(build_south());
    assert!(app.view().can_save_as);
    app.send(AppInput::EditThisMaze)
        .press("S")
        .expect_status("A wall is in the way");
    assert_eq!((app.view().page, app.view().can_save), (MAZE, false));
    app.send(AppInput::EditThisMaze)
        .expect_on(1, 1, "wall south");
    assert_eq!(app.view().page, Page::Editor);
    assert!(question(&mut app).is_none());
}

#[test]
fn nothing_takes_the_place_of_unsaved_work_without_a_question() {
    let home = Home::new();
    let other = home.write("other.maze", "1 2\nS 0 0\nE 0 1");
    for input in [
        AppInput::LeaveEditor,
        AppInput::DrawMaze,
        AppInput::OpenFile(other.into()),
        Command::NewGame.into(),
    ] {
        let mut app = home.start(&home.write("room.maze", ROOM));
        let work = app
            .send(AppInput::EditThisMaze)
            .command(build_south())
            .settle()
            .view();
        let then = question(app.send(input).settle()).expect("it asks");
        assert_eq!(app.view().board.scene, work.board.scene);
        app.send(AppInput::Page(PageInput::Editor(EditorInput::Discard)));
        let discarded = app.view();
        assert!(question(app.send(then)).is_none());
        assert_ne!(app.view().board.scene, discarded.board.scene);
    }
}

#[test]
fn a_changed_file_reloads_unless_there_are_unsaved_edits() {
    let home = Home::new();
    let path = home.write("room.maze", ROOM);
    let mut app = home.start(&path);
    assert_eq!(app.view().watched_files, [PathBuf::from(path)]);
    let change = |app: &mut Driver<AppController>, line: &str| {
        home.write("room.maze", &format!("{ROOM}{line}"));
        app.send(AppInput::FilesChanged).settle();
    };
    change(app.press("S"), "# Only a comment");
    app.expect_on(2, 1, "runner");
    change(&mut app, "K 1 1 blue");
    assert_eq!(
        app.expect_on(2, 2, "blue key").last("toast"),
        "Reloaded “room.maze”"
    );
    change(app.send(AppInput::EditThisMaze), "K 1 1 cyan");
    change(app.expect_on(2, 2, "cyan key").command(build_south()), "");
    assert!(
        app.expect_on(2, 2, "cyan key")
            .last("toast")
            .ends_with("Your edits are kept.")
    );
    change(&mut app, "K 1 1 pink");
    assert!(
        app.last("error")
            .starts_with("The file has changed, and cannot be read")
    );
}
