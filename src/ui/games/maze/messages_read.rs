//! The messages that have been read in a maze.

use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::ui::widgets::{
    ScrollingPage, has_long_word, most_shown, set_long_text, without_piled_marks,
};

/// A text view scrolls its own margins, but not the padding that CSS gives it.
const MARGIN: i32 = 24;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/feria/Feria/ui/dialogs/messages-read.ui")]
    pub struct MessagesRead {
        #[template_child]
        pub(super) scroller: TemplateChild<ScrollingPage>,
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
        let all = messages.join("\n\n");
        if all.chars().count() > most_shown(&all) {
            let page = long_page(&all, window.title());
            window.imp().scroller.set_page(page);
            return window;
        }
        window.imp().none.set_visible(messages.is_empty());
        for message in messages {
            let label = gtk::Label::builder()
                .xalign(0.0)
                .css_classes(["scroll", "written"])
                .build();
            set_long_text(&label, message);
            window.imp().list.append(&label);
        }
        window
    }
}

/// Unlike labels, a text view lays out only the part that is in sight.
fn long_page(text: &str, name: Option<glib::GString>) -> gtk::TextView {
    let page = gtk::TextView::builder()
        .editable(false)
        .wrap_mode(if has_long_word(text) {
            gtk::WrapMode::Char
        } else {
            gtk::WrapMode::WordChar
        })
        .left_margin(MARGIN)
        .right_margin(MARGIN)
        .top_margin(MARGIN)
        .bottom_margin(MARGIN)
        .build();
    let shown: String = without_piled_marks(text).collect();
    page.buffer().set_text(&shown);
    page.update_property(&[gtk::accessible::Property::Label(&name.unwrap_or_default())]);
    page
}
