//! The options of `feria` that describe a game.

use std::ops::RangeInclusive;

use clap::{Args, ValueEnum};

use crate::bulls::{DealMode, FileOptions, Limit, RunSetUp};
use crate::geometry::Size;
use crate::maze::MOST_SQUARES_A_SIDE;
use crate::play::Seed;
use crate::program::{LegendOptions, RunOptions, describe_modes};
use crate::text::tr;

#[derive(Args, Clone, Debug, Default, PartialEq)]
pub(crate) struct GameOptions {
    // These two stay text until it is known whose limits apply.
    #[arg(long, value_name = "N", allow_negative_numbers = true,
          help = describe_side(tr!("Rows"), Limit::ROWS))]
    rows: Option<String>,

    #[arg(long, value_name = "N", allow_negative_numbers = true,
          help = describe_side(tr!("Columns"), Limit::COLS))]
    cols: Option<String>,

    #[arg(long, value_name = "NAME", help = describe_modes())]
    mode: Option<DealMode>,

    #[command(flatten)]
    pub run: RunOptions,

    #[arg(long, value_name = "NAME", hide_possible_values = true,
          value_parser = ["beginner", "easy", "normal", "medium", "hard", "expert", "perfect", "adaptive"],
          help = tr!("For Bull Run: easy, normal, hard or expert. For Four in a Row: beginner, easy, medium, hard, perfect or adaptive. For Key Maze: easy, normal or hard"))]
    pub level: Option<String>,

    #[command(flatten)]
    pub drawing: LegendOptions,
    #[arg(long, help = tr!("Moves to begin with: N, E, S, W and a full stop to wait, or columns such as 4453, [4,4,5,3] or ddec"))]
    pub moves: Option<String>,
}

fn describe_side(what: &str, streets: Limit) -> String {
    tr!(
        "{what}: {least} to {most} for streets, and up to {most_in_maze} for a maze",
        what,
        least = streets.least,
        most = streets.most,
        most_in_maze = MOST_SQUARES_A_SIDE,
    )
}

impl GameOptions {
    /// Those that were given, of the options that not every game takes.
    pub fn given(&self) -> impl Iterator<Item = &'static str> {
        let own = [
            ("--rows", self.rows.is_some()),
            ("--cols", self.cols.is_some()),
            ("--level", self.level.is_some()),
            ("--mode", self.mode.is_some()),
        ];
        let all = own
            .into_iter()
            .chain(self.run.about_bulls())
            .chain(self.drawing.each());
        all.filter_map(|(option, is_given)| is_given.then_some(option))
    }

    pub fn has_size(&self) -> bool {
        self.rows.is_some() || self.cols.is_some()
    }

    pub fn seed(&self) -> Seed {
        self.run.seed.unwrap_or_else(Seed::fresh)
    }

    pub fn for_file(&self) -> Result<FileOptions, String> {
        Ok(self.run.for_file(self.level()?))
    }

    pub fn streets(&self) -> Result<RunSetUp, String> {
        let mode = self.mode.unwrap_or(DealMode::Classic);
        let level = self.level()?.unwrap_or_default();
        let size = self.streets_size(mode.size(level))?;
        self.run
            .set_up(mode, level, size)
            .map_err(|cause| cause.to_string())
    }

    /// For a game that has no use for a size, which is held to the limits of streets.
    pub fn check_size(&self) -> Result<(), String> {
        self.streets_size(Limit::DEFAULT_SIZE).map(drop)
    }

    fn streets_size(&self, default: Size) -> Result<Size, String> {
        let allowed = [Limit::ROWS, Limit::COLS].map(|limit| limit.least..=limit.most);
        self.size(tr!("Bull Run"), allowed, default)
    }

    pub fn size(
        &self,
        game: &str,
        [rows, cols]: [RangeInclusive<usize>; 2],
        default: Size,
    ) -> Result<Size, String> {
        let side = |option: &str, text: &str, allowed: RangeInclusive<usize>| {
            let number = text.parse().ok().filter(|number| allowed.contains(number));
            number.ok_or_else(|| {
                tr!(
                    "for {game}, {option} must be a number from {least} to {most}",
                    game,
                    option,
                    least = allowed.start(),
                    most = allowed.end(),
                )
            })
        };
        let mut size = default;
        if let Some(text) = &self.rows {
            size.rows = side("--rows", text, rows)?;
        }
        if let Some(text) = &self.cols {
            size.cols = side("--cols", text, cols)?;
        }
        Ok(size)
    }

    pub fn level<L: ValueEnum>(&self) -> Result<Option<L>, String> {
        let Some(name) = &self.level else {
            return Ok(None);
        };
        L::from_str(name, false).map(Some).map_err(|_| {
            let values = L::value_variants().iter().filter_map(L::to_possible_value);
            let names: Vec<_> = values.map(|value| value.get_name().to_owned()).collect();
            tr!(
                "the levels of this game are {names}",
                names = names.join(", ")
            )
        })
    }
}
