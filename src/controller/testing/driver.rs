//! Plays a controller as the window does, except that the test says when a job is done.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::controller::shared::{Command, Controller, CoreCommand, Dialog, Effect, Job, PlayKey};
use crate::controller::view::{Card, Spot, View};
use crate::controller::{AppInput, AppView, BullsInput, EditorInput, FourInput, MazeInput, Sound};
use crate::geometry::{Direction, Position};
use crate::store::{Record, Records};

macro_rules! takes_commands {
    ($($input:ty),+) => {$(
        impl From<Command> for $input {
            fn from(command: Command) -> Self {
                Self::Command(command)
            }
        }
    )+};
}

takes_commands!(AppInput, BullsInput, EditorInput, FourInput, MazeInput);

impl<P> From<View<P>> for BoardOnly {
    fn from(view: View<P>) -> Self {
        Self(view.map_panel(drop))
    }
}

impl From<AppView> for BoardOnly {
    fn from(view: AppView) -> Self {
        view.board.into()
    }
}

/// A view without its panel.
pub(in crate::controller) struct BoardOnly(View<()>);

pub(in crate::controller) struct Driver<C: Controller> {
    pub controller: C,
    pub jobs: VecDeque<Job<C::Input>>,
    /// All but the jobs.
    pub effects: Vec<Effect<C::Input>>,
    /// Kept as the app keeps them for a game.
    pub kept: Arc<Records>,
}

impl<C: Controller<Input: From<Command> + 'static, View: Into<BoardOnly>>> Driver<C> {
    /// Puts the controller on show, and finishes no job yet.
    pub fn new(controller: C) -> Self {
        let mut driver = Self {
            controller,
            jobs: VecDeque::new(),
            effects: Vec::new(),
            kept: Arc::default(),
        };
        driver.command(CoreCommand::Show);
        driver
    }

    pub fn take(&mut self, effects: Vec<Effect<C::Input>>) -> &mut Self {
        let before = self.kept.clone();
        for effect in effects {
            match &effect {
                Effect::Helped(deal) => Arc::make_mut(&mut self.kept).mark_helped(deal.clone()),
                Effect::Trained(training) => {
                    Arc::make_mut(&mut self.kept).training = training.clone()
                }
                Effect::Record {
                    record,
                    is_first_ending,
                } => {
                    Arc::make_mut(&mut self.kept).add(record, *is_first_ending);
                }
                _ => {}
            }
            match effect {
                Effect::Run(job) | Effect::Open(job) => self.jobs.push_back(job),
                other => self.effects.push(other),
            }
        }
        if self.kept != before {
            self.command(Command::Records(self.kept.clone()));
        }
        self
    }

    pub fn send(&mut self, input: C::Input) -> &mut Self {
        let effects = self.controller.update(input);
        self.take(effects)
    }

    pub fn command(&mut self, command: impl Into<Command>) -> &mut Self {
        self.send(command.into().into())
    }

    /// Capitals are arrows and a full stop waits. Small letters and digits are themselves.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for symbol in keys.chars() {
            self.command(Command::Key(match Direction::from_letter(symbol) {
                Some(way) if symbol.is_uppercase() => PlayKey::Arrow(way),
                _ if symbol == '.' => PlayKey::Wait,
                _ if symbol == '\n' => PlayKey::Enter,
                _ => PlayKey::Character(symbol),
            }));
        }
        self
    }

    /// Counting from 1, as a player does.
    pub fn click(&mut self, row: usize, column: usize) -> &mut Self {
        let square = Position::new(row - 1, column - 1);
        self.command(Command::Click(Spot::floor(square)))
    }

    pub fn undo(&mut self) -> &mut Self {
        self.command(CoreCommand::Undo)
    }

    pub fn redo(&mut self) -> &mut Self {
        self.command(CoreCommand::Redo)
    }

    /// Asks for a hint, and again if that brings a warning first.
    pub fn hint(&mut self) -> &mut Self {
        if self.command(Command::Hint).board().note.is_some() {
            self.command(Command::Hint);
        }
        self
    }

    /// Does the jobs that are waiting, and holds their answers back.
    pub fn answers(&mut self) -> Vec<C::Input> {
        self.jobs.drain(..).filter_map(Job::run).collect()
    }

    pub fn deliver(&mut self, answers: Vec<C::Input>) -> &mut Self {
        for answer in answers {
            self.send(answer);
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

    pub fn view(&self) -> C::View {
        self.controller.view()
    }

    pub fn board(&self) -> View<()> {
        self.view().into().0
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
        let has_class =
            |cell: &&crate::controller::view::Cell| cell.all_classes().any(|has| has == class);
        let cells = scene.cells.values().filter(has_class);
        cells
            .map(|cell| (cell.square.row + 1, cell.square.col + 1))
            .collect()
    }

    fn asked<T>(&self, find: impl Fn(&Effect<C::Input>) -> Option<T>) -> Vec<T> {
        self.effects.iter().filter_map(find).collect()
    }

    /// Each with whether it was the game's first ending.
    pub fn records(&self) -> Vec<(Record, bool)> {
        self.asked(|effect| match effect {
            Effect::Record {
                record,
                is_first_ending,
            } => Some((record.clone(), *is_first_ending)),
            _ => None,
        })
    }

    pub fn sounds(&self) -> Vec<Sound> {
        self.asked(|effect| match effect {
            Effect::Sound(sound) => Some(*sound),
            _ => None,
        })
    }

    pub fn dialogs(&self) -> Vec<Dialog> {
        self.asked(|effect| match effect {
            Effect::Ask(dialog) => Some(dialog.clone()),
            _ => None,
        })
    }

    /// The text of every effect that has any, each after its kind: `toast: Copied 44`.
    pub fn messages(&self) -> Vec<String> {
        self.asked(|effect| match effect {
            Effect::Print(text) => Some(format!("print: {text}")),
            Effect::Copy(text) => Some(format!("copy: {text}")),
            Effect::Toast(text) => Some(format!("toast: {text}")),
            Effect::ShowError { title, text } => Some(format!("error: {title}: {text}")),
            Effect::ShowStoreProblems(problems) => Some(format!("store: {}", problems[0])),
            Effect::WarnCaller(text) => Some(format!("warn: {text}")),
            Effect::FailCaller(text) => Some(format!("fail: {text}")),
            _ => None,
        })
    }

    /// The last text of this kind.
    #[track_caller]
    pub fn last(&self, kind: &str) -> String {
        let (messages, prefix) = (self.messages(), format!("{kind}: "));
        let last = (messages.iter().rev()).find_map(|message| message.strip_prefix(&prefix));
        last.unwrap_or_else(|| panic!("no {kind} in {messages:?}"))
            .to_owned()
    }
}
