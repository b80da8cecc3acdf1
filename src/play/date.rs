//! A day of the calendar, which has the same challenges for everyone.

use std::fmt;

use super::Seed;
use crate::text::tr;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Date {
    pub year: u32,
    pub month: u32,
    pub day: u32,
}

fn days_in(year: u32, month: u32) -> u32 {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u32::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl Date {
    pub fn seed(self) -> Seed {
        Seed((self.year * 10_000 + self.month * 100 + self.day).into())
    }

    pub fn day_before(self) -> Self {
        let Self { year, month, day } = self;
        let (year, month, day) = match (month, day) {
            (_, 2..) => (year, month, day - 1),
            (..=1, _) => (year.saturating_sub(1), 12, 31),
            _ => (year, month - 1, days_in(year, month - 1)),
        };
        Self { year, month, day }
    }

    pub fn plus_days(self, days: usize) -> Self {
        (0..days).fold(self, |date, _| date.day_after())
    }

    fn day_after(self) -> Self {
        let Self { year, month, day } = self;
        let (year, month, day) = match month {
            _ if day < days_in(year, month) => (year, month, day + 1),
            12.. => (year.saturating_add(1), 1, 1),
            _ => (year, month + 1, 1),
        };
        Self { year, month, day }
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}

impl TryFrom<String> for Date {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let numbers: Vec<_> = text.split('-').map(|part| part.parse().ok()).collect();
        match numbers[..] {
            [Some(year), Some(month @ 1..=12), Some(day @ 1..=31)] => Ok(Self { year, month, day }),
            _ => Err(tr!("a date is written like 2026-07-06")),
        }
    }
}

/// Any day will do, until the clock has been read.
impl Default for Date {
    fn default() -> Self {
        let (year, month, day) = (2000, 1, 1);
        Self { year, month, day }
    }
}

/// As in ISO 8601. The records hold this, so it never changes.
impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn going_back_day_by_day_passes_every_day_of_a_year() {
        for (year, length) in [(2026, 365), (2028, 366), (2100, 365), (2000, 366)] {
            let (month, day) = (12, 31);
            let days = std::iter::successors(Some(Date { year, month, day }), |date| {
                Some(date.day_before())
            });
            assert_eq!(days.take_while(|date| date.year == year).count(), length);
            let new_year = Date {
                year,
                month: 1,
                day: 1,
            };
            assert_eq!(new_year.plus_days(length - 1), Date { year, month, day });
            assert_eq!(
                Date::try_from(format!("{}-01-01", year + 1)),
                Ok(new_year.plus_days(length))
            );
        }
        let (year, month, day) = (2026, 8, 1);
        let before = Date { year, month, day }.day_before();
        assert_eq!(before.to_string(), "2026-07-31");
    }
}
