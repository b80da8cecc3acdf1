//! Moves from standard input, a line at a time.

use std::collections::VecDeque;
use std::fmt::Display;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::os::fd::AsFd;

use encoding_rs_io::DecodeReaderBytes;
use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::Failure;
use crate::play::{Notation, parse_moves};
use crate::text::{check_is_text, raw_lines, tr};

/// Room for the route through the largest maze, and a bound on input without line ends.
const LONGEST_LINE: u64 = 64 << 20;

#[derive(Default)]
pub(super) struct Input {
    /// Standard input as UTF-8, from when the first line is asked for.
    reader: Option<Box<dyn BufRead>>,
    /// Lines that end in CR alone arrive together.
    unread: VecDeque<String>,
    line: usize,
    has_bad_line: bool,
    has_just_warned: bool,
}

impl Input {
    pub fn next_line(&mut self) -> io::Result<Option<String>> {
        // A line that only earns a warning writes no result, and the logger hides a closed
        // pipe. So endless bad input would never find out that nobody is reading.
        if std::mem::take(&mut self.has_just_warned) {
            // In this order, because the two can be one pipe that closes in between.
            let is_stderr_closed = is_closed_pipe(io::stderr());
            if is_closed_pipe(io::stdout()) {
                return Err(io::ErrorKind::BrokenPipe.into());
            }
            if is_stderr_closed {
                // Someone still waits for results, and the status must say that some are missing.
                return Err(io::Error::other(tr!("some of the input could not be used")));
            }
        }
        if self.unread.is_empty() {
            let mut bytes = Vec::new();
            let reader = match &mut self.reader {
                Some(reader) => reader,
                unopened => unopened.insert(open_stdin()?),
            };
            if reader.take(LONGEST_LINE).read_until(b'\n', &mut bytes)? == 0 {
                return Ok(None);
            }
            let text = String::from_utf8_lossy(&bytes).replace('\u{feff}', "");
            if self.line == 0 {
                check_is_text(&text).map_err(io::Error::other)?;
            }
            let lines = raw_lines(text.trim_end_matches('\n'));
            self.unread.extend(lines.map(|(_, line)| line.to_owned()));
        }
        self.line += 1;
        Ok(self.unread.pop_front())
    }

    /// The moves on the next line that has any. A bad line is reported and skipped whole,
    /// because its later moves would mean something else without the bad one.
    pub fn next_moves<M: Notation>(&mut self) -> io::Result<Option<Vec<M>>> {
        while let Some(line) = self.next_line()? {
            match parse_moves(&line) {
                Ok(moves) if moves.is_empty() => {}
                Ok(moves) => return Ok(Some(moves)),
                Err(cause) => self.reject(&cause),
            }
        }
        Ok(None)
    }

    /// Reports something on the line last read.
    pub fn warn(&mut self, cause: &dyn Display) {
        self.has_just_warned = true;
        log::warn!("{}", tr!("line {line}: {cause}", line = self.line, cause));
    }

    /// Reports that the line last read could not be used.
    pub fn reject(&mut self, cause: &dyn Display) {
        self.warn(cause);
        self.has_bad_line = true;
    }

    /// A person's slip of the finger is no failure, but a script's bad line is.
    pub fn finish(self) -> Result<(), Failure> {
        if self.has_bad_line && !io::stdin().is_terminal() {
            Err(Failure::BadLines)
        } else {
            Ok(())
        }
    }
}

fn open_stdin() -> io::Result<Box<dyn BufRead>> {
    let mut stdin = io::stdin().lock();
    // The decoder waits for the three bytes of a byte-order mark, which would leave a first line
    // of one move unanswered.
    if stdin.fill_buf()?.first().is_none_or(u8::is_ascii) {
        return Ok(Box::new(stdin));
    }
    Ok(Box::new(BufReader::new(DecodeReaderBytes::new(stdin))))
}

fn is_closed_pipe(stream: impl AsFd) -> bool {
    // Asked for no event, `poll` reports only errors and hang-ups.
    let mut streams = [PollFd::new(&stream, PollFlags::empty())];
    poll(&mut streams, Some(&Timespec::default())) == Ok(1)
}
