//! How time and memory grow with the size of a maze.

use std::fs::File;
use std::io::{BufWriter, Seek, Write};
use std::iter;
use std::process::Stdio;

use crate::process::{measure, temporary_file};

const SIX_KEYS: &str = include_str!("../../tests/fixtures/six-keys-open-field.maze");
const FIELD: &str = "1000 1000\nS 0 0\nE 999 999\n";
const LARGEST_FILE: usize = 64 << 20;

pub fn all() {
    generate_and_solve();
    search_open_fields();
    read_the_largest_files();
    play_on_a_pile();
}

fn generate_and_solve() {
    for side in [100, 200, 500, 1000] {
        let mut file = temporary_file();
        let generate = format!("maze generate --rows {side} --cols {side} --colours 6 --seed 1");
        let generating = measure(&generate, Stdio::null(), file.try_clone().unwrap());
        file.rewind().unwrap();
        let solving = measure("maze solve - --json", file, Stdio::null());
        println!(
            "{side} by {side}: generated in {:.2?}, {:.0} MiB; read and solved in {:.2?}, {:.0} MiB",
            generating.elapsed, generating.peak_mebibytes, solving.elapsed, solving.peak_mebibytes,
        );
    }
}

/// Nearly every square can be reached with every set of keys.
fn search_open_fields() {
    let sealed = format!("{SIX_KEYS}\nWV 999 993\nWH 999 993\n");
    let with_lever = format!("{SIX_KEYS}\nL 501 501\nPV 999 993 down\nPH 999 993 down\n");
    let cluttered = with_lever.clone() + &gates_and_levers();
    for (name, maze) in [
        ("six keys", SIX_KEYS),
        ("six keys, no way out", &sealed),
        ("six keys and a lever", &with_lever),
        (
            "six keys, and gates, levers and portcullises all over",
            &cluttered,
        ),
    ] {
        for command in ["maze solve - --json", "maze check -"] {
            report(name, command, file_of([maze.to_owned()]));
        }
    }
}

/// On one square in eleven, in no simple pattern.
fn gates_and_levers() -> String {
    let line = |n: usize| {
        let square = format!("{} {}", 1 + n / 998, 1 + n % 998);
        match n * n / 7 % 5 {
            0 => format!("GH {square} north\n"),
            1 => format!("GV {square} east\n"),
            2 => format!("PH {square} up\n"),
            3 => format!("PV {square} down\n"),
            _ => format!("L {square}\n"),
        }
    };
    (0..998 * 997).step_by(11).map(line).collect()
}

fn read_the_largest_files() {
    fn square(line: usize) -> String {
        format!("{} {}", line / 1000 % 1000, line % 1000)
    }
    let check = |name: &str, line: fn(usize) -> String| {
        let lines = iter::once(FIELD.to_owned()).chain((0..).map(line));
        report(&format!("64 MiB of {name}"), "maze check -", file_of(lines));
    };
    check("messages on one square", |_| "M 0 1 a\n".into());
    check("messages everywhere", |n| format!("M {} a\n", square(n)));
    check("keys on one square", |n| format!("K 0 1 {}\n", 1 + n % 6));
    check("keys everywhere", |n| {
        format!("K {} {}\n", square(n), 1 + n % 7 % 6)
    });
    check("warnings", |_| "S 0 0\n".into());
}

fn play_on_a_pile() {
    let mut maze = tempfile::NamedTempFile::new().unwrap();
    write!(maze, "1 3\nS 0 0\nE 0 2\n").unwrap();
    for _ in 0..1000 {
        maze.write_all("K 0 1 1\n".repeat(1000).as_bytes()).unwrap();
    }
    let play = format!("maze play {}", maze.path().display());
    report(
        "20,000 moves over a million keys",
        &play,
        file_of(["ew".repeat(10_000)]),
    );
}

/// As many of the lines as a maze file may hold.
fn file_of(lines: impl IntoIterator<Item = String>) -> File {
    let (mut writer, mut length) = (BufWriter::new(temporary_file()), 0);
    for line in lines {
        length += line.len();
        if length > LARGEST_FILE {
            break;
        }
        writer.write_all(line.as_bytes()).unwrap();
    }
    writer.rewind().unwrap();
    writer.into_inner().unwrap()
}

fn report(name: &str, command: &str, input: File) {
    let cost = measure(command, input, Stdio::null());
    println!(
        "{name}, `{command}`: {:.2?} of processor time, {:.0} MiB",
        cost.processor_time, cost.peak_mebibytes,
    );
}
