//! Worksheets and pictures.

use std::fs;
use std::path::Path;

use gtk::gdk_pixbuf::Pixbuf;

use crate::harness::{Desktop, eventually};
use crate::{CELLAR, PACK};

/// How many pixels of a picture are of a kind.
fn count(picture: &Path, is_wanted: impl Fn([u8; 3]) -> bool) -> usize {
    let picture = Pixbuf::from_file(picture).unwrap();
    let bytes = picture.read_pixel_bytes();
    let step = picture.n_channels() as usize;
    let rows = bytes.chunks(picture.rowstride() as usize);
    let pixels = rows.flat_map(|row| row.chunks_exact(step).take(picture.width() as usize));
    pixels
        .filter(|pixel| is_wanted([pixel[0], pixel[1], pixel[2]]))
        .count()
}

/// Gives the exit status and standard error.
fn export(desktop: &Desktop, arguments: &[&str]) -> (Option<i32>, String) {
    let output = desktop.feria(arguments).output().unwrap();
    (
        output.status.code(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn an_exported_picture_is_ink_on_paper_unless_a_theme_says_otherwise() {
    let desktop = Desktop::still();
    let theme = desktop.write(
        "mine.css",
        ".wall { background: #123456; } .taken { background: #654321; }",
    );
    let out = desktop.path("out.png");
    let draw = |more: &[&str]| {
        let ended = export(&desktop, &[&[CELLAR, "--export", "out.png"], more].concat());
        assert_eq!(ended, (Some(0), String::new()));
    };
    draw(&[]);
    assert!(count(&out, |pixel| pixel == [0; 3]) > 1000);
    assert!(count(&out, |pixel| pixel == [255; 3]) > 1000);
    draw(&["--theme", &theme]);
    assert!(count(&out, |pixel| pixel == [0x12, 0x34, 0x56]) > 1000);
    let route = || count(&out, |pixel| pixel == [0x65, 0x43, 0x21]);
    assert_eq!(route(), 0);
    draw(&["--theme", &theme, "--moves", "SNEE"]);
    assert!(route() > 1000);
    assert!(!desktop.path(".local/share/feria").exists());
}

#[test]
fn an_exported_worksheet_has_what_can_be_read_and_names_the_rest() {
    let desktop = Desktop::still();
    let size = |arguments: &[&str], status| {
        let (ended, said) = export(&desktop, &[arguments, &["--export", "out.pdf"]].concat());
        assert_eq!(ended, Some(status), "{said}");
        assert_eq!(said.contains("bad.maze: line 2: "), status == 1, "{said}");
        let pdf = fs::read(desktop.path("out.pdf")).unwrap();
        assert!(pdf.starts_with(b"%PDF"));
        fs::remove_file(desktop.path("out.pdf")).unwrap();
        pdf.len()
    };
    let one = size(&[CELLAR, &desktop.write("bad.maze", "2 2\nQ 0 0")], 1);
    let five = size(&[PACK], 0);
    assert!(one < five && five < size(&[PACK, "--solutions"], 0));
    assert_eq!(export(&desktop, &[PACK, "--export", "out.png"]).0, Some(2));
}

#[test]
fn the_menu_saves_and_copies_a_picture_and_leads_to_the_printer() {
    let desktop = Desktop::with_gl();
    let theme = desktop.write("mine.css", ".red { background: #123456; }");
    let app = desktop.launch(&["--moves", "44", "--game", "four", "--theme", &theme]);
    let has_disc = |name| count(&desktop.path(name), |pixel| pixel == [0x12, 0x34, 0x56]) > 1000;
    app.expect_on(5, 4, "black");
    app.save_or_print("Save Picture…");
    app.enter_path("Save As", &desktop.path("rack").display().to_string());
    app.expect_text("Saved “rack.png”");
    assert!(has_disc("rack.png"));

    app.save_or_print("Copy Picture");
    app.expect_text("Copied a picture");
    let paste = [
        "60",
        "xclip",
        "-out",
        "-selection",
        "clipboard",
        "-t",
        "image/png",
    ];
    desktop.write(
        "copy.png",
        desktop
            .command("timeout")
            .args(paste)
            .output()
            .unwrap()
            .stdout,
    );
    assert!(has_disc("copy.png"));

    app.press("alt+3");
    app.expect_text("Find the way out");
    app.save_or_print("Print…");
    app.expect_window("Print a Worksheet");
    app.press("Return");
    app.expect_window("Print");
    eventually(|| {
        app.press("Escape");
        app.is_active("Feria")
    });
}
