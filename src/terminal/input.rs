//! Moves from standard input, a line at a time.

use std::fmt::Display;
use std::io::{self, IsTerminal, Read};
use std::os::fd::AsFd;

use encoding_rs::{Decoder, UTF_8};
use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::Failure;
use crate::play::{Notation, parse_moves};
use crate::text::tr;

/// Room for the route through the largest maze, and a bound on input without line ends.
const LONGEST_LINE: usize = 64 << 20;
const LINE_ENDS: [char; 2] = ['\n', '\r'];

pub(super) struct Input {
    decoder: Decoder,
    /// What has arrived, of which `taken` bytes have been handed out.
    text: String,
    taken: usize,
    is_at_end: bool,
    /// The last line ended in CR. It was handed out without waiting to see if LF follows.
    is_after_return: bool,
    line: usize,
    has_bad_line: bool,
    has_just_warned: bool,
}

impl Default for Input {
    fn default() -> Self {
        Self {
            // A byte-order mark can turn this into UTF-16.
            decoder: UTF_8.new_decoder(),
            text: String::new(),
            taken: 0,
            is_at_end: false,
            is_after_return: false,
            line: 0,
            has_bad_line: false,
            has_just_warned: false,
        }
    }
}

impl Input {
    /// A line ends in LF, CRLF or CR.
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
        self.finish_line_end()?;
        let mut line = String::new();
        while line.len() < LONGEST_LINE {
            if !self.has_text()? {
                if line.is_empty() {
                    return Ok(None);
                }
                break;
            }
            let unread = &self.text[self.taken..];
            let length = unread.find(LINE_ENDS).unwrap_or(unread.len());
            line += &unread[..length];
            self.taken += length;
            if length < unread.len() {
                self.is_after_return = unread[length..].starts_with('\r');
                self.taken += 1;
                break;
            }
        }
        self.line += 1;
        // Joining files leaves byte-order marks inside, and DOS ends a file with Ctrl+Z.
        Ok(Some(line.replace(['\u{feff}', '\x1a'], "")))
    }

    /// The next line that is not empty, if it has arrived. This never waits.
    pub fn peek_line(&mut self) -> io::Result<Option<&str>> {
        let unread = self.text[self.taken..].trim_start_matches(LINE_ENDS);
        if !unread.contains(LINE_ENDS) && is_ready(io::stdin(), PollFlags::IN) {
            self.read_more()?;
        }
        let mut lines = self.text[self.taken..].split(LINE_ENDS);
        Ok(lines.find(|line| !line.is_empty()))
    }

    /// Passes over the LF of CRLF. More CRs before it are no lines, but without it they are.
    fn finish_line_end(&mut self) -> io::Result<()> {
        let mut empty_lines = 0;
        while self.is_after_return && self.has_text()? {
            match self.text.as_bytes()[self.taken] {
                b'\r' => empty_lines += 1,
                b'\n' => (empty_lines, self.is_after_return) = (0, false),
                _ => break,
            }
            self.taken += 1;
        }
        self.is_after_return = false;
        self.line += empty_lines;
        Ok(())
    }

    /// Waits for some, unless the input has ended.
    fn has_text(&mut self) -> io::Result<bool> {
        while self.taken == self.text.len() && !self.is_at_end {
            self.read_more()?;
        }
        Ok(self.taken < self.text.len())
    }

    fn read_more(&mut self) -> io::Result<()> {
        if self.is_at_end {
            return Ok(());
        }
        let mut bytes = [0; 16 << 10];
        let count = match io::stdin().read(&mut bytes) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            result => result?,
        };
        self.is_at_end = count == 0;
        self.text.drain(..std::mem::take(&mut self.taken));
        let room = self.decoder.max_utf8_buffer_length(count);
        self.text
            .reserve(room.expect("a few kilobytes cannot overflow"));
        // With that room it takes all the bytes, and bad ones become U+FFFD.
        let _ = (self.decoder).decode_to_string(&bytes[..count], &mut self.text, self.is_at_end);
        Ok(())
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

fn is_closed_pipe(stream: impl AsFd) -> bool {
    // Asked for no event, `poll` reports only errors and hang-ups.
    is_ready(stream, PollFlags::empty())
}

fn is_ready(stream: impl AsFd, events: PollFlags) -> bool {
    let mut streams = [PollFd::new(&stream, events)];
    poll(&mut streams, Some(&Timespec::default())) == Ok(1)
}
