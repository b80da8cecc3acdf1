//! Standard output, and whether it takes colour.

use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};

use crossterm::style::{Color, Stylize};
use indicatif::{ProgressBar, ProgressStyle};

use crate::play::Seed;
use crate::text::tr;

#[derive(Clone, Copy)]
pub(super) struct Palette {
    coloured: bool,
}

impl Palette {
    pub fn paint(self, text: &str, colour: Color) -> String {
        if self.coloured {
            text.with(colour).to_string()
        } else {
            text.to_owned()
        }
    }
}

pub(super) struct Output {
    stream: BufWriter<StdoutLock<'static>>,
    pub palette: Palette,
}

impl Output {
    pub fn new() -> Self {
        let no_color = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        Self {
            stream: BufWriter::new(io::stdout().lock()),
            palette: Palette {
                coloured: io::stdout().is_terminal() && !no_color,
            },
        }
    }

    pub fn json(&mut self, value: &impl serde::Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut *self, value)?;
        writeln!(self)
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}

/// On standard error, and only if that is a terminal.
pub(super) fn progress_bar(title: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {human_pos}/{human_len} {eta}");
    let style = style.expect("the template is well formed");
    ProgressBar::no_length()
        .with_style(style)
        .with_message(title)
}

/// Shows that work is going on, if standard error is a terminal.
pub(super) fn with_spinner<T>(title: &'static str, work: impl FnOnce() -> T) -> T {
    let spinner = ProgressBar::new_spinner().with_message(title);
    spinner.enable_steady_tick(std::time::Duration::from_millis(100));
    let result = work();
    spinner.finish_and_clear();
    result
}

/// What is generated does not hold its seed, so this is the only way to learn it.
pub(super) fn announce_fresh_seed() -> Seed {
    let seed = Seed::fresh();
    let _ = writeln!(io::stderr(), "{}", tr!("Seed: {seed}", seed));
    seed
}
