//! What the largest games cost the disk and the main thread.

use std::process::Command;
use std::time::Duration;

use crate::harness::Desktop;
use crate::running::Running;
use crate::{FERIA, median};

/// Longer than the writer rests between two saves.
const QUIET: Duration = Duration::from_millis(400);

pub fn largest_maze() -> String {
    let generate = "maze generate --rows 1000 --cols 1000 --colours 6 --seed 1".split(' ');
    let made = Command::new(env!("CARGO_BIN_EXE_feria-cli"))
        .args(generate)
        .output();
    String::from_utf8(made.unwrap().stdout).unwrap()
}

fn still_desktop() -> Desktop {
    let desktop = Desktop::new();
    desktop.set_gtk_settings("gtk-enable-animations=false");
    desktop
}

pub fn saving() {
    let desktop = still_desktop();
    let start_time = || {
        let start = || Running::resume(&desktop, FERIA, &["--game", "four"]).on_screen_after;
        median((0..9).map(|_| start()))
    };
    let without = start_time();
    let maze = desktop.write("largest.maze", largest_maze());
    let running = Running::start(&desktop, FERIA, &[&maze]);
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
        ("a click to walk", "mousemove 700 400 click 1"),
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

/// All the main thread's time for each key, which may be spread over several frames.
pub fn stalls() {
    let desktop = still_desktop();
    let long = format!("M 0 1 {}\n", "x".repeat(4096));
    let corridor = |items: String| format!("3 3\nS 0 0\nE 2 2\n{items}");
    let play = "Right ctrl+z ctrl+shift+z ctrl+h ctrl+c ctrl+v ctrl+z ctrl+r ctrl+z";
    let edit = "alt+2 alt+3 ctrl+e d s ctrl+z ctrl+e ctrl+e ctrl+r ctrl+z";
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
        let running = Running::start(&desktop, FERIA, &[&file, "--moves", &moves]);
        let times = play.split(' ').chain(edit.split(' ')).map(|key| {
            let before = running.processor_time();
            desktop.xdotool(&["key", key]);
            running.settle_for(QUIET);
            let time = running.processor_time() - before;
            format!("{key} {}", time.as_millis())
        });
        println!("ms, {name}: {}", Vec::from_iter(times).join(", "));
    }
}
