//! A page, whose saved game is read only when something needs it.

use std::mem;

use super::slow_job::SlowJob;
use crate::controller::command::{AnyInput, Command};
use crate::controller::game_loop::{Controller, GameLoop};
use crate::controller::shared::{Effect, JobId, NotReady, SharedProfile};
use crate::controller::view::{Scene, View, WaysToPlay};
use crate::pack::LevelFile;
use crate::play::{Crossing, Date, Dice, History, Rounds, Seed};
use crate::store::{EditedFile, FileError, GameStore, SavedGame, Snapshot, StoredGame};

pub(super) struct Page<C: Controller> {
    state: State<C>,
    store: GameStore<C::Game>,
    /// Makes the game for a player who has none saved.
    first_game: fn(Seed) -> C::Game,
    seeds: Dice,
    profile: SharedProfile,
    effects: Vec<Effect>,
}

enum State<C: Controller> {
    Unread,
    /// Whatever the player does meanwhile waits in the app's queue.
    Loading(SlowJob<Loaded<C::Game>>),
    Ready(Box<GameLoop<C>>),
}

struct Loaded<G: StoredGame> {
    history: History<G>,
    file: Option<EditedFile<G>>,
    /// The files that could not be used.
    problems: Vec<FileError>,
}

impl<C: Controller> Page<C> {
    pub fn new(
        store: GameStore<C::Game>,
        first_game: fn(Seed) -> C::Game,
        seed: Seed,
        profile: &SharedProfile,
    ) -> Self {
        Self {
            state: State::Unread,
            store,
            first_game,
            seeds: Dice::new(seed, 0),
            profile: profile.clone(),
            effects: Vec::new(),
        }
    }

    pub fn get(&self) -> Option<&GameLoop<C>> {
        match &self.state {
            State::Ready(game) => Some(game),
            State::Unread | State::Loading(_) => None,
        }
    }

    pub fn get_mut(&mut self) -> Option<&mut GameLoop<C>> {
        match &mut self.state {
            State::Ready(game) => Some(game),
            State::Unread | State::Loading(_) => None,
        }
    }

    /// Gives the game, or sets about reading it.
    pub fn load(&mut self) -> Result<&mut GameLoop<C>, NotReady> {
        self.load_for(None)
    }

    /// Where `next` is about to be begun, the game in play is left on the disk.
    pub fn load_for(&mut self, next: Option<&C::Game>) -> Result<&mut GameLoop<C>, NotReady> {
        if let State::Unread = self.state {
            let store = self.store.clone();
            let next = next.cloned();
            let first_game = self.first_game;
            let seed = Seed::rolled(&mut self.seeds);
            let work = move |_: &_| Ok(read(&store, next, || first_game(seed)));
            self.state = State::Loading(SlowJob::start(work, &mut self.effects));
        }
        self.get_mut().ok_or(NotReady)
    }

    pub fn take_dialogs<D>(&mut self, wrap: fn(C::Dialog) -> D) -> Vec<D> {
        let dialogs = self.get_mut().map(GameLoop::take_dialogs);
        dialogs.into_iter().flatten().map(wrap).collect()
    }

    fn finish_loading(&mut self, loaded: Loaded<C::Game>) {
        let seed = Seed::rolled(&mut self.seeds);
        let game = GameLoop::new(loaded.history, loaded.file, seed, self.profile.clone());
        self.state = State::Ready(Box::new(game.saving_to(self.store.clone())));
        if !loaded.problems.is_empty() {
            self.effects
                .push(Effect::ShowStoreProblems(loaded.problems));
        }
    }
}

/// This replays the game, so it runs as a job.
fn read<G: StoredGame>(
    store: &GameStore<G>,
    next: Option<G>,
    first_game: impl FnOnce() -> G,
) -> Loaded<G> {
    let mut problems = Vec::new();
    let saved = store.read(next, &mut problems);
    let SavedGame { rounds, file } =
        saved.unwrap_or_else(|| Rounds::new(first_game().into()).into());
    let mut history = History::resume(rounds);
    // The game that a trial stands in for has to be at hand when the trial ends.
    while let Some(id) = history.rounds().unread_for(Crossing::EndOfTrial) {
        history.fill_in(id, store.read_round(id, &mut problems));
    }
    Loaded {
        history,
        file,
        problems,
    }
}

/// What the app does with a page without knowing its game.
pub(super) trait AnyPage {
    /// Gives the command that the page hands on, if any.
    fn handle(&mut self, command: &Command) -> Result<Option<Command>, NotReady>;
    fn refresh(&mut self) -> Result<(), NotReady>;
    fn end_play_test(&mut self) -> Result<(), NotReady>;
    fn picture(&mut self) -> Result<Scene, NotReady>;
    fn finish_job(&mut self, id: JobId);

    fn take_effects(&mut self) -> Vec<Effect>;
    fn take_snapshot(&mut self) -> Option<Snapshot>;

    fn owns(&self, input: &AnyInput) -> bool;
    fn is_slow_to_load(&self) -> bool;
    fn holds_up_closing(&self) -> bool;
    fn view(&self) -> Option<View>;
    fn ways_to_play(&self, view: &View) -> Option<WaysToPlay>;
    fn challenge_day(&self) -> Option<Date>;
    fn level_file(&self) -> Option<LevelFile>;
}

impl<C: Controller> AnyPage for Page<C> {
    fn handle(&mut self, command: &Command) -> Result<Option<Command>, NotReady> {
        let game = self.load()?;
        game.load_round_for(command)?;
        game.handle(command.clone());
        Ok(game.take_handed_on())
    }

    fn refresh(&mut self) -> Result<(), NotReady> {
        self.load().map(GameLoop::refresh)
    }

    fn end_play_test(&mut self) -> Result<(), NotReady> {
        let first_game = self.first_game;
        self.load()?.end_play_test(|| first_game(Seed::default()));
        Ok(())
    }

    fn picture(&mut self) -> Result<Scene, NotReady> {
        Ok(self.load()?.picture())
    }

    fn finish_job(&mut self, id: JobId) {
        match &mut self.state {
            State::Unread => {}
            State::Loading(job) => {
                if let Some(loaded) = job.finish_job(id) {
                    self.finish_loading(loaded);
                }
            }
            State::Ready(game) => game.finish_job(id),
        }
    }

    fn take_effects(&mut self) -> Vec<Effect> {
        let mut effects = mem::take(&mut self.effects);
        effects.extend(
            self.get_mut()
                .map(GameLoop::take_effects)
                .unwrap_or_default(),
        );
        effects
    }

    fn take_snapshot(&mut self) -> Option<Snapshot> {
        self.get_mut()?.take_snapshot()
    }

    fn owns(&self, input: &AnyInput) -> bool {
        input.get::<C::Input>().is_some()
    }

    fn is_slow_to_load(&self) -> bool {
        matches!(&self.state, State::Loading(job) if job.is_slow())
    }

    fn holds_up_closing(&self) -> bool {
        self.get()
            .is_some_and(|game| game.table().holds_up_closing())
    }

    fn view(&self) -> Option<View> {
        self.get().map(GameLoop::view)
    }

    fn ways_to_play(&self, view: &View) -> Option<WaysToPlay> {
        Some(self.get()?.ways_to_play(view))
    }

    fn challenge_day(&self) -> Option<Date> {
        self.get()?.table().challenge_day()
    }

    fn level_file(&self) -> Option<LevelFile> {
        C::level_file(self.get()?.table().history().start())
    }
}
