//! Finding scores one at a time, so that each is shown as soon as it is known.

use crate::controller::game_loop::{Controller, Table, Task};
use crate::four::{Board, Engine, Node, Scores};

pub(super) const SCORE: Task = Task::about_position("score");

/// Looks for the first of these scores that is not known, unless a search is on. The controller is
/// refreshed once it has been found, and can then ask for the next.
pub(super) fn find_next<C: Controller + AsMut<Scores>>(
    wanted: impl IntoIterator<Item = Board>,
    known: &Scores,
    table: &mut Table<C>,
) {
    if !table.is_running(SCORE)
        && let Some(board) = wanted.into_iter().find(|board| known.get(board).is_none())
    {
        let node = Node::of(&board);
        table.run(
            SCORE,
            move |cancel| Engine::shared().score(&node, cancel),
            move |controller, score, table| {
                controller.as_mut().add(&board, score);
                table.refresh_quietly();
            },
        );
    }
}
