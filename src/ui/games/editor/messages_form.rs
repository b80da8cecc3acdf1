//! The messages on one square, each in a field.

use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::maze::LONGEST_MESSAGE;
use crate::text::tr;
use crate::ui::widgets::children_of;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/feria/Feria/ui/dialogs/messages.ui")]
    pub struct MessagesForm {
        #[template_child]
        pub(super) fields: TemplateChild<gtk::Grid>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for MessagesForm {
        const NAME: &str = "FeriaMessagesForm";
        type Type = super::MessagesForm;
        type ParentType = adw::MessageDialog;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for MessagesForm {}
    impl WidgetImpl for MessagesForm {}
    impl WindowImpl for MessagesForm {}
    impl MessageDialogImpl for MessagesForm {}
}

glib::wrapper! {
    pub struct MessagesForm(ObjectSubclass<imp::MessagesForm>)
        @extends adw::MessageDialog, gtk::Window, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget,
            gtk::Native, gtk::Root, gtk::ShortcutManager;
}

impl MessagesForm {
    pub(in crate::ui) fn new(texts: &[String]) -> Self {
        let form: Self = glib::Object::new();
        let fields = &form.imp().fields;
        for (row, text) in (0..).zip(texts) {
            let title = gtk::Label::builder().label(tr!("Text")).xalign(0.0).build();
            let entry = gtk::Entry::builder()
                .text(text.replace('\0', ""))
                .max_length(LONGEST_MESSAGE as i32)
                .activates_default(true)
                .max_width_chars(40)
                .hexpand(true)
                .build();
            entry.update_property(&[gtk::accessible::Property::Label(tr!("Text"))]);
            fields.attach(&title, 0, row, 1, 1);
            fields.attach(&entry, 1, row, 1, 1);
        }
        GtkWindowExt::set_focus(&form, fields.child_at(1, 0).as_ref());
        form
    }

    pub(in crate::ui) fn texts(&self) -> Vec<String> {
        let fields = children_of(&*self.imp().fields);
        let entries = fields.filter_map(|field| field.downcast::<gtk::Entry>().ok());
        entries.map(|entry| entry.text().into()).collect()
    }
}
