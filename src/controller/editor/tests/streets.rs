//! Streets in the same editor.

use super::*;
use crate::play::{Credits, to_the_end};

fn blank() -> LoopDriver<EditorController> {
    let mut editor = editing(ROOM);
    editor
        .send(EditorInput::Open(Original::blank(Format::Streets)))
        .settle();
    editor
}

/// Counted from 1.
fn spot(row: usize, column: usize) -> Spot {
    Spot::floor(Position::new(row - 1, column - 1))
}

fn click(row: usize, column: usize) -> EditorInput {
    EditorInput::Click(spot(row, column))
}

fn drag_along(editor: &mut LoopDriver<EditorController>, row: usize, columns: &[usize]) {
    for &column in columns {
        editor.send(EditorInput::Drag {
            began: spot(row, columns[0]),
            spot: spot(row, column),
        });
    }
    editor.send(EditorInput::Release);
}

#[test]
fn a_lure_is_drawn_on_a_blank_board_with_a_live_par() {
    let mut editor = blank();
    editor.expect_status("Place a stray");
    assert_eq!(
        (editor.squares_with("bull"), editor.progress()),
        (vec![], "Untitled".into())
    );
    editor.press("2").send(click(2, 12)).settle();
    assert_eq!(editor.progress(), "Untitled (unsaved) · Par 12");
    editor
        .press("3")
        .send(click(1, 2))
        .press("4")
        .send(click(9, 2))
        .settle();
    editor
        .expect_on(1, 2, "start")
        .expect_on(9, 2, "exit")
        .expect_on(5, 1, "wall");
    assert_eq!(editor.progress(), "Untitled (unsaved) · Par 8");
    editor
        .send(click(4, 4))
        .expect_status("go in the outer wall");
    editor
        .press("1")
        .send(click(8, 2))
        .settle()
        .expect_status("No way leads");
}

#[test]
fn a_drag_builds_or_clears_round_the_strays_and_is_one_undo() {
    let mut editor = blank();
    editor.press("2").send(click(3, 4)).press("1");
    drag_along(&mut editor, 3, &[1, 2, 3, 4, 5, 3]);
    editor
        .expect_on(3, 3, "wall")
        .expect_on(3, 4, "stray")
        .expect_on(3, 5, "wall");
    drag_along(&mut editor, 3, &[3, 4, 5, 6]);
    editor
        .expect_on(3, 2, "wall")
        .expect_on(3, 3, "street")
        .expect_on(3, 6, "street");
    editor
        .undo()
        .expect_on(3, 3, "wall")
        .expect_on(3, 5, "wall");
}

#[test]
fn the_details_are_one_undo_and_travel_in_the_id() {
    let mut editor = blank();
    let Some(EditorDialog::Details(mut form)) =
        editor.send(EditorInput::AskForDetails).dialogs.pop()
    else {
        panic!("no form");
    };
    form.credits = Credits::new("Estafeta II", "Ana");
    for (field, value) in form.numbers.iter_mut().zip([5, 7, 2, 1, 9]) {
        field.value = value;
    }
    editor
        .send(EditorInput::SetDetails(form))
        .settle()
        .expect_status("won in 6 moves");
    let id: GameId = editor.send(Command::Share).last("copy").parse().unwrap();
    let shared = Design::of(&to_the_end(|cancel| id.start(cancel)).unwrap()).unwrap();
    assert_eq!(shared, *editor.game());
    assert!(
        shared
            .to_string()
            .starts_with("title: Estafeta II\nauthor: Ana\nbulls: 2\nspeed: 1\nhead-start: 9\n")
    );
    assert_eq!(*editor.undo().game(), Design::blank(Format::Streets));
}

#[test]
fn only_keys_and_doors_have_colours() {
    let tools = Format::ALL.into_iter().flat_map(Tool::all);
    assert!(
        tools
            .filter(|tool| tool.has_colour())
            .map(Tool::title)
            .eq(["Door", "Key"])
    );
    assert_eq!(blank().press("c").panel().tool.title(), "Wall");
}
