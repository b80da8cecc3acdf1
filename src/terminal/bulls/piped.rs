//! Running with moves from a pipe.

use std::io::{self, Write};

use super::picture;
use crate::bulls::{Move, Outcome};
use crate::controller::{BullsController, BullsInput, Command, Controller, CoreCommand, PlayKey};
use crate::play::Game;
use crate::terminal::input::Input;
use crate::terminal::{Failure, Output};

pub(super) fn play(mut controller: BullsController, out: &mut Output) -> Result<(), Failure> {
    // A pipe has no use for the effects, which are sounds, records and the par.
    let whole = CoreCommand::Resize(controller.run().streets().size().into());
    controller.update(BullsInput::Command(whole.into()));
    let mut input = Input::default();
    writeln!(out, "{}", picture::legend().join("\n"))?;
    show(&controller, out)?;
    while !controller.run().is_over()
        && let Some(moves) = input.next_moves()?
    {
        for next in moves {
            let key = match next {
                Move::Step(way) => PlayKey::Arrow(way),
                _ => PlayKey::Wait,
            };
            controller.update(BullsInput::Command(Command::Key(key)));
            match controller.refusal() {
                Some(refusal) => writeln!(out, "{refusal}")?,
                None => show(&controller, out)?,
            }
            if controller.run().is_over() {
                break;
            }
        }
        out.flush()?;
    }
    input.finish()
}

fn show(controller: &BullsController, out: &mut Output) -> io::Result<()> {
    let (view, turns) = (controller.view(), controller.run().turns());
    writeln!(
        out,
        "\n{}",
        picture::lines(&view.scene, out.palette).join("\n")
    )?;
    // A result is for scripts, so it stays in English.
    match controller.run().outcome() {
        Outcome::Running => writeln!(out, "{}", view.status.headline)?,
        Outcome::Escaped => writeln!(out, "You escaped on move {turns}.")?,
        Outcome::Gored => writeln!(out, "You were gored on move {turns}.")?,
    }
    out.flush()
}
