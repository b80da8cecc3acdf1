//! Bringing the app up: with what was saved, and with what the command line asks for.

use std::thread::{self, JoinHandle};

use super::controller::{AppController, WINDOW_FILE};
use super::games::{GameKind, Games};
use super::input::AppInput;
use super::launch::{Launch, LaunchTarget};
use super::reading::Opened;
use crate::bulls::Attempt;
use crate::controller::bulls::RunSetUp;
use crate::controller::shared::{Controller, Effect};
use crate::play::{Dice, History, Seed, to_the_end};
use crate::share::{BadId, Start};
use crate::store::{Settings, Storage, WindowState};

/// The games that the first frame needs are dealt on other threads, while the window is built.
pub(crate) struct Startup {
    launch: Option<Launch>,
    asked_for: Option<JoinHandle<Result<Start, BadId>>>,
    saved_bulls: Option<History<Attempt>>,
    first_streets: Option<JoinHandle<Attempt>>,
    seeds: Dice,
}

impl Startup {
    /// The seeds of all new games come from `seed`.
    pub fn begin(storage: &mut Storage, launch: Option<Launch>, seed: Seed) -> Self {
        let id = match launch.as_ref().and_then(|launch| launch.target.clone()) {
            Some(LaunchTarget::Id(id)) => Some(id),
            Some(LaunchTarget::File(..)) | None => None,
        };
        let saved_bulls = Games::read_bulls(storage);
        let has_streets = saved_bulls.is_some()
            || (id.as_ref()).is_some_and(|id| GameKind::of_deal(&id.deal) == GameKind::Bulls);
        Self {
            asked_for: id.map(|id| thread::spawn(move || to_the_end(|cancel| id.start(cancel)))),
            first_streets: (!has_streets).then(|| thread::spawn(move || usual_streets(seed))),
            launch,
            saved_bulls,
            seeds: Dice::new(seed, 0),
        }
    }

    pub fn finish(
        mut self,
        storage: &mut Storage,
        settings: Settings,
    ) -> (AppController, Vec<Effect<AppInput>>) {
        let mut asked_for = None;
        let seed = Seed::rolled(&mut self.seeds);
        let bulls = || {
            asked_for = self.asked_for.map(join);
            self.saved_bulls.unwrap_or_else(|| {
                History::new(match (self.first_streets, &asked_for) {
                    (Some(dealing), _) => join(dealing),
                    (None, Some(Ok(Start::Bulls(attempt, _)))) => attempt.clone(),
                    (None, _) => usual_streets(seed),
                })
            })
        };
        let games = Games::read(storage, bulls, || Seed::rolled(&mut self.seeds));
        let window: WindowState = (storage.read(storage.path_of(WINDOW_FILE))).unwrap_or_default();
        let game = match &self.launch {
            Some(launch) => launch.game,
            None => GameKind::from_name(&window.game).unwrap_or_default(),
        };
        let mut app = AppController::new(games, window, game);
        let mut effects = app.update(AppInput::Settings(settings));
        match (self.launch, asked_for) {
            (Some(launch), Some(start)) => app.accept(Opened::Id(start), launch.moves),
            (Some(launch), None) => app.launch(launch),
            (None, _) => {}
        }
        effects.extend(app.take_effects());
        (app, effects)
    }
}

fn usual_streets(seed: Seed) -> Attempt {
    to_the_end(|cancel| RunSetUp::default().deal(seed, cancel))
}

fn join<T>(dealing: JoinHandle<T>) -> T {
    dealing
        .join()
        .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}
