mod streets;

use std::sync::Arc;

use super::maze::MazeTool;
use super::{EditorController, EditorDialog, EditorInput, Original, Tool, details};
use crate::controller::testing::{LoopDriver, pick, play_at_random, random_room, random_spot};
use crate::controller::view::{Part, Spot};
use crate::controller::{Command, GameKind};
use crate::design::{Design, Format};
use crate::geometry::Direction::{self, East};
use crate::geometry::{Position, Size};
use crate::maze::{Colour, Plan, read};
use crate::play::Seed;
use crate::share::GameId;
use crate::share::Start;

const ROOM: &str = "2 3\nS 0 0\nE 0 2\n";

fn original(file: &str) -> Original {
    Original {
        design: Design::Maze(Plan::of(&read(file.as_bytes()).unwrap().maze)).into(),
        path: Some("room.maze".into()),
    }
}

fn editing(file: &str) -> LoopDriver<EditorController> {
    let mut editor = LoopDriver::playing(Design::blank(Format::Maze), Seed(0));
    editor
        .send(EditorInput::SetRoom(Size::new(20, 30).into()))
        .send(EditorInput::Open(original(file)))
        .settle();
    editor
}

fn resize(size: Size) -> EditorInput {
    let mut form = details::form(&Design::blank(Format::Maze));
    form.numbers[0].value = size.rows;
    form.numbers[1].value = size.cols;
    EditorInput::SetDetails(form)
}

fn build_east() -> EditorInput {
    EditorInput::BuildSide(East)
}

#[test]
fn a_maze_is_built_by_keyboard_and_checked_after_each_edit() {
    let mut editor = editing(ROOM);
    editor.expect_status("It can be won in 2 moves");
    editor
        .press("2")
        .send(build_east())
        .press("S1")
        .send(build_east());
    let advice = editor.settle().expect_status("no way out").panel().advice;
    assert!(advice.contains("there is no red key"), "{advice}");
    assert_eq!(editor.squares_with("lost"), [(1, 3)]);
    let at = Position::new(1, 0);
    assert_eq!(
        editor.press("3\n4\n").dialogs,
        [EditorDialog::EditMessages(at, vec![String::new()])]
    );
    editor.send(EditorInput::SetMessages(at, vec!["<b>Hello".into()]));
    editor.settle().expect_status("It can be won in 4 moves");
    assert_eq!(
        editor.game().to_string(),
        format!("{ROOM}M 1 0 <b>Hello\nK 1 0 1\nDV 0 1 1\nWV 1 1\n")
    );
}

#[test]
fn the_name_says_whether_there_is_unsaved_work() {
    let mut editor = editing(ROOM);
    let name = |editor: &mut LoopDriver<EditorController>| editor.view().progress.mode;
    assert_eq!(name(editor.send(build_east())), "room.maze (unsaved)");
    assert_eq!(name(editor.undo()), "room.maze");
    let design = Arc::new(editor.redo().game().clone());
    let path = Some("b.maze".into());
    let saved = EditorInput::Saved(Original { design, path });
    assert_eq!(name(editor.send(saved)), "b.maze");
    assert_eq!(name(editor.undo()), "b.maze (unsaved)");
    assert_eq!(name(editor.send(EditorInput::Discard)), "b.maze");
    editor.expect_on(1, 1, "wall east");
    assert!(!editor.view().buttons.can_undo);
}

#[test]
fn restart_goes_back_to_the_last_save_and_no_further() {
    let mut editor = editing(ROOM);
    let text = |editor: &mut LoopDriver<EditorController>| editor.game().to_string();
    let design = Arc::new(editor.send(build_east()).game().clone());
    let saved = design.to_string();
    editor.send(EditorInput::Saved(Original { design, path: None }));
    assert_eq!(text(editor.send(Command::Restart)), saved);

    let edited = text(editor.press("S").send(build_east()));
    assert_eq!(text(editor.send(Command::Restart)), saved);
    assert_eq!(text(editor.undo()), edited);

    assert_eq!(text(editor.undo().undo()), ROOM);
    assert_eq!(text(editor.send(Command::Restart)), saved);
    assert_eq!(text(editor.undo()), ROOM);
}

#[test]
fn a_verdict_on_an_earlier_maze_is_dropped() {
    let mut editor = editing("1 2\nS 0 0\nE 0 1");
    let sealed = editor.send(build_east()).answers();
    editor
        .undo()
        .settle()
        .deliver(sealed)
        .expect_status("It can be won");
}

#[test]
fn a_colour_takes_up_the_key_unless_the_door_is_in_hand_and_both_are_spoken() {
    let mut editor = editing(ROOM);
    assert!(
        editor
            .press("c")
            .view()
            .speech
            .text
            .starts_with("green key Key ")
    );
    editor
        .press("2")
        .send(EditorInput::ChooseColour(Colour::Cyan));
    assert!(editor.view().speech.text.starts_with("cyan door Door "));
    assert_eq!(editor.press("c").panel().colour, Colour::Red);
    assert_eq!(editor.press("7x").panel().tool, Tool::Maze(MazeTool::Erase));
}

#[test]
fn a_drag_along_a_line_is_one_edit() {
    let mut editor = editing(ROOM);
    let above = |col| Spot {
        square: Position::new(1, col),
        part: Part::Above,
        is_on_arrow: false,
    };
    for col in 0..3 {
        editor.send(EditorInput::Drag {
            began: above(0),
            spot: above(col),
        });
    }
    editor.send(EditorInput::Release);
    assert_eq!(
        editor.game().to_string(),
        format!("{ROOM}WH 1 0\nWH 1 1\nWH 1 2\n")
    );
    assert_eq!(editor.undo().game().to_string(), ROOM);
}

#[test]
fn shrinking_asks_before_it_cuts_and_keeps_the_cursor_inside() {
    let mut editor = editing(ROOM);
    let narrow = Size::new(2, 2);
    editor.press("EE").send(resize(Size::new(1, 3)));
    assert_eq!(editor.view().scene.extent, Size::new(1, 3));
    assert_eq!(
        editor.send(resize(narrow)).dialogs,
        [EditorDialog::CutOff(narrow, 1)]
    );
    editor
        .send(EditorInput::CutOff(narrow))
        .expect_on(1, 2, "exit");
    assert_eq!(editor.view().cursor.square, Position::new(0, 0));
}

#[test]
fn messages_that_get_no_field_are_kept() {
    let lines: Vec<_> = (1..=10).map(|n| format!("M 0 0 {n}\n")).collect();
    let mut editor = editing(&format!("{ROOM}{}", lines.concat()));
    let [EditorDialog::EditMessages(at, ref texts)] = editor.press("4\n").dialogs[..] else {
        panic!("no form was asked for");
    };
    assert_eq!(texts.len(), 8);
    editor.send(EditorInput::SetMessages(at, vec![String::new(); 8]));
    assert_eq!(
        editor.game().to_string(),
        "2 3\nS 0 0\nM 0 0 9\nM 0 0 10\nE 0 2\n"
    );
}

#[test]
fn replacing_a_file_warns_of_what_would_be_lost() {
    let other_maze = format!("{ROOM}WV 0 1");
    for (path, there, warning) in [
        ("room.maze", ROOM, None),
        ("other.maze", &other_maze, None),
        ("room.maze", &other_maze, Some("Another program")),
        (
            "room.maze",
            &format!("# Mine\n{ROOM}"),
            Some("has comments"),
        ),
        ("room.maze", "2 3\nS 0 0 # here\nE 0 2\n", Some("comments")),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let own = folder.path().join("room.maze");
        let path = folder.path().join(path);
        std::fs::write(&path, there).unwrap();
        let opened = Original {
            path: Some(own),
            ..original(ROOM)
        };
        let found = opened.warning_before_replacing(&path, false);
        match (&found, warning) {
            (Some(found), Some(warning)) => assert!(found.contains(warning), "{found}"),
            _ => assert_eq!(found.as_deref(), warning),
        }
    }
}

#[test]
fn the_id_of_a_large_maze_is_made_in_the_background() {
    let mut editor = editing("200 200");
    let Start::Maze(open, _) = editor.game().trial() else {
        panic!("no maze")
    };
    let id = GameId::of_maze(&open, std::iter::empty());
    editor.send(Command::Share);
    assert_eq!(editor.messages(), [""; 0]);
    let copied = editor.send(build_east()).settle().last("copy");
    assert_eq!(copied, id.to_string());
}

#[test]
fn random_inputs_and_late_answers_break_nothing() {
    play_at_random::<EditorController>(
        GameKind::Maze,
        |_| Design::blank(Format::Maze),
        |dice, editor| {
            let scene = editor.view().scene;
            let began = random_spot(dice, &scene);
            let spot = random_spot(dice, &scene);
            let size = Size::new(1 + dice.roll(6), 1 + dice.roll(6));
            let at = Position::new(dice.roll(7), dice.roll(7));
            let text = pick(dice, &["", "Hello", "  # <b> ", "two\nlines"]).to_owned();
            let inputs = [
                EditorInput::Open(original(ROOM)),
                EditorInput::Open(Original::blank(Format::Streets)),
                EditorInput::Discard,
                EditorInput::Saved(original(ROOM)),
                EditorInput::Reload(original("3 3\nS 1 1\nE 0 0")),
                EditorInput::ChooseColour(pick(dice, &Colour::ALL)),
                EditorInput::SetMessages(at, vec![text]),
                EditorInput::AskForDetails,
                resize(size),
                EditorInput::CutOff(size),
            ];
            let of_hand = [
                EditorInput::Click(spot),
                EditorInput::Drag { began, spot },
                EditorInput::Release,
                EditorInput::BuildSide(pick(dice, &Direction::ALL)),
                EditorInput::SetRoom(random_room(dice)),
            ];
            editor.send(pick(dice, &[&inputs[..], &of_hand, &of_hand].concat()));
        },
    );
}
