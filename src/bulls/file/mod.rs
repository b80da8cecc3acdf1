//! Street files: a few settings, and a map.

mod error;
mod heading;
mod map;
#[cfg(test)]
mod tests;

pub(crate) use error::NoBulls;
use error::{ErrorKind, StreetFileError};
pub(crate) use heading::Heading;

use super::{DealMode, GivenNumbers, Level, Parameters, Run, Streets};
use crate::text;

#[derive(Debug, PartialEq)]
pub(crate) struct StreetFile {
    /// None if the file is only a map.
    pub heading: Option<Heading>,
    pub streets: Streets,
}

/// What a player brings to a street file.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct FileOptions {
    pub numbers: GivenNumbers,
    pub level: Option<Level>,
    /// For a file that is only a map.
    pub usual: Parameters,
}

impl StreetFile {
    pub fn read(bytes: &[u8]) -> Result<Self, StreetFileError> {
        let text = text::decode(bytes);
        text::check_is_text(&text).map_err(|cause| ErrorKind::NotText(cause).on(1))?;
        let mut lines = text::lines(&text).peekable();
        let mut heading = None::<Heading>;
        let mut last_line = 1;
        let mut bulls_line = 1;
        while let Some(&(line, text)) = lines.peek()
            && let Some((name, value)) = heading::split(text)
        {
            let set = heading.get_or_insert_default().set(name, value);
            if set.map_err(|kind| kind.on(line))? == "bulls" {
                bulls_line = line;
            }
            last_line = line;
            lines.next();
        }
        let streets = map::read(lines, last_line)?;
        let herd = heading.as_ref().and_then(|heading| heading.numbers.bulls);
        if herd == Some(0) && !streets.has_strays() {
            return Err(ErrorKind::NoBulls.on(bulls_line));
        }
        Ok(Self { heading, streets })
    }

    /// A number among the options overrides their level, and both override the file.
    pub fn run(&self, options: FileOptions) -> Result<Run, NoBulls> {
        let own = self.heading.as_ref().map(|heading| heading.numbers);
        let written = own.map(|own| own.over(Parameters::default()));
        let base = match options.level {
            // A Festival or a lure of that level has its numbers already.
            Some(level) => written
                .filter(|&written| DealMode::all().any(|mode| mode.parameters(level) == written))
                .unwrap_or(DealMode::Classic.parameters(level)),
            None => written.unwrap_or(options.usual),
        };
        let parameters = options.numbers.over(base);
        if !parameters.suit(&self.streets) {
            return Err(NoBulls);
        }
        let seed = options.numbers.seed.or(own.and_then(|own| own.seed));
        Ok(Run::new(
            self.streets.clone(),
            parameters,
            seed.unwrap_or_default(),
        ))
    }
}

/// Only the map of a file.
pub(crate) fn read(bytes: &[u8]) -> Result<Streets, StreetFileError> {
    Ok(StreetFile::read(bytes)?.streets)
}
