//! The lines of `name: value` before a map.

use std::fmt;

use super::error::ErrorKind;
use crate::bulls::{GivenNumbers, Limit, Run};
use crate::play::Credits;

const NAMES: [&str; 6] = ["title", "author", "bulls", "speed", "head-start", "seed"];
const SEPARATORS: [char; 2] = [':', '='];

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Heading {
    pub credits: Credits,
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
    pub fn of(run: &Run, credits: Credits) -> Self {
        let parameters = run.parameters();
        let numbers = GivenNumbers {
            bulls: Some(parameters.bulls),
            speed: Some(parameters.speed),
            head_start: Some(parameters.head_start),
            seed: Some(run.seed()),
        };
        Self { credits, numbers }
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
            _ if value.chars().count() > Credits::LONGEST => {
                return Err(ErrorKind::LongCredit { name });
            }
            "title" => {
                let was_set = self.credits.title().is_some();
                self.credits = self.credits.with_title(value);
                was_set
            }
            _ => {
                let was_set = self.credits.author().is_some();
                self.credits = Credits::new(self.credits.title().unwrap_or(""), value);
                was_set
            }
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
        write!(f, "{}", self.credits)?;
        for (name, value) in [
            ("bulls", bulls),
            ("speed", speed),
            ("head-start", head_start),
            ("seed", seed),
        ] {
            if let Some(value) = value {
                writeln!(f, "{name}: {value}")?;
            }
        }
        Ok(())
    }
}
