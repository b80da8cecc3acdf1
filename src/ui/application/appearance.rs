//! Choosing and trying themes, and telling of their mistakes.

use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gio::ActionEntry;
use glib::clone;

use super::Application;
use crate::store::Settings;
use crate::text::tr;
use crate::ui::dialogs::{self, Gallery};
use crate::ui::theme::{self, NewTheme, Theme};

/// A file that is missing for longer than this is not just being replaced.
const TIME_TO_COME_BACK: Duration = Duration::from_secs(2);

/// `None` if it is gone.
pub(super) fn remembered_theme(settings: &Settings) -> Option<Theme> {
    let found = settings
        .theme
        .as_ref()
        .map_or(Ok(Theme::default()), Theme::find);
    found.ok().filter(|theme| !theme.is_gone())
}

impl Application {
    pub(super) fn add_theme_actions(&self) {
        let window = self.window();
        let actions = &self.imp().theme_actions;
        if theme::lacks_svg() {
            window.do_without_svg();
        }
        let entry = |name, activate: fn(&Self)| {
            let activate = clone!(
                #[weak(rename_to = app)]
                self,
                move |_: &_, _: &_, _: Option<&_>| activate(&app)
            );
            ActionEntry::builder(name).activate(activate).build()
        };
        let with_theme = |name, activate: fn(&Self, Theme)| {
            let entry = ActionEntry::builder(name).parameter_type(Some(glib::VariantTy::STRING));
            entry.activate(clone!(
                #[weak(rename_to = app)]
                self,
                move |_, _, name| {
                    if let Some(Ok(theme)) = name.and_then(glib::Variant::str).map(Theme::find) {
                        activate(&app, theme);
                    }
                }
            ))
        };
        actions.add_action_entries([
            with_theme("choose", Self::choose_theme)
                .state("".to_variant())
                .build(),
            with_theme("trash", Self::trash_theme).build(),
            entry("customise", |app| app.edit_new_theme(NewTheme::OnTop)),
            entry("copy", |app| app.edit_new_theme(NewTheme::FullCopy)),
            entry("keep", Self::keep_theme),
            entry("go-back", Self::stop_trying_theme),
            entry("gallery", Self::show_gallery),
        ]);
        let inspect = gio::PropertyAction::new("inspect", window.inspector(), "visible");
        actions.add_action(&inspect);
        window.insert_action_group("theme", Some(actions));
        self.running().theme.connect_changed(self, Self::show_theme);
        self.show_theme();
    }

    fn show_theme(&self) {
        let theme = &self.running().theme;
        let notice = self.window().theme_notice();
        let name = theme.chosen().name().to_variant();
        self.imp()
            .theme_actions
            .change_action_state("choose", &name);
        let mistakes = theme.mistakes();
        let warnings = theme.warnings();
        if self.is_chosen_theme_gone() {
            self.spawn(async |app| {
                glib::timeout_future(TIME_TO_COME_BACK).await;
                if app.is_chosen_theme_gone() {
                    app.forget_gone_theme();
                }
            });
        } else if mistakes.is_empty() {
            notice.tell(
                tr!("The theme may have slips"),
                theme::report(&warnings).iter(),
            );
        } else {
            notice.tell(
                tr!("The theme has mistakes"),
                theme::report(&[mistakes, warnings].concat()).iter(),
            );
        }
    }

    fn is_chosen_theme_gone(&self) -> bool {
        let chosen = self.running().theme.chosen();
        chosen.is_gone() && self.running().settings.borrow().theme == Some(chosen.name())
    }

    /// It is forgotten, so that this is said only once.
    pub(super) fn forget_gone_theme(&self) {
        let name = self
            .running()
            .settings
            .borrow()
            .theme
            .clone()
            .unwrap_or_default();
        let title = tr!(
            "The theme “{name}” is gone",
            name = Theme::File(name.into()).title()
        );
        let advice = tr!("Feria is using Automatic. You can choose another in Preferences.");
        log::warn!("{title}. {advice}");
        self.choose_theme(Theme::Automatic);
        self.window().theme_notice().tell(&title, [advice].iter());
    }

    pub(super) fn choose_theme(&self, theme: Theme) {
        let name = (theme != Theme::Automatic).then(|| theme.name());
        self.change_settings(|settings| settings.theme = name.clone());
        self.window().offer_theme(None);
        self.running().theme.choose(theme);
    }

    pub(super) fn try_theme(&self, theme: Theme) {
        self.running().theme.choose(theme);
        self.offer_to_keep_theme();
    }

    pub(super) fn offer_to_keep_theme(&self) {
        let tried = self.running().theme.chosen();
        let is_kept = remembered_theme(&self.running().settings.borrow()).as_ref() == Some(&tried);
        self.window().offer_theme(Some(&tried).filter(|_| !is_kept));
    }

    pub(super) fn stop_trying_theme(&self) {
        let remembered = remembered_theme(&self.running().settings.borrow());
        match remembered {
            Some(theme) => self.choose_theme(theme),
            None => self.forget_gone_theme(),
        }
    }

    /// It is not modal, so that it can stay open beside a game and an editor.
    fn show_gallery(&self) {
        self.close_dialogs();
        dialogs::present_beside(&Gallery::new(), self.window());
    }
}
