//! The lines of `name: value` before a map.

use std::fmt;

use super::error::ErrorKind;
use crate::bulls::{GivenNumbers, Limit, Run};
use crate::text::printable;

const LONGEST_TITLE: usize = 60;
const NAMES: [&str; 5] = ["title", "bulls", "speed", "head-start", "seed"];
const SEPARATORS: [char; 2] = [':', '='];

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Heading {
    /// Safe to show.
    pub title: Option<String>,
    pub numbers: GivenNumbers,
}

/// Whether a line begins with the name of a setting.
pub(super) fn is_setting(line: &str) -> bool {
    split(line).is_some_and(|(name, _)| known_name(name).is_some())
}

pub(super) fn split(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.split_once(SEPARATORS)?;
    Some((name.trim(), value.trim()))
}

/// `Head start` and `head_start` are `head-start` too.
fn known_name(typed: &str) -> Option<&'static str> {
    let letters = |name: &str| {
        name.to_lowercase()
            .replace(|c: char| !c.is_alphanumeric(), "")
    };
    // A line that someone has tried to comment out must not count.
    let typed = Some(typed).filter(|typed| typed.starts_with(char::is_alphabetic))?;
    NAMES
        .into_iter()
        .find(|name| letters(name) == letters(typed))
}

impl Heading {
    /// All that a file needs to give this run again.
    pub fn of(run: &Run, title: Option<String>) -> Self {
        let parameters = run.parameters();
        let numbers = GivenNumbers {
            bulls: Some(parameters.bulls),
            speed: Some(parameters.speed),
            head_start: Some(parameters.head_start),
            seed: Some(run.seed()),
        };
        Self { title, numbers }
    }

    /// Gives the setting's own name.
    pub(super) fn set(&mut self, typed: &str, value: &str) -> Result<&'static str, ErrorKind> {
        let unknown = || ErrorKind::UnknownSetting { name: typed.into() };
        let name = known_name(typed).ok_or_else(unknown)?;
        let number = |limit: Limit| {
            let number = value.parse().ok().filter(|&number| limit.allows(number));
            number.ok_or(ErrorKind::OutOfRange { name, limit })
        };
        let numbers = &mut self.numbers;
        let was_set = match name {
            "bulls" => numbers.bulls.replace(number(Limit::BULLS)?).is_some(),
            "speed" => numbers.speed.replace(number(Limit::SPEED)?).is_some(),
            "head-start" => numbers
                .head_start
                .replace(number(Limit::HEAD_START)?)
                .is_some(),
            "seed" => {
                let seed = value.parse().map_err(|_| ErrorKind::BadSeed)?;
                numbers.seed.replace(seed).is_some()
            }
            _ if value.is_empty() => false,
            _ if value.chars().count() > LONGEST_TITLE => {
                return Err(ErrorKind::LongTitle {
                    most: LONGEST_TITLE,
                });
            }
            _ => self.title.replace(printable(value)).is_some(),
        };
        if was_set {
            return Err(ErrorKind::RepeatedSetting { name });
        }
        Ok(name)
    }
}

impl fmt::Display for Heading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let GivenNumbers {
            bulls,
            speed,
            head_start,
            seed,
        } = self.numbers;
        let [bulls, speed, head_start] =
            [bulls, speed, head_start].map(|number| number.map(|number| number.to_string()));
        let seed = seed.map(|seed| seed.to_string());
        let values = [self.title.clone(), bulls, speed, head_start, seed];
        for (name, value) in NAMES.into_iter().zip(values) {
            if let Some(value) = value {
                writeln!(f, "{name}: {value}")?;
            }
        }
        Ok(())
    }
}
