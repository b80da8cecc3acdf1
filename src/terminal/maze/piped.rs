//! Playing a maze with moves from a pipe.

use std::io::{self, Write};

use super::picture;
use crate::controller::maze::MazeController;
use crate::controller::{Command, GameLoop};
use crate::geometry::{Region, Size};
use crate::maze::MazeGame;
use crate::play::Game;
use crate::terminal::Output;
use crate::terminal::game::send;
use crate::terminal::input::Input;
use crate::text::{abridged, tr};

/// The most that is drawn of a maze. In a larger one a picture for every move
/// would run to gigabytes, so it gets one a line, around the player.
const LARGEST_PICTURE: Size = Size::new(50, 50);

pub(super) fn play(
    maze: &mut GameLoop<MazeController>,
    input: &mut Input,
    out: &mut Output,
) -> io::Result<()> {
    let is_small = maze.game().game.maze().size().fits_in(LARGEST_PICTURE);

    if let Some(verdict) = maze.controller().unwinnable() {
        log::warn!("{verdict}");
    }
    show(&maze.game().game, out)?;
    while !maze.game().is_over()
        && let Some(moves) = input.next_moves()?
    {
        let count = moves.len();
        for (number, way) in (1..).zip(moves) {
            let could_win = maze.controller().stranding().is_none();
            if let Some(refusal) = send(maze, Command::Arrow(way)) {
                writeln!(out, "{refusal}")?;
                continue;
            }
            let game = &maze.game().game;
            let has_news = game.message_count() > 0 || !game.just_taken().is_empty();
            if is_small || has_news || number == count || game.is_over() {
                show(game, out)?;
            }
            if could_win && let Some(cause) = maze.controller().stranding() {
                writeln!(out, "{} {cause}", tr!("You are stranded."))?;
            }
            if game.is_over() {
                break;
            }
        }
        out.flush()?;
    }
    Ok(())
}

fn show(game: &MazeGame, out: &mut Output) -> io::Result<()> {
    let region = Region::around(
        game.player().position(),
        LARGEST_PICTURE,
        game.maze().size(),
    );
    if game.moves() > 0 {
        writeln!(out)?;
    }
    let palette = out.palette;
    // Every message gets printed, but a tall pile of them only once.
    let messages: Box<dyn Iterator<Item = String>> = if game.is_first_visit() {
        Box::new(game.messages())
    } else {
        Box::new(abridged(game.messages(), game.message_count()))
    };
    let caption = picture::caption(game, messages, palette);
    for line in picture::lines(game, region, palette).chain(caption) {
        writeln!(out, "{line}")?;
    }
    out.flush()
}
