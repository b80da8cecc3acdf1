//! How a game ended, as a small poster: a picture, its stars, why any was lost, and the next step.

use std::cell::{Cell, RefCell};

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::controller::view::Card;

use crate::ui::widgets::{OfferButton, OfferMenu, StarsView, mend_menus, set_class};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/feria/Feria/ui/result-card.ui")]
    pub struct ResultCard {
        #[template_child]
        pub(super) open: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) poster: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) stars: TemplateChild<StarsView>,
        #[template_child]
        pub(super) title: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) reason: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) next: TemplateChild<OfferButton>,
        #[template_child]
        pub(super) first_other: TemplateChild<OfferButton>,
        #[template_child]
        pub(super) second_other: TemplateChild<OfferButton>,
        #[template_child]
        pub(super) more: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub(super) folded: TemplateChild<gtk::Button>,
        pub(super) menu: OfferMenu,
        /// Without its picture, and with its other buttons in the menu.
        pub(super) is_compact: Cell<bool>,
        pub(super) shown: RefCell<Option<Card>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ResultCard {
        const NAME: &str = "FeriaResultCard";
        type Type = super::ResultCard;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for ResultCard {
        fn constructed(&self) {
            self.parent_constructed();
            self.menu.add_to(&self.more, 0);
            mend_menus(self.more.upcast_ref());
        }
    }

    impl WidgetImpl for ResultCard {}
    impl BoxImpl for ResultCard {}
}

glib::wrapper! {
    pub struct ResultCard(ObjectSubclass<imp::ResultCard>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl ResultCard {
    pub(super) fn new() -> Self {
        glib::Object::new()
    }

    pub(super) fn show(&self, card: Option<&Card>) {
        let imp = self.imp();
        self.set_visible(card.is_some());
        let before = imp.shown.replace(card.cloned());
        if let Some(card) = card.filter(|&card| Some(card) != before.as_ref()) {
            self.fill(card);
        }
    }

    pub(super) fn set_compact(&self, is_compact: bool) {
        let imp = self.imp();
        if imp.is_compact.replace(is_compact) != is_compact
            && let Some(card) = &*imp.shown.borrow()
        {
            self.fill(card);
        }
    }

    fn fill(&self, card: &Card) {
        let imp = self.imp();
        let is_compact = imp.is_compact.get();
        imp.poster.set_visible(!is_compact);
        imp.open.set_visible(!card.is_folded);
        imp.folded.set_visible(card.is_folded);
        set_class(&*imp.open, "won", card.is_win);
        set_class(&*imp.open, "finale", card.is_finale);
        imp.poster.set_css_classes(&["poster", card.poster]);
        imp.stars.set_visible(card.stars.is_some());
        imp.stars.show(card.stars.unwrap_or_default());
        imp.title.set_label(&card.title);
        imp.reason.set_visible(!card.lines.is_empty());
        imp.reason.set_label(&card.lines.join(" "));
        imp.next.show_offer(Some(&card.next));
        let (beside, in_menu) =
            card.others
                .split_at(if is_compact { 0 } else { card.others.len() });
        imp.first_other.show_offer(beside.first());
        imp.second_other.show_offer(beside.get(1));
        imp.menu.show(&[in_menu, &card.more].concat());
    }
}
