//! All that a deal depends on, but for its seed.

use serde::{Deserialize, Serialize};

use super::{DealMode, Level};
use crate::bulls::{Limit, NoBulls, Parameters};
use crate::geometry::Size;
use crate::text::tr;

/// A smaller lure has no room for an idea, and a larger one too many positions to try.
const SMALLEST_LURE: Size = Size::new(6, 7);
const LARGEST_LURE: Size = Size::new(13, 19);

/// Game ids hold these fields in this order.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RunSetUp {
    pub mode: DealMode,
    /// What the deal aims for, whatever the parameters.
    pub level: Level,
    pub size: Size,
    pub parameters: Parameters,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum BadSetUp {
    #[error("{}", tr!("a number is out of range"))]
    OutOfRange,
    #[error(transparent)]
    NoBulls(#[from] NoBulls),
    #[error("{}", tr!("a lure has strays alone, so the bulls must be 0"))]
    HerdInLure,
    #[error("{}", describe_lure_sizes())]
    LureSize,
}

fn describe_lure_sizes() -> String {
    tr!(
        "a lure is dealt in {least_rows} to {most_rows} rows and {least_columns} to {most_columns} columns",
        least_rows = SMALLEST_LURE.rows,
        most_rows = LARGEST_LURE.rows,
        least_columns = SMALLEST_LURE.cols,
        most_columns = LARGEST_LURE.cols,
    )
}

impl Default for RunSetUp {
    fn default() -> Self {
        Self::standard(DealMode::Festival, Level::Normal)
    }
}

impl RunSetUp {
    pub fn standard(mode: DealMode, level: Level) -> Self {
        Self {
            mode,
            level,
            size: mode.size(level),
            parameters: mode.parameters(level),
        }
    }

    pub fn classic(size: Size, parameters: Parameters) -> Self {
        let mode = DealMode::Classic;
        let level = mode.level_of(parameters).unwrap_or_default();
        Self {
            mode,
            level,
            size,
            parameters,
        }
    }

    /// With the level that its parameters stand for, and as a Festival if only that can take them.
    pub fn made_possible(mut self) -> Self {
        if self.check().is_err() {
            self.mode = DealMode::Festival;
        }
        match self.mode {
            DealMode::Classic => Self::classic(self.size, self.parameters),
            mode => Self {
                level: mode.level_of(self.parameters).unwrap_or(self.level),
                ..self
            },
        }
    }

    pub fn check(self) -> Result<Self, BadSetUp> {
        let Self {
            size, parameters, ..
        } = self;
        let fits_lure = SMALLEST_LURE.fits_in(size) && size.fits_in(LARGEST_LURE);
        match self.mode {
            _ if !(parameters.are_allowed() && Limit::allow_size(size)) => {
                Err(BadSetUp::OutOfRange)
            }
            DealMode::Classic if parameters.bulls == 0 => Err(NoBulls.into()),
            DealMode::Lure if parameters.bulls > 0 => Err(BadSetUp::HerdInLure),
            DealMode::Lure if !fits_lure => Err(BadSetUp::LureSize),
            _ => Ok(self),
        }
    }

    pub fn has_numbers_of_level(self) -> bool {
        self.parameters == self.mode.parameters(self.level)
    }

    /// Whether it is a fair test of its level.
    pub fn counts_for_level(self) -> bool {
        self.has_numbers_of_level() && self.mode.size(self.level).fits_in(self.size)
    }
}
