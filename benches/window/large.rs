//! What the largest games cost the disk and the main thread.

use std::process::Command;

use crate::FERIA;
use crate::harness::Desktop;
use crate::measuring::{
    QUIET, click, longest_stall, stalls_of, still_desktop, time_to_resume_four,
};
use crate::running::Running;

pub fn largest_maze() -> String {
    let generate = "maze generate --rows 1000 --cols 1000 --colours 6 --seed 1".split(' ');
    let made = Command::new(env!("CARGO_BIN_EXE_feria-cli"))
        .args(generate)
        .output();
    String::from_utf8(made.unwrap().stdout).unwrap()
}

pub fn saving() {
    let desktop = still_desktop();
    let without = time_to_resume_four(&desktop);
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
    let with = time_to_resume_four(&desktop);
    println!("a start on another tab: {with:.0?} with it saved, {without:.0?} without");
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
            stalls_of(&desktop, &running, &steps, 0.1)
        );
    }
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
