use super::{SETTINGS, close_dialog};
use crate::CORNER;
use crate::harness::{Desktop, eventually};

#[test]
fn the_pad_the_aids_the_daily_and_a_level() {
    let desktop = Desktop::still();
    let app = desktop.launch(&[CORNER, "--head-start", "30", "--moves", "EE"]);
    app.expect_on(2, 3, "runner");
    app.expect_no_text("Go East");
    app.flip("Arrow Buttons");
    desktop.expect_in_file(SETTINGS, "arrow-buttons = true");
    for (button, row, column) in [
        ("Go East", 2, 4),
        ("Go South", 3, 4),
        ("Go North", 2, 4),
        ("Go West", 2, 3),
    ] {
        app.activate(button);
        app.expect_on(row, column, "runner");
    }
    app.activate("Wait a Turn");
    app.expect_text("Move 7");
    app.expect_on(2, 3, "runner");

    app.expect_on(2, 2, "watched");
    app.flip("Show Aids");
    eventually(|| match app.square(2, 2).name() {
        name if name.contains("watched") => Err(name),
        _ => Ok(()),
    });
    desktop.expect_in_file(SETTINGS, "show-aids = false");

    app.press("ctrl+d");
    app.expect_text("Daily Rocket · Move 0");
    app.pick_level("Lure", 1);
    app.expect_text("Lure: Normal · Move 0");
    app.pick(&["Set Up a Run"]);
    app.expect_window("Preferences");
    app.play_level("Classic", 0);
    app.expect_window("Feria");
    app.expect_text("Classic: Easy · Move 0");
}

#[test]
fn each_number_of_the_set_up_is_typed_in_the_preferences() {
    let desktop = Desktop::still();
    let app = desktop.launch(&[CORNER]);
    app.expect_on(2, 9, "exit");
    let set = |fields: &[(&str, &str)]| {
        app.press("ctrl+comma");
        app.expect_window("Preferences");
        for (field, value) in fields {
            // A click on a row goes to its field.
            app.click_button(field);
            app.press("ctrl+a");
            app.type_text(value);
        }
        close_dialog(&app, "Preferences");
    };
    set(&[("Bulls", "12\n"), ("Speed", "4\n"), ("Head Start", "7\n")]);
    app.square_containing("herd of 12");
    app.play(".");
    app.expect_text("6 free moves left");
    desktop.expect_in_start("bulls", "\"speed\":4");
    set(&[("Rows", "8\n"), ("Columns", "10\n")]);
    app.square(8, 10);
    assert_eq!(app.squares().len(), 8 * 10);
}

#[test]
fn quitting_keeps_a_number_that_is_being_typed() {
    let desktop = Desktop::still();
    let mut app = desktop.launch(&["--seed", "1"]);
    app.pick(&["Set Up a Run"]);
    app.expect_window("Preferences");
    app.click_button("Rows");
    app.press("ctrl+a 9 ctrl+q");
    assert_eq!(app.exit_status(), Some(0));
    drop(app);
    assert_eq!(desktop.launch(&[]).squares().len(), 9 * 25);
}

#[test]
fn a_replay_is_started_from_the_card_and_stopped_by_a_button_or_a_key() {
    let desktop = Desktop::still();
    let (walls, street) = ("W".repeat(70), " ".repeat(68));
    let rows = format!("{walls}\nS{street}E\n{walls}\n{walls}\n{walls}\n");
    let long = desktop.write("long.streets", rows);
    let app = desktop.launch(&[&long, "--speed", "1", "--moves", "EE"]);
    // With the bulls walled in, a run can be so long that its replay outlasts any wait here.
    app.expect_on(2, 3, "runner");
    app.click_square(2, 2);
    app.expect_on(2, 2, "wall");
    app.play(&".".repeat(150));
    app.expect_text("Move 152");
    app.click_square(2, 2);
    app.expect_on(2, 2, "street");
    app.play("..");
    app.expect_text("gored");
    app.choose("More", "Replay");
    app.expect_text("Replaying…");
    app.activate("Result");
    app.expect_text("gored");
    app.choose("More", "Replay");
    app.expect_text("Replaying…");
    app.press("Escape");
    app.expect_text("gored");
    // The run itself never came this far.
    app.choose("More", "Watch the Best Route");
    eventually(|| match app.square_containing("runner").name() {
        name if (4..70).any(|column| name.contains(&format!("column {column}:"))) => Ok(()),
        name => Err(name),
    });
}
