//! A strip that lists problems while play goes on.

use adw::subclass::prelude::*;
use gtk::prelude::*;

use super::set_long_text;
use crate::text::trn;
use crate::ui::announce::announce;

/// A label with thousands of lines would freeze the window.
const MOST_LINES: usize = 100;
const MOST_SPOKEN_LINES: usize = 3;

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
    /// Shows the lines as plain text and has them spoken, or hides the notice if there are none.
    pub fn tell(&self, title: &str, lines: impl ExactSizeIterator<Item = impl ToString>) {
        let count = lines.len();
        let lines: Vec<_> = lines.take(MOST_LINES).map(|l| l.to_string()).collect();
        let first = |most: usize| {
            let mut first = lines[..most.min(count)].to_vec();
            if count > most {
                first.push(trn!("and {n} more", "and {n} more", count - most));
            }
            first.join("\n")
        };
        set_long_text(&self.imp().title, title);
        set_long_text(&self.imp().body, &first(MOST_LINES));
        self.set_visible(count > 0);
        if count > 0 {
            announce(self, format!("{title}\n{}", first(MOST_SPOKEN_LINES)));
        }
    }
}
