//! What most dialogs are filled with: a header bar over a page that scrolls.

use std::cell::RefCell;

use gtk::prelude::*;
use gtk::subclass::prelude::*;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/feria/Feria/ui/scrolling-page.ui")]
    #[properties(wrapper_type = super::ScrollingPage)]
    pub struct ScrollingPage {
        #[property(get, set)]
        page: RefCell<Option<gtk::Widget>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ScrollingPage {
        const NAME: &str = "FeriaScrollingPage";
        type Type = super::ScrollingPage;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for ScrollingPage {}
    impl WidgetImpl for ScrollingPage {}
    impl BoxImpl for ScrollingPage {}
}

glib::wrapper! {
    pub struct ScrollingPage(ObjectSubclass<imp::ScrollingPage>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}
