//! `feria-cli`, from outside.

mod bulls;
mod cargo_build;
mod control_codes;
mod dev;
mod drawings;
mod four;
mod four_positions;
mod full_screen;
mod maze;
mod public_data;

use std::fs::File;
use std::io::Read;
use std::process::Stdio;

use rustix::pty::{self, OpenptFlags};

const PROGRAM: &str = env!("CARGO_BIN_EXE_feria-cli");

struct CliOutput {
    status: Option<i32>,
    out: String,
    err: String,
}

impl CliOutput {
    fn json(&self) -> serde_json::Value {
        assert_eq!(self.status, Some(0), "{}", self.err);
        serde_json::from_str(&self.out).unwrap()
    }
}

/// Runs in the folder of fixtures. No argument can hold a space.
fn cli(arguments: &str, input: impl AsRef<[u8]>) -> CliOutput {
    run(arguments.split(' '), input)
}

fn run<'a>(arguments: impl IntoIterator<Item = &'a str>, input: impl AsRef<[u8]>) -> CliOutput {
    let output = assert_cmd::Command::new(PROGRAM)
        .current_dir("tests/fixtures")
        .env("LC_ALL", "C")
        .env_remove("RUST_LOG")
        .args(arguments)
        .write_stdin(input.as_ref())
        .output()
        .unwrap();
    CliOutput {
        status: output.status.code(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

/// The side that a test reads and types on, and the side that a program gets.
fn open_terminal() -> (File, File) {
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let master = pty::openpt(flags).unwrap();
    pty::unlockpt(&master).unwrap();
    let slave = pty::ioctl_tiocgptpeer(&master, flags).unwrap();
    (master.into(), slave.into())
}

#[test]
fn bad_input_is_status_1_and_bad_usage_is_status_2() {
    for (arguments, status, cause) in [
        ("maze show missing.maze", 1, "missing.maze: No such file"),
        ("maze show .", 1, "Is a directory"),
        ("maze show /dev/zero", 1, "limit of 64 MiB"),
        ("maze show ../../Cargo.lock", 1, "Cargo.lock: line 3: "),
        (
            "maze generate --rows 3 --cols 3 --colours 6",
            1,
            "at least 28 squares",
        ),
        ("bulls replay cellar.maze --moves E", 1, "line 1: column 1"),
        ("bulls replay corner.streets --moves EX", 1, "move 2 is “X”"),
        ("bulls generate --rows 51", 2, "from 5 to 50"),
        ("bulls generate --bulls 0", 2, "from 1 to 12"),
        ("bulls generate --head-start -1", 2, "from 0 to 30"),
        ("maze dance", 2, "dance"),
    ] {
        let finished = cli(arguments, "");
        assert_eq!(finished.status, Some(status), "{arguments}");
        assert!(finished.err.contains(cause), "{}", finished.err);
        assert_eq!(finished.out, "", "{arguments}");
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let maze = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&maze, "300 300\nS 0 0\nE 9 9").unwrap();
    let mut child = std::process::Command::new(PROGRAM)
        .args(["maze", "show"])
        .arg(maze.path())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(
        (output.status.code(), &output.stderr[..]),
        (Some(0), &[][..])
    );
}

#[test]
fn endless_bad_input_ends_when_the_warnings_lose_their_reader() {
    for command in [
        "four solve",
        "four analyse",
        "four move --level easy",
        "four play",
        "maze play cellar.maze",
    ] {
        // In the second case results are still wanted, so cutting them short is a failure.
        for (redirection, status) in [("2>&1", "0"), ("2>&1 >/dev/null", "1")] {
            let pipeline = format!(
                "yes x | timeout 30 \"$0\" {command} {redirection} | head -20; echo ${{PIPESTATUS[1]}}"
            );
            let bash = assert_cmd::Command::new("bash")
                .current_dir("tests/fixtures")
                .args(["-c", &pipeline, PROGRAM])
                .output();
            let said = String::from_utf8(bash.unwrap().stdout).unwrap();
            assert_eq!(said.lines().last(), Some(status), "{pipeline}");
        }
    }
}

#[test]
fn bash_completes_the_commands_of_a_game() {
    let script = cli("--generate bash", "").out;
    let ask = "COMP_WORDS=(feria-cli maze c); COMP_CWORD=2; $(complete -p feria-cli | grep -o '_feria[^ ]*') feria-cli c maze; echo ${COMPREPLY[@]}";
    let bash = assert_cmd::Command::new("bash")
        .write_stdin(format!("{script}\n{ask}"))
        .output();
    assert_eq!(
        String::from_utf8(bash.unwrap().stdout).unwrap(),
        "check convert\n"
    );
}
