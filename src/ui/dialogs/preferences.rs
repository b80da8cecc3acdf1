//! The preferences window.
//!
//! It is no `adw::PreferencesWindow`, whose search in libadwaita 1.2 never frees a group of rows.

use std::cell::Cell;
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::bulls::{Limit, RunSetUp};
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
        pub(super) bulls_page: TemplateChild<adw::PreferencesPage>,
        #[template_child]
        pub(super) general_page: TemplateChild<adw::PreferencesPage>,
        #[template_child]
        pub(super) bulls: TemplateChild<gtk::SpinButton>,
        #[template_child]
        pub(super) speed: TemplateChild<gtk::SpinButton>,
        #[template_child]
        pub(super) head_start: TemplateChild<gtk::SpinButton>,
        #[template_child]
        pub(super) rows: TemplateChild<gtk::SpinButton>,
        #[template_child]
        pub(super) cols: TemplateChild<gtk::SpinButton>,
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

type Number = fn(&mut RunSetUp) -> &mut usize;

impl Preferences {
    /// `adjust` is told of each change to the set-up of a run.
    pub(in crate::ui) fn new(
        theme: &LiveTheme,
        mut set_up: RunSetUp,
        fewest_bulls: usize,
        adjust: impl Fn(RunSetUp) + Clone + 'static,
    ) -> Self {
        let window: Self = glib::Object::new();
        let imp = window.imp();
        let themes = ThemeChooser::new(theme).upcast();
        for page in [themes, imp.bulls_page.get(), imp.general_page.get()] {
            let (name, icon) = (page.name(), page.icon_name());
            let listed = imp.pages.add_titled(&page, name.as_deref(), &page.title());
            listed.set_icon_name(icon.as_deref());
        }
        // A street file can be smaller than the fields allow, so each changes only its own number.
        // This outlives the window, which takes in a number that was typed as it closes.
        let current = Rc::new(Cell::new(set_up));
        let herd = Limit {
            least: fewest_bulls,
            ..Limit::BULLS
        };
        let fields: [(&gtk::SpinButton, Limit, Number); 5] = [
            (&imp.bulls, herd, |run| &mut run.parameters.bulls),
            (&imp.speed, Limit::SPEED, |run| &mut run.parameters.speed),
            (&imp.head_start, Limit::HEAD_START, |run| {
                &mut run.parameters.head_start
            }),
            (&imp.rows, Limit::ROWS, |run| &mut run.size.rows),
            (&imp.cols, Limit::COLS, |run| &mut run.size.cols),
        ];
        for (field, limit, number) in fields {
            field.set_range(limit.least as f64, limit.most as f64);
            field.set_increments(1.0, 10.0);
            field.set_value(*number(&mut set_up) as f64);
            let (current, adjust) = (current.clone(), adjust.clone());
            field.connect_value_changed(move |field| {
                let mut set_up = current.get();
                *number(&mut set_up) = field.value() as usize;
                current.set(set_up);
                adjust(set_up);
            });
        }
        window
    }

    pub(in crate::ui) fn set_visible_page_name(&self, name: &str) {
        self.imp().pages.set_visible_child_name(name);
        // With the focus on the first tab, two would look chosen.
        let mut tabs = children_of(&*self.imp().switcher);
        let chosen = tabs.find(|tab| tab.state_flags().contains(gtk::StateFlags::CHECKED));
        GtkWindowExt::set_focus(self, chosen.as_ref());
    }
}
