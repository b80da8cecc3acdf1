//! What each of the window's actions does.

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::Application;
use super::saving_files::Destination;
use crate::controller::{AppInput, BullsInput, Command, CoreCommand, GameKind, Page, PageInput};
use crate::share::Date;
use crate::store::Records;
use crate::ui::action::Action;
use crate::ui::dialogs::{self, ChaptersWindow, HowToPlay, Preferences, RecordsWindow};
use crate::ui::event::Event;

impl Application {
    pub(super) fn on_action(&self, action: Action) {
        let (window, page) = (self.window(), self.running().controller.borrow().page());
        let command = |command| self.send(AppInput::Command(command));
        let preferences =
            |opens_on_bulls| self.send(AppInput::AskForPreferences { opens_on_bulls });
        match action {
            Action::Undo => command(CoreCommand::Undo.into()),
            Action::Redo => command(CoreCommand::Redo.into()),
            Action::Zoom(steps) => command(CoreCommand::Zoom(steps).into()),
            Action::Hint => command(Command::Hint),
            Action::Restart => command(Command::Restart),
            Action::NewGame => command(Command::NewGame),
            Action::Copy(what) => command(Command::Copy(what)),
            Action::Press(key) => command(Command::Key(key)),
            Action::Show(game) => self.send(AppInput::ShowGame(game)),
            Action::Edit => self.send(AppInput::EditThisMaze),
            Action::Draw => self.send(AppInput::DrawMaze),
            Action::PlayTest => self.send(AppInput::PlayTest),
            Action::LeaveEditor => self.send(AppInput::LeaveEditor),
            Action::Daily => self.play_daily(),
            Action::Paste => self.spawn(Self::paste),
            Action::Open => self.spawn(Self::choose_file_to_open),
            Action::Save if page == Page::Editor => self.spawn(async |app| {
                app.save_maze(Destination::OwnFile).await;
            }),
            Action::Save => self.spawn(Self::save_streets),
            Action::SaveAs => self.spawn(async |app| {
                app.save_maze(Destination::Chosen).await;
            }),
            Action::Chapters => self.show_chapters(page),
            Action::Records => self.show_records(),
            Action::Preferences => preferences(page.game() == GameKind::Bulls),
            Action::Themes => preferences(false),
            Action::Inspect => self.imp().theme_actions.activate_action("inspect", None),
            Action::HowToPlay => dialogs::present(&HowToPlay::new(page.game()), window),
            Action::Shortcuts => dialogs::present(&dialogs::shortcuts(), window),
            Action::About => dialogs::present(&dialogs::about(), window),
            Action::Quit => window.close(),
        }
    }

    fn play_daily(&self) {
        if let Ok(now) = glib::DateTime::now_local() {
            let [year, month, day] = <[i32; 3]>::from(now.ymd()).map(i32::unsigned_abs);
            let written = now.format("%x").unwrap_or_default().into();
            self.send(AppInput::DailyChallenge(Date { year, month, day }, written));
        }
    }

    async fn paste(&self) {
        let text = self.window().clipboard().read_text_future().await;
        let text = text.ok().flatten().unwrap_or_default();
        self.send(AppInput::Paste(text.into()));
    }

    fn show_chapters(&self, page: Page) {
        if let Page::Game(game) = page
            && let Some(chapters) = &game.descriptor().chapters
        {
            let window = self.window().clone();
            let pick = move |index| Event::from(Command::Chapter(index)).send_from(&window);
            let dialog = ChaptersWindow::new(chapters, &self.running().records.borrow(), pick);
            dialogs::present(&dialog, self.window());
        }
    }

    fn show_records(&self) {
        let app = self.clone();
        let clear = move || {
            app.change_records(|records| *records = Records::default());
            app.save_changes();
        };
        let dialog = RecordsWindow::new(&self.running().records.borrow(), clear);
        dialogs::present(&dialog, self.window());
    }

    pub(super) fn show_preferences(&self, opens_on_bulls: bool) {
        let (app, running) = (self.clone(), self.running());
        let set_up = running.controller.borrow().games().bulls.get().wanted();
        let dialog = Preferences::new(&running.theme, set_up, move |set_up| {
            app.send(AppInput::Page(PageInput::Bulls(BullsInput::Adjust(set_up))));
        });
        dialog.insert_action_group("theme", Some(&self.imp().theme_actions));
        if opens_on_bulls {
            dialog.set_visible_page_name("bulls");
        }
        dialogs::present(&dialog, self.window());
    }
}
