//! Making mazes, by hand or by chance.

mod edit;
mod generate;
mod plan;
#[cfg(test)]
mod tests;

pub(crate) use edit::Edit;
pub(crate) use generate::{BadRecipe, Recipe};
pub(crate) use plan::Plan;
