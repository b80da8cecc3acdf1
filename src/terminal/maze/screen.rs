//! Playing a maze on the whole terminal, a key at a time.

use std::io::{self, Write};

use super::picture;
use crate::controller::maze::{MazeController, MazeInput};
use crate::controller::{Command, GameLoop};
use crate::geometry::{Region, Size};
use crate::maze::MazeGame;
use crate::play::Game;
use crate::terminal::Output;
use crate::terminal::full_screen::FullScreen;
use crate::terminal::game::send;
use crate::terminal::keys::Key;
use crate::text::{abridged, tr};

/// The lines kept free under the picture.
const CAPTION_LINES: usize = 7;

pub(super) fn play(maze: &mut GameLoop<MazeController>, out: &mut Output) -> io::Result<()> {
    let screen = FullScreen::enter()?;
    let mut refusal = None;
    while !maze.game().is_over() {
        let mut lines = frame(&maze.game().game, out)?;
        let notice = refusal.take().or_else(|| warning(maze.controller()));
        lines.extend([notice.unwrap_or_default(), help().to_owned()]);
        screen.draw(&lines, out)?;
        let command = match Key::read()? {
            Some(Key::Command(command)) => command,
            Some(Key::Other('b')) => MazeInput::GoBack.into(),
            Some(Key::Quit) => break,
            Some(Key::Other(_)) | None => continue,
        };
        let is_step = matches!(command, Command::Arrow(_));
        refusal = send(maze, command).filter(|_| is_step);
    }
    drop(screen);
    // The full screen vanishes, so leave the last picture behind.
    let lines = frame(&maze.game().game, out)?;
    writeln!(out, "{}", lines.join("\n"))
}

/// Why there is no way out, if there is none.
fn warning(controller: &MazeController) -> Option<String> {
    let stranding = controller.stranding().map(|cause| {
        let stranded = tr!("You are stranded.");
        let offer = tr!("Press b to go back.");
        format!("{stranded} {cause} {offer}")
    });
    stranding.or_else(|| controller.unwinnable())
}

fn help() -> &'static str {
    tr!("Arrows or n e s w: move   u: undo   y: redo   r: restart   q: quit")
}

/// As much of the maze around the player as the terminal holds, and the caption.
fn frame(game: &MazeGame, out: &Output) -> io::Result<Vec<String>> {
    let (width, height) = FullScreen::size()?;
    let rows = height.saturating_sub(CAPTION_LINES + 1) / 2;
    let room = Size::new(rows.max(1), ((width - 1) / 4).max(1));
    let region = Region::around(game.player().position(), room, game.maze().size());
    let picture = picture::lines(game, region, out.palette);
    let messages = abridged(game.messages(), game.message_count());
    let caption = picture::caption(game, messages, out.palette);
    Ok(picture.chain(caption).collect())
}
