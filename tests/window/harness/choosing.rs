//! The ways through the *Play* page, the main menu and Preferences.

use super::accessible::Accessible;
use super::app::find;
use super::{App, eventually};

impl App<'_> {
    /// Opens the *Play* page, and presses these buttons, the last of which leaves it.
    #[track_caller]
    pub fn pick(&self, buttons: &[&str]) {
        self.activate("Play");
        for button in buttons {
            self.activate(button);
        }
        self.expect_no_play_page();
    }

    /// Plays a mode of the *Play* page at a level, which is counted from 0.
    #[track_caller]
    pub fn pick_level(&self, mode: &str, level: usize) {
        self.activate("Play");
        self.play_level(mode, level);
        self.expect_no_play_page();
    }

    /// The same for a row that is on show.
    #[track_caller]
    pub fn play_level(&self, mode: &str, level: usize) {
        let lists = || self.each_widget().filter(|each| each.role() == "combo box");
        self.click(&find(lists, |name| name == mode, mode));
        let expect_open = |wanted: bool| {
            eventually(|| {
                let is_open = self
                    .each_widget()
                    .any(|each| each.role() == "list item" && each.is_focused());
                (is_open == wanted)
                    .then_some(())
                    .ok_or(format!("the list is open: {is_open}"))
            });
        };
        expect_open(true);
        self.press(&format!("Home {} Return", "Down ".repeat(level)));
        expect_open(false);
        self.activate(&format!("Play {mode}"));
    }

    #[track_caller]
    fn expect_no_play_page(&self) {
        self.named("Undo");
    }

    /// Chooses from the main menu’s submenu.
    #[track_caller]
    pub fn save_or_print(&self, item: &str) {
        self.activate("Main Menu");
        self.choose_item("Save or Print");
        self.choose_item(item);
    }

    /// Flips a switch in Preferences, and goes back to the board.
    #[track_caller]
    pub fn flip(&self, switch: &str) {
        self.open_general_preferences();
        self.pick_switch(switch);
        self.press("Escape");
        self.expect_window("Feria");
    }

    #[track_caller]
    pub fn open_general_preferences(&self) {
        self.press("ctrl+comma");
        self.expect_window("Preferences");
        self.click_button("General");
    }

    /// Its row has the same name, and does nothing for a screen reader.
    #[track_caller]
    pub fn pick_switch(&self, name: &str) {
        let is_switch = |each: &Accessible| matches!(each.role().as_str(), "check box" | "switch");
        let switches = || self.each_widget().filter(is_switch);
        let switch = find(switches, |own| own == name, name);
        let was_on = switch.is_checked();
        assert!(switch.activate());
        // It takes effect only when it has slid across.
        eventually(|| {
            (switch.is_checked() != was_on)
                .then_some(())
                .ok_or(format!("“{name}” is as it was"))
        });
    }
}
