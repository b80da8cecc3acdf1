//! Copying a maze's id, in play or in the editor.

use crate::controller::game_loop::{Controller, Table, Task};
use crate::geometry::Direction;
use crate::maze::OpenMaze;
use crate::share::GameId;

/// An id is of the game as it was when asked for, so no move calls this off.
const MAKE_ID: Task = Task::lasting("make id");

/// The id of a large maze is made in the background.
pub(in crate::controller) fn copy_id<C: Controller>(
    start: OpenMaze,
    moves: Vec<Direction>,

    table: &mut Table<C>,
) {
    let is_large = start.game.maze().is_large();
    let make_id = move || GameId::of_maze(&start, moves.into_iter());
    if is_large {
        table.run(
            MAKE_ID,
            |_| Ok(make_id()),
            move |_, id, table| table.copy_id(&id),
        );
    } else {
        table.copy_id(&make_id());
    }
}
