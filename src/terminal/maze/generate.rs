//! `maze generate`.

use std::io::Write;

use clap::Args;

use crate::geometry::Size;
use crate::maze::{BadRecipe, Level, Recipe};
use crate::play::Seed;
use crate::terminal::output::{announce_fresh_seed, with_spinner};
use crate::terminal::{Failure, Output};
use crate::text::tr;

#[derive(Args)]
pub(in crate::terminal) struct Options {
    #[arg(long, value_name = "NAME", conflicts_with = "colours",
          help = tr!("Make rooms with gates, levers and portcullises"))]
    level: Option<Level>,
    #[arg(long, value_name = "N", help = describe_side(tr!("Rows"), Recipe::DEFAULT_SIZE.rows))]
    rows: Option<usize>,
    #[arg(long, value_name = "N", help = describe_side(tr!("Columns"), Recipe::DEFAULT_SIZE.cols))]
    cols: Option<usize>,
    #[arg(long, alias = "colors", value_name = "N", default_value_t = Recipe::DEFAULT_COLOURS,
          help = tr!("Colours of keys, 0 to 6"))]
    colours: usize,
    #[arg(long, value_name = "N", help = tr!("The number that picks the maze"))]
    seed: Option<Seed>,
}

fn describe_side(what: &str, default: usize) -> String {
    tr!(
        "{what}: 1 to 1000, and {default} unless given. With a level: {least} to {most}",
        what,
        default,
        least = Recipe::SIDES_WITH_LEVEL.start(),
        most = Recipe::SIDES_WITH_LEVEL.end(),
    )
}

impl Options {
    fn recipe(&self, seed: Seed) -> Result<Recipe, BadRecipe> {
        let size_or = |default: Size| {
            Size::new(
                self.rows.unwrap_or(default.rows),
                self.cols.unwrap_or(default.cols),
            )
        };
        match self.level {
            Some(level) => {
                let size = size_or(Recipe::at_level(level, seed).size());
                Recipe::at_level_and_size(level, size, seed)
            }
            None => Recipe::custom(size_or(Recipe::DEFAULT_SIZE), self.colours, seed),
        }
    }
}

pub(super) fn generate(options: Options, out: &mut Output) -> Result<(), Failure> {
    // No fresh seed is announced for a maze that is then refused.
    let recipe = options.recipe(Seed::default())?;
    let recipe = recipe.with_seed(options.seed.unwrap_or_else(announce_fresh_seed));
    let plan = with_spinner(tr!("Generating"), || recipe.generate());
    Ok(write!(out, "{plan}")?)
}
