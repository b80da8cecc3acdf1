//! Running with moves from a pipe.

use std::io::{self, Write};

use super::picture;
use crate::bulls::{Move, Outcome};
use crate::controller::bulls::{BullsController, BullsInput};
use crate::controller::{Command, GameLoop};
use crate::play::Game;
use crate::terminal::game::send;
use crate::terminal::input::Input;
use crate::terminal::{Failure, Output};

pub(super) fn play(mut game: GameLoop<BullsController>, out: &mut Output) -> Result<(), Failure> {
    let whole = game.game().run.streets().size().into();
    send(&mut game, BullsInput::SetRoom(whole).into());
    let mut input = Input::default();
    writeln!(out, "{}", picture::legend().join("\n"))?;
    show(&game, out)?;
    while !game.game().is_over()
        && let Some(moves) = input.next_moves()?
    {
        for next in moves {
            let command = match next {
                Move::Step(way) => Command::Arrow(way),
                _ => Command::Wait,
            };
            match send(&mut game, command) {
                Some(refusal) => writeln!(out, "{refusal}")?,
                None => show(&game, out)?,
            }
            if game.game().is_over() {
                break;
            }
        }
        out.flush()?;
    }
    input.finish()
}

fn show(game: &GameLoop<BullsController>, out: &mut Output) -> io::Result<()> {
    let view = game.view();
    let turns = game.game().run.turns();
    writeln!(
        out,
        "\n{}",
        picture::lines(&view.scene, out.palette).join("\n")
    )?;
    // A result is for scripts, so it stays in English.
    match game.game().run.outcome() {
        Outcome::Running => writeln!(out, "{}", view.status.headline)?,
        Outcome::Escaped => writeln!(out, "You escaped on move {turns}.")?,
        Outcome::Gored => writeln!(out, "You were gored on move {turns}.")?,
    }
    out.flush()
}
