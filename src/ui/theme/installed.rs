//! A theme that is on a display for one job, and follows neither its files nor the system.

use gtk::gdk;

use super::choice::{SystemStyle, Theme};
use super::layers::{self, ThemeLayers};
use super::report::report;

/// Dropping it takes the theme off again.
pub(in crate::ui) struct InstalledTheme {
    display: gdk::Display,
    providers: Vec<gtk::CssProvider>,
}

impl InstalledTheme {
    /// It lies over the user's `gtk.css`, which is written for a screen.
    pub fn new(theme: &Theme, display: gdk::Display) -> Self {
        let layers = ThemeLayers::load(theme, SystemStyle::default());
        for mistake in report(&layers.mistakes) {
            log::warn!("{mistake}");
        }
        let providers = [
            vec![layers::plain()],
            layers.providers,
            vec![layers::guard()],
        ]
        .concat();
        for (provider, priority) in providers
            .iter()
            .zip(gtk::STYLE_PROVIDER_PRIORITY_USER + 1..)
        {
            gtk::style_context_add_provider_for_display(&display, provider, priority);
        }
        adw::StyleManager::for_display(&display).set_color_scheme(adw::ColorScheme::ForceLight);
        Self { display, providers }
    }

    pub fn display(&self) -> &gdk::Display {
        &self.display
    }
}

impl Drop for InstalledTheme {
    fn drop(&mut self) {
        for provider in &self.providers {
            gtk::style_context_remove_provider_for_display(&self.display, provider);
        }
    }
}
