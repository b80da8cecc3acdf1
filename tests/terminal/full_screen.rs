//! `maze play` and `bulls play` on a real terminal.

use std::fs::File;
use std::io::{Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command};

use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};
use rustix::termios::{LocalModes, tcgetattr};

use crate::{PROGRAM, open_terminal};

const SHOW_CURSOR_AND_LEAVE_SCREEN: &str = "\x1b[?25h\x1b[?1049l";

struct Terminal {
    master: File,
    game: Child,
    _file: tempfile::NamedTempFile,
}

impl Terminal {
    /// In a corridor whose exit is one step east.
    fn with_game() -> Self {
        Self::playing("maze", "1 2\nS 0 0\nE 0 1")
    }

    fn playing(game: &str, text: &str) -> Self {
        let (master, slave) = open_terminal();
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, text).unwrap();
        let game = Command::new(PROGRAM)
            .env("LC_ALL", "C")
            .args([game, "play"])
            .arg(file.path())
            .stdin(slave.try_clone().unwrap())
            .stdout(slave)
            .spawn()
            .unwrap();
        let mut terminal = Self {
            master,
            game,
            _file: file,
        };
        terminal.read_until("q: quit");
        assert!(terminal.is_raw());
        terminal
    }

    /// Or until the game has ended.
    fn read_until(&mut self, text: &str) -> String {
        let (mut shown, mut byte) = (Vec::new(), [0]);
        while !shown.ends_with(text.as_bytes()) && self.master.read_exact(&mut byte).is_ok() {
            shown.extend(byte);
        }
        String::from_utf8(shown).unwrap()
    }

    fn is_raw(&self) -> bool {
        let modes = tcgetattr(&self.master).unwrap().local_modes;
        !modes.contains(LocalModes::ECHO | LocalModes::ICANON)
    }
}

#[test]
fn a_signal_gives_the_terminal_back() {
    for signal in [Signal::TERM, Signal::HUP, Signal::INT] {
        let mut terminal = Terminal::with_game();
        kill_process(Pid::from_child(&terminal.game), signal).unwrap();
        let shown = terminal.read_until(SHOW_CURSOR_AND_LEAVE_SCREEN);
        assert!(shown.ends_with(SHOW_CURSOR_AND_LEAVE_SCREEN), "{signal:?}");
        assert_eq!(
            terminal.game.wait().unwrap().signal(),
            Some(signal.as_raw())
        );
        assert!(!terminal.is_raw(), "{signal:?}");
    }
}

#[test]
fn a_suspended_game_lends_the_terminal_and_goes_on() {
    let mut terminal = Terminal::with_game();
    let game = Pid::from_child(&terminal.game);
    kill_process(game, Signal::TSTP).unwrap();
    let (_, status) = waitpid(Some(game), WaitOptions::UNTRACED).unwrap().unwrap();
    assert!(status.stopped() && !terminal.is_raw());
    kill_process(game, Signal::CONT).unwrap();
    terminal.read_until("q: quit");
    assert!(terminal.is_raw());
    write!(terminal.master, "e").unwrap();
    assert!(terminal.read_until("solved").ends_with("solved"));
    assert!(terminal.game.wait().unwrap().success());
}

#[test]
fn a_letter_with_ctrl_or_alt_is_no_step() {
    for (keys, is_step) in [("e", true), ("E", true), ("\x05", false), ("\x1be", false)] {
        let mut terminal = Terminal::with_game();
        write!(terminal.master, "{keys}q").unwrap();
        let shown = terminal.read_until("solved");
        assert_eq!(shown.ends_with("solved"), is_step, "{keys:?}: {shown}");
        assert!(terminal.game.wait().unwrap().success());
        assert!(!terminal.is_raw());
    }
}

#[test]
fn a_lure_is_played_with_undo_a_hint_and_stars() {
    let mut terminal = Terminal::playing("bulls", include_str!("../fixtures/lure.streets"));
    for (keys, shown) in [
        ("eseeeneesee", "gored"),
        ("r", "Par 19"),
        ("\x1b[C.u", "Move 1 "),
        ("sesnwh", "You can be out in 13 moves"),
        ("nneneeessesee", "★★☆"),
        ("q", SHOW_CURSOR_AND_LEAVE_SCREEN),
    ] {
        write!(terminal.master, "{keys}").unwrap();
        assert!(terminal.read_until(shown).ends_with(shown), "{keys}");
    }
    assert!(
        terminal
            .read_until("escaped in 19 moves")
            .ends_with("moves")
    );
    assert!(terminal.game.wait().unwrap().success() && !terminal.is_raw());
}
