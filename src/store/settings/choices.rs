//! The user's choices.
//!
//! # Adding a setting
//!
//! 1. Add a field, with its default, to `Settings`.
//!    - If it is on or off, list it in `SWITCHES`, which gives it a line in the file and the action
//!      `win.NAME`. A test fails if you forget.
//!    - Otherwise, add it to `values` and `read_setting` in `store/settings/text.rs`.
//! 2. Add a switch with that action to `resources/ui/dialogs/preferences.ui`.
//! 3. Read it from `table.settings()` in the controller that it concerns.
//! 4. Describe it in `docs/playing.md`.

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    /// As `--theme` takes it. With none, the theme follows the system.
    pub theme: Option<String>,
    /// Whether Four in a Row shows what each column leads to.
    pub show_scores: bool,
    /// Whether it marks each space that would complete four.
    pub show_threats: bool,
    /// Whether Bull Run shows what the bulls see, can reach and remember.
    pub show_aids: bool,
    /// Whether Key Maze hides what has not been seen.
    pub lantern: bool,
    pub sound: bool,
    /// In percent.
    pub volume: u8,
    /// The system can still switch them off.
    pub animations: bool,
    /// Whether there are buttons to walk with, under the board.
    pub arrow_buttons: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: None,
            show_scores: false,
            show_threats: false,
            show_aids: true,
            lantern: false,
            sound: true,
            volume: Self::FULL_VOLUME,
            animations: true,
            arrow_buttons: false,
        }
    }
}

/// A setting that is on or off: its name in the file and as an action, and its field.
pub(crate) type Switch = (&'static str, fn(&mut Settings) -> &mut bool);

impl Settings {
    pub const FULL_VOLUME: u8 = 100;
    pub const SWITCHES: &[Switch] = &[
        ("show-scores", |settings| &mut settings.show_scores),
        ("show-threats", |settings| &mut settings.show_threats),
        ("show-aids", |settings| &mut settings.show_aids),
        ("lantern", |settings| &mut settings.lantern),
        ("sound", |settings| &mut settings.sound),
        ("animations", |settings| &mut settings.animations),
        ("arrow-buttons", |settings| &mut settings.arrow_buttons),
    ];
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_setting_that_is_on_or_off_has_a_switch_of_its_name() {
        let mut settings = Settings::default();
        for is_on in [true, false] {
            for (name, field) in Settings::SWITCHES {
                *field(&mut settings) = is_on;
                let line = format!(" {}: {is_on}", name.replace('-', "_"));
                assert!(format!("{settings:?}").contains(&line), "{name}");
            }
            assert!(!format!("{settings:?}").contains(&format!(": {}", !is_on)));
        }
    }
}
