//! The widgets of Key Maze.

mod messages_read;
mod new_maze_form;
mod pane;

use messages_read::MessagesRead;
use new_maze_form::NewMazeForm;
pub(super) use pane::MazePane;

use crate::controller::maze::{MazeDialog, MazeInput};
use crate::ui::dialogs::{is_accepted, present};

pub(super) async fn ask(parent: &gtk::Window, dialog: MazeDialog) -> Option<MazeInput> {
    match dialog {
        MazeDialog::NewMaze(recipe) => {
            let form = NewMazeForm::new(recipe);
            if is_accepted(&form, parent).await {
                form.recipe().ok().map(MazeInput::Generate)
            } else {
                None
            }
        }
        MazeDialog::MessagesRead(messages) => {
            present(&MessagesRead::new(&messages), parent);
            None
        }
    }
}
