//! Playing one maze, with keys or from a pipe.

use std::io::{self, IsTerminal};

use super::{piped, screen};
use crate::controller::GameLoop;
use crate::maze::OpenMaze;
use crate::play::Game;
use crate::terminal::Output;
use crate::terminal::game::run_jobs;
use crate::terminal::input::Input;
use crate::terminal::output::with_spinner;
use crate::text::tr;

/// Says whether it was solved.
pub(super) fn play(
    open: OpenMaze,
    has_keys: bool,
    input: &mut Input,
    out: &mut Output,
) -> io::Result<bool> {
    let mut maze = GameLoop::alone(open);
    // The only job is the check, which says whether the maze can be won.
    for id in with_spinner(tr!("Solving"), || run_jobs(&mut maze)) {
        maze.finish_job(id);
    }
    if has_keys && io::stdout().is_terminal() {
        screen::play(&mut maze, out)?;
    } else {
        piped::play(&mut maze, input, out)?;
    }
    Ok(maze.game().is_over())
}
