//! Every action of the window: its name in the templates, its keys, what it does, and when.

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::Application;
use crate::controller::view::{Buttons, Zoom};
use crate::controller::{AppController, Command, GameKind, GamePreferences, PlayPart, Sound};
use crate::geometry::Direction::{East, North, South, West};
use crate::ui::dialogs::{self, HowToPlay, Preferences};
use crate::ui::{games, keyboard};

struct Action {
    name: String,
    /// Alternatives are parted by `|`.
    keys: String,
    activate: Box<dyn Fn(&Application)>,
    is_enabled: fn(&Buttons) -> bool,
}

#[rustfmt::skip]
fn all() -> Vec<Action> {
    let mut actions = vec![
        sends("undo", "<Ctrl>z", Command::Undo).when(|now| now.can_undo),
        sends("redo", "<Ctrl><Shift>z|<Ctrl>y", Command::Redo).when(|now| now.can_redo),
        sends("hint", "<Ctrl>h", Command::Hint).when(|now| now.can_hint),
        sends("restart", "<Ctrl>r", Command::Restart),
        sends("new-game", "<Ctrl>n", Command::NewGame),
        sends("play", "<Ctrl>p", Command::ShowPlayPage(PlayPart::Front)),
        sends("campaign", "<Ctrl>l", Command::ShowPlayPage(PlayPart::Pack(None))),
        sends("records", "", Command::ShowPlayPage(PlayPart::Records)),
        sends("daily", "<Ctrl>d", Command::Daily(None)),
        // At other times Escape is for a toast.
        sends("dismiss", "Escape", Command::Dismiss).when(|now| now.can_dismiss),
        sends("show-card", "", Command::ShowCard),
        sends("zoom-in", "<Ctrl>plus|<Ctrl>equal|<Ctrl>KP_Add|KP_Add", Command::Zoom(1))
            .when(|now| matches!(now.zoom, Zoom::In | Zoom::Both)),
        sends("zoom-out", "<Ctrl>minus|<Ctrl>KP_Subtract|KP_Subtract", Command::Zoom(-1))
            .when(|now| matches!(now.zoom, Zoom::Out | Zoom::Both)),
        sends("share", "<Ctrl>c", Command::Share),
        sends("save", "<Ctrl>s", Command::Save).when(|now| now.has_level),
        sends("save-as", "<Ctrl><Shift>s", Command::SaveAs).when(|now| now.has_level),
        sends("edit", "<Ctrl>e", Command::Edit).when(|now| now.has_level),
        sends("print", "<Ctrl><Shift>p", Command::Print).when(|now| now.can_print),
        sends("save-picture", "", Command::SavePicture).when(|now| now.can_picture),
        sends("copy-picture", "", Command::CopyPicture).when(|now| now.can_picture),
        sends("play-test", "", Command::PlayTest),
        sends("leave-editor", "", Command::LeaveEditor),
        sends("preferences", "<Ctrl>comma", Command::Preferences),
        sends("themes", "<Ctrl>t", Command::Themes),
        sends("go-north", "", Command::Arrow(North)).when(|now| now.can_move),
        sends("go-east", "", Command::Arrow(East)).when(|now| now.can_move),
        sends("go-south", "", Command::Arrow(South)).when(|now| now.can_move),
        sends("go-west", "", Command::Arrow(West)).when(|now| now.can_move),
        sends("wait", "", Command::Wait).when(|now| now.can_move),

        // These need the desktop, or no game at all.
        runs("open", "<Ctrl>o", |app| app.spawn(Application::choose_files_to_open)),
        runs("paste", "<Ctrl>v", |app| app.spawn(Application::paste)),
        runs("full-screen", "F11", |app| app.window().set_fullscreened(!app.window().is_fullscreen())),
        runs("inspect", "<Ctrl>i", |app| app.imp().theme_actions.activate_action("inspect", None)),
        runs("how-to-play", "F1", Application::show_how_to_play),
        runs("shortcuts", "<Ctrl>question", |app| dialogs::present(&dialogs::shortcuts(), app.window())),
        runs("about", "", |app| dialogs::present(&dialogs::about(), app.window())),
        runs("quit", "<Ctrl>q|<Ctrl>w", |app| app.window().close()),
        runs("touched", "", Application::on_touch),
    ];
    for (number, game) in (1..).zip(GameKind::all()) {
        let name = format!("show-{}", game.name());
        let keys = format!("<Alt>{number}|<Alt>KP_{number}");
        actions.push(sends(&name, &keys, Command::ShowGame(game.name())));
    }
    actions
}

fn sends(name: &str, keys: &str, command: Command) -> Action {
    runs(name, keys, move |app| app.send(command.clone()))
}

fn runs(name: &str, keys: &str, activate: impl Fn(&Application) + 'static) -> Action {
    Action {
        name: name.into(),
        keys: keys.into(),
        activate: Box::new(activate),
        is_enabled: |_| true,
    }
}

impl Action {
    fn when(self, is_enabled: fn(&Buttons) -> bool) -> Self {
        Self { is_enabled, ..self }
    }
}

/// An action that the window has, and when it is enabled.
pub(super) type AddedAction = (gio::SimpleAction, fn(&Buttons) -> bool);

impl Application {
    pub(super) fn add_window_actions(&self) {
        let window = self.window();
        let mut shortcuts = Vec::new();
        for Action {
            name,
            keys,
            activate,
            is_enabled,
        } in all()
        {
            let action = gio::SimpleAction::new(&name, None);
            action.connect_activate(glib::clone!(
                #[weak(rename_to = app)]
                self,
                move |_, _| activate(&app)
            ));
            window.add_action(&action);
            self.imp().actions.borrow_mut().push((action, is_enabled));
            shortcuts.push((format!("win.{name}"), keys));
        }
        // The keys are the window's and not the application's, so that a focused text field gets
        // its own Ctrl+Z first.
        keyboard::show_in_menus(window, &shortcuts);
        keyboard::add_shortcuts(window, shortcuts);
    }

    pub(super) fn enable_actions(&self, buttons: &Buttons) {
        for (action, is_enabled) in self.imp().actions.borrow().iter() {
            action.set_enabled(is_enabled(buttons));
        }
    }

    fn on_touch(&self) {
        if !self.controller().window().has_been_touched {
            self.update(AppController::note_touch);
            self.window()
                .change_action_state("arrow-buttons", &true.to_variant());
        }
    }

    async fn paste(&self) {
        let text = self.window().clipboard().read_text_future().await;
        let text = text.ok().flatten().unwrap_or_default();
        self.update(|controller| controller.paste(text.into()));
    }

    fn show_how_to_play(&self) {
        let game = self.controller().game();
        dialogs::present(&HowToPlay::new(game), self.window());
    }

    pub(super) fn show_preferences(&self, shown: GamePreferences, opens_on: Option<GameKind>) {
        let app = self.clone();
        let pages = games::preference_pages(shown, move |command| app.send(command));
        let dialog = Preferences::new(&self.running().theme, pages);
        dialog.insert_action_group("win", Some(self.window()));
        let app = self.clone();
        dialog.show_volume(self.running().settings.borrow().volume, move |volume| {
            app.change_settings(|settings| settings.volume = volume);
            app.play_sound(Sound::Key);
        });
        if let Some(game) = opens_on {
            dialog.set_visible_page_name(game.name());
        }
        dialogs::present(&dialog, self.window());
    }
}
