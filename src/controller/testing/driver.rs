//! Plays a game or the whole app as the window does, except that the test says when a job is done.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::controller::command::Command;
use crate::controller::game_loop::{Controller, GameLoop};
use crate::controller::shared::{Effect, Job, JobId, SharedProfile, Sound};
use crate::controller::view::{Card, Offer, View, WaysToPlay};
use crate::geometry::{Direction, Position};
use crate::play::{Game, History, Seed};
use crate::store::{Record, Records, SavedGame, Settings};

/// A game loop or the app.
pub(in crate::controller) trait Driven {
    type Dialog;

    fn send(&mut self, command: Command);
    fn finish_job(&mut self, id: JobId);
    fn take_requests(&mut self) -> (Vec<Effect>, Vec<Self::Dialog>);
    fn board(&self) -> View;
}

impl<C: Controller> Driven for GameLoop<C> {
    type Dialog = C::Dialog;

    fn send(&mut self, command: Command) {
        self.handle(command);
    }

    fn finish_job(&mut self, id: JobId) {
        self.finish_job(id);
    }

    fn take_requests(&mut self) -> (Vec<Effect>, Vec<C::Dialog>) {
        (self.take_effects(), self.take_dialogs())
    }

    fn board(&self) -> View {
        self.view()
    }
}

pub(in crate::controller) struct Driver<D: Driven> {
    pub driven: D,
    pub profile: SharedProfile,
    pub jobs: VecDeque<Job>,
    /// All but the jobs.
    pub effects: Vec<Effect>,
    pub dialogs: Vec<D::Dialog>,
}

pub(in crate::controller) type LoopDriver<C> = Driver<GameLoop<C>>;

impl<C: Controller> LoopDriver<C> {
    /// Finishes no job yet.
    pub fn playing(start: C::Game, seed: Seed) -> Self {
        Self::resume(History::new(start).rounds().clone().into(), seed)
    }

    pub fn resume(saved: SavedGame<C::Game>, seed: Seed) -> Self {
        let profile = SharedProfile::default();
        let history = History::resume(saved.rounds);
        Self::new(
            GameLoop::new(history, saved.file, seed, profile.clone()),
            profile,
        )
    }

    /// As a file or an id does.
    pub fn begin(&mut self, start: C::Game, moves: &[<C::Game as Game>::Move]) -> &mut Self {
        self.update(|game| game.begin(start, moves))
    }

    pub fn set_settings(&mut self, settings: Settings) -> &mut Self {
        self.profile.borrow_mut().settings = settings;
        self.update(GameLoop::refresh)
    }

    pub fn view(&self) -> View {
        self.driven.view()
    }

    pub fn ways_to_play(&self) -> WaysToPlay {
        self.driven.ways_to_play(&self.view())
    }

    pub fn panel(&self) -> C::Panel {
        self.driven.panel()
    }

    pub fn game(&self) -> &C::Game {
        self.driven.game()
    }
}

impl<D: Driven> Driver<D> {
    pub fn new(driven: D, profile: SharedProfile) -> Self {
        let mut driver = Self {
            driven,
            profile,
            jobs: VecDeque::new(),
            effects: Vec::new(),
            dialogs: Vec::new(),
        };
        driver.update(|_| {});
        driver
    }

    pub fn update(&mut self, input: impl FnOnce(&mut D)) -> &mut Self {
        input(&mut self.driven);
        let (effects, dialogs) = self.driven.take_requests();
        for effect in effects {
            match effect {
                Effect::Run(job) | Effect::Write(job) => self.jobs.push_back(job),
                other => self.effects.push(other),
            }
        }
        self.dialogs.extend(dialogs);
        self
    }

    pub fn send(&mut self, command: impl Into<Command>) -> &mut Self {
        self.update(|driven| driven.send(command.into()))
    }

    /// Capitals are arrows and a full stop waits. Small letters and digits are themselves.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for symbol in keys.chars() {
            self.send(match Direction::from_letter(symbol) {
                Some(way) if symbol.is_uppercase() => Command::Arrow(way),
                _ if symbol == '.' => Command::Wait,
                _ if symbol == '\n' => Command::Enter,
                _ => Command::Character(symbol),
            });
        }
        self
    }

    /// The buttons of the note and of the card.
    pub fn offers(&self) -> Vec<Offer> {
        let View { note, card, .. } = self.board();
        let of_note = note
            .into_iter()
            .flat_map(|note| [note.offer, note.other_offer])
            .flatten();
        let of_card = card
            .into_iter()
            .flat_map(|card| [vec![card.next], card.others, card.more]);
        of_note.chain(of_card.flatten()).collect()
    }

    #[track_caller]
    pub fn press_button(&mut self, label: &str) -> &mut Self {
        let offer = self.offers().into_iter().find(|offer| offer.label == label);
        self.send(offer.expect(label).command)
    }

    pub fn undo(&mut self) -> &mut Self {
        self.send(Command::Undo)
    }

    pub fn redo(&mut self) -> &mut Self {
        self.send(Command::Redo)
    }

    pub fn hint(&mut self) -> &mut Self {
        self.send(Command::Hint)
    }

    /// Presses the card's main button.
    #[track_caller]
    pub fn go_on(&mut self) -> &mut Self {
        self.send(self.card().next.command)
    }

    /// Does the jobs that are waiting, and holds their answers back.
    pub fn answers(&mut self) -> Vec<JobId> {
        self.jobs.drain(..).filter_map(Job::run).collect()
    }

    pub fn deliver(&mut self, answers: impl IntoIterator<Item = JobId>) -> &mut Self {
        for id in answers {
            self.update(|driven| driven.finish_job(id));
        }
        self
    }

    /// Finishes the jobs that are waiting, but not those that they lead to.
    pub fn step(&mut self) -> &mut Self {
        let answers = self.answers();
        self.deliver(answers)
    }

    /// Finishes jobs until there are no more.
    pub fn settle(&mut self) -> &mut Self {
        while !self.jobs.is_empty() {
            self.step();
        }
        self
    }

    pub fn board(&self) -> View {
        self.driven.board()
    }

    pub fn status(&self) -> String {
        let status = self.board().status;
        format!("{} {}", status.headline, status.detail)
    }

    #[track_caller]
    pub fn expect_status(&mut self, words: &str) -> &mut Self {
        assert!(self.status().contains(words), "{}", self.status());
        self
    }

    pub fn progress(&self) -> String {
        self.board().progress.to_string()
    }

    /// Its text, or nothing.
    pub fn note(&self) -> String {
        self.board().note.map(|note| note.text).unwrap_or_default()
    }

    #[track_caller]
    pub fn card(&self) -> Card {
        self.board().card.expect("there is a card")
    }

    /// That the card has so many stars, and says this.
    #[track_caller]
    pub fn expect_card(&mut self, stars: Option<usize>, words: &str) -> &mut Self {
        let card = self.card();
        assert_eq!(card.stars.map(|stars| stars.count()), stars, "{card:?}");
        assert!(card.lines.join(" ").contains(words), "{card:?}");
        self
    }

    /// That a screen reader names `thing` on the square, counted from 1.
    #[track_caller]
    pub fn expect_on(&mut self, row: usize, column: usize, thing: &str) -> &mut Self {
        let scene = self.board().scene;
        let label = scene.find(Position::new(row - 1, column - 1));
        let things = &scene.cells[label.expect("the square is on show")].things;
        assert!(things.iter().any(|has| has == thing), "{things:?}");
        self
    }

    /// The row and column of each, counted from 1.
    pub fn squares_with(&self, class: &str) -> Vec<(usize, usize)> {
        let scene = self.board().scene;
        let cells = scene.cells.values().filter(|cell| cell.has(class));
        cells
            .map(|cell| (cell.square.row + 1, cell.square.col + 1))
            .collect()
    }

    fn asked<T>(&self, find: impl Fn(&Effect) -> Option<T>) -> Vec<T> {
        self.effects.iter().filter_map(find).collect()
    }

    pub fn kept(&self) -> Arc<Records> {
        self.profile.borrow().records.get()
    }

    /// Each with whether it was the game's first ending.
    pub fn records(&self) -> Vec<(Record, bool)> {
        self.profile.borrow().records.added.clone()
    }

    pub fn sounds(&self) -> Vec<Sound> {
        self.asked(|effect| match effect {
            Effect::Sound(sound) => Some(*sound),
            _ => None,
        })
    }

    /// The text of every effect that has any, each after its kind: `toast: Copied 44`.
    pub fn messages(&self) -> Vec<String> {
        self.asked(|effect| match effect {
            Effect::Print(text) => Some(format!("print: {text}")),
            Effect::Copy(text) => Some(format!("copy: {text}")),
            Effect::Toast(text) => Some(format!("toast: {text}")),
            Effect::ShowError { title, lines } => {
                Some(format!("error: {title}: {}", lines.join("\n")))
            }
            Effect::ShowStoreProblems(problems) => Some(format!("store: {}", problems[0])),
            Effect::WarnCaller(text) => Some(format!("warn: {text}")),
            Effect::FailCaller(text) => Some(format!("fail: {text}")),
            _ => None,
        })
    }

    /// The last text of this kind.
    #[track_caller]
    pub fn last(&self, kind: &str) -> String {
        let messages = self.messages();
        let prefix = format!("{kind}: ");
        let last = messages
            .iter()
            .rev()
            .find_map(|message| message.strip_prefix(&prefix));
        last.unwrap_or_else(|| panic!("no {kind} in {messages:?}"))
            .to_owned()
    }
}
