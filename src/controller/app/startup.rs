//! Bringing the app up: with what was saved, and with what the command line asks for.

use std::thread::{self, JoinHandle};

use super::controller::AppController;
use super::games::{GameKind, Games, Page};
use super::input::AppInput;
use super::launch::{Launch, LaunchTarget};
use super::reading::Opened;
use crate::controller::shared::Effect;
use crate::play::{Seed, to_the_end};
use crate::store::{FileError, Records, Settings, Storage, WindowState};

/// The game that the first frame needs is read or dealt on another thread, while the window is
/// built.
pub(crate) struct Startup(JoinHandle<(AppController, Vec<Effect<AppInput>>)>);

impl Startup {
    /// The seeds of all new games come from `seed`.
    pub fn begin(
        storage: &Storage,
        window: WindowState,
        settings: Settings,
        records: Records,
        launch: Option<Launch>,
        seed: Seed,
    ) -> Self {
        let games = Games::new(storage, seed);
        Self(thread::spawn(|| {
            bring_up(games, window, settings, records, launch)
        }))
    }

    pub fn finish(self) -> (AppController, Vec<Effect<AppInput>>) {
        (self.0.join()).unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

fn bring_up(
    mut games: Games,
    mut window: WindowState,
    settings: Settings,
    records: Records,
    launch: Option<Launch>,
) -> (AppController, Vec<Effect<AppInput>>) {
    let game = match &launch {
        Some(launch) => launch.game,
        None => GameKind::from_name(&window.game).unwrap_or_default(),
    };
    let target = launch.as_ref().and_then(|launch| launch.target.as_ref());
    let asked_for = match target {
        Some(LaunchTarget::Id(id)) => Some(to_the_end(|cancel| id.start(cancel))),
        Some(LaunchTarget::File(..)) | None => None,
    };
    // A maze on the command line is one to play.
    window.is_editing &= game != GameKind::Maze || target.is_none();

    let mut problems: Vec<FileError> = Vec::new();
    let start = asked_for.as_ref().and_then(|start| start.as_ref().ok());
    games.read(Page::showing(game, window.is_editing), start)(&mut problems);
    let mut app = AppController::new(games, window, settings, records, game, problems);
    match (launch, asked_for) {
        (Some(launch), Some(start)) => app.accept(Opened::Id(start), launch.moves),
        (Some(launch), None) => app.launch(launch),
        (None, _) => {}
    }
    let effects = app.finish_update();
    (app, effects)
}
