//! Making mazes.

use crate::harness::Desktop;

const ROOM: &str = "2 3\nS 0 0\nE 0 2\n";

#[test]
fn a_maze_is_built_by_keyboard_tested_and_saved() {
    let desktop = Desktop::with_gl();
    let app = desktop.launch(&[&desktop.write("room.maze", format!("# Mine\n{ROOM}"))]);
    app.expect_on(1, 3, "exit");
    app.press("ctrl+e");
    app.expect_text("It can be won in 2 moves");
    app.press("2 d Down 1 d");
    app.expect_text("there is no red key");
    app.press("3 Return 4 Return");
    app.expect_window("Message");
    app.type_text("<b>Hello");
    app.press("Return");
    app.expect_window("Feria");
    app.expect_text("It can be won in 4 moves");

    app.click_button("Play Test");
    app.play("SNEE");
    app.expect_text("solved");
    app.click_button("Keep Editing");
    app.expect_on(2, 1, "red key");
    app.press("ctrl+s");
    app.expect_window("Replace the File?");
    app.press("alt+r");
    app.expect_text("Saved “room.maze”");
    assert_eq!(
        desktop.read("room.maze"),
        format!("{ROOM}M 1 0 <b>Hello\nK 1 0 1\nDV 0 1 1\nWV 1 1\n")
    );
}

#[test]
fn a_changed_file_reloads_unless_there_are_unsaved_edits() {
    let desktop = Desktop::with_gl();
    let app = desktop.launch(&[&desktop.write("room.maze", ROOM)]);
    app.expect_on(1, 3, "exit");
    desktop.write("room.maze", format!("{ROOM}K 1 1 blue"));
    app.expect_on(2, 2, "blue key");
    app.press("ctrl+e");
    app.expect_text("Play Test");
    desktop.write("room.maze", format!("{ROOM}K 1 1 cyan"));
    app.expect_on(2, 2, "cyan key");
    app.press("s");
    app.expect_text("(unsaved)");
    desktop.write("room.maze", ROOM);
    app.expect_text("Your edits are kept");
    app.expect_on(2, 2, "cyan key");
    app.press("ctrl+q");
    app.expect_window("Save the Level?");
    app.press("Escape");
    app.expect_window("Feria");
    app.expect_on(1, 1, "wall south");
}

#[test]
fn shrinking_warns_before_it_cuts() {
    let desktop = Desktop::with_gl();
    let app = desktop.launch(&[&desktop.write("room.maze", ROOM)]);
    app.expect_on(1, 3, "exit");
    app.press("ctrl+e");
    app.activate("Details…");
    app.expect_window("Details");
    app.press("Tab Tab Tab 2 Return");
    app.expect_window("Cut Off Part of the Level?");
    app.press("alt+o");
    app.expect_on(1, 2, "exit");
}

#[test]
fn gates_portcullises_and_levers_are_built_checked_and_saved() {
    let desktop = Desktop::with_gl();
    let app = desktop.launch(&[&desktop.write("row.maze", "1 4\nS 0 1\nE 0 3\n")]);
    app.expect_on(1, 4, "exit");
    app.press("ctrl+e");
    app.expect_text("It can be won in 2 moves");
    app.press("Right 9 d");
    app.expect_text("gates or portcullises bar the way");
    app.click_button("Lever");
    app.click_square(1, 1);
    app.expect_text("It can be won in 4 moves");
    app.press("8 a");
    app.expect_on(1, 3, "can strand the player");
    app.press("ctrl+s");
    app.expect_text("Saved “row.maze”");
    assert_eq!(
        desktop.read("row.maze"),
        "1 4\nS 0 1\nL 0 0\nE 0 3\nGV 0 2 east\nPV 0 3 down\n"
    );
}

#[test]
fn a_lure_is_drawn_tested_and_saved_on_the_shelf() {
    let desktop = Desktop::with_gl();
    let app = desktop.launch(&[]);
    app.activate("Play");
    app.activate("Your Streets");
    app.activate("Draw Streets");
    app.expect_text("Place a stray");
    app.drag((6, 2), (6, 12));
    app.expect_on(6, 12, "wall");
    app.click_button("Stray");
    app.click_square(8, 7);
    app.expect_text("It can be won in 12 moves");
    app.click_button("Exit");
    app.click_square(1, 2);
    app.expect_text("It can be won in 5 moves");

    app.click_button("Play Test");
    app.expect_text("Move 0");
    app.play("ENNNN");
    app.click_button("Keep Editing");
    app.expect_text("(unsaved)");
    app.press("ctrl+s");
    app.expect_window("Save on Your Shelf");
    app.type_text("Walled In\tAna");
    app.press("Return");
    let file = ".local/share/feria/levels/Walled In.streets";
    desktop.expect_in_file(file, "title: Walled In\nauthor: Ana\nbulls: 0\n");
    app.expect_text("Walled In · Par 5");
}
