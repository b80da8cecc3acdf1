//! The settings that are on or off, as actions for menus and switches.

use adw::prelude::*;

use super::Window;
use crate::store::Settings;
use crate::ui::sound;

type Switch = (&'static str, fn(&mut Settings) -> &mut bool);

const SWITCHES: &[Switch] = &[
    ("show-scores", |settings| &mut settings.show_scores),
    ("show-aids", |settings| &mut settings.show_aids),
    ("lantern", |settings| &mut settings.lantern),
    ("sound", |settings| &mut settings.sound),
];

impl Window {
    pub(super) fn add_switches(&self) {
        let mut settings = self.keeping().settings();
        for &(name, field) in SWITCHES {
            let action =
                gio::SimpleAction::new_stateful(name, None, &field(&mut settings).to_variant());
            action.connect_state_notify(glib::clone!(
                #[weak(rename_to = window)]
                self,
                move |action| {
                    let is_on = action.state().and_then(|state| state.get()) == Some(true);
                    window.change_settings(|settings| *field(settings) = is_on);
                    window.tell_settings();
                    window.pane().refresh();
                }
            ));
            self.add_action(&action);
        }
        self.tell_settings();
    }

    fn tell_settings(&self) {
        let settings = self.keeping().settings();
        sound::set_muted(!settings.sound);
        for (_, pane, _) in self.panes() {
            pane.follow(&settings);
        }
    }
}
