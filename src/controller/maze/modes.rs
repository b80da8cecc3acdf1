//! The ways to play Key Maze, for its *Play* page.

use crate::controller::view::{Choice, Mode, Modes};
use crate::text::tr;

#[rustfmt::skip]
pub(super) fn modes() -> Vec<Modes> {
    vec![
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
