//! The window's side of themes: their actions, their mistakes, and the inspect strip.

use adw::prelude::*;
use adw::subclass::prelude::*;
use gio::ActionEntry;
use glib::clone;

use super::Window;
use crate::text::{printable, tr};
use crate::ui::theme::{self, LiveTheme, Theme};

impl Window {
    pub(in crate::ui) fn theme(&self) -> &LiveTheme {
        self.imp().theme.get().expect("it is set in `new`")
    }

    /// The `theme.` actions, for dialogs to insert too.
    pub(in crate::ui) fn theme_actions(&self) -> &gio::SimpleActionGroup {
        &self.imp().theme_actions
    }

    pub(super) fn follow_theme(&self) {
        if theme::lacks_svg() {
            self.do_without_svg();
        }
        let choose = ActionEntry::builder("choose")
            .parameter_type(Some(glib::VariantTy::STRING))
            .state("".to_variant())
            .activate(clone!(
                #[weak(rename_to = window)]
                self,
                move |_, _, name| {
                    if let Some(Ok(theme)) = name.and_then(glib::Variant::str).map(Theme::find) {
                        window.choose_theme(theme);
                    }
                }
            ));
        let plain = |name, activate: fn(&Self)| {
            let activate = clone!(
                #[weak(rename_to = window)]
                self,
                move |_: &_, _: &_, _: Option<&_>| activate(&window)
            );
            ActionEntry::builder(name).activate(activate).build()
        };
        let actions = self.theme_actions();
        actions.add_action_entries([
            choose.build(),
            plain("customise", Self::customise_theme),
            plain("gallery", |window| {
                window.close_dialogs();
                theme::show_gallery(window);
            }),
        ]);
        let strip = &*self.imp().inspector;
        actions.add_action(&gio::PropertyAction::new("inspect", strip, "visible"));
        self.insert_action_group("theme", Some(actions));

        strip.set_direction(gtk::TextDirection::Ltr);
        for (_, pane, _) in self.panes() {
            let board = pane.stage().board();
            board.bind_property("inspected", strip, "label").build();
        }
        self.theme().connect_changed(self, Self::show_theme);
        self.show_theme();
    }

    pub(super) fn toggle_inspector(&self) {
        self.theme_actions().activate_action("inspect", None);
    }

    fn show_theme(&self) {
        let theme = self.theme();
        self.theme_actions()
            .change_action_state("choose", &theme.chosen().name().to_variant());
        self.imp()
            .theme_notice
            .tell(tr!("The theme has mistakes"), theme.mistakes().iter());
    }

    fn choose_theme(&self, theme: Theme) {
        let name = (theme != Theme::Automatic).then(|| theme.name());
        self.change_settings(|settings| settings.theme = name.clone());
        self.theme().choose(theme);
    }

    fn customise_theme(&self) {
        self.close_dialogs();
        let sheet = match theme::customise(&self.theme().chosen()) {
            Ok(sheet) => sheet,
            Err(error) => return self.report(tr!("The theme could not be copied"), &error),
        };
        self.choose_theme(Theme::at(&sheet));
        // A browser is often what opens CSS, so ask for the text editor first.
        let editor = ["text/plain", "text/css"]
            .into_iter()
            .find_map(|kind| gio::AppInfo::default_for_type(kind, false));
        let context = WidgetExt::display(self).app_launch_context();
        let files = [gio::File::for_path(&sheet)];
        let is_open = editor.is_some_and(|editor| editor.launch(&files, Some(&context)).is_ok());
        let file = printable(&sheet.to_string_lossy());
        match is_open {
            true => self.toast(&tr!(
                "Your copy is “{name}”",
                name = Theme::at(&sheet).title()
            )),
            false => self.imp().file_notice.tell(
                tr!("No text editor was found. Open this file to change your copy:"),
                [file].iter(),
            ),
        }
    }
}
