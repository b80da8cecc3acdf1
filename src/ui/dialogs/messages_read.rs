//! The messages that have been read in a maze.

use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::ui::widgets::ScrollingPage;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/feria/Feria/ui/dialogs/messages-read.ui")]
    pub struct MessagesRead {
        #[template_child]
        pub(super) list: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) none: TemplateChild<gtk::Label>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for MessagesRead {
        const NAME: &str = "FeriaMessagesRead";
        type Type = super::MessagesRead;
        type ParentType = adw::Window;

        fn class_init(class: &mut Self::Class) {
            ScrollingPage::ensure_type();
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for MessagesRead {}
    impl WidgetImpl for MessagesRead {}
    impl WindowImpl for MessagesRead {}
    impl AdwWindowImpl for MessagesRead {}
}

glib::wrapper! {
    pub struct MessagesRead(ObjectSubclass<imp::MessagesRead>)
        @extends adw::Window, gtk::Window, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget,
            gtk::Native, gtk::Root, gtk::ShortcutManager;
}

impl MessagesRead {
    pub(super) fn new(messages: &[String]) -> Self {
        let window: Self = glib::Object::new();
        window.imp().none.set_visible(messages.is_empty());
        for message in messages {
            let label = gtk::Label::builder()
                .label(message)
                .wrap(true)
                .wrap_mode(gtk::pango::WrapMode::WordChar)
                .xalign(0.0)
                .css_classes(["scroll", "written"]);
            window.imp().list.append(&label.build());
        }
        window
    }
}
