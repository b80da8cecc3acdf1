//! How a game ended, as a small poster: a picture, its stars, why any was lost, and the next step.

use std::cell::RefCell;

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::controller::view::Card;
use crate::text::tr;
use crate::ui::signal::send;
use crate::ui::widgets::{OfferButton, StarsView, mend_menus, set_class};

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
        pub(super) menu: gio::Menu,
        pub(super) shown: RefCell<Option<Card>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ResultCard {
        const NAME: &str = "FeriaResultCard";
        type Type = super::ResultCard;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.install_action(
                "card.choose",
                Some(glib::VariantTy::INT32),
                |card, _, place| {
                    card.choose(place.and_then(glib::Variant::get::<i32>).unwrap_or(0) as usize);
                },
            );
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for ResultCard {
        fn constructed(&self) {
            self.parent_constructed();
            self.more.set_menu_model(Some(&self.menu));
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
        let Some(card) = card.filter(|&card| Some(card) != before.as_ref()) else {
            return;
        };
        imp.open.set_visible(!card.is_folded);
        imp.folded.set_visible(card.is_folded);
        set_class(&*imp.open, "won", card.is_win);
        set_class(&*imp.open, "finale", card.is_finale);
        imp.poster.set_css_classes(&["poster", card.poster]);
        imp.stars.set_visible(card.stars.is_some());
        imp.stars.show(card.stars.unwrap_or_default());
        imp.title.set_label(&card.title);
        imp.reason.set_visible(!card.lines.is_empty());
        imp.reason
            .set_label(&card.lines.join(" ").replace('\n', " "));
        imp.next.show_offer(Some(&card.next));
        imp.first_other.show_offer(card.others.first());
        imp.second_other.show_offer(card.others.get(1));
        if before.is_none_or(|before| before.more != card.more) {
            imp.menu.remove_all();
            for (place, offer) in card.more.iter().enumerate() {
                imp.menu
                    .append(Some(&offer.label), Some(&format!("card.choose({place})")));
            }
            imp.menu
                .append(Some(tr!("Hide This Card")), Some("win.dismiss"));
        }
    }

    fn choose(&self, place: usize) {
        let card = self.imp().shown.borrow().clone();
        if let Some(offer) = card.and_then(|card| card.more.get(place).cloned()) {
            send(self, offer.command);
        }
    }
}
