//! Every number that sets up a run, with its default and its limits.

use super::Streets;
use crate::geometry::Size;
use crate::play::Seed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Limit {
    pub least: usize,
    pub most: usize,
    pub default: usize,
}

impl Limit {
    /// The herd. It may be empty only among strays.
    pub const BULLS: Self = Self::new(0, 12, 3);
    pub const SPEED: Self = Self::new(1, 5, 2);
    pub const HEAD_START: Self = Self::new(0, 30, 5);
    pub const ROWS: Self = Self::new(5, 50, 15);
    pub const COLS: Self = Self::new(5, 80, 25);

    pub const MOST_STRAYS: usize = 12;

    pub const DEFAULT_SIZE: Size = Size::new(Self::ROWS.default, Self::COLS.default);

    const fn new(least: usize, most: usize, default: usize) -> Self {
        Self {
            least,
            most,
            default,
        }
    }

    pub fn allow_size(size: Size) -> bool {
        Self::ROWS.allows(size.rows) && Self::COLS.allows(size.cols)
    }

    pub fn allows(self, value: usize) -> bool {
        (self.least..=self.most).contains(&value)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Parameters {
    /// The size of the herd. Strays come with the streets.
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

    /// Whether there is any bull to run from.
    pub fn suit(self, streets: &Streets) -> bool {
        self.bulls > 0 || streets.has_strays()
    }
}

/// Those numbers of a run that a file or a command line gives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct GivenNumbers {
    pub bulls: Option<usize>,
    pub speed: Option<usize>,
    pub head_start: Option<usize>,
    pub seed: Option<Seed>,
}

impl GivenNumbers {
    pub fn over(self, others: Parameters) -> Parameters {
        Parameters {
            bulls: self.bulls.unwrap_or(others.bulls),
            speed: self.speed.unwrap_or(others.speed),
            head_start: self.head_start.unwrap_or(others.head_start),
        }
    }
}
