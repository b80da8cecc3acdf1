//! The ways to play Key Maze, for its *Play* page.

use super::input::MazeInput;
use crate::controller::command::Command;
use crate::controller::view::{Choice, Mode, Offer};
use crate::maze::{Level, RecipeKind};
use crate::text::tr;

#[rustfmt::skip]
pub(super) fn modes(in_play: Option<RecipeKind>) -> Vec<Mode> {
    let at_level = |level: Level| Choice::new(level.title(), level.description(), MazeInput::DealAt(level));
    let others = [
        Choice::new(tr!("By Lantern"), tr!("Keys and doors, in the dark."), MazeInput::DealForLantern),
        Choice::new(tr!("Custom…"), tr!("Corridors, keys and doors, at any size."), MazeInput::AskForRecipe),
    ];
    let current = in_play.map(|kind| match kind {
        RecipeKind::Level(level) => level as usize,
        RecipeKind::Lantern => Level::ALL.len(),
        RecipeKind::Custom { .. } => Level::ALL.len() + 1,
    });
    vec![
        Mode::new(tr!("New Maze"), Level::ALL.map(at_level).into_iter().chain(others), current),
        ]
}

/// What can be done with the maze in hand.
pub(super) fn menu() -> Vec<Offer> {
    vec![
        Offer::new(tr!("Edit This Maze"), Command::Edit),
        Offer::new(tr!("Messages Read"), MazeInput::ShowMessagesRead),
    ]
}
