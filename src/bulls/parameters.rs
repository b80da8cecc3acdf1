//! Every number that sets up a run, with its default and its limits.

use crate::geometry::Size;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Limit {
    pub least: usize,
    pub most: usize,
    pub default: usize,
}

impl Limit {
    pub const BULLS: Self = Self::new(1, 12, 3);
    pub const SPEED: Self = Self::new(1, 5, 2);
    pub const HEAD_START: Self = Self::new(0, 30, 5);
    pub const ROWS: Self = Self::new(5, 50, 15);
    pub const COLS: Self = Self::new(5, 80, 25);

    pub const DEFAULT_SIZE: Size = Size::new(Self::ROWS.default, Self::COLS.default);

    const fn new(least: usize, most: usize, default: usize) -> Self {
        Self {
            least,
            most,
            default,
        }
    }

    pub fn allows(self, value: usize) -> bool {
        (self.least..=self.most).contains(&value)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Parameters {
    pub bulls: usize,
    /// Each bull's steps for one move of the runner.
    pub speed: usize,
    /// The runner's moves before the bulls are let out.
    pub head_start: usize,
}

impl Default for Parameters {
    fn default() -> Self {
        Self {
            bulls: Limit::BULLS.default,
            speed: Limit::SPEED.default,
            head_start: Limit::HEAD_START.default,
        }
    }
}

impl Parameters {
    pub fn are_allowed(self) -> bool {
        Limit::BULLS.allows(self.bulls)
            && Limit::SPEED.allows(self.speed)
            && Limit::HEAD_START.allows(self.head_start)
    }
}
