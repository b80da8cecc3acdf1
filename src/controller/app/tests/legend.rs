//! Drawings that the window asks about, and drawings that are pasted.

use super::*;
use crate::controller::legend::{End, LegendForm, LegendInput};
use crate::geometry::Direction::East;
use crate::geometry::Position;
use crate::maze::Role;

const OTHER_MARKS: &str = "#######\n#o..#.#\n###.#.#\n#....*#\n#######";

#[track_caller]
fn form(app: &mut Driver<AppController>) -> LegendForm {
    match app.settle().dialogs.pop() {
        Some(Dialog::Legend(form)) => *form,
        _ => panic!("no legend: {:?}", app.messages()),
    }
}

/// The middle of a square of the preview, counted from 1.
fn click(row: usize, column: usize) -> LegendInput {
    LegendInput::Click(Position::new(4 * row - 2, 4 * column - 2))
}

#[test]
fn a_legend_lists_the_characters_and_its_preview_follows_them() {
    let home = Home::new();
    let mut app = home.start(&home.write("odd.txt", OTHER_MARKS));
    let mut form = form(&mut app);
    let roles = form.rows().into_iter().map(|row| (row.character, row.role));
    assert!(roles.eq([
        ('#', Role::Wall),
        ('.', Role::Floor),
        ('*', Role::Exit),
        ('o', Role::Start)
    ]));
    assert_eq!(form.view().status, "It can be won in 6 moves.");
    form.handle(LegendInput::SetRole('*', Role::Wall));
    assert_eq!(
        (form.view().placing, form.view().can_open),
        (End::Exit, false)
    );
    form.handle(click(2, 6));
    assert_eq!(form.view().status, "There is no way out.");
    form.handle(LegendInput::SetRole('*', Role::Floor));
    home.save(app.update(|app| app.open_drawing(&form)).settle());

    // The file is as unclear as ever, which must not trouble the game that came from it.
    let mut app = home.start("");
    assert_eq!(
        (app.progress(), app.messages()),
        ("Move 0 · Par 8".into(), vec![])
    );
    assert_eq!(app.front_page().resume.line, "odd · Move 0 · Par 8");
}

#[test]
fn ends_that_numbers_may_place_are_placed_by_the_person() {
    let home = Home::new();
    let mut app = home.start("");
    let mut form = form(app.paste("3 5\n1 3\n1 1\n#####\n#   #\n#####"));
    assert_eq!(form.view().ends, ["Start: not placed", "Exit: not placed"]);
    for (input, status) in [
        (click(1, 1), "That square is a wall"),
        (click(2, 2), "to place the exit"),
        (click(2, 2), "a square each"),
        (LegendInput::Nudge(East), "won in 1 move"),
    ] {
        form.handle(input);
        assert!(
            form.view().status.contains(status),
            "{}",
            form.view().status
        );
    }
    app.update(|app| app.open_drawing(&form))
        .settle()
        .expect_on(2, 3, "exit");
}

#[test]
fn options_settle_a_drawing_with_no_question_and_the_window_advises_none() {
    let home = Home::new();
    let file = home.write("odd.txt", OTHER_MARKS);
    let mut app = home.start(&format!("{file} --start o --exit *"));
    assert_eq!(
        (app.progress(), app.dialogs.len()),
        ("Move 0 · Par 6".into(), 0)
    );
    assert!(
        app.launch(&file)
            .settle()
            .last("warn")
            .ends_with("try --start o --exit '*'")
    );
    assert!(
        app.messages()
            .iter()
            .all(|message| message.starts_with("warn") || !message.contains("--"))
    );
    assert!(
        parse(&format!("{file} --start o --wall o"))
            .0
            .unwrap_err()
            .contains("two meanings")
    );
}

#[test]
fn a_drawing_a_maze_file_or_streets_can_be_pasted_and_a_rack_is_still_a_rack() {
    let home = Home::new();
    let mut app = home.start("--game four");
    app.paste("  # ###\n  #   #\n  ### #\n")
        .settle()
        .expect_on(1, 2, "runner");
    assert_eq!(app.paste(ROOM).settle().progress(), "Move 0 · Par 2");
    assert!(app.view().watched_files.is_empty());
    assert_eq!(app.paste(STREETS).settle().view().game, GameKind::Bulls);
    assert_eq!(
        app.paste(&(".......\n".repeat(5) + "...XO.."))
            .settle()
            .view()
            .page,
        PageKind::Analysis
    );
}
