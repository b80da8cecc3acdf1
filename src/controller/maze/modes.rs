//! The ways to play Key Maze, for its *Play* page.

use super::input::MazeInput;
use crate::controller::command::Command;
use crate::controller::view::{Mode, Modes};
use crate::maze::{Level, RecipeKind};
use crate::text::tr;

#[rustfmt::skip]
pub(super) fn modes(in_play: Option<RecipeKind>) -> Vec<Modes> {
    let at_level = |level: Level| {
        let tile = Mode::new(level.title(), level.description(), MazeInput::DealAt(level));
        tile.current_if(in_play == Some(RecipeKind::Level(level)))
    };
    let lantern = Mode::new(tr!("By Lantern"), tr!("Keys and doors, in the dark."), MazeInput::DealForLantern);
    let lantern = lantern.current_if(in_play == Some(RecipeKind::Lantern));
    vec![
        Modes {
            title: tr!("Endless Mazes"),
            introduction: Some(tr!("A new one every time. Plan before you walk: a gate or a lever can strand you.")),
            list: Level::ALL.map(at_level).into_iter().chain([lantern]).collect(),
        },
        Modes {
            title: tr!("More Mazes"),
            introduction: None,
            list: vec![
                Mode::new(tr!("New Maze…"), tr!("Have one made, of any size."), MazeInput::AskForRecipe),
                Mode::new(tr!("Open a Maze…"), tr!("Play a maze from a text file."), Command::ChooseFile),
                Mode::new(tr!("Draw a Maze"), tr!("Start from a blank one in the editor."), Command::Draw),
                Mode::new(tr!("Edit This Maze"), tr!("Change the one that you are in."), Command::Edit),
                Mode::new(tr!("Messages Read"), tr!("All that this maze has told you."), MazeInput::ShowMessagesRead),
            ],
        },
    ]
}
