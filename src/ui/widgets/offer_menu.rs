//! Menus whose items send the commands of offers.

use std::cell::RefCell;
use std::rc::Rc;

use gtk::prelude::*;

use super::mend_menus;
use crate::controller::view::{MenuSection, Offer};
use crate::ui::signal::send;

/// A part of a menu.
#[derive(Default)]
pub(in crate::ui) struct OfferMenu {
    items: gio::Menu,
    offers: Rc<RefCell<Vec<Offer>>>,
}

impl OfferMenu {
    /// Its items become a section of the button's menu, at this place.
    pub fn add_to(&self, button: &gtk::MenuButton, place: i32) {
        add_action(button, self.offers.clone());
        if let Some(menu) = button.menu_model().and_downcast::<gio::Menu>() {
            menu.insert_section(place, None, &self.items);
        }
    }

    pub fn show(&self, offers: &[Offer]) {
        if self.offers.replace(offers.to_vec()) != offers {
            self.items.remove_all();
            add_items(&self.items, offers, 0);
        }
    }
}

/// Its menu is made anew each time that it is opened.
pub(in crate::ui) fn menu_button(
    sections: impl Fn() -> Vec<MenuSection> + 'static,
) -> gtk::MenuButton {
    let button = gtk::MenuButton::builder()
        .icon_name("view-more-symbolic")
        .build();
    button.set_create_popup_func(move |button| {
        let menu = gio::Menu::new();
        let mut all = Vec::new();
        for MenuSection { title, offers } in sections() {
            let items = gio::Menu::new();
            add_items(&items, &offers, all.len());
            all.extend(offers);
            match title {
                Some(title) => menu.append_submenu(Some(title), &items),
                None => menu.append_section(None, &items),
            }
        }
        add_action(button, Rc::new(all.into()));
        button.set_menu_model(Some(&menu));
        mend_menus(button.upcast_ref());
    });
    button
}

/// `first` is the place of the first of these among all the offers of the menu.
fn add_items(menu: &gio::Menu, offers: &[Offer], first: usize) {
    for (place, offer) in (first..).zip(offers) {
        // A pack's title must not lose its underscores to a mnemonic.
        let label = offer.label.replace('_', "__");
        menu.append(
            Some(&label),
            Some(&format!("offers.choose(uint32 {place})")),
        );
    }
}

fn add_action(button: &gtk::MenuButton, offers: Rc<RefCell<Vec<Offer>>>) {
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
}
