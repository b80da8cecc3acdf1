//! The frames of a move, as the screen shows them.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use crate::CORNER;
use crate::harness::{App, Desktop, Process, SCREEN_WIDTH, eventually};

const THEME: &str = ".runner { background: lime; } .bull { background: blue; }
    .runner.gored { background: red; } .result { background: yellow; }";
/// As the screen stores them: blue, green and red.
const RUNNER: [u8; 3] = [0, 255, 0];
const BULL: [u8; 3] = [255, 0, 0];
const GORED: [u8; 3] = [0, 0, 255];
const CARD: [u8; 3] = [0, 255, 255];

/// A square is over 100 px wide here.
const SQUARE: f64 = 110.0;
const LEAST_PIXELS: usize = 400;

/// The middle of each thing that is in sight.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Frame {
    runner: Option<(f64, f64)>,
    bull: Option<(f64, f64)>,
    gored: Option<(f64, f64)>,
    card: Option<(f64, f64)>,
}

impl Frame {
    fn on(desktop: &Desktop) -> Self {
        let screen = desktop.screenshot();
        let (pixels, _) = screen.as_chunks::<4>();
        let [runner, bull, gored, card] = [RUNNER, BULL, GORED, CARD].map(|colour| {
            let (mut count, mut across, mut down) = (0, 0, 0);
            for (place, _) in pixels
                .iter()
                .enumerate()
                .filter(|(_, pixel)| pixel[..3] == colour)
            {
                count += 1;
                across += place % SCREEN_WIDTH;
                down += place / SCREEN_WIDTH;
            }
            (count >= LEAST_PIXELS)
                .then(|| (across as f64 / count as f64, down as f64 / count as f64))
        });
        Self {
            runner,
            bull,
            gored,
            card,
        }
    }
}

/// Each different frame from a move until the screen has been still for longer than any pause in one.
fn frames_of(desktop: &Desktop, next: &str) -> Vec<Frame> {
    let mut frames = vec![Frame::on(desktop)];
    let _key = Process::spawn(desktop.command("xdotool").args(["key", next]));
    let mut last_change = Instant::now();
    while last_change.elapsed() < Duration::from_millis(if frames.len() > 1 { 700 } else { 5000 }) {
        let frame = Frame::on(desktop);
        if frames.last() != Some(&frame) {
            frames.push(frame);
            last_change = Instant::now();
        }
    }
    frames
}

fn launch<'a>(desktop: &'a Desktop, streets: &str, parameters: &str) -> App<'a> {
    desktop.skip_tips();
    let theme = desktop.write("theme.css", THEME);
    let options = Vec::from_iter(parameters.split(' '));
    let app =
        desktop.launch(&[&[streets, "--bulls", "1", "--theme", &theme], &options[..]].concat());
    eventually(|| Frame::on(desktop).bull.ok_or("no bull".into()));
    app
}

#[test]
fn no_figure_is_missing_from_any_frame_of_ten_moves() {
    let desktop = Desktop::new();
    let winding = "WWWWWWWWW\nS  WWWW E\nWW   WW W\nWWWW WW W\nWWWW    W\nWWWWWWWWW\n";
    let app = launch(
        &desktop,
        &desktop.write("winding.streets", winding),
        "--head-start 6 --speed 2",
    );
    let keys = "Right Right Down Right Right Down Down Right Right Right";
    let frames = Vec::from_iter(keys.split(' ').flat_map(|key| frames_of(&desktop, key)));
    app.expect_on(5, 8, "runner");
    for frame in &frames {
        assert!(frame.runner.is_some() && frame.bull.is_some(), "{frame:?}");
    }
    // Without a glide each move would have two.
    assert!(frames.len() > 20, "{frames:?}");
}

#[test]
fn the_switch_for_animations_stills_the_runner_and_lets_him_glide_again() {
    let desktop = Desktop::new();
    let app = launch(&desktop, CORNER, "--head-start 30 --moves E");
    for glides in [false, true] {
        app.flip("Animations");
        desktop.expect_in_file(
            ".config/feria/settings.toml",
            &format!("animations = {glides}"),
        );
        eventually(|| Frame::on(&desktop).runner.ok_or("no runner".into()));
        let frames = Vec::from_iter((0..3).flat_map(|_| frames_of(&desktop, "Right")));
        // Without a glide he is only ever seen in the middle of four squares.
        let places = BTreeSet::from_iter(
            frames
                .iter()
                .filter_map(|frame| Some((frame.runner?.0 / 8.0) as i32)),
        );
        assert_eq!(places.len() > 4, glides, "{frames:?}");
    }
}

#[test]
fn a_goring_waits_for_its_bull_and_the_card_for_the_goring() {
    let desktop = Desktop::new();
    let app = launch(&desktop, CORNER, "--head-start 3 --speed 4 --moves EEE");
    let frames = frames_of(&desktop, "Right");
    app.expect_text("gored");
    for frame in &frames {
        let bull = frame.bull.expect("the bull is in sight");
        assert!(frame.runner.or(frame.gored).is_some(), "{frame:?}");
        assert!(
            frame.gored.is_none_or(|gored| gored.0 - bull.0 < SQUARE),
            "{frame:?}"
        );
        assert!(frame.card.is_none() || frame.gored.is_some(), "{frame:?}");
    }
    assert!(frames.last().unwrap().card.is_some(), "{frames:?}");
}
