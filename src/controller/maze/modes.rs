//! The ways to play Key Maze, for its *Play* page.

use crate::controller::view::{Choice, Mode, Modes};
use crate::maze::{Level, RecipeKind};
use crate::text::tr;

#[rustfmt::skip]
pub(super) fn modes(in_play: Option<RecipeKind>) -> Vec<Modes> {
    let at_level = |level: Level| {
        let tile = Mode::new(level.title(), level.description(), Choice::MazeAt(level));
        tile.current_if(in_play == Some(RecipeKind::Level(level)))
    };
    let lantern = Mode::new(tr!("By Lantern"), tr!("Keys and doors, in the dark."), Choice::LanternMaze);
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
                Mode::new(tr!("New Maze…"), tr!("Have one made, of any size."), Choice::NewMaze),
                Mode::new(tr!("Open a Maze…"), tr!("Play a maze from a text file."), Choice::OpenFile),
                Mode::new(tr!("Draw a Maze"), tr!("Start from a blank one in the editor."), Choice::DrawMaze),
                Mode::new(tr!("Edit This Maze"), tr!("Change the one that you are in."), Choice::EditMaze),
                Mode::new(tr!("Messages Read"), tr!("All that this maze has told you."), Choice::MessagesRead),
            ],
        },
    ]
}
