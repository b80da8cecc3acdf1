//! Inputs that wait, in order, while the saved game that one of them needs is read.

use std::time::Duration;

use super::AppController;
use crate::controller::app::games::{GameKind, Page, PageInput};
use crate::controller::app::input::AppInput;
use crate::controller::app::slot::Reading;
use crate::controller::bulls::BullsInput;
use crate::controller::shared::{Command, CoreCommand, Delay, Effect};
use crate::play::Crossing;
use crate::share::Start;
use crate::store::FileError;

/// Most games are read before anyone could read that they are being opened.
pub(super) const SLOW: Duration = Duration::from_millis(200);

const BULLS: Page = Page::Game(GameKind::Bulls);
const MAZE: Page = Page::Game(GameKind::Maze);

impl AppController {
    /// Whether inputs are waiting.
    pub fn is_reading(&self) -> bool {
        self.is_reading
    }

    pub(super) fn handle_waiting(&mut self) {
        while !self.is_reading
            && let Some(input) = self.waiting.pop_front()
        {
            match self.reading_for(&input) {
                Some(reading) => {
                    self.waiting.push_front(input);
                    self.start_reading(reading);
                }
                None => self.handle_input(input),
            }
        }
    }

    /// Has this handled next, once what it needs has been read.
    pub(super) fn continue_with(&mut self, input: AppInput) {
        self.waiting.push_front(input);
    }

    pub(super) fn finish_reading(&mut self, problems: Vec<FileError>) {
        self.slow_reading.cancel();
        self.is_reading = false;
        self.says_opening = false;
        if let Some(page) = self.games.receive() {
            self.following.unchecked.insert(page);
            let settings = Command::Settings(self.settings.clone());
            self.send(PageInput::command(page, settings));
            self.send(PageInput::command(
                page,
                Command::Records(self.records.clone()),
            ));
            self.tell_date();
            if page == BULLS {
                let done = self.window.tips_done.clone();
                self.send(PageInput::Bulls(BullsInput::TipsDone(done)));
            }
        }
        if !problems.is_empty() {
            self.effects.push(Effect::ShowStoreProblems(problems));
        }
    }

    fn start_reading(&mut self, reading: Reading) {
        self.is_reading = true;
        let job = self.reading.start(|_| {
            let mut problems = Vec::new();
            reading(&mut problems);
            Ok(problems)
        });
        let timer = (self.slow_reading.start(|_| Ok(()))).after(Delay::Always(SLOW));
        self.effects.push(Effect::Run(job.map(AppInput::Read)));
        (self.effects).push(Effect::Run(timer.map(AppInput::ReadingIsSlow)));
    }

    fn reading_for(&mut self, input: &AppInput) -> Option<Reading> {
        let mut pages = self.pages_for(input).into_iter();
        if let Some(page) = pages.find(|&page| !self.games.slot(page).is_read()) {
            return Some(self.games.read(page, start_in(input)));
        }
        let (page, crossing) = match input {
            AppInput::Command(Command::Core(CoreCommand::Undo)) => (self.page(), Crossing::Undo),
            AppInput::Command(Command::Core(CoreCommand::Redo)) => (self.page(), Crossing::Redo),
            AppInput::LeaveEditor => (MAZE, Crossing::EndOfTrial),
            _ => return None,
        };
        self.games.slot(page).read_round(crossing)
    }

    /// Those that it uses, besides the page on show.
    fn pages_for(&self, input: &AppInput) -> Vec<Page> {
        match input {
            AppInput::Page(input) => vec![input.page()],
            AppInput::ShowGame(game) => vec![Page::showing(*game, self.window.is_editing)],
            AppInput::Begin(start, _) => vec![Page::Game(GameKind::of_start(start))],
            AppInput::EditThisMaze | AppInput::PlayTest | AppInput::LeaveEditor => {
                vec![MAZE, Page::Editor]
            }
            AppInput::DrawMaze | AppInput::Edit(_) | AppInput::ShowEditor => vec![Page::Editor],
            AppInput::HideEditor => vec![MAZE],
            // Streets are played with the bulls that the player has chosen.
            AppInput::OpenFile(path) if GameKind::of_file(path) == Some(GameKind::Maze) => vec![],
            AppInput::OpenFile(_) | AppInput::AskForPreferences { .. } => vec![BULLS],
            AppInput::Command(_)
            | AppInput::Settings(_)
            | AppInput::WindowChanged { .. }
            | AppInput::Launch(_)
            | AppInput::RefuseLaunch(_)
            | AppInput::Paste(_)
            | AppInput::Choose(_)
            | AppInput::ShowPlayPage(_)
            | AppInput::ClearRecords
            | AppInput::Touched
            | AppInput::Saved(_)
            | AppInput::FilesChanged
            | AppInput::Today(_)
            | AppInput::Opened(_)
            | AppInput::OpeningIsSlow(_)
            | AppInput::Reread(_)
            | AppInput::Read(_)
            | AppInput::ReadingIsSlow(_) => vec![],
        }
    }
}

fn start_in(input: &AppInput) -> Option<&Start> {
    match input {
        AppInput::Begin(start, _) => Some(start),
        _ => None,
    }
}
