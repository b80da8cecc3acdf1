//! Taking the whole terminal, and giving it back as it was however play ends.

use std::fs::File;
use std::io::{self, Write};
use std::os::fd::AsFd;
use std::time::Duration;

use crossterm::terminal::{Clear, ClearType};
use crossterm::{cursor, event, execute, queue, terminal};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

pub(super) struct FullScreen;

impl FullScreen {
    pub fn enter() -> io::Result<Self> {
        restore_on_signal()?;
        let screen = Self;
        enter_raw_screen(&mut io::stdout())?;
        // Changes of size are heard only from the first look for events.
        event::poll(Duration::ZERO)?;
        Ok(screen)
    }

    /// In columns and lines.
    pub fn size() -> io::Result<(usize, usize)> {
        Ok(match terminal::size()? {
            (0, _) | (_, 0) => (80, 24),
            (width, height) => (width.into(), height.into()),
        })
    }

    pub fn draw(&self, lines: &[String], out: &mut impl Write) -> io::Result<()> {
        queue!(out, cursor::MoveTo(0, 0), Clear(ClearType::All))?;
        write!(out, "{}", lines.join("\r\n"))?;
        out.flush()
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        restore_terminal(&mut io::stdout());
    }
}

fn enter_raw_screen(screen: &mut impl Write) -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(screen, terminal::EnterAlternateScreen, cursor::Hide)
}

fn restore_terminal(screen: &mut impl Write) {
    // If the terminal is gone there is nothing left to restore.
    let _ = execute!(screen, cursor::Show, terminal::LeaveAlternateScreen);
    let _ = terminal::disable_raw_mode();
}

/// A signal ends or suspends the program without dropping anything.
fn restore_on_signal() -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    // The main thread holds the lock on standard output.
    let mut screen = File::from(io::stdout().as_fd().try_clone_to_owned()?);
    std::thread::spawn(move || {
        for signal in signals.forever() {
            let was_playing = terminal::is_raw_mode_enabled().unwrap_or(false);
            restore_terminal(&mut screen);
            // The shell should still see which signal it was.
            let _ = signal_hook::low_level::emulate_default_handler(signal);
            // Only a suspended game gets here, after `fg`. It draws again as for a new size.
            if was_playing && enter_raw_screen(&mut screen).is_ok() {
                let _ = signal_hook::low_level::raise(SIGWINCH);
            }
        }
    });
    Ok(())
}
