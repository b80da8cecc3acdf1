//! The preferences window.
//!
//! It is no `adw::PreferencesWindow`, whose search in libadwaita 1.2 never frees a group of rows.

use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::ui::theme::{LiveTheme, ThemeChooser};
use crate::ui::widgets::children_of;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/feria/Feria/ui/dialogs/preferences.ui")]
    pub struct Preferences {
        #[template_child]
        pub(super) switcher: TemplateChild<adw::ViewSwitcher>,
        #[template_child]
        pub(super) pages: TemplateChild<adw::ViewStack>,
        #[template_child]
        pub(super) general_page: TemplateChild<adw::PreferencesPage>,
        #[template_child]
        pub(super) volume: TemplateChild<gtk::Adjustment>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Preferences {
        const NAME: &str = "FeriaPreferences";
        type Type = super::Preferences;
        type ParentType = adw::Window;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for Preferences {}
    impl WidgetImpl for Preferences {}
    impl WindowImpl for Preferences {}
    impl AdwWindowImpl for Preferences {}
}

glib::wrapper! {
    pub struct Preferences(ObjectSubclass<imp::Preferences>)
        @extends adw::Window, gtk::Window, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget,
            gtk::Native, gtk::Root, gtk::ShortcutManager;
}

impl Preferences {
    /// The games' own pages stand between the themes and the rest.
    pub(in crate::ui) fn new(theme: &LiveTheme, of_games: Vec<adw::PreferencesPage>) -> Self {
        let window: Self = glib::Object::new();
        let imp = window.imp();
        let themes = ThemeChooser::new(theme).upcast();
        for page in [vec![themes], of_games, vec![imp.general_page.get()]].concat() {
            let listed = imp
                .pages
                .add_titled(&page, page.name().as_deref(), &page.title());
            listed.set_icon_name(page.icon_name().as_deref());
        }
        window
    }

    /// In percent.
    pub(in crate::ui) fn show_volume(&self, volume: u8, changed: impl Fn(u8) + 'static) {
        let slider = &self.imp().volume;
        slider.set_value(volume.into());
        slider.connect_value_changed(move |slider| changed(slider.value() as u8));
    }

    /// Does nothing if there is no such page.
    pub(in crate::ui) fn set_visible_page_name(&self, name: &str) {
        if self.imp().pages.child_by_name(name).is_none() {
            return;
        }
        self.imp().pages.set_visible_child_name(name);
        // With the focus on the first tab, two would look chosen.
        let mut tabs = children_of(&*self.imp().switcher);
        let chosen = tabs.find(|tab| tab.state_flags().contains(gtk::StateFlags::CHECKED));
        GtkWindowExt::set_focus(self, chosen.as_ref());
    }
}
