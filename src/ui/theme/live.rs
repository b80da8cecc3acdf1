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
use super::layers::{self, Layers, WINDOW_COLOUR};
use super::sources::Place;
use crate::store::FileError;
use crate::ui::watch::Watch;
use crate::ui::widgets::{children_of, set_class};

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct LiveTheme {
        pub(super) chosen: RefCell<Theme>,
        pub(super) default_layer: OnceCell<gtk::CssProvider>,
        pub(super) on_top: RefCell<Vec<gtk::CssProvider>>,
        /// Whether what is on is a faultless version of the chosen theme.
        pub(super) is_good: Cell<bool>,
        pub(super) mistakes: RefCell<Vec<FileError>>,
        pub(super) watch: RefCell<Watch>,
        /// Counts reloads, so that only the last one lands.
        pub(super) reloads: Cell<u64>,
        /// When each image that is known to be sound was written.
        pub(super) sound_images: RefCell<HashMap<glib::GString, Option<SystemTime>>>,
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
pub(super) fn system_style() -> SystemStyle {
    let system = adw::StyleManager::default();
    SystemStyle {
        dark: system.is_dark(),
        high_contrast: system.is_high_contrast(),
        lacks_svg: layers::lacks_svg(),
    }
}

fn written(image: &gio::File) -> Option<SystemTime> {
    image.path()?.metadata().ok()?.modified().ok()
}

/// Asking for a colour makes GTK work out a widget's style without waiting for a frame.
fn style_now(widget: &gtk::Widget) {
    widget.style_context().color();
    widget.queue_draw();
    children_of(widget).for_each(|child| style_now(&child));
}

impl LiveTheme {
    /// Call it before any widget is made, so that each is styled only once.
    pub(in crate::ui) fn new(theme: Theme) -> Self {
        let live: Self = glib::Object::new();
        let priority = gtk::STYLE_PROVIDER_PRIORITY_APPLICATION;
        gtk::style_context_add_provider_for_display(&display(), live.default_layer(), priority);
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
        live.choose(theme);
        live
    }

    pub(in crate::ui) fn chosen(&self) -> Theme {
        self.imp().chosen.borrow().clone()
    }

    pub(in crate::ui) fn mistakes(&self) -> Vec<FileError> {
        self.imp().mistakes.borrow().clone()
    }

    pub(super) fn default_layer(&self) -> &gtk::CssProvider {
        self.imp().default_layer.get_or_init(layers::default_layer)
    }

    /// Shows a theme at once. With no good version to fall back on, its good rules apply.
    pub(in crate::ui) fn choose(&self, theme: Theme) {
        let imp = self.imp();
        let layers = Layers::of(&theme, system_style());
        imp.chosen.replace(theme);
        imp.is_good.set(false);
        imp.sound_images.take();
        self.put_on(&layers.providers);
        self.check_then_show(layers);
    }

    pub(in crate::ui) fn reload(&self) {
        self.check_then_show(Layers::of(&self.chosen(), system_style()));
    }

    /// Tells `handler` after each change of theme, version or mistakes, while `owner` lives.
    pub(in crate::ui) fn connect_changed<T: IsA<glib::Object>>(&self, owner: &T, handler: fn(&T)) {
        let weak = owner.downgrade();
        let closure = glib::closure_local!(move |_: Self| weak.upgrade().iter().for_each(handler));
        owner.watch_closure(&closure);
        self.connect_closure("changed", false, closure);
    }

    /// Gives a window the classes by which themes know the style.
    pub(in crate::ui) fn mark(&self, window: &gtk::Window) {
        let is_dark = adw::StyleManager::for_display(&display()).is_dark();
        let wants_contrast = system_style().high_contrast || self.chosen() == Theme::Contrast;
        set_class(window, "dark", is_dark);
        set_class(window, "high-contrast", wants_contrast);
    }

    fn check_then_show(&self, mut layers: Layers) {
        let imp = self.imp();
        self.watch(&layers);
        let reload = imp.reloads.get() + 1;
        imp.reloads.set(reload);
        let is_new = |(image, _): &&(gio::File, Place)| {
            imp.sound_images.borrow().get(&image.uri()) != Some(&written(image))
        };
        let images: Vec<_> = layers
            .sources
            .images
            .iter()
            .filter(is_new)
            .cloned()
            .collect();
        if images.is_empty() {
            return self.show(layers);
        }
        let stamps: Vec<_> = images
            .iter()
            .map(|(image, _)| (image.uri(), written(image)))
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
                        live.accept_images(stamps);
                    }
                    live.show(layers);
                }
            }
        ));
    }

    /// GTK takes two images with one address for the same, and would keep the old picture.
    /// So if one was rewritten, every widget is first styled without the theme, unseen.
    fn accept_images(&self, stamps: Vec<(glib::GString, Option<SystemTime>)>) {
        let mut sound = self.imp().sound_images.borrow_mut();
        let any_rewritten = stamps.iter().any(|(image, _)| sound.contains_key(image));
        sound.extend(stamps);
        if any_rewritten {
            for provider in self.imp().on_top.take() {
                gtk::style_context_remove_provider_for_display(&display(), &provider);
            }
            gtk::Window::list_toplevels().iter().for_each(style_now);
        }
    }

    fn show(&self, layers: Layers) {
        let imp = self.imp();
        let is_good = layers.mistakes.is_empty();
        if is_good || !imp.is_good.get() {
            self.put_on(&layers.providers);
            imp.is_good.set(is_good);
        }
        for mistake in &layers.mistakes {
            log::warn!("{mistake}");
        }
        imp.mistakes.replace(layers.mistakes);
        self.emit_by_name::<()>("changed", &[]);
    }

    fn put_on(&self, providers: &[gtk::CssProvider]) {
        let display = display();
        let old = self.imp().on_top.replace(providers.to_vec());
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
        // Menus and dialogs take libadwaita's dark style if the theme's window is dark.
        let colour = gtk::Label::new(None)
            .style_context()
            .lookup_color(WINDOW_COLOUR);
        let is_dark =
            colour.is_some_and(|c| 0.3 * c.red() + 0.6 * c.green() + 0.1 * c.blue() < 0.5);
        adw::StyleManager::for_display(&display).set_color_scheme(match is_dark {
            true => adw::ColorScheme::ForceDark,
            false => adw::ColorScheme::ForceLight,
        });
        let windows = gtk::Window::list_toplevels();
        windows
            .iter()
            .filter_map(Cast::downcast_ref)
            .for_each(|window| self.mark(window));
    }

    fn watch(&self, layers: &Layers) {
        let dark = layers.sources.sheets.first().and_then(layers::dark_sheet);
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
