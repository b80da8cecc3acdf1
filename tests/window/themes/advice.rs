//! What an author is told of slips, and of CSS from the web.

use super::{check, expect_walls, launch, walls};
use crate::harness::Desktop;

fn check_css(css: &str) -> (Option<i32>, String) {
    let folder = tempfile::tempdir().unwrap();
    let (sheet, picture) = (folder.path().join("a.css"), folder.path().join("a.svg"));
    std::fs::write(picture, super::image([0; 3])).unwrap();
    let sprite = "<svg xmlns='http://www.w3.org/2000/svg' width='16' height='16'/>";
    std::fs::write(folder.path().join("sprite.svg"), sprite).unwrap();
    std::fs::write(&sheet, format!("/* first */\n{css}")).unwrap();
    check(sheet.to_str().unwrap())
}

#[test]
fn a_slip_is_a_warning_that_names_what_was_meant() {
    for (css, words) in [
        (".cell.wal { color: red; }", "did you mean .wall?"),
        (".color-red { color: red; }", "did you mean .colour-red?"),
        (
            ".Runner:not(.cell) { color: red; }",
            "did you mean .runner?",
        ),
        (".facing_east { color: red; }", "did you mean .facing-east?"),
        (
            ".cell.dragon { color: red; }",
            "nothing has the class .dragon\n",
        ),
        (".door.open { color: red; }", "nothing has the class .open"),
        ("wall { color: red; }", "did you mean .wall?"),
        ("red { color: red; }", "did you mean .red?"),
        ("body { color: red; }", "did you mean window?"),
        (".cell .wall { color: red; }", "did you mean .cell.wall?"),
        (".maze.wall { color: red; }", "did you mean .maze .wall?"),
        ("#bull { color: red; }", "did you mean .bull?"),
        ("#bord .wall { color: red; }", "did you mean #board?"),
        ("@define-color feria_rak teal;", "did you mean @feria_rack?"),
        (
            "@define-color window_bg_colour teal;",
            "did you mean @window_bg_color?",
        ),
        (
            "@keyframes pulse {} .bull { animation: puls 1s; }",
            "did you mean pulse?",
        ),
        (
            ".bull { animation-name: cheer, wobble; }",
            "no @keyframes is called “wobble”",
        ),
        (
            ".bull { background: url(a.svg); }",
            "add “center / contain no-repeat”",
        ),
        (".street.watched { color: red; }", "joins two layers"),
        (
            ".bulls .runner.start { color: red; }",
            "no label has both .runner and .start",
        ),
        (".runner.penned { color: red; }", "joins two layers"),
        (
            "@import 'theme:day'; .key { background-color: gold; }",
            "this colour lies behind the picture",
        ),
        (
            "@import 'theme:night'; .cell.bull { background-color: red; }",
            "gives .bull;",
        ),
        (
            ".runner { background-image: url(a.svg); }",
            "lies behind this picture",
        ),
        (
            ".bull { background: url(sprite.svg) center / contain; }",
            "GTK blurs a picture this small",
        ),
        (".board.bulls { font-size: 20px; }", "a square is 4em wide"),
        (".cell { font: 9px serif; }", "a square is 4em wide"),
    ] {
        let (status, said) = check_css(css);
        assert_eq!(status, Some(0), "{css}: {said}");
        assert!(
            said.starts_with("warning: ") && said.contains("a.css: line 2: "),
            "{css}: {said}"
        );
        assert!(
            said.contains(words) && said.lines().count() == 1,
            "{css}: {said}"
        );
    }
}

#[test]
fn what_is_right_gets_no_warning() {
    for css in [
        "headerbar button.flat, .dim-label, row.activatable, label, scale mark, window.messagedialog { color: red; }",
        "@define-color spare teal; @define-color feria_racks teal; .bull { color: @feria_racks; }",
        "@keyframes a { to { opacity: 0; } } .bull { animation: 1s ease-in infinite alternate a, cheer 2s steps(2); }",
        "@import 'theme:night'; .bull { color: @night_lamplight; }",
        ".wall { background: url(sprite.svg); } .status { font-size: 2em; }",
        ".bull.stray.charging.facing-west, .runner.gored, .post.wall, .player.red, .bar.black.lead-1 { color: red; }",
        "@import 'theme:day'; .runner { background-image: url(a.svg); } .bull.charging { background-color: red; }",
        "@import 'theme:day'; .bull { background-color: alpha(red, 0.5); }",
        "@import 'theme:day'; .exit { background-color: red; } .exit { background-image: none; }",
    ] {
        assert_eq!(check_css(css), (Some(0), String::new()), "{css}");
    }
}

#[test]
fn css_from_the_web_is_a_mistake_that_says_what_to_use() {
    for (css, words) in [
        (
            ".bull { content: 'B'; }",
            "“content” is for the web, and GTK does not have it; show a picture",
        ),
        (".trail { DISPLAY: none; }", "opacity: 0"),
        (
            ".bull { image-rendering: pixelated; }",
            "save pixel art 192 to 256 px wide",
        ),
        (".cell { width: 40px; }", "min-width"),
        (
            ".board:has(.gored) { color: red; }",
            "“:has” is for the web",
        ),
        (".bull::before { color: red; }", "add a layer"),
        (
            "@font-face { font-family: A; src: url(a.ttf); }",
            "install the font",
        ),
        (
            ".wall { background-colour: red; }",
            "did you mean background-color?",
        ),
        (
            ".wall { color: red !important; }",
            "“!important” is for the web",
        ),
        (".wall { color: @feria_rak; }", "did you mean @feria_rack?"),
    ] {
        let (status, said) = check_css(css);
        assert_eq!(status, Some(1), "{css}: {said}");
        assert!(
            said.contains("a.css: line 2: ") && said.contains(words),
            "{css}: {said}"
        );
    }
}

#[test]
fn a_variable_works_or_says_which_gtk_it_needs() {
    let (status, said) = check_css(".wall { --ink: red; color: var(--ink); }");
    if gtk::minor_version() < 16 {
        assert!(
            said.contains("needs GTK 4.16") && said.contains("use @define-color"),
            "{said}"
        );
    } else {
        assert_eq!((status, said), (Some(0), String::new()));
    }
}

#[test]
fn a_theme_with_a_slip_is_shown_with_its_warning() {
    let desktop = Desktop::still();
    let app = launch(&desktop, &desktop.write("theme.css", walls([1, 0, 0])));
    desktop.write(
        "theme.css",
        walls([2, 0, 0]) + "\n.cell.wal { color: red; }",
    );
    app.expect_text("theme.css: line 2: nothing has the class .wal; did you mean .wall?");
    expect_walls(&app, [2, 0, 0]);
    desktop.write("theme.css", walls([3, 0, 0]));
    app.expect_no_text("did you mean");
}
