//! A part of a menu whose items send the commands of offers.

use std::cell::RefCell;
use std::rc::Rc;

use gtk::prelude::*;

use crate::controller::view::Offer;
use crate::ui::signal::send;

#[derive(Default)]
pub(in crate::ui) struct OfferMenu {
    items: gio::Menu,
    offers: Rc<RefCell<Vec<Offer>>>,
}

impl OfferMenu {
    /// Its items become a section of the button's menu, at this place.
    pub fn add_to(&self, button: &gtk::MenuButton, place: i32) {
        let offers = self.offers.clone();
        let choose = gio::ActionEntry::builder("choose")
            .parameter_type(Some(glib::VariantTy::UINT32))
            .activate(glib::clone!(
                #[weak]
                button,
                move |_: &gio::SimpleActionGroup, _, place| {
                    let place = place.and_then(glib::Variant::get::<u32>).unwrap_or(0);
                    let offer = offers.borrow().get(place as usize).cloned();
                    if let Some(offer) = offer {
                        send(&button, offer.command);
                    }
                }
            ));
        let actions = gio::SimpleActionGroup::new();
        actions.add_action_entries([choose.build()]);
        button.insert_action_group("offers", Some(&actions));
        if let Some(menu) = button.menu_model().and_downcast::<gio::Menu>() {
            menu.insert_section(place, None, &self.items);
        }
    }

    pub fn show(&self, offers: &[Offer]) {
        if self.offers.replace(offers.to_vec()) != offers {
            self.items.remove_all();
            for (place, offer) in offers.iter().enumerate() {
                let action = format!("offers.choose(uint32 {place})");
                self.items.append(Some(&offer.label), Some(&action));
            }
        }
    }
}
