//! What each of the window's actions does.

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::Application;
use super::saving_files::Destination;
use crate::controller::{
    AppInput, BullsInput, Command, CopyWhat, CoreCommand, GameKind, Page, PageInput, PlayPart,
};
use crate::ui::action::Action;
use crate::ui::dialogs::{self, HowToPlay, Preferences, RecordsWindow};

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
            Action::CopyPosition => command(Command::Copy(CopyWhat::Position)),
            Action::Press(key) => command(Command::Key(key)),
            Action::Show(game) => self.send(AppInput::ShowGame(game)),
            Action::Edit => self.send(AppInput::EditThisMaze),
            Action::Draw => self.send(AppInput::DrawMaze),
            Action::PlayTest => self.send(AppInput::PlayTest),
            Action::LeaveEditor => self.send(AppInput::LeaveEditor),
            Action::Choose(choice) => self.send(AppInput::Choose(choice)),
            Action::Paste => self.spawn(Self::paste),
            Action::Open => self.spawn(Self::choose_file_to_open),
            Action::Save if page == Page::Editor => self.spawn(async |app| {
                app.save_maze(Destination::OwnFile).await;
            }),
            Action::Save => self.spawn(Self::save_streets),
            Action::SaveAs => self.spawn(async |app| {
                app.save_maze(Destination::Chosen).await;
            }),
            Action::Chapters => self.send(AppInput::ShowPlayPage(PlayPart::Chapters)),
            Action::Records => self.show_records(),
            Action::Preferences => preferences(page.game() == GameKind::Bulls),
            Action::Themes => preferences(false),
            Action::Inspect => self.imp().theme_actions.activate_action("inspect", None),
            Action::HowToPlay => dialogs::present(&HowToPlay::new(page.game()), window),
            Action::Shortcuts => dialogs::present(&dialogs::shortcuts(), window),
            Action::About => dialogs::present(&dialogs::about(), window),
            Action::Quit => window.close(),
            Action::FocusPage => window.focus_page(),
            Action::Touched => self.on_touch(),
        }
    }

    fn on_touch(&self) {
        if !self.running().controller.borrow().window().has_been_touched {
            self.send(AppInput::Touched);
            (self.window()).change_action_state("arrow-buttons", &true.to_variant());
        }
    }

    async fn paste(&self) {
        let text = self.window().clipboard().read_text_future().await;
        let text = text.ok().flatten().unwrap_or_default();
        self.send(AppInput::Paste(text.into()));
    }

    fn show_records(&self) {
        let app = self.clone();
        let clear = move || app.send(AppInput::ClearRecords);
        let dialog = RecordsWindow::new(self.running().controller.borrow().records(), clear);
        dialogs::present(&dialog, self.window());
    }

    pub(super) fn show_preferences(&self, opens_on_bulls: bool) {
        let (app, running) = (self.clone(), self.running());
        let (set_up, fewest_bulls) = {
            let controller = running.controller.borrow();
            let bulls = controller.games().bulls.get();
            (bulls.adjustable(), bulls.fewest_bulls())
        };
        let dialog = Preferences::new(&running.theme, set_up, fewest_bulls, move |set_up| {
            app.send(AppInput::Page(PageInput::Bulls(BullsInput::Adjust(set_up))));
        });
        dialog.insert_action_group("win", Some(self.window()));
        if opens_on_bulls {
            dialog.set_visible_page_name("bulls");
        }
        dialogs::present(&dialog, self.window());
    }
}
