//! Adding themes to the user's folder, and taking them out.

use std::path::Path;

use adw::prelude::*;

use super::Application;
use super::effects::in_background;

use crate::text::{printable, tr};
use crate::ui::theme::{self, NewTheme, Theme};

impl Application {
    pub(super) fn edit_new_theme(&self, kind: NewTheme) {
        self.close_dialogs();
        self.spawn(async move |app| {
            if let Some(theme @ Theme::File(sheet)) = &app.choose_new_theme(kind).await {
                app.open_in_editor(sheet, &theme.title());
            }
        });
    }

    /// The tried file may be a download that will be deleted, so it is copied.
    pub(super) fn keep_theme(&self) {
        let tried = self.running().theme.chosen();
        if Theme::all().contains(&tried) {
            return self.choose_theme(tried);
        }
        self.window().offer_theme(None);
        self.spawn(
            async |app| match app.choose_new_theme(NewTheme::Kept).await {
                Some(kept) => {
                    let name = kept.title();
                    app.window()
                        .toast(&tr!("A copy of “{name}” is among your themes", name));
                }
                None => app.offer_to_keep_theme(),
            },
        );
    }

    pub(super) fn trash_theme(&self, theme: Theme) {
        let Some(folder) = theme.own_folder().map(Path::to_owned) else {
            return;
        };
        self.spawn(async move |app| {
            if !app.trash(&folder, &theme.title()).await {
                return;
            }
            app.change_settings(|settings| {
                settings.theme.take_if(|name| *name == theme.name());
            });
            if app.running().theme.chosen() == theme {
                app.stop_trying_theme();
            }
        });
    }

    async fn choose_new_theme(&self, kind: NewTheme) -> Option<Theme> {
        let theme = self.running().theme.chosen();
        let system = theme::system_style();
        let made = in_background(move || kind.make(&theme, system)).await;
        let report = |error| self.report(tr!("The theme could not be copied"), &error);
        let made = made.map_err(report).ok()?;
        self.choose_theme(made.clone());
        Some(made)
    }

    fn open_in_editor(&self, sheet: &Path, name: &str) {
        // A browser is often what opens CSS, so ask for the text editor first.
        let editor = ["text/plain", "text/css"]
            .into_iter()
            .find_map(|kind| gio::AppInfo::default_for_type(kind, false));
        let window = self.window();
        let context = WidgetExt::display(window).app_launch_context();
        let files = [gio::File::for_path(sheet)];
        if editor.is_some_and(|editor| editor.launch(&files, Some(&context)).is_ok()) {
            window.toast(&tr!("Your new theme is “{name}”", name));
        } else {
            window.show_error(
                tr!("No text editor was found. Open this file to change your theme:"),
                &[printable(&sheet.to_string_lossy())],
            );
        }
    }
}
