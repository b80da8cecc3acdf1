//! A button that sends the command of an offer.

use std::cell::RefCell;

use gtk::accessible::Property;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::paragraph;
use crate::controller::Command;
use crate::controller::view::Offer;
use crate::ui::signal::send;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct OfferButton {
        pub(super) command: RefCell<Option<Command>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for OfferButton {
        const NAME: &str = "FeriaOfferButton";
        type Type = super::OfferButton;
        type ParentType = gtk::Button;
    }

    impl ObjectImpl for OfferButton {
        fn constructed(&self) {
            self.parent_constructed();
            self.obj().set_focus_on_click(false);
        }
    }

    impl ButtonImpl for OfferButton {
        fn clicked(&self) {
            let command = self.command.borrow().clone();
            if let Some(command) = command
                && let Some(window) = self.obj().root()
            {
                send(&window, command);
                // The command has most likely taken this button away.
                let _ = window.activate_action("win.focus-page", None);
            }
        }
    }

    impl WidgetImpl for OfferButton {}
}

glib::wrapper! {
    pub struct OfferButton(ObjectSubclass<imp::OfferButton>)
        @extends gtk::Button, gtk::Widget,
        @implements gtk::Accessible, gtk::Actionable, gtk::Buildable, gtk::ConstraintTarget;
}

impl OfferButton {
    /// One with a picture or several lines. A screen reader says its label, then `description`.
    pub(in crate::ui) fn holding(
        child: &impl IsA<gtk::Widget>,
        offer: &Offer,
        description: &str,
    ) -> Self {
        let button: Self = glib::Object::builder()
            .property("child", child.as_ref())
            .build();
        button.hold(offer);
        button.update_property(&[Property::Description(description)]);
        button
    }

    /// The accented button of a page.
    pub(in crate::ui) fn main(offer: &Offer) -> Self {
        let label = paragraph(&offer.label, "label");
        let button = Self::holding(&label, offer, "");
        button.set_css_classes(&["primary", "suggested-action"]);
        button.set_halign(gtk::Align::Start);
        button
    }

    /// Gives another offer to one that has a child of its own.
    pub(in crate::ui) fn hold(&self, offer: &Offer) {
        self.imp().command.replace(Some(offer.command.clone()));
        self.update_property(&[Property::Label(&offer.label)]);
    }

    /// With no offer, it is hidden.
    pub(in crate::ui) fn show_offer(&self, offer: Option<&Offer>) {
        self.set_visible(offer.is_some());
        self.imp()
            .command
            .replace(offer.map(|offer| offer.command.clone()));
        self.set_label(offer.map_or("", |offer| &offer.label));
    }
}
