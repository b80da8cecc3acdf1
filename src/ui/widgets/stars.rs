//! Three stars, of which some are earned.

use gtk::accessible::Property;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::{children_of, set_class};
use crate::controller::view::words;
use crate::play::Stars;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct StarsView;

    #[glib::object_subclass]
    impl ObjectSubclass for StarsView {
        const NAME: &str = "FeriaStars";
        type Type = super::StarsView;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.set_accessible_role(gtk::AccessibleRole::Img);
        }
    }

    impl ObjectImpl for StarsView {
        fn constructed(&self) {
            self.parent_constructed();
            let row = self.obj();
            row.add_css_class("stars");
            row.set_halign(gtk::Align::Center);
            for _ in 0..Stars::MOST {
                let star = gtk::Label::builder()
                    .css_classes(["star"])
                    .accessible_role(gtk::AccessibleRole::Presentation);
                row.append(&star.build());
            }
        }
    }

    impl WidgetImpl for StarsView {}
    impl BoxImpl for StarsView {}
}

glib::wrapper! {
    pub struct StarsView(ObjectSubclass<imp::StarsView>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl StarsView {
    pub(in crate::ui) fn new(stars: Stars) -> Self {
        let row: Self = glib::Object::new();
        row.show(stars);
        row
    }

    pub(in crate::ui) fn show(&self, stars: Stars) {
        let labels = children_of(self).filter_map(|star| star.downcast::<gtk::Label>().ok());
        for (number, star) in labels.enumerate() {
            let is_earned = number < stars.count();
            star.set_label(if is_earned { "★" } else { "☆" });
            set_class(&star, "earned", is_earned);
        }
        self.update_property(&[Property::Label(&words::stars(stars))]);
    }
}
