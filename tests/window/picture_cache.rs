//! The board's picture cache, against a second app that draws without it.

use std::thread::sleep;
use std::time::Duration;

use crate::harness::{App, Desktop, SCREEN_WIDTH, eventually};

/// Of 255, in any channel. A kept picture is rounded to 8 bits before it is laid over
/// what is behind it, and a direct drawing after each of its layers.
const TOLERANCE: u8 = 3;

/// Where the edge of an image lies between two rows of pixels, so many may differ by a little more.
const EDGE_PIXELS: usize = 60;
const EDGE_TOLERANCE: u8 = 12;

/// The tip of a letter can stick out of the bounds that GTK gives its text. Whether it is drawn, or
/// rubbed out, then depends on what else changed in that frame.
const STRAY_PIXELS: usize = 10;

struct Pair<'a> {
    /// The cached one, and then the uncached one.
    apps: [(&'a Desktop, App<'a>); 2],
    last_frame: Vec<u8>,
}

/// They are still, since the two would never be at the same point of an animation.
fn desktops() -> [Desktop; 2] {
    let mut desktops = [Desktop::still(), Desktop::still()];
    desktops[1].set_variable("FERIA_NO_PICTURE_CACHE", "1");
    for desktop in &mut desktops {
        desktop.set_variable("RUST_LOG", "debug");
    }
    desktops
}

impl<'a> Pair<'a> {
    fn launch(desktops: &'a [Desktop; 2], arguments: &[&str]) -> Self {
        let apps = desktops
            .each_ref()
            .map(|desktop| (desktop, desktop.launch(arguments)));
        apps[1].1.expect_log("the picture cache is off");
        assert!(!desktops[0].read("stderr").contains("picture cache"));
        Self {
            apps,
            last_frame: Vec::new(),
        }
    }

    #[track_caller]
    fn launch_again(&mut self, arguments: &str) {
        self.compare_after(arguments, |desktop, _| {
            let words: Vec<_> = arguments.split(' ').collect();
            assert!(desktop.feria(&words).output().unwrap().status.success());
        });
    }

    #[track_caller]
    fn press(&mut self, keys: &str) {
        self.compare_after(keys, |_, app| app.press(keys));
    }

    /// Makes a change to both, and expects them to come to rest on the same new picture.
    #[track_caller]
    fn compare_after(&mut self, what: &str, change: impl Fn(&Desktop, &App)) {
        for (desktop, app) in &self.apps {
            change(desktop, app);
        }
        let [(cached, _), (uncached, _)] = &self.apps;
        self.last_frame = eventually(|| {
            let wanted = uncached.screenshot();
            sleep(Duration::from_millis(200));
            if wanted == self.last_frame || wanted != uncached.screenshot() {
                return Err(format!("{what}: no new picture came to rest"));
            }
            match differences(&cached.screenshot(), &wanted) {
                Some(found) => Err(format!("{what}: {found}")),
                None => Ok(wanted),
            }
        });
    }
}

fn differences(found: &[u8], wanted: &[u8]) -> Option<String> {
    let gap = |(a, b): (&[u8], &[u8])| (0..3).map(|i| a[i].abs_diff(b[i])).fold(0, u8::max);
    let gaps = found.chunks(4).zip(wanted.chunks(4)).map(gap).zip(0..);
    let too_large: Vec<(u8, usize)> = gaps.filter(|&(gap, _)| gap > TOLERANCE).collect();
    let strays = too_large.iter().filter(|&&(gap, _)| gap > EDGE_TOLERANCE);
    if too_large.len() <= EDGE_PIXELS && strays.count() <= STRAY_PIXELS {
        return None;
    }
    let (largest, at) = too_large.iter().max()?;
    let (count, x, y) = (too_large.len(), at % SCREEN_WIDTH, at / SCREEN_WIDTH);
    Some(format!(
        "{count} pixels differ, by up to {largest} at {x}, {y}"
    ))
}

#[test]
fn every_game_looks_the_same_in_every_built_in_theme() {
    let desktops = desktops();
    let mut pair = Pair::launch(&desktops, &["--game", "four"]);
    for (game, moves) in [
        (
            "--seed 3 --rows 9 --cols 14 --head-start 2",
            ["Right", "period period", "ctrl+z", "ctrl+h"],
        ),
        ("--moves 4453", ["4 5", "6 3", "ctrl+z", "4 1 7"]),
        (
            "--game maze --seed 3 --rows 6 --cols 8",
            ["ctrl+h", "ctrl+e", "2 d s", "c 3 Return"],
        ),
    ] {
        pair.launch_again(game);
        for (keys, theme) in moves.into_iter().zip(["night", "contrast", "flat", "day"]) {
            pair.press(keys);
            pair.launch_again(&format!("--theme {theme}"));
        }
    }
    pair.compare_after("a resize", |_, app| app.resize(700, 620));
}

/// Two styles for a square, which differ in only one of the things that the cache tells apart.
#[rustfmt::skip]
const LOOK_ALIKES: [[&str; 2]; 14] = [
    ["opacity: 0.3", "opacity: 0.7"],
    ["background: url('red.svg')", "background: url('blue.svg')"],
    ["background: url('red.svg') 0 0 / 20px 20px", "background: url('red.svg') 0 0 / 30px 30px"],
    ["background: url('red.svg') 0 0 / 20px 20px", "background: url('red.svg') 5px 0 / 20px 20px"],
    ["background: linear-gradient(red, blue)", "background: linear-gradient(red, lime)"],
    ["background: radial-gradient(red, blue)", "background: radial-gradient(red, lime)"],
    ["border-radius: 10px", "border-radius: 30px"],
    ["transform: scale(-1, 1)", "transform: scale(1, -1)"],
    ["transform: translate(0.3px, 0)", "transform: translate(0.7px, 0)"],
    ["outline: 4px solid red; outline-offset: -8px", "outline: 4px solid blue; outline-offset: -8px"],
    ["box-shadow: inset 0 0 0 6px red", "box-shadow: inset 0 0 0 6px blue"],
    ["box-shadow: 0 0 0 3px red", "box-shadow: 0 0 0 3px blue"],
    // These two make kinds of node that the cache knows only by their addresses.
    ["filter: invert(1)", "filter: sepia(1)"],
    ["background: cross-fade(20% url('red.svg'), url('blue.svg'))", "background: cross-fade(80% url('red.svg'), url('blue.svg'))"],
];

/// Gives each style a square of its own, beginning at `first`.
fn look_alike_theme(first: usize) -> String {
    // The front of the rack would hide the corners of the squares.
    let mut css = String::from(".front { background: none; }\n");
    css += ".ground .cell { background: linear-gradient(45deg, black, white); }\n";
    for (square, style) in (first..).zip(LOOK_ALIKES.as_flattened()) {
        css += &format!(".ground .cell:nth-child({square}) {{ {style}; }}\n");
    }
    css
}

fn write_disc(desktop: &Desktop, name: &str, colour: &str) {
    let svg = "<svg xmlns='http://www.w3.org/2000/svg' width='64' height='64'>";
    desktop.write(
        name,
        format!("{svg}<circle cx='32' cy='32' r='24' fill='{colour}'/></svg>"),
    );
}

#[test]
fn squares_that_are_nearly_alike_are_told_apart() {
    let desktops = desktops();
    for desktop in &desktops {
        write_disc(desktop, "red.svg", "red");
        write_disc(desktop, "blue.svg", "blue");
        desktop.write("theme.css", look_alike_theme(1));
    }
    let mut pair = Pair::launch(&desktops, &["--game", "four"]);
    pair.launch_again("--theme theme.css");
    for first in 2..5 {
        pair.compare_after("moved styles", |desktop, _| {
            desktop.write("theme.css", look_alike_theme(first));
        });
    }
    pair.compare_after("a rewritten image", |desktop, _| {
        write_disc(desktop, "red.svg", "orange")
    });
    pair.apps[0].1.expect_no_text("The theme has mistakes");
}
