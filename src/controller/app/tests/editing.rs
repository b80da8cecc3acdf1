//! Going between a maze, the editor and their files.

use std::sync::Arc;

use super::*;
use crate::controller::bulls::BullsInput;
use crate::controller::editor::{Original, Tool};
use crate::controller::view::Spot;
use crate::geometry::Position;
use crate::maze::{Edit, Plan};
use crate::play::Game;
use crate::store::write_level;

#[test]
fn a_play_test_leads_back_to_the_same_work() {
    let home = Home::new();
    let mut app = home.start(&home.write("room.maze", ROOM));
    app.send(Command::Edit).settle().send(build_south());

    app.send(Command::Edit)
        .press("S")
        .expect_status("A wall is in the way");
    assert_eq!((app.view().page, app.board().is_trial), (MAZE, true));
    app.send(Command::Edit).expect_on(1, 1, "wall south");
    assert_eq!(app.view().page, PageKind::Editor);
    assert!(question(&mut app).is_none());
}

#[test]
fn nothing_takes_the_place_of_unsaved_work_without_a_question() {
    let home = Home::new();
    let other = home.write("other.maze", "1 2\nS 0 0\nE 0 1");
    let acts: [Act; 4] = [
        &|app| app.send(Command::LeaveEditor),
        &|app| app.send(Command::Draw(Format::Maze)),
        &|app| app.open_file(&other),
        &|app| app.send(Command::NewGame),
    ];
    for act in acts {
        let mut app = home.start(&home.write("room.maze", ROOM));
        let work = app.send(Command::Edit).send(build_south()).settle().view();
        let then = question(act(&mut app).settle()).expect("it asks");
        assert_eq!(app.view().board.scene, work.board.scene);
        app.send(EditorInput::Discard);
        let discarded = app.view();
        assert!(question(app.update(|app| app.go_on(then)).settle()).is_none());
        assert_ne!(app.view().board.scene, discarded.board.scene);
    }
}

#[test]
fn a_changed_file_reloads_unless_there_are_unsaved_edits() {
    let home = Home::new();
    let path = home.write("room.maze", ROOM);
    let mut app = home.start(&path);
    assert!(app.view().watched_files.contains(&PathBuf::from(path)));
    let change = |app: &mut Driver<AppController>, line: &str| {
        home.write("room.maze", &format!("{ROOM}{line}"));
        app.reread_files().settle();
    };
    change(app.press("S"), "# Only a comment");
    app.expect_on(2, 1, "runner");
    change(&mut app, "K 1 1 blue");
    assert_eq!(
        app.expect_on(2, 2, "blue key").last("toast"),
        "Reloaded “room.maze”"
    );
    change(app.send(Command::Edit).settle(), "K 1 1 cyan");
    change(app.expect_on(2, 2, "cyan key").send(build_south()), "");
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

/// Saves as the window does.
fn save_maze(app: &mut Driver<AppController>) {
    let editor = app.editor();
    let design = Arc::new(editor.game().clone());
    let path = editor.original().path.clone();
    let file = path.as_deref().unwrap();
    assert_eq!(editor.loss_by_saving()(file), None);
    write_level(file, &design).unwrap();
    app.update(|app| app.note_saved(Original { design, path }));
    app.reread_files();
}

fn toasts(app: &Driver<AppController>) -> Vec<String> {
    let mut messages = app.messages();
    messages.retain(|message| message.starts_with("toast"));
    messages
}

#[test]
fn work_behind_a_restart_comes_back_to_be_asked_about_even_in_the_next_run() {
    let home = Home::new();
    for input in [Command::NewGame, Command::LeaveEditor] {
        let mut app = home.start(&home.write("room.maze", ROOM));
        app.send(Command::Edit).send(build_south());
        app.send(Command::Restart).send(Command::Restart);
        assert!(!app.settle().editor().has_unsaved_edits());
        home.save(&mut app);

        let mut app = home.start("");
        assert!(question(app.send(input.clone()).settle()).is_some());
        app.expect_on(1, 1, "wall south");
        app.send(EditorInput::Discard);
        assert!(question(app.send(Command::Restart).send(input).settle()).is_none());
        home.save(&mut app);
    }
}

#[test]
fn work_behind_a_restart_is_asked_about_after_edits_that_came_to_nothing() {
    let home = Home::new();
    let mut app = home.start(&home.write("room.maze", ROOM));
    app.send(Command::Edit).settle().send(build_south());
    app.send(Command::Restart).press("E");
    app.send(build_south()).send(build_south());
    assert!(question(app.send(Command::NewGame).settle()).is_some());
    app.expect_on(1, 1, "wall south");
}

#[test]
fn saving_asks_first_once_undo_has_taken_back_an_outside_change() {
    let home = Home::new();
    let path = home.write("room.maze", ROOM);
    let asks = |app: &mut Driver<AppController>| {
        let editor = app.settle().editor();
        editor.loss_by_saving()(path.as_ref()).is_some_and(|loss| loss.contains("Another program"))
    };
    let mut app = home.start(&path);
    app.send(Command::Edit).settle();
    home.write("room.maze", &format!("{ROOM}K 1 1 red"));
    app.reread_files().settle();
    assert!(asks(app.undo()));
    assert!(!asks(app.redo()));

    // Saves and restarts on top of the change keep it.
    save_maze(app.send(build_south()));
    save_maze(app.settle().press("E").send(build_south()));
    home.save(app.settle());
    let mut app = home.start("");
    assert!(asks(app.undo().undo().undo()));
    assert!(asks(app.send(build_south())));
    assert!(!asks(app.send(Command::Restart)));
}

#[test]
fn a_file_that_changed_between_two_runs_is_reloaded_when_it_is_shown() {
    let home = Home::new();
    home.save(home.start(&home.write("room.maze", ROOM)).press("S"));
    assert_eq!(toasts(home.start("").expect_on(2, 1, "runner")), [""; 0]);

    let path = home.write("room.maze", &format!("{ROOM}K 1 1 red"));
    assert_eq!(toasts(&home.start(&path)), [""; 0]);
    let mut app = home.start("--game bulls");
    app.show_game(GameKind::Maze).settle();
    assert_eq!(
        toasts(app.expect_on(2, 2, "red key")),
        ["toast: Reloaded “room.maze”"]
    );
    home.save(app.send(Command::Edit).settle());

    home.write("room.maze", &format!("{ROOM}K 1 1 blue"));
    let mut app = home.start("");
    assert_eq!(
        app.expect_on(2, 2, "blue key").view().page,
        PageKind::Editor
    );
    home.save(app.send(build_south()));

    home.write("room.maze", ROOM);
    let mut app = home.start("");
    assert!(
        app.expect_on(1, 1, "wall south")
            .last("toast")
            .ends_with("Your edits are kept.")
    );
}

#[test]
fn a_save_is_not_taken_for_an_outside_change() {
    let home = Home::new();
    let mut app = home.start(&home.write("room.maze", ROOM));
    app.press("S").send(Command::Edit);
    // A key, an exit and a key on one square are read back in another order.

    let end = Tool::with_number_key(Format::Maze, '6').unwrap();
    app.press("E3\n")
        .send(EditorInput::ChooseTool(end))
        .press("\n3c\n")
        .settle();
    app.expect_on(1, 2, "exit").expect_on(1, 2, "green key");
    for _ in 0..2 {
        save_maze(&mut app);
        app.settle().reread_files().settle();
    }
    assert_eq!(app.driven.games.maze.get().unwrap().game().game.moves(), 1);
    assert_eq!(app.undo().undo().squares_with("exit"), [(1, 3)]);

    save_maze(&mut app);
    app.send(Command::LeaveEditor).settle();
    app.reread_files().settle();
    app.expect_on(1, 2, "red key").expect_on(1, 1, "runner");
    assert_eq!(toasts(&app), [""; 0]);
    app.undo().expect_on(2, 1, "runner");
}

#[test]
fn an_outside_change_can_be_undone_in_play_and_in_the_editor() {
    let home = Home::new();
    let mut app = home.start(&home.write("room.maze", ROOM));
    let change = |app: &mut Driver<AppController>, key: &str| {
        home.write("room.maze", &format!("{ROOM}K 1 1 {key}"));
        app.reread_files()
            .settle()
            .expect_on(2, 2, &format!("{key} key"));
    };
    change(&mut app, "blue");
    change(&mut app, "cyan");
    app.undo().expect_on(2, 2, "blue key").redo();

    app.send(Command::Edit).send(build_south());
    save_maze(app.settle());
    change(&mut app, "red");
    assert!(!app.editor().has_work_to_lose());
    app.undo()
        .expect_on(1, 1, "wall south")
        .expect_on(2, 2, "cyan key");
    assert!(app.editor().has_unsaved_edits());
}

#[test]
fn visits_to_the_editor_and_play_tests_leave_the_game_in_progress_alone() {
    let home = Home::new();
    let mut app = home.start(&home.write("room.maze", ROOM));
    app.press("S");
    for visit in [Command::Edit, Command::Draw(Format::Maze)]
        .iter()
        .cycle()
        .take(12)
    {
        app.send(visit.clone()).send(Command::PlayTest).press("E");
        app.settle().expect_on(1, 2, "runner");
        home.save(&mut app);
        app = home.start("");
        assert!(!app.undo().board().buttons.can_undo);
        app.send(Command::Edit).send(Command::LeaveEditor);
        app.settle().expect_on(2, 1, "runner");
    }
    assert!(
        !app.undo()
            .expect_on(1, 1, "runner")
            .board()
            .buttons
            .can_undo
    );
}

#[test]
fn a_maze_that_has_grown_past_the_limit_is_not_written() {
    let home = Home::new();
    let mut plan = Plan::default();
    let path = home.write("room.maze", ROOM);
    let messages = vec!["𝄞".repeat(4096); 4096];
    plan.play(Edit::Messages(plan.start, messages)).unwrap();
    let refusal = write_level(path.as_ref(), &Design::Maze(plan)).unwrap_err();
    assert!(refusal.cause.contains("64 MiB"), "{refusal}");
    assert_eq!(fs::read_to_string(path).unwrap(), ROOM);
}

#[test]
fn streets_go_to_the_editor_as_they_are_and_a_play_test_leaves_no_trace() {
    let home = Home::new();
    let mut app = home.start(&home.write("a.streets", STREETS));
    let wall = Spot::floor(Position::new(3, 3));
    app.send(BullsInput::Click(wall))
        .press("E")
        .send(Command::Edit)
        .send(EditorInput::SetRoom(
            crate::geometry::Size::new(20, 30).into(),
        ))
        .settle();
    assert_eq!(
        (app.view().page, app.view().game),
        (PageKind::Editor, GameKind::Bulls)
    );
    // Its file does not hold that wall, so a save must not go there unasked.
    assert_eq!(app.expect_on(4, 4, "wall").editor().original().path, None);
    app.press("4")
        .send(EditorInput::Click(Spot::floor(Position::new(0, 1))));
    app.send(Command::PlayTest)
        .press("EN")
        .settle()
        .expect_status("escaped");
    assert_eq!(
        (app.card().next.label, app.records()),
        ("Keep Editing".into(), vec![])
    );
    home.save(app.go_on());

    let mut app = home.start("");
    assert_eq!(app.expect_on(1, 2, "exit").view().game, GameKind::Bulls);
    assert_eq!(app.show_game(GameKind::Maze).settle().view().page, MAZE);
    let after = question(app.send(Command::Edit).settle()).unwrap();
    app.send(EditorInput::Discard)
        .update(|app| app.go_on(after))
        .settle();
    assert_eq!(
        (app.view().page, app.view().game),
        (PageKind::Editor, GameKind::Maze)
    );
    app.show_game(GameKind::Bulls)
        .expect_on(2, 2, "runner")
        .expect_on(4, 4, "wall");
}

#[test]
fn only_a_maze_with_no_extras_is_exported_plain_and_it_has_no_title() {
    let home = Home::new();
    let mut app = home.start(&home.write("room.maze", &format!("title: Mine\n{ROOM}")));
    let exported = app
        .send(Command::Edit)
        .settle()
        .send(Command::ExportPlain)
        .effects
        .pop();
    assert!(
        matches!(exported, Some(Effect::Save(file)) if file.text == ROOM && file.name == "Mine")
    );
    assert!(
        app.press("0\n")
            .send(Command::ExportPlain)
            .last("toast")
            .contains("no gates")
    );
}
