//! A strip that lists problems while play goes on.

use adw::subclass::prelude::*;
use gtk::prelude::*;

use crate::text::trn;

/// A label with thousands of lines would freeze the window.
const MOST_LINES: usize = 100;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/feria/Feria/ui/notice.ui")]
    pub struct Notice {
        #[template_child]
        pub title: TemplateChild<gtk::Label>,
        #[template_child]
        pub body: TemplateChild<gtk::Label>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Notice {
        const NAME: &str = "FeriaNotice";
        type Type = super::Notice;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.set_accessible_role(gtk::AccessibleRole::Alert);
            class.install_action("notice.close", None, |notice, _, _| {
                notice.set_visible(false)
            });
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for Notice {}
    impl WidgetImpl for Notice {}
    impl BinImpl for Notice {}
}

glib::wrapper! {
    pub struct Notice(ObjectSubclass<imp::Notice>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Notice {
    /// Shows the lines as plain text, or hides the notice if there are none.
    pub fn tell(&self, title: &str, lines: impl ExactSizeIterator<Item = impl ToString>) {
        let left_out = lines.len().saturating_sub(MOST_LINES);
        let mut lines: Vec<_> = lines.take(MOST_LINES).map(|l| l.to_string()).collect();
        if left_out > 0 {
            lines.push(trn!("and {n} more", "and {n} more", left_out));
        }
        self.imp().title.set_label(title);
        self.imp().body.set_label(&lines.join("\n"));
        self.set_visible(!lines.is_empty());
    }
}
