//! The options of the `bulls` commands, and the run that they describe.

use std::path::{Path, PathBuf};

use clap::Args;

use crate::bulls::{BadSetUp, BullsGame, DealMode, Level, Limit};
use crate::geometry::Size;
use crate::play::to_the_end;
use crate::program::{RunOptions, describe, describe_modes, within};
use crate::store;
use crate::terminal::Failure;
use crate::terminal::output::announce_fresh_seed;
use crate::text::tr;

#[derive(Args)]
pub(in crate::terminal) struct LevelOptions {
    #[arg(long, value_name = "NAME", help = tr!("The level, which sets the bulls, speed and head start [default: normal]"))]
    level: Option<Level>,
    #[command(flatten)]
    run: RunOptions,
}

impl LevelOptions {
    pub fn open(&self, map: &Path) -> Result<BullsGame, Failure> {
        let game = BullsGame::of_file(
            store::open_streets(map)?,
            map.into(),
            self.run.for_file(self.level),
        );
        Ok(game.map_err(BadSetUp::from)?)
    }
}

#[derive(Args)]
pub(in crate::terminal) struct MapOptions {
    #[arg(help = tr!("A street file, or - for standard input"))]
    map: PathBuf,
    #[command(flatten)]
    level_options: LevelOptions,
    #[arg(long, help = tr!("Print JSON"))]
    pub json: bool,
}

impl MapOptions {
    pub fn open(&self) -> Result<BullsGame, Failure> {
        self.level_options.open(&self.map)
    }
}

#[derive(Args)]
pub(in crate::terminal) struct DealOptions {
    #[arg(long, value_name = "NAME", help = describe_modes())]
    mode: Option<DealMode>,

    #[command(flatten)]
    pub level_options: LevelOptions,

    #[arg(long, value_name = "N", value_parser = within(Limit::ROWS), allow_negative_numbers = true,
          help = describe(tr!("Rows of streets"), Limit::ROWS))]
    rows: Option<usize>,

    #[arg(long, value_name = "N", value_parser = within(Limit::COLS), allow_negative_numbers = true,
          help = describe(tr!("Columns of streets"), Limit::COLS))]
    cols: Option<usize>,
}

impl DealOptions {
    pub fn are_absent(&self) -> bool {
        let LevelOptions { level, run } = &self.level_options;
        level.is_none() && self.rows.or(self.cols).is_none() && *run == RunOptions::default()
    }

    pub fn deal(&self, default_mode: DealMode) -> Result<BullsGame, Failure> {
        let LevelOptions { level, run } = &self.level_options;
        let mode = self.mode.unwrap_or(default_mode);
        let level = level.unwrap_or_default();
        let usual = mode.size(level);
        let size = Size::new(
            self.rows.unwrap_or(usual.rows),
            self.cols.unwrap_or(usual.cols),
        );
        let set_up = run.set_up(mode, level, size)?;
        let seed = run.seed.unwrap_or_else(announce_fresh_seed);
        Ok(to_the_end(|cancel| BullsGame::dealt(set_up, seed, cancel)))
    }
}
