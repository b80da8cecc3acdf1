//! What to ask of the generators.

use std::ops::RangeInclusive;

use super::classic::{self, SQUARES_PER_ZONE};
use super::level::Level;
use super::rooms;
use crate::geometry::Size;
use crate::maze::colour::Colour;
use crate::maze::layout::MOST_SQUARES_A_SIDE;
use crate::maze::plan::Plan;
use crate::play::Seed;
use crate::text::{tr, trn};

/// All that a generated maze depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Recipe {
    kind: RecipeKind,
    size: Size,
    pub seed: Seed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RecipeKind {
    /// Corridors, keys and doors.
    Custom { colours: usize },
    /// Rooms, with gates, levers and portcullises too.
    Level(Level),
    /// Rooms that strand nobody, to be walked in the dark.
    Lantern,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum BadRecipe {
    #[error("{}", tr!("a maze has 1 to {most} rows and 1 to {most} columns", most = MOST_SQUARES_A_SIDE))]
    Size,
    #[error("{}", tr!("with a level, a maze has {least} to {most} rows and {least} to {most} columns",
                      least = rooms::SIDES.start(), most = rooms::SIDES.end()))]
    SizeForLevel,
    #[error("{}", tr!("a maze has 0 to 6 colours"))]
    Colours,
    #[error("{}", tr!("a maze needs two squares, for its start and its exit"))]
    OneSquare,
    #[error("{}", tr!("a single row or column has no room for keys off the route"))]
    Corridor,
    #[error("{}", trn!("the maze is too small: {n} colour needs at least {squares} squares",
                       "the maze is too small: {n} colours need at least {squares} squares",
                       *_0, squares = SQUARES_PER_ZONE * (_0 + 1)))]
    TooSmall(usize),
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            kind: RecipeKind::Custom {
                colours: Self::DEFAULT_COLOURS,
            },
            size: Self::DEFAULT_SIZE,
            seed: Seed::default(),
        }
    }
}

impl Recipe {
    pub const DEFAULT_SIZE: Size = Size::new(10, 16);
    pub const DEFAULT_COLOURS: usize = 3;
    pub const SIDES_WITH_LEVEL: RangeInclusive<usize> = rooms::SIDES;

    pub fn custom(size: Size, colours: usize, seed: Seed) -> Result<Self, BadRecipe> {
        let kind = RecipeKind::Custom { colours };
        let sides = 1..=MOST_SQUARES_A_SIDE;
        match colours {
            _ if !sides.contains(&size.rows) || !sides.contains(&size.cols) => Err(BadRecipe::Size),
            _ if colours > Colour::ALL.len() => Err(BadRecipe::Colours),
            0 if size.area() == 1 => Err(BadRecipe::OneSquare),
            1.. if size.area() < SQUARES_PER_ZONE * (colours + 1) => {
                Err(BadRecipe::TooSmall(colours))
            }
            1.. if size.rows == 1 || size.cols == 1 => Err(BadRecipe::Corridor),
            _ => Ok(Self { kind, size, seed }),
        }
    }

    /// Of the level's own size.
    pub fn at_level(level: Level, seed: Seed) -> Self {
        let kind = RecipeKind::Level(level);
        let size = rooms::size_of(level);
        Self { kind, size, seed }
    }

    pub fn at_level_and_size(level: Level, size: Size, seed: Seed) -> Result<Self, BadRecipe> {
        if rooms::SIDES.contains(&size.rows) && rooms::SIDES.contains(&size.cols) {
            let kind = RecipeKind::Level(level);
            Ok(Self { kind, size, seed })
        } else {
            Err(BadRecipe::SizeForLevel)
        }
    }

    pub fn for_lantern(seed: Seed) -> Self {
        let kind = RecipeKind::Lantern;
        let size = rooms::LANTERN_SIZE;
        Self { kind, size, seed }
    }

    pub fn with_seed(self, seed: Seed) -> Self {
        Self { seed, ..self }
    }

    pub fn kind(self) -> RecipeKind {
        self.kind
    }

    pub fn size(self) -> Size {
        self.size
    }

    pub fn generate(self) -> Plan {
        match self.kind {
            RecipeKind::Custom { colours } => classic::deal(self.size, colours, self.seed),
            RecipeKind::Level(level) => rooms::deal(level, self.size, self.seed),
            RecipeKind::Lantern => rooms::deal_for_lantern(self.seed),
        }
    }
}
