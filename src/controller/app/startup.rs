//! Bringing the app up: with what was saved, and with what the command line asks for.

use std::thread::{self, JoinHandle};

use super::controller::AppController;
use super::games::{GameKind, PageKind};
use super::launch::{Launch, LaunchTarget};
use crate::controller::shared::{Effect, Job, JobId};
use crate::play::{Date, Seed};
use crate::store::{FirstReading, Storage};

/// The game that the first frame needs is read or dealt on another thread, while the window is
/// built.
pub(crate) struct Startup {
    app: AppController,
    first_jobs: JoinHandle<Vec<JobId>>,
}

impl Startup {
    /// The seeds of all new games come from `seed`.
    pub fn begin(
        storage: &Storage,
        saved: FirstReading,
        launch: Option<Launch>,
        today: Date,
        seed: Seed,
    ) -> Self {
        let last = GameKind::from_name(&saved.window.game).unwrap_or_default();
        let game = launch
            .as_ref()
            .filter(|launch| !launch.is_pack())
            .map_or(last, |launch| launch.game);
        // A level on the command line is one to play.
        let page = if launch.as_ref().is_some_and(Launch::has_level) {
            PageKind::Game(game)
        } else {
            PageKind::under_tab(game, &saved.window)
        };
        let mut app = AppController::new(storage, page, saved, seed);
        app.set_today(today);
        // An id or a pack comes first, since the game that it replaces need not be read.
        let target = launch.as_ref().and_then(|launch| launch.target.as_ref());
        if !matches!(target, Some(LaunchTarget::Id(_) | LaunchTarget::Pack(_))) {
            show_first_page(&mut app);
        }
        if let Some(launch) = launch {
            app.launch(launch);
        }
        let jobs = take_awaited_jobs(&mut app);
        Self {
            app,
            first_jobs: thread::spawn(|| run(jobs)),
        }
    }

    /// Gives an app whose page is ready, and whose first effects are waiting.
    pub fn finish(self) -> AppController {
        let mut app = self.app;
        let joined = self.first_jobs.join();
        for id in joined.unwrap_or_else(|panic| std::panic::resume_unwind(panic)) {
            app.finish_job(id);
        }
        // An id or a pack that was refused has brought no page.
        show_first_page(&mut app);
        while app.is_loading() {
            for id in run(take_awaited_jobs(&mut app)) {
                app.finish_job(id);
            }
        }
        app
    }
}

fn show_first_page(app: &mut AppController) {
    app.in_turn(|app| app.show_page(app.page));
}

fn take_awaited_jobs(app: &mut AppController) -> Vec<Job> {
    let (effects, dialogs) = app.finish_update();
    app.dialogs = dialogs;
    let mut awaited = Vec::new();
    for effect in effects {
        match effect {
            Effect::Run(job) if job.is_awaited => awaited.push(job),
            other => app.effects.push(other),
        }
    }
    awaited
}

fn run(jobs: Vec<Job>) -> Vec<JobId> {
    jobs.into_iter().filter_map(Job::run).collect()
}
