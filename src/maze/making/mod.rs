//! Making mazes, by hand or by chance.

mod edit;
mod generate;
#[cfg(test)]
mod tests;

pub(crate) use edit::Edit;
pub(crate) use generate::{BadRecipe, Recipe};
