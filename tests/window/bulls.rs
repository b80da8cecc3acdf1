use crate::CORNER;
use crate::harness::{Desktop, eventually};

#[test]
fn clicks_and_the_cursor_toggle_walls_which_run_keeps() {
    let desktop = Desktop::with_gl();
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
fn arrows_step_the_hourglass_waits_and_the_middle_of_a_square_builds() {
    let desktop = Desktop::with_gl();
    let app = desktop.launch(&[CORNER, "--head-start", "30"]);
    // In tenths of a square, from the middle of the runner's.
    let click_from_runner = |right: i32, down: i32, times| {
        let runner = app.square_containing("runner");
        let (x, y) = app.centre_of(&runner);
        let side = runner.extents().width;
        let [x, y] = [x + right * side / 10, y + down * side / 10].map(|n| n.to_string());
        desktop.xdotool(&[
            "mousemove",
            &x,
            &y,
            "click",
            "--repeat",
            times,
            "--delay",
            "60",
            "1",
        ]);
    };
    for (right, down, row, column) in [
        (8, 0, 2, 2),
        (8, 0, 2, 3),
        (8, 0, 2, 4),
        (0, 8, 3, 4),
        (0, -8, 2, 4),
        (-8, 0, 2, 3),
    ] {
        // The second click of a double one is no wait.
        click_from_runner(right, down, "2");
        app.expect_on(row, column, "runner");
    }
    std::thread::sleep(std::time::Duration::from_millis(500));
    click_from_runner(-3, 3, "1");
    app.expect_text("Move 7 · Par 8");
    click_from_runner(10, 0, "1");
    app.expect_on(2, 4, "wall");
}

#[test]
fn edited_streets_are_saved_and_opened_through_the_file_chooser() {
    let desktop = Desktop::with_gl();
    let app = desktop.launch(&[CORNER]);
    app.expect_on(2, 9, "exit");
    app.click_square(5, 2);
    app.expect_on(5, 2, "wall");
    let path = desktop.path("<b>mine.streets").display().to_string();
    app.choose_file("ctrl+shift+s", "Save As", &path);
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
fn a_drag_paints_walls_or_leads_the_runner() {
    let desktop = Desktop::with_gl();
    let app = desktop.launch(&[CORNER]);
    app.drag((2, 5), (2, 8));
    for column in 5..=8 {
        app.expect_on(2, column, "wall");
    }
    app.click_button("Undo");
    app.expect_on(2, 5, "street");
    app.drag((2, 1), (2, 9));
    app.expect_text("3 of 3 stars");
    app.click_button("Run");
    app.expect_on(2, 1, "runner");
}

#[test]
fn a_narrow_window_shows_the_exit_and_zooms_in_to_follow_the_runner() {
    let desktop = Desktop::with_gl();
    let app = desktop.launch(&["--seed", "1"]);
    app.resize(360, 640);
    eventually(|| match app.square_containing("exit").extents() {
        exit if exit.x + exit.width < 360 => Ok(()),
        exit => Err(format!("{exit:?}")),
    });
    assert_eq!(app.squares().len(), 15 * 25);
    app.choose("Main Menu", "Zoom In");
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
fn a_first_start_is_a_festival_and_stars_of_the_tour_are_kept() {
    let desktop = Desktop::with_gl();
    let app = desktop.launch(&[]);
    app.expect_text("Festival: Normal");
    assert_eq!(app.squares().len(), 11 * 19);
    app.square_containing("stray, resting");
    app.pick(&["The Encierro", "Santo Domingo"]);
    app.expect_text("Santo Domingo");
    app.play("EEEENNENEENEENEEEEEN");
    app.expect_text("3 of 3 stars");
    app.click_button("Next Stretch");
    app.expect_text("Plaza Consistorial");
    drop(app);
    let app = desktop.launch(&[]);
    app.click_button("Play");
    app.expect_text("3/27");
}

#[test]
fn the_aids_repaint_little_of_a_busy_board() {
    let busy = "--mode festival --level expert --seed 5 --moves EEEENENENEEEEESE";
    for theme in ["day", "night"] {
        let [(with, square), (without, _)] = [true, false].map(|shows_aids| {
            let desktop = Desktop::still();
            desktop.skip_tips();
            desktop.write(
                ".config/feria/settings.toml",
                format!("show-aids = {shows_aids}"),
            );
            let app = desktop.launch(&Vec::from_iter(busy.split(' ').chain(["--theme", theme])));
            app.expect_text("Par ");
            std::thread::sleep(std::time::Duration::from_millis(500));
            (desktop.screenshot(), app.square(1, 1).extents().width)
        });
        let pairs = with.chunks(4).zip(without.chunks(4));
        let repainted = pairs.filter(|(one, other)| one != other).count();
        let share = repainted as f64 / f64::from(11 * 19 * square * square);
        assert!((0.01..0.12).contains(&share), "{theme}: {share}");
    }
}
