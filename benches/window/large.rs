//! What the largest games cost the disk and the main thread.

use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::harness::{Desktop, Process};
use crate::running::Running;
use crate::{FERIA, median};

/// Longer than the writer rests between two saves.
pub const QUIET: Duration = Duration::from_millis(400);
const FRAME: Duration = Duration::from_millis(16);
const NAME: &str = "io.github.feria.Feria";
const PATH: &str = "/io/github/feria/Feria";

pub fn largest_maze() -> String {
    let generate = "maze generate --rows 1000 --cols 1000 --colours 6 --seed 1".split(' ');
    let made = Command::new(env!("CARGO_BIN_EXE_feria-cli"))
        .args(generate)
        .output();
    String::from_utf8(made.unwrap().stdout).unwrap()
}

pub fn still_desktop() -> Desktop {
    let desktop = Desktop::new();
    desktop.set_gtk_settings("gtk-enable-animations=false");
    desktop
}

pub fn saving() {
    let desktop = still_desktop();
    let start_time = || {
        let start = || Running::resume(&desktop, &FERIA, &["--game", "four"]).on_screen_after;
        median((0..9).map(|_| start()))
    };
    let without = start_time();
    let maze = desktop.write("largest.maze", largest_maze());
    let running = Running::start(&desktop, &FERIA, &[&maze]);
    println!(
        "opening the largest maze: {} bytes",
        running.bytes_written()
    );
    for (name, input) in [
        ("a move", "key Up"),
        ("a hint", "key ctrl+h"),
        ("another hint", "key ctrl+h"),
        ("another tab", "key alt+2"),
        ("its own tab again", "key alt+3"),
        ("undo", "key ctrl+z"),
        ("a restart", "key ctrl+r"),
    ] {
        let before = running.bytes_written();
        desktop.xdotool(&Vec::from_iter(input.split(' ')));
        running.settle_for(QUIET);
        println!("{name}: {} bytes", running.bytes_written() - before);
    }
    drop(running);
    let with = start_time();
    println!("a start on another tab: {with:.0?} with it saved, {without:.0?} without");
}

/// The longest that the main loop takes to answer the bus, until it has been quick for a while.
fn longest_stall(desktop: &Desktop, input: &str) -> Duration {
    let mut press = Process::spawn(desktop.command("xdotool").args(input.split(' ')));
    let (mut longest, mut last_slow) = (Duration::ZERO, Instant::now());
    while last_slow.elapsed() < QUIET || press.0.try_wait().unwrap().is_none() {
        let asked = Instant::now();
        desktop.call(NAME, PATH, "org.gtk.Actions.List", ());
        longest = longest.max(asked.elapsed());
        if asked.elapsed() > FRAME {
            last_slow = Instant::now();
        }
        sleep(Duration::from_millis(2));
    }
    longest
}

pub fn stalls() {
    let desktop = still_desktop();
    let long = format!("M 0 1 {}\n", "x".repeat(4096));
    let corridor = |items: String| format!("3 3\nS 0 0\nE 2 2\n{items}");
    let play = "Right ctrl+z ctrl+shift+z ctrl+h ctrl+c ctrl+v ctrl+z ctrl+r ctrl+z";
    let zoom = "ctrl+plus ctrl+minus ctrl+minus Up ctrl+plus";
    let edit = "alt+2 alt+3 ctrl+e d s ctrl+z ctrl+c ctrl+e ctrl+e ctrl+r ctrl+z";
    let keys = format!("{play} {zoom} {edit}");
    for (name, maze, moves) in [
        ("a small maze", corridor(String::new()), 0),
        ("a word of 4,096 letters", corridor(long.clone()), 0),
        ("50 such words", corridor(long.repeat(50)), 0),
        (
            "20,000 keys and moves",
            corridor("K 0 1 1\n".repeat(20_000)),
            20_000,
        ),
        ("the largest maze", largest_maze(), 0),
    ] {
        let (file, moves) = (desktop.write("large.maze", maze), "EW".repeat(moves / 2));
        report_stalls(&desktop, name, &[&file, "--moves", &moves], &keys);
    }
    let keys = format!("{play} alt+2 alt+1 ctrl+n");
    for (name, arguments) in [
        ("Classic streets", "--seed 3"),
        ("the largest streets", "--seed 3 --rows 50 --cols 80"),
    ] {
        report_stalls(&desktop, name, &Vec::from_iter(arguments.split(' ')), &keys);
        let _running = Running::resume(&desktop, &FERIA, &["--game", "four"]);
        let time = longest_stall(&desktop, "key alt+1");
        println!("ms, {name}, first shown: {}", time.as_millis());
    }
}

/// Half are mazes and half are lures, so each game's shelf has 500.
pub fn shelf() {
    let desktop = still_desktop();
    let deal = |arguments: String| {
        let made = Command::new(env!("CARGO_BIN_EXE_feria-cli"))
            .args(arguments.split(' '))
            .output();
        String::from_utf8(made.unwrap().stdout).unwrap()
    };
    let lures = Vec::from_iter((0..10).map(|seed| {
        deal(format!(
            "bulls generate --mode lure --level normal --seed {seed}"
        ))
    }));
    for number in 0..500 {
        let maze = deal(format!("maze generate --level normal --seed {number}"));
        let streets = &lures[number % lures.len()];
        for (ending, level) in [("maze", &maze), ("streets", streets)] {
            let file = format!(".local/share/feria/levels/{number}.{ending}");
            desktop.write(&file, format!("title: Level {number}\n{level}"));
        }
    }
    // The shelf is the last tile of the *Play* page, this far down the window.
    for (game, down) in [("maze", 605), ("bulls", 690)] {
        let open = click(800, down);
        let running = Running::resume(&desktop, &FERIA, &["--game", game]);
        let steps = [
            ("the Play page", "key ctrl+p"),
            ("the shelf", &open),
            ("scrolling to its end", "click --repeat 400 --delay 30 5"),
            ("back", "key Escape"),
            ("the shelf again", &open),
        ];
        println!(
            "ms, 500 levels of {game}: {}",
            stalls_of(&desktop, &running, &steps)
        );
    }
}

/// The input that clicks a point of the window.
pub fn click(x: i32, y: i32) -> String {
    format!("getactivewindow mousemove --window %1 {x} {y} click 1")
}

/// Each input has a name, and must change the picture.
pub fn stalls_of(desktop: &Desktop, running: &Running, steps: &[(&str, &str)]) -> String {
    let times = steps.iter().map(|(name, input)| {
        let before = desktop.screenshot();
        let time = longest_stall(desktop, input);
        running.settle();
        let pixels = before.iter().zip(desktop.screenshot());
        let changed = pixels.filter(|(old, new)| *old != new).count();
        assert!(changed > before.len() / 100, "nothing came of “{name}”");
        format!("{name} {}", time.as_millis())
    });
    Vec::from_iter(times).join(", ")
}

fn report_stalls(desktop: &Desktop, name: &str, arguments: &[&str], keys: &str) {
    let running = Running::start(desktop, &FERIA, arguments);
    let times = keys.split(' ').map(|key| {
        let time = longest_stall(desktop, &format!("key {key}"));
        running.settle();
        format!("{key} {}", time.as_millis())
    });
    println!("ms, {name}: {}", Vec::from_iter(times).join(", "));
}
