//! A tip or a warning, in a bubble.

use std::cell::RefCell;

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::controller::view::Note;
use crate::ui::announce::announce;
use crate::ui::widgets::{OfferButton, WrapLayout};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/feria/Feria/ui/note.ui")]
    pub struct NoteView {
        #[template_child]
        pub(super) spinner: TemplateChild<gtk::Spinner>,
        #[template_child]
        pub(super) text: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) button: TemplateChild<OfferButton>,
        #[template_child]
        pub(super) other_button: TemplateChild<OfferButton>,
        #[template_child]
        pub(super) close: TemplateChild<gtk::Button>,
        pub(super) shown: RefCell<Option<Note>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for NoteView {
        const NAME: &str = "FeriaNote";
        type Type = super::NoteView;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            WrapLayout::ensure_type();
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for NoteView {}
    impl WidgetImpl for NoteView {}
    impl BoxImpl for NoteView {}
}

glib::wrapper! {
    pub struct NoteView(ObjectSubclass<imp::NoteView>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl NoteView {
    pub(super) fn new() -> Self {
        glib::Object::new()
    }

    /// One that has been spoken already, cannot be dismissed, and lets clicks through.
    pub(super) fn caption() -> Self {
        let view = Self::new();
        view.imp().close.set_visible(false);
        view.set_can_target(false);
        view.add_css_class("caption-note");
        view
    }

    pub(super) fn show(&self, note: Option<&Note>) {
        let imp = self.imp();
        self.set_visible(note.is_some());
        let before = imp.shown.replace(note.cloned());
        if let Some(note) = note.filter(|&note| Some(note) != before.as_ref()) {
            imp.spinner.set_visible(note.is_busy);
            imp.text.set_label(&note.text);
            imp.button.show_offer(note.offer.as_ref());
            imp.other_button.show_offer(note.other_offer.as_ref());
            if self.can_target() {
                announce(self, note.text.clone());
            }
        }
    }
}
