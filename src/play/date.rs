//! A day of the calendar, which has the same challenges for everyone.

use std::fmt;

use jiff::{ToSpan, civil};

use super::Seed;

/// The records hold it as in ISO 8601, so that never changes.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
#[serde(transparent)]
pub(crate) struct Date(civil::Date);

impl Date {
    /// None if the calendar has no such day.
    pub fn new(year: i16, month: i8, day: i8) -> Option<Self> {
        civil::Date::new(year, month, day).ok().map(Self)
    }

    pub fn day_of_month(self) -> usize {
        self.0.day().unsigned_abs().into()
    }

    pub fn seed(self) -> Seed {
        let year = u64::from(self.0.year().unsigned_abs());
        let month = u64::from(self.0.month().unsigned_abs());
        Seed(year * 10_000 + month * 100 + self.day_of_month() as u64)
    }

    /// 0 on a Monday, and 6 on a Sunday.
    pub fn weekday(self) -> usize {
        self.0
            .weekday()
            .to_monday_zero_offset()
            .unsigned_abs()
            .into()
    }

    /// True on every other day.
    pub fn is_even(self) -> bool {
        (self.0 - Self::default().0).get_days() % 2 == 0
    }

    pub fn year_month_day(self) -> (i32, i32, i32) {
        (
            self.0.year().into(),
            self.0.month().into(),
            self.0.day().into(),
        )
    }

    pub fn day_before(self) -> Self {
        Self(self.0.saturating_sub(1.day()))
    }

    /// From Monday to Sunday.
    pub fn week(self) -> impl Iterator<Item = Self> {
        (0..7).map(move |days| self.monday().plus_days(days))
    }

    pub fn first_of_month(self) -> Self {
        Self(self.0.first_of_month())
    }

    pub fn last_of_month(self) -> Self {
        Self(self.0.last_of_month())
    }

    /// From the Monday of its month's first week, to the month's last day.
    pub fn month(self) -> impl Iterator<Item = Self> {
        let monday = self.first_of_month().monday();
        (0..)
            .map(move |days| monday.plus_days(days))
            .take_while(move |&day| day <= self.last_of_month())
    }

    fn monday(self) -> Self {
        Self(self.0.saturating_sub((self.weekday() as i64).days()))
    }

    pub fn plus_days(self, days: usize) -> Self {
        Self(self.0.saturating_add((days as i64).days()))
    }
}

/// Any day will do, until the clock has been read.
impl Default for Date {
    fn default() -> Self {
        Self(civil::date(2000, 1, 1))
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_day_of_the_calendar_is_read() {
        let read = |text: &str| serde_json::from_value::<Date>(text.into()).ok();
        assert_eq!(read("2028-02-29").map(Date::seed), Some(Seed(20280229)));
        for text in ["2026-02-29", "2026-02-31", "2026-13-01", "tomorrow"] {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
