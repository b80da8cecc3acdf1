//! Every command that the README prints, run as printed in a fresh clone of the last commit.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::Command;

use crate::harness::{App, Desktop};

const PROJECT: &str = env!("CARGO_MANIFEST_DIR");
const LAUNCHER: &str = "io.github.feria.Feria";

/// The lines of code blocks, and code in the text that begins with the name of a program.
fn commands(markdown: &str) -> Vec<&str> {
    let programs = [
        "./dev",
        "cargo",
        "meson",
        "feria",
        "feria-cli",
        "sudo",
        "git",
    ];
    let is_command = |code: &&str| {
        code.split_once(' ')
            .is_some_and(|(first, _)| programs.contains(&first))
    };
    let mut commands = Vec::new();
    for (index, part) in markdown.split("```").enumerate() {
        if index % 2 == 1 {
            commands.extend(part.lines().skip(1).filter(|line| !line.is_empty()));
        } else {
            commands.extend(part.split('`').skip(1).step_by(2).filter(is_command));
        }
    }
    commands
}

#[test]
fn commands_are_found_in_blocks_and_in_the_text() {
    let page =
        "Run `./dev a`, not `feria`.\n```sh\none # first\n\ntwo\n```\nOr `meson b` in `a b`.";
    assert_eq!(commands(page), ["./dev a", "one # first", "two", "meson b"]);
}

#[test]
fn dev_run_says_so_at_once_when_there_is_no_display() {
    let desktop = Desktop::new();
    let mut run = in_folder(&desktop, Path::new(PROJECT), "./dev run");
    let output = run.env_remove("DISPLAY").output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("no display"));
}

/// The clone stays in `target/tmp`, where `.ci/run` goes on to check its package.
#[test]
#[ignore = "makes a release build in a new clone"]
fn every_command_works_as_printed_and_all_share_one_build() {
    let desktop = Desktop::new();
    let clone = Path::new(env!("CARGO_TARGET_TMPDIR")).join("a clone");
    let _ = fs::remove_dir_all(&clone);
    let mut git = Command::new("git");
    succeed(git.args(["clone", "--quiet", PROJECT]).arg(&clone));
    let readme = fs::read_to_string(clone.join("README.md")).unwrap();
    let mut checked = Vec::new();
    let mut builds = Vec::new();
    for line in commands(&readme) {
        let mut command = in_folder(&desktop, &clone, line);
        let words = line.split('#').next().unwrap().trim();
        match words {
            "./dev run" => play_when_built(&desktop, command),
            "./dev cli --help" => {
                assert!(succeed(&mut command).contains("Usage: feria-cli"));
                expect_spanish(
                    &desktop,
                    in_folder(&desktop, &clone, "./dev cli maze show -"),
                );
            }
            "./dev test" => expect_every_kind_of_test(words),
            "./dev install" => {
                succeed(&mut command);
                play_from_the_launcher(&desktop);
                let installed = "~/.local/bin/feria-cli maze show -";
                expect_spanish(&desktop, in_folder(&desktop, &clone, installed));
            }
            "./dev uninstall" => {
                succeed(&mut command);
                expect_only_saved_games_left(&desktop);
            }
            "./dev package" => assert!(succeed(&mut command).contains(".deb")),
            _ => panic!("nothing checks what “{words}” does"),
        }
        checked.push(words);
        let app = fs::metadata(clone.join("target/release/feria")).unwrap();
        builds.push(app.modified().unwrap());
        assert_eq!(builds.first(), builds.last(), "{words} built the app again");
    }
    assert_eq!(checked.len(), 6, "the README has only {checked:?}");
    let libraries = fs::read_dir(clone.join("target/release/deps")).unwrap();
    let names = libraries.map(|file| file.unwrap().file_name().into_string().unwrap());
    let ferias = names.filter(|name| name.starts_with("libferia-") && name.ends_with(".rlib"));
    assert_eq!(ferias.count(), 1);
}

/// `.ci/run` runs the command itself. Here it only lists the tests, in the checkout that has them
/// built, or every test would run twice.
fn expect_every_kind_of_test(line: &str) {
    let mut command = Command::new("sh");
    command.args(["-c", &format!("{line} -- --list")]);
    let listed = succeed(command.current_dir(PROJECT));
    for module in ["controller::", "ui::", "full_screen::", "readme::"] {
        let has_tests = listed.lines().any(|test| test.starts_with(module));
        assert!(has_tests, "{line} runs no test of {module}");
    }
}

/// For a command that reads a maze, and is given none.
fn expect_spanish(desktop: &Desktop, mut command: Command) {
    // The system may have no Spanish locale, and any will do under its name.
    let locales = desktop.path("locales");
    fs::create_dir_all(&locales).unwrap();
    let _ = symlink("/usr/lib/locale/C.utf8", locales.join("es_ES.UTF-8"));
    command.env("LOCPATH", locales).env("LANG", "es_ES.UTF-8");
    let said = String::from_utf8(command.output().unwrap().stderr).unwrap();
    assert!(said.contains("vacío"), "{command:?}: {said}");
}

/// A line of shell on the test's desktop, with the real user's Rust and downloaded crates.
fn in_folder(desktop: &Desktop, folder: &Path, line: &str) -> Command {
    let mut command = desktop.command("sh");
    command.args(["-c", line]).current_dir(folder);
    let home = std::env::home_dir().unwrap();
    for (name, usual) in [("CARGO_HOME", ".cargo"), ("RUSTUP_HOME", ".rustup")] {
        command.env(
            name,
            std::env::var_os(name).unwrap_or(home.join(usual).into()),
        );
    }
    command
}

/// Gives all that it printed.
#[track_caller]
fn succeed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(output.status.success(), "{command:?}: {said}");
    said
}

fn play_when_built(desktop: &Desktop, command: Command) {
    let mut app = desktop.start(command);
    while app.is_running() && !desktop.read("stderr").contains("Running `") {
        std::thread::sleep(std::time::Duration::from_secs(1));
    }
    play_a_move_and_quit(&app, 1);
    assert_eq!(app.exit_status(), Some(0));
}

/// As after a first install, `~/.local/bin` is not on the search path.
fn play_from_the_launcher(desktop: &Desktop) {
    let mut launcher = desktop.command("gtk4-launch");
    launcher.arg(LAUNCHER);
    play_a_move_and_quit(&desktop.start(launcher), 2);
}

fn play_a_move_and_quit(app: &App, column: usize) {
    app.expect_board();
    app.press(&format!("alt+2 {column}"));
    app.expect_on(6, column, "last disc");
    app.quit();
}

fn expect_only_saved_games_left(desktop: &Desktop) {
    let search = "find .local -type f -ipath '*feria*' ! -path '.local/share/feria/*'; grep -rli feria .local --exclude-dir=feria";
    let left = desktop.command("sh").args(["-c", search]).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&left.stdout), "");
    assert_ne!(desktop.read(".local/share/feria/four.json"), "");
}
