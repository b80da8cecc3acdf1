use crate::CELLAR;
use crate::harness::Desktop;

#[test]
fn a_key_opens_the_way_to_the_exit() {
    let desktop = Desktop::with_gl();
    let app = desktop.launch(&[CELLAR]);
    app.expect_on(1, 1, "blue door east");
    app.play("E");
    app.expect_text("This door needs the blue key");
    app.play("S");
    app.expect_text("Mind the <b>step</b> & the cat.");
    app.expect_text("blue key: 1 held");
    app.play("NEE");
    app.expect_text("solved in 4 moves");
    app.click_button("Restart");
    app.expect_on(2, 1, "blue key");
    app.press("ctrl+z");
    app.expect_text("solved");
}

#[test]
fn warnings_are_listed_and_a_bad_file_leaves_the_game_alone() {
    let desktop = Desktop::with_gl();
    let odd = desktop.write("odd.maze", "2 9\nS 0 0\nS 1 1\nE 1 8\nWH 0 0");
    let app = desktop.launch(&[&odd, "--moves", "EE"]);
    app.expect_text("2 warnings in odd.maze");
    app.expect_text("Line 3: there is a start already");

    let bad = desktop.write("bad.maze", "2 2\n\nK 0 0 pink");
    app.choose_file("ctrl+o", "Open a Maze or Streets", &bad);
    app.expect_text("bad.maze: line 3: “pink” is no colour");
    app.play("E");
    app.expect_on(1, 4, "runner");
}

#[test]
fn a_big_maze_scrolls_on_the_same_labels() {
    let desktop = Desktop::with_gl();
    let big = desktop.write("big.maze", "1000 1000\nS 500 500\nE 500 530");
    let app = desktop.launch(&[&big]);
    app.expect_on(501, 501, "runner");
    app.square(501, 511);
    let pool = || -> Vec<_> {
        app.squares()
            .iter()
            .map(|s| s.identity().to_owned())
            .collect()
    };
    let before = pool();
    app.play(&"E".repeat(30));
    app.expect_on(501, 531, "runner");
    app.expect_text("solved");
    assert_eq!(pool(), before);
}

#[test]
fn a_board_that_takes_frames_to_build_loses_no_key_and_keeps_the_focus() {
    let desktop = Desktop::with_gl();
    let big = desktop.write("big.maze", "60 60\nS 30 30\nE 0 0");
    let app = desktop.launch(&[&big]);
    app.square(31, 41);
    // The second zoom and the moves come while the first is being built.
    app.while_stopped(|| app.press("ctrl+minus Right ctrl+plus Down"));
    app.expect_on(32, 32, "runner");
    assert!(app.square(32, 32).is_focused());

    let squares = app.squares();
    let numbers = |name: String| -> Vec<usize> {
        let words = name.split([' ', ',', ':']);
        words.filter_map(|word| word.parse().ok()).collect()
    };
    let places = Vec::from_iter(squares.iter().map(|square| numbers(square.name())));
    assert!(places.len() > 200 && places.is_sorted_by(|one, next| one < next));
    app.click_square(32, 35);
    app.expect_on(32, 35, "runner");
}

#[test]
fn a_stranded_player_goes_back() {
    let desktop = Desktop::with_gl();
    let gated = desktop.write("gated.maze", include_str!("../fixtures/gated.maze"));
    let app = desktop.launch(&[&gated]);
    app.expect_on(1, 2, "westbound gate west");
    app.play("NWS");
    app.expect_text("You are stranded");
    app.click_button("Go Back to the Start");
    app.expect_on(1, 2, "runner");
    app.expect_no_text("You are stranded");
}
