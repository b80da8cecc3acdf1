//! What a controller can ask for at the table: jobs, effects and dialogs.

use super::controller::{Controller, RunningJob, Table, Then};
use super::task::Task;

use crate::controller::command::Command;
use crate::controller::shared::{Effect, JobId, Pending};
use crate::play::{Cancel, Cancelled};
use crate::share::GameId;
use crate::text::tr;

impl<C: Controller> Table<C> {
    /// Does `work` on another thread, and hands its answer to `then` unless it is called off.
    pub fn run<A: Send + 'static>(
        &mut self,
        task: Task,
        work: impl FnOnce(&Cancel) -> Result<A, Cancelled> + Send + 'static,
        then: impl FnOnce(&mut C, A, &mut Self) + 'static,
    ) {
        self.cancel(task);
        let (mut pending, mut job) = Pending::start(work);
        let id = pending.id();
        let then = Box::new(move |controller: &mut C, table: &mut Self| {
            if let Some(answer) = pending.take_answer(id) {
                then(controller, answer, table);
            }
        });
        self.jobs.push(RunningJob { id, task, then });
        job.delay = task.delay;
        self.request(Effect::Run(job));
    }

    /// A job that only waits for its task's delay.
    pub fn wait(&mut self, task: Task, then: impl FnOnce(&mut C, &mut Self) + 'static) {
        self.run(
            task,
            |_| Ok(()),
            |controller, (), table| then(controller, table),
        );
    }

    pub fn cancel(&mut self, task: Task) {
        self.jobs.retain(|job| !job.task.gives_way_to(task));
    }

    pub fn is_running(&self, task: Task) -> bool {
        self.jobs.iter().any(|job| job.task.gives_way_to(task))
    }

    pub fn holds_up_closing(&self) -> bool {
        self.jobs.iter().any(|job| job.task.holds_up_closing)
    }

    pub(super) fn take_finished(&mut self, id: JobId) -> Option<Then<C>> {
        let place = self.jobs.iter().position(|job| job.id == id)?;
        Some(self.jobs.remove(place).then)
    }

    pub fn request(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn ask(&mut self, dialog: C::Dialog) {
        self.dialogs.push(dialog);
    }

    /// Has the app obey this, once the command in hand is done with.
    pub fn hand_on(&mut self, command: impl Into<Command>) {
        self.handed_on = Some(command.into());
    }

    pub(super) fn warn(&mut self, warning: String) {
        log::warn!("{warning}");
        self.request(Effect::WarnCaller(warning));
    }

    pub fn copy_id(&mut self, id: &GameId) {
        self.request(Effect::Copy(id.to_string()));
        let done = if id.has_moves() {
            tr!("Copied the game’s id, with its moves")
        } else {
            tr!("Copied the game’s id")
        };
        self.request(Effect::Toast(done.into()));
    }
}
