//! Themes that would crash, hang or swell Feria if GTK were given them as they are.

use std::fs;
use std::process::Command;

use super::{THEMES, check, expect_walls, launch, walls};
use crate::CORNER;
use crate::harness::{Desktop, eventually};

const MANY_RULES: &str = include_str!("../../fixtures/many-rules.css");
const DOUBLING_COLOURS: &str = include_str!("../../fixtures/doubling-colours.css");

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|number| line(number) + "\n").collect()
}

fn rules(name: &str, count: usize) -> String {
    lines(count, |n| format!(".board .{name}{n} {{ color: red; }}"))
}

fn background(url: &str) -> String {
    format!(".cell {{ background: url(\"{url}\"); }}\n")
}

fn svg(side: &str) -> String {
    format!("<svg xmlns='http://www.w3.org/2000/svg' width='{side}' height='{side}'/>")
}

/// As far as the first of its pixels.
fn png_header(side: u32) -> Vec<u8> {
    let size = side.to_be_bytes();
    let header = [b"IHDR".as_slice(), &size, &size, &[8, 2, 0, 0, 0]].concat();
    let sum = crc32fast::hash(&header).to_be_bytes();
    let signature = b"\x89PNG\r\n\x1a\n\0\0\0\x0d".as_slice();
    [signature, &header, &sum, b"\0\0\x01\0IDAT\x78\x9c"].concat()
}

/// A folder for `--check-theme`, which needs no desktop.
struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) -> String {
        let path = self.0.path().join(name);
        fs::write(&path, content).unwrap();
        path.display().to_string()
    }

    #[track_caller]
    fn accepts(&self, css: &str) {
        assert_eq!(check(&self.write("style.css", css)), (Some(0), "".into()));
    }

    #[track_caller]
    fn refuses(&self, css: &str, words: &str) {
        let (status, said) = check(&self.write("style.css", css));
        assert!(status == Some(1) && said.contains(words), "{said:.500}");
    }
}

#[test]
fn many_rules_load_in_the_chooser_and_at_the_next_start() {
    let desktop = Desktop::still();
    let css = format!("{MANY_RULES}{}", walls([1, 0, 0]));
    desktop.write(&format!("{THEMES}/many/style.css"), css);
    desktop.write(&format!("{THEMES}/endless/style.css"), DOUBLING_COLOURS);
    let app = launch(&desktop, "flat");
    app.press("ctrl+t");
    app.activate("many");
    desktop.expect_in_file(".config/feria/settings.toml", "many");
    app.press("Escape");
    app.expect_window("Feria");
    expect_walls(&app, [1, 0, 0]);
    app.quit();
    drop(app);
    expect_walls(&desktop.launch(&[CORNER]), [1, 0, 0]);
}

#[test]
fn a_theme_with_a_huge_picture_gets_no_preview() {
    let desktop = Desktop::still();
    desktop.write(&format!("{THEMES}/poster/huge.svg"), svg("8000"));
    desktop.write(
        &format!("{THEMES}/poster/style.css"),
        background("huge.svg"),
    );
    let app = launch(&desktop, "flat");
    app.press("ctrl+t");
    app.expect_text("too large for a preview");
}

#[test]
fn a_theme_past_a_limit_leaves_the_window_working() {
    let desktop = Desktop::still();
    desktop.write("huge.svg", svg("20000"));
    for (css, words) in [
        (DOUBLING_COLOURS, "line 10: the colour @c9"),
        (&background("huge.svg"), "8192 px a side"),
        (&background("resource:///gone.png"), "is missing"),
        (
            &background("resource:///io/github/feria/Feria/ui/window.ui"),
            "cannot be read",
        ),
        ("label { font-size: 100000px; }", "limit of 500 px"),
    ] {
        let app = launch(&desktop, &desktop.write("theme.css", css));
        app.expect_text(words);
    }
}

#[test]
fn a_theme_that_hung_one_start_is_left_out_of_the_next() {
    let desktop = Desktop::still();
    // This is within every limit, but takes hours to match on the largest board.
    let endless = lines(50, |n| format!(".no{n} ~ * ~ * {{ color: red; }}"));
    let sheet = format!("{THEMES}/slow/style.css");
    desktop.write(&sheet, endless + &walls([1, 0, 0]));
    desktop.write(".config/feria/settings.toml", "theme = \"slow\"\n");
    let largest = ["--rows", "50", "--cols", "80"];
    let mut hung = desktop.feria(&largest).spawn().unwrap();
    eventually(|| {
        let marks = fs::read_dir(desktop.path(".cache/feria/theme-trials"));
        let mut marks = marks.into_iter().flatten().flatten();
        let is_marked = marks.any(|mark| mark.metadata().is_ok_and(|mark| mark.len() > 0));
        is_marked.then_some(()).ok_or("no trial".into())
    });
    hung.kill().unwrap();
    hung.wait().unwrap();

    let app = desktop.launch(&largest);
    app.expect_text("Feria stopped while it was loading this theme");
    drop(app);
    let app = desktop.launch(&[CORNER]);
    app.expect_text("Feria stopped while it was loading this theme");
    desktop.write(&sheet, walls([2, 0, 0]));
    app.expect_no_text("The theme has mistakes");
    expect_walls(&app, [2, 0, 0]);
}

#[test]
fn broken_css_gets_nothing_past_the_checks() {
    let folder = Folder::new();
    folder.refuses("@font-face { @import 'style.css'; }", "imports itself");
    folder.refuses("@import f(;) 'style.css';", "line 1: ");
    folder.refuses("@import url('style.css' ;);", "line 1: ");
    let after_a_font = format!("a {{ @font-face }}\n{}", background("/dev/null"));
    folder.refuses(&after_a_font, "is not a file");
}

#[test]
fn rules_are_counted_over_all_of_a_themes_files() {
    let folder = Folder::new();
    folder.accepts(&rules("a", 1990));
    folder.refuses(&rules("a", 30_000), "line 2000: the theme has too many");
    folder.write("a.css", rules("a", 1500));
    folder.write("b.css", rules("b", 1500));
    folder.refuses("@import 'a.css'; @import 'b.css';", "b.css: line 500:");
    folder.write("dark.css", rules("b", 1500));
    folder.refuses("@import 'a.css';", "dark.css: line 500:");
}

#[test]
fn imports_cannot_make_endless_work() {
    let folder = Folder::new();
    folder.refuses("@import 'style.css';", "imports itself");
    for level in 0..30 {
        let import = format!("@import '{}.css';", level + 1);
        folder.write(&format!("{level}.css"), import.repeat(2));
    }
    folder.write("30.css", "");
    folder.refuses("@import '0.css';", "200 imports");
    folder.write("blank.css", " ".repeat(1_000_000));
    folder.accepts(&"@import 'blank.css';".repeat(4));
    folder.refuses(&"@import 'blank.css';".repeat(5), "4 MiB");
}

#[test]
fn pipes_and_devices_are_never_opened() {
    let folder = Folder::new();
    let pipe = folder.0.path().join("pipe").display().to_string();
    assert!(
        Command::new("mkfifo")
            .arg(&pipe)
            .status()
            .unwrap()
            .success()
    );
    for endless in [&pipe, "/dev/zero"] {
        assert_eq!(check(endless).0, Some(1));
        folder.refuses(&format!("@import '{endless}';"), "no such file");
        folder.refuses(&background(endless), "is not a file");
    }
}

#[test]
fn deep_brackets_are_refused_wherever_they_are() {
    let folder = Folder::new();
    for (start, bracket) in [
        ("a { min-width: ", "calc("),
        ("a { color: ", "mix("),
        ("a", ":not("),
        ("a ", "{"),
        ("a { background: ", "url('a' "),
        ("a { background: url('a' ", "("),
        ("@define-color ", "("),
    ] {
        let css = format!("{start}{}", bracket.repeat(100_000));
        folder.refuses(&css, "nested too deeply");
    }
}

#[test]
fn colours_are_limited_by_the_work_of_mixing_them() {
    let folder = Folder::new();
    let link = |n| format!("@define-color c{} @c{n};", n + 1);
    let chain = |length: usize| format!("@define-color c0 red;\n{}", lines(length - 1, link));
    folder.accepts(&chain(1000));
    folder.refuses(&chain(30_000), "line 1001: the colour @c1000");
    let backwards = lines(30_000, |n| link(30_000 - n));
    folder.refuses(&backwards, "line 1: the colour @c30001");
    folder.accepts(&lines(30_000, |n| format!("@define-color c{n} red;")));
    let ring = "@define-color a @b;\n@define-color b @a;";
    folder.refuses(ring, "line 1: the colour @b is defined by means of itself");
    folder.refuses(ring, "line 2: the colour @a is defined by means of itself");
    folder.write(
        "dark.css",
        lines(33, |n| format!("@define-color c{n} red;")),
    );
    folder.refuses(DOUBLING_COLOURS, "line 10: the colour @c9");
}

#[test]
fn images_are_measured_before_they_are_decoded() {
    let folder = Folder::new();
    folder.write("huge.png", png_header(20_000));
    folder.write("huge.svg", svg("200in"));
    let encoded = glib::base64_encode(&png_header(20_000));
    for url in [
        "huge.png",
        "huge.svg",
        &format!("data:image/png;base64,{encoded}"),
        &format!("data:image/svg+xml,{}", svg("20000").replace('<', "%3C")),
    ] {
        folder.refuses(&background(url), "over the limit of 8192 px a side");
    }
    let long = fs::File::create(folder.0.path().join("long.png")).unwrap();
    long.set_len(1 << 30).unwrap();
    folder.refuses(&background("long.png"), "32 MiB");

    folder.write("large.svg", svg("1000"));
    folder.accepts(&background("large.svg").repeat(128));
    let too_often = background("large.svg").repeat(129);
    folder.refuses(&too_often, "line 129: the theme’s images are over");
    let too_many = lines(30_000, |n| format!("a {{ background: url({n}); }}"));
    folder.refuses(&too_many, "limit of 1000 images");
}
