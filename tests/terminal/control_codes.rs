//! No file, name or argument can drive the terminal.

use std::fs::{self, File};
use std::io::Read;
use std::process::Command;

use crate::{PROGRAM, cli, open_terminal};

/// A new title, and a cleared screen by a C1 code.
const CODES: &str = "\x1b]0;x\x07\u{9b}2J";

/// All that a command sends to a terminal. `@` stands for the codes. The text is its standard
/// input, and is also in the file `@`.
fn shown(arguments: &str, text: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(CODES);
    fs::write(&file, text.replace('@', CODES)).unwrap();
    let (mut master, slave) = open_terminal();
    let mut program = Command::new(PROGRAM)
        .current_dir(&folder)
        .envs([("LC_ALL", "C"), ("RUST_LOG", "info")])
        .args(arguments.replace('@', CODES).split(' '))
        .stdin(File::open(file).unwrap())
        .stdout(slave.try_clone().unwrap())
        .stderr(slave)
        .spawn()
        .unwrap();
    let mut shown = Vec::new();
    // A terminal ends with an error, once the program has closed it.
    master.read_to_end(&mut shown).unwrap_err();
    program.wait().unwrap();
    String::from_utf8(shown).unwrap()
}

#[test]
fn whatever_is_quoted_on_a_terminal_has_symbols_for_its_control_codes() {
    for (arguments, text) in [
        ("maze convert @", "1 2\nM 0 0 @"),
        ("maze play @", "1 2\nM 0 0 @"),
        ("maze check @ @missing", "1 2\nS 5 5"),
        ("maze solve @ --json", "1 2\n@ 0 0"),
        ("maze show @", "1 2\nK 0 0 @"),
        ("maze show @", "1 2\nS @ 0"),
        ("maze show @", "############\n#S@E#\n############"),
        ("maze show @ @", ""),
        ("maze generate --seed @", ""),
        ("maze @", ""),
        ("bulls solve @", "#####\n#@#\n#####\n#####\n#####"),
        ("bulls generate --level @", ""),
        ("four solve", "44@"),
        ("four play", "44@"),
        ("four book @", "@"),
    ] {
        let shown = shown(arguments, text);
        let has_code = shown.contains("\x1b]") || shown.contains(['\x07', '\u{9b}']);
        assert!(shown.contains('␛') && !has_code, "{arguments}: {shown:?}");
    }
}

#[test]
fn a_maze_that_is_converted_into_a_pipe_keeps_its_control_codes() {
    let maze = format!("1 2\nS 0 0\nM 0 0 {CODES}\nE 0 1\n");
    assert_eq!(cli("maze convert -", &maze).out, maze);
}
