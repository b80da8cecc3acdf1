//! Playing a maze with moves from a pipe.

use std::io::{self, Write};

use super::picture;
use crate::controller::{Command, Controller, MazeController, MazeInput, PlayKey};
use crate::geometry::{Region, Size};
use crate::maze::MazeGame;
use crate::play::Game;
use crate::terminal::input::Input;
use crate::terminal::{Failure, Output};
use crate::text::{abridged, tr};

/// The most that is drawn of a maze. In a larger one a picture for every move
/// would run to gigabytes, so it gets one a line, around the player.
const LARGEST_PICTURE: Size = Size::new(50, 50);

pub(super) fn play(mut controller: MazeController, out: &mut Output) -> Result<(), Failure> {
    let is_small = controller
        .game()
        .game
        .maze()
        .size()
        .fits_in(LARGEST_PICTURE);
    let mut input = Input::default();
    if let Some(verdict) = controller.unwinnable() {
        log::warn!("{verdict}");
    }
    show(&controller.game().game, out)?;
    while !controller.game().is_over()
        && let Some(moves) = input.next_moves()?
    {
        let count = moves.len();
        for (number, way) in (1..).zip(moves) {
            let could_win = controller.stranding().is_none();
            // A terminal has no use for the effects, which are sounds and records.
            controller.update(MazeInput::Command(Command::Key(PlayKey::Arrow(way))));
            if let Some(refusal) = controller.refusal() {
                writeln!(out, "{refusal}")?;
                continue;
            }
            let game = &controller.game().game;
            let has_news = game.message_count() > 0 || !game.just_taken().is_empty();
            if is_small || has_news || number == count || game.is_over() {
                show(game, out)?;
            }
            if could_win && let Some(cause) = controller.stranding() {
                writeln!(out, "{} {cause}", tr!("You are stranded."))?;
            }
            if game.is_over() {
                break;
            }
        }
        out.flush()?;
    }
    input.finish()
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
