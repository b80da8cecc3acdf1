use crate::CORNER;
use crate::harness::{Desktop, eventually};

#[test]
fn both_endings_can_be_undone_redone_and_run_again() {
    let desktop = Desktop::new();
    let app = desktop.launch(&[CORNER]);
    app.expect_on(2, 9, "exit");
    app.play("EEEEEEEE");
    app.expect_text("escaped in 8 moves");
    app.press("ctrl+z");
    app.expect_on(2, 8, "runner");
    app.press("ctrl+shift+z");
    app.expect_text("escaped");

    app.click_button("Run");
    app.expect_on(2, 1, "herd of 3");
    app.play("E.....");
    app.expect_text("gored");
    app.expect_on(2, 2, "bull");
    app.click_button("Undo");
    app.expect_no_text("gored");
}

#[test]
fn clicks_and_the_cursor_toggle_walls_which_run_keeps() {
    let desktop = Desktop::new();
    let app = desktop.launch(&[CORNER, "--moves", "E"]);
    app.expect_on(2, 2, "runner");
    app.click_square(1, 3);
    app.expect_text("The edge cannot be changed");
    app.click_square(2, 6);
    app.expect_on(2, 6, "wall");
    app.expect_text("No way leads to the bullring");

    app.press("shift+Down Return");
    app.expect_on(3, 2, "street");
    assert!(app.square(3, 2).is_focused());
    app.expect_text("Move 1");

    app.press("ctrl+r");
    app.expect_on(2, 1, "runner");
    app.expect_on(2, 6, "wall");
    app.expect_on(3, 2, "street");
}

#[test]
fn the_set_up_comes_from_the_command_line_and_the_preferences() {
    let desktop = Desktop::new();
    let app = desktop.launch(&[
        "--rows",
        "6",
        "--cols",
        "8",
        "--bulls",
        "7",
        "--head-start",
        "9",
    ]);
    assert_eq!(app.squares().len(), 48);
    app.square_containing("herd of 7");
    app.expect_text("These streets are");
    app.play(".");
    app.expect_text("8 free moves left");

    app.press("ctrl+comma");
    app.expect_window("Preferences");
    for (field, value) in [("Bulls", "12\n"), ("Columns", "10\n")] {
        // A click on a row goes to its field.
        app.click_button(field);
        app.press("ctrl+a");
        app.type_text(value);
    }
    app.press("Escape");
    app.square(6, 10);
    app.square_containing("herd of 12");
}

#[test]
fn new_streets_are_other_streets_of_the_same_size() {
    let desktop = Desktop::new();
    let app = desktop.launch(&["--seed", "1"]);
    let names = || -> Vec<_> { app.squares().iter().map(|square| square.name()).collect() };
    let before = names();
    app.pick("Classic: Normal");
    let after = eventually(|| {
        Some(names())
            .filter(|now| *now != before)
            .ok_or("unchanged".into())
    });
    assert_eq!((before.len(), after.len()), (375, 375));
}

#[test]
fn edited_streets_are_saved_and_opened_through_the_file_chooser() {
    let desktop = Desktop::new();
    let app = desktop.launch(&[CORNER]);
    app.expect_on(2, 9, "exit");
    app.click_square(5, 2);
    app.expect_on(5, 2, "wall");
    let path = desktop.path("<b>mine.streets").display().to_string();
    app.choose_file("ctrl+s", "Save Streets", &path);
    app.expect_text("Saved “<b>mine.streets”");
    let saved = desktop.read("<b>mine.streets");
    assert!(
        saved.starts_with("bulls: 3\n") && saved.contains("\nWW      W\n"),
        "{saved}"
    );

    app.press("ctrl+z");
    app.expect_on(5, 2, "street");
    app.press("alt+2");
    app.expect_text("Red to move");
    app.choose_file("ctrl+o", "Open a Maze or Streets", &path);
    app.expect_on(5, 2, "wall");
}

#[test]
fn a_drag_paints_walls_and_is_undone_at_once() {
    let desktop = Desktop::new();
    let app = desktop.launch(&[CORNER]);
    app.drag((2, 5), (2, 8));
    for column in 5..=8 {
        app.expect_on(2, column, "wall");
    }
    app.expect_text("No way leads to the bullring");
    app.expect_text("there is no escape");
    app.press("ctrl+z");
    app.expect_on(2, 5, "street");
    app.expect_on(2, 8, "street");
}

#[test]
fn a_hint_warns_first_and_then_leads_back_and_out() {
    let desktop = Desktop::new();
    let app = desktop.launch(&[CORNER, "--moves", "E...."]);
    app.expect_text("The bulls are loose");
    app.press("ctrl+h");
    app.expect_text("counts as assisted");
    app.press("ctrl+h");
    app.click_button("Go Back to Move 2");
    app.expect_text("Go right");
    app.expect_on(2, 3, "best move");
    app.play("EEEEEEE");
    app.expect_text("One star, because you had help");
}

#[test]
fn a_run_is_lost_taken_back_and_won_by_mouse_alone() {
    let desktop = Desktop::new();
    let app = desktop.launch(&[CORNER]);
    app.click_button("Run");
    app.expect_text("You are on the start already");
    app.drag((2, 1), (2, 2));
    for number in 1..=5 {
        app.expect_text(&format!("Move {number} "));
        app.click_square(2, 2);
    }
    app.expect_text("Move 3 doomed the run");
    app.click_button("Go Back to Move 2");
    app.expect_no_text("gored");
    app.drag((2, 2), (2, 4));
    app.expect_on(2, 4, "runner");
    app.click_button("Run");
    app.expect_on(2, 1, "runner");
    app.click_square(4, 7);
    app.expect_text("You changed a wall");
    app.click_button("Undo");
    app.expect_on(4, 7, "street");
    app.drag((2, 1), (2, 9));
    app.expect_text("3 of 3 stars");
}

#[test]
fn a_narrow_window_follows_the_runner_at_a_readable_size() {
    let desktop = Desktop::new();
    let app = desktop.launch(&["--seed", "1"]);
    app.resize(360, 640);
    app.expect_text("column 1 of 25");
    eventually(|| match app.square_containing(": street").extents() {
        square if (26..40).contains(&square.width) => Ok(()),
        square => Err(format!("{square:?}")),
    });
    app.play("EEEEEENENNNEN");
    app.expect_text("column 9 of 25");
    assert!(!app.squares()[0].name().contains("column 1:"));
    app.choose("Main Menu", "Zoom Out");
    app.square(15, 25);
}

#[test]
fn stars_of_the_tour_are_kept() {
    let desktop = Desktop::new();
    let app = desktop.launch(&[]);
    app.pick("Santo Domingo");
    app.expect_text("Santo Domingo");
    app.play("EEEENNENEENEENEEEEEN");
    app.expect_text("3 of 3 stars");
    app.click_button("Next Stretch");
    app.expect_text("Plaza Consistorial");
    drop(app);
    let app = desktop.launch(&[]);
    app.click_button("Play");
    app.expect_text("3 of 27 stars");
}
