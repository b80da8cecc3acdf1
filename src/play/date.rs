//! A day of the calendar, which has the same challenges for everyone.

use std::fmt;

use super::Seed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Date {
    pub year: u32,
    pub month: u32,
    pub day: u32,
}

impl Date {
    pub fn seed(self) -> Seed {
        Seed((self.year * 10_000 + self.month * 100 + self.day).into())
    }

    pub fn day_before(self) -> Self {
        let Self { year, month, day } = self;
        let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        let (year, month, day) = match (month, day) {
            (_, 2..) => (year, month, day - 1),
            (..=1, _) => (year.saturating_sub(1), 12, 31),
            (3, _) => (year, 2, 28 + u32::from(is_leap)),
            (5 | 7 | 10 | 12, _) => (year, month - 1, 30),
            _ => (year, month - 1, 31),
        };
        Self { year, month, day }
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
        }
        let (year, month, day) = (2026, 8, 1);
        let before = Date { year, month, day }.day_before();
        assert_eq!(before.to_string(), "2026-07-31");
    }
}
