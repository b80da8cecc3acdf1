//! A game loop with no window, which does its jobs on the spot.

use crate::controller::{Command, Controller, Effect, GameLoop, Job, JobId};

/// A terminal has no use for the other effects, which are sounds and toasts.
pub(super) fn take_jobs<C: Controller>(game: &mut GameLoop<C>) -> Vec<Job> {
    let effects = game.take_effects().into_iter();
    let jobs = effects.filter_map(|effect| match effect {
        Effect::Run(job) => Some(job),
        _ => None,
    });
    jobs.collect()
}

/// Does the jobs that are waiting, and gives their ids for `finish_job`.
pub(super) fn run_jobs<C: Controller>(game: &mut GameLoop<C>) -> Vec<JobId> {
    take_jobs(game).into_iter().filter_map(Job::run).collect()
}

/// Sends a command whose jobs nobody will wait for, and says why it was refused, if it was.
pub(super) fn send<C: Controller>(game: &mut GameLoop<C>, command: Command) -> Option<String> {
    game.handle(command);
    game.take_effects();
    game.table().narrator.refusal().map(String::from)
}
