//! Making mazes, by hand or by chance.

mod classic;
mod edit;
mod level;
mod recipe;
mod rooms;
#[cfg(test)]
mod tests;

pub(crate) use edit::{BadEdit, Edit};
pub(crate) use level::Level;
pub(crate) use recipe::{BadRecipe, Recipe, RecipeKind};
