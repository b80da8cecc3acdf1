//! Choosing and customising themes, and telling of their mistakes.

use adw::prelude::*;
use adw::subclass::prelude::*;
use gio::ActionEntry;
use glib::clone;

use super::Application;
use super::effects::in_background;
use crate::text::{printable, tr};
use crate::ui::dialogs::{self, Gallery};
use crate::ui::theme::{self, Theme};

impl Application {
    pub(super) fn add_theme_actions(&self) {
        let (window, actions) = (self.window(), &self.imp().theme_actions);
        if theme::lacks_svg() {
            window.do_without_svg();
        }
        let entry = |name, activate: fn(&Self, Option<&str>)| {
            ActionEntry::builder(name).activate(clone!(
                #[weak(rename_to = app)]
                self,
                move |_, _, text| activate(&app, text.and_then(glib::Variant::str))
            ))
        };
        let choose = entry("choose", |app, name| {
            if let Some(Ok(theme)) = name.map(Theme::find) {
                app.choose_theme(theme);
            }
        });
        let choose = choose.parameter_type(Some(glib::VariantTy::STRING));
        actions.add_action_entries([
            choose.state("".to_variant()).build(),
            entry("customise", |app, _| {
                app.spawn(async |app| app.customise_theme().await)
            })
            .build(),
            entry("gallery", |app, _| app.show_gallery()).build(),
        ]);
        let inspect = gio::PropertyAction::new("inspect", window.inspector(), "visible");
        actions.add_action(&inspect);
        window.insert_action_group("theme", Some(actions));
        self.running().theme.connect_changed(self, Self::show_theme);
        self.show_theme();
    }

    fn show_theme(&self) {
        let theme = &self.running().theme;
        let name = theme.chosen().name().to_variant();
        self.imp()
            .theme_actions
            .change_action_state("choose", &name);
        let notice = self.window().theme_notice();
        notice.tell(tr!("The theme has mistakes"), theme.mistakes().iter());
    }

    fn choose_theme(&self, theme: Theme) {
        let name = (theme != Theme::Automatic).then(|| theme.name());
        self.change_settings(|settings| settings.theme = name.clone());
        self.running().theme.choose(theme);
    }

    /// It is not modal, so that it can stay open beside a game and an editor.
    fn show_gallery(&self) {
        self.close_dialogs();
        dialogs::present_beside(&Gallery::new(), self.window());
    }

    async fn customise_theme(&self) {
        self.close_dialogs();
        let (theme, system) = (self.running().theme.chosen(), theme::system_style());
        let copying = in_background(move || theme::copy_to_user_folder(&theme, system));
        let sheet = match copying.await {
            Ok(sheet) => sheet,
            Err(error) => return self.report(tr!("The theme could not be copied"), &error),
        };
        self.choose_theme(Theme::at(&sheet));
        // A browser is often what opens CSS, so ask for the text editor first.
        let editor = ["text/plain", "text/css"]
            .into_iter()
            .find_map(|kind| gio::AppInfo::default_for_type(kind, false));
        let window = self.window();
        let context = WidgetExt::display(window).app_launch_context();
        let files = [gio::File::for_path(&sheet)];
        if editor.is_some_and(|editor| editor.launch(&files, Some(&context)).is_ok()) {
            let name = Theme::at(&sheet).title();
            window.toast(&tr!("Your copy is “{name}”", name));
        } else {
            window.show_error(
                tr!("No text editor was found. Open this file to change your copy:"),
                &printable(&sheet.to_string_lossy()),
            );
        }
    }
}
