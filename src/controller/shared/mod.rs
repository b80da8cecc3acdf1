//! What every controller is made of.

mod command;
mod core;
mod descriptor;
mod effect;
mod job;
mod ledger;
mod narrator;
mod options;
mod resumable;

pub(super) use self::core::{Change, Core, Shown};
pub(crate) use command::{Command, CopyWhat, CoreCommand, PlayKey};
pub(crate) use descriptor::{Chapter, Chapters, Descriptor, FileType};
pub(crate) use effect::{Dialog, Effect, Sound};
pub(crate) use job::{Answer, Delay, Job, JobSlot};
pub(super) use ledger::Help;
pub(crate) use options::GameOptions;
pub(crate) use resumable::Resumable;

pub(crate) trait Controller {
    type Input;
    type View;

    fn update(&mut self, input: Self::Input) -> Vec<Effect<Self::Input>>;

    fn view(&self) -> Self::View;
}
