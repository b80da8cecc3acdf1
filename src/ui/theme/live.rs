//! The theme that is on, kept up with its files and with the system's style.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::HashMap;
use std::sync::OnceLock;
use std::time::SystemTime;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;
use glib::subclass::Signal;
use gtk::gdk;

use super::choice::{SystemStyle, Theme};
use super::layers::{self, ThemeLayers};
use super::reading::{SheetLocation, dark_sheet};
use super::report::report;
use super::trial::{self, Trial};
use crate::store::FileError;
use crate::ui::motion;
use crate::ui::watch::Watch;
use crate::ui::widgets::{children_of, set_class};

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct LiveTheme {
        pub(super) chosen: RefCell<Theme>,
        pub(super) plain: OnceCell<gtk::CssProvider>,
        pub(super) installed: RefCell<Vec<gtk::CssProvider>>,
        /// Whether the installed providers are a version of the chosen theme with no mistakes.
        pub(super) is_valid: Cell<bool>,
        pub(super) mistakes: RefCell<Vec<FileError>>,
        pub(super) warnings: RefCell<Vec<FileError>>,
        pub(super) watch: RefCell<Watch>,
        /// Counts reloads, so that only the last one lands.
        pub(super) reloads: Cell<u64>,
        /// When each image that is known to decode was last modified.
        pub(super) valid_images: RefCell<HashMap<glib::GString, Option<SystemTime>>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for LiveTheme {
        const NAME: &str = "FeriaLiveTheme";
        type Type = super::LiveTheme;
    }

    impl ObjectImpl for LiveTheme {
        fn signals() -> &'static [Signal] {
            static SIGNALS: OnceLock<[Signal; 1]> = OnceLock::new();
            SIGNALS.get_or_init(|| [Signal::builder("changed").build()])
        }
    }
}

glib::wrapper! {
    pub struct LiveTheme(ObjectSubclass<imp::LiveTheme>);
}

fn display() -> gdk::Display {
    gdk::Display::default().expect("GTK has started")
}

/// The default manager is left to follow the system. Only the display's own is ever forced.
pub(in crate::ui) fn system_style() -> SystemStyle {
    let system = adw::StyleManager::default();
    SystemStyle {
        dark: system.is_dark(),
        high_contrast: system.is_high_contrast(),
        reduced_motion: motion::is_reduced(),
    }
}

/// From 0 for black to 1 for white.
fn brightness(colour: &gdk::RGBA) -> f32 {
    0.3 * colour.red() + 0.6 * colour.green() + 0.1 * colour.blue()
}

/// Menus and dialogs take libadwaita's dark style if the theme's window is dark.
fn match_colour_scheme() {
    let force = |is_dark| {
        adw::StyleManager::for_display(&display()).set_color_scheme(if is_dark {
            adw::ColorScheme::ForceDark
        } else {
            adw::ColorScheme::ForceLight
        });
    };
    // A theme that names no window colour has libadwaita's, which must be the system's choice.
    force(system_style().dark);
    let style = gtk::Label::new(None).style_context();
    if let Some(colour) = style.lookup_color("window_bg_color") {
        force(brightness(&colour) < 0.5);
    }
}

fn modified_time(image: &gio::File) -> Option<SystemTime> {
    image.path()?.metadata().ok()?.modified().ok()
}

/// Asking for a colour makes GTK work out a widget's style without waiting for a frame.
fn restyle_now(widget: &gtk::Widget) {
    widget.style_context().color();
    widget.queue_draw();
    for child in children_of(widget) {
        restyle_now(&child);
    }
}

async fn pass_once_drawn(trial: Trial) {
    let mut windows = gtk::Window::list_toplevels().into_iter();
    let main_window = windows.find(|window| window.is::<gtk::ApplicationWindow>());
    if let Some(drawn) = main_window.map(|window| trial::next_frame(&window)) {
        let _ = drawn.await;
    }
    drop(trial);
}

impl LiveTheme {
    /// Call it before any widget is made, so that each is styled only once.
    pub(in crate::ui) fn new(theme: Theme) -> Self {
        let live: Self = glib::Object::new();
        let priority = gtk::STYLE_PROVIDER_PRIORITY_APPLICATION;
        gtk::style_context_add_provider_for_display(&display(), live.plain(), priority);
        let above_themes = gtk::STYLE_PROVIDER_PRIORITY_USER - 1;
        gtk::style_context_add_provider_for_display(&display(), &layers::guard(), above_themes);
        for property in ["dark", "high-contrast"] {
            adw::StyleManager::default().connect_notify_local(
                Some(property),
                clone!(
                    #[weak]
                    live,
                    move |_, _| live.reload()
                ),
            );
        }
        motion::connect_changed(clone!(
            #[weak]
            live,
            move || live.reload()
        ));
        live.try_out(theme);
        live
    }

    pub(in crate::ui) fn chosen(&self) -> Theme {
        self.imp().chosen.borrow().clone()
    }

    pub(in crate::ui) fn mistakes(&self) -> Vec<FileError> {
        self.imp().mistakes.borrow().clone()
    }

    pub(in crate::ui) fn warnings(&self) -> Vec<FileError> {
        self.imp().warnings.borrow().clone()
    }

    pub(super) fn plain(&self) -> &gtk::CssProvider {
        self.imp().plain.get_or_init(layers::plain)
    }

    /// Shows a theme at once. With no good version to fall back on, its good rules apply.
    pub(in crate::ui) fn choose(&self, theme: Theme) {
        trial::forget_failure(&theme);
        self.try_out(theme);
    }

    fn try_out(&self, theme: Theme) {
        let imp = self.imp();
        if let Some(trial) = Trial::begin(&theme) {
            glib::spawn_future_local(pass_once_drawn(trial));
        }
        let layers = ThemeLayers::load(&theme, system_style());
        imp.chosen.replace(theme);
        imp.is_valid.set(false);
        imp.valid_images.take();
        self.install_providers(&layers.providers);
        self.check_then_show(layers);
    }

    pub(in crate::ui) fn reload(&self) {
        self.check_then_show(ThemeLayers::load(&self.chosen(), system_style()));
    }

    /// Tells `handler` after each change of theme, version or mistakes, while `owner` lives.
    pub(in crate::ui) fn connect_changed<T: IsA<glib::Object>>(&self, owner: &T, handler: fn(&T)) {
        let weak = owner.downgrade();
        let closure = glib::closure_local!(move |_: Self| {
            if let Some(owner) = weak.upgrade() {
                handler(&owner);
            }
        });
        owner.watch_closure(&closure);
        self.connect_closure("changed", false, closure);
    }

    /// Gives a window the classes by which themes know the style.
    pub(in crate::ui) fn set_style_classes(&self, window: &gtk::Window) {
        let is_dark = adw::StyleManager::for_display(&display()).is_dark();
        let wants_contrast = system_style().high_contrast || self.chosen() == Theme::Contrast;
        set_class(window, "dark", is_dark);
        set_class(window, "high-contrast", wants_contrast);
    }

    fn check_then_show(&self, mut layers: ThemeLayers) {
        let imp = self.imp();
        self.watch_files(&layers);
        let reload = imp.reloads.get() + 1;
        imp.reloads.set(reload);
        let is_new = |(image, _): &&(gio::File, SheetLocation)| {
            imp.valid_images.borrow().get(&image.uri()) != Some(&modified_time(image))
        };
        let images: Vec<_> = layers
            .sources
            .images_to_decode()
            .iter()
            .filter(is_new)
            .cloned()
            .collect();
        if images.is_empty() {
            return self.show(layers);
        }
        let modified_times: Vec<_> = images
            .iter()
            .map(|(image, _)| (image.uri(), modified_time(image)))
            .collect();
        let decoding = gio::spawn_blocking(move || layers::damaged_images(&images));
        glib::spawn_future_local(clone!(
            #[weak(rename_to = live)]
            self,
            async move {
                let damaged = decoding.await.unwrap_or_default();
                if live.imp().reloads.get() == reload {
                    layers.add_mistakes(damaged);
                    if layers.mistakes.is_empty() {
                        live.accept_images(modified_times);
                    }
                    live.show(layers);
                }
            }
        ));
    }

    /// GTK takes two images with one address for the same, and would keep the old picture.
    /// So if one was rewritten, every widget is first styled without the theme, unseen.
    fn accept_images(&self, modified_times: Vec<(glib::GString, Option<SystemTime>)>) {
        let mut valid = self.imp().valid_images.borrow_mut();
        let any_rewritten = modified_times
            .iter()
            .any(|(image, _)| valid.contains_key(image));
        valid.extend(modified_times);
        if any_rewritten {
            for provider in self.imp().installed.take() {
                gtk::style_context_remove_provider_for_display(&display(), &provider);
            }
            for window in gtk::Window::list_toplevels() {
                restyle_now(&window);
            }
        }
    }

    fn show(&self, layers: ThemeLayers) {
        let imp = self.imp();
        let is_valid = layers.mistakes.is_empty();
        if is_valid || !imp.is_valid.get() {
            self.install_providers(&layers.providers);
            imp.is_valid.set(is_valid);
        }
        for line in report(&[&layers.mistakes[..], &layers.warnings].concat()) {
            log::warn!("{line}");
        }
        imp.mistakes.replace(layers.mistakes);
        imp.warnings.replace(layers.warnings);
        self.emit_by_name::<()>("changed", &[]);
    }

    fn install_providers(&self, providers: &[gtk::CssProvider]) {
        let display = display();
        let old = self.imp().installed.replace(providers.to_vec());
        if old != providers {
            for provider in old {
                gtk::style_context_remove_provider_for_display(&display, &provider);
            }
            for (provider, priority) in providers
                .iter()
                .zip(gtk::STYLE_PROVIDER_PRIORITY_APPLICATION + 1..)
            {
                gtk::style_context_add_provider_for_display(&display, provider, priority);
            }
        }
        match_colour_scheme();
        let windows = gtk::Window::list_toplevels();
        for window in windows.iter().filter_map(Cast::downcast_ref) {
            self.set_style_classes(window);
        }
    }

    fn watch_files(&self, layers: &ThemeLayers) {
        let dark = Vec::from_iter(layers.sources.sheets.iter().filter_map(dark_sheet));
        let files = layers
            .sources
            .files()
            .chain(&dark)
            .filter_map(gio::File::path);
        let watch = Watch::new(
            files,
            clone!(
                #[weak(rename_to = live)]
                self,
                move || live.reload()
            ),
        );
        self.imp().watch.replace(watch);
    }
}
