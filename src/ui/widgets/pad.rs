//! Arrow buttons, for playing by mouse or touch alone.

use std::cell::Cell;

use gtk::prelude::*;
use gtk::subclass::prelude::*;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/feria/Feria/ui/pad.ui")]
    #[properties(wrapper_type = super::Pad)]
    pub struct Pad {
        #[property(get, set)]
        can_wait: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Pad {
        const NAME: &str = "FeriaPad";
        type Type = super::Pad;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Pad {
        fn constructed(&self) {
            self.parent_constructed();
            // West stays on the left in every language, as it does on the board.
            self.obj().set_direction(gtk::TextDirection::Ltr);
        }
    }

    impl WidgetImpl for Pad {}
    impl BoxImpl for Pad {}
}

glib::wrapper! {
    pub struct Pad(ObjectSubclass<imp::Pad>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}
