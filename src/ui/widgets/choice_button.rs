//! A button that sends one of the controller's choices back to it.

use std::cell::Cell;

use gtk::accessible::Property;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::controller::AppInput;
use crate::controller::view::{Choice, Offer};
use crate::ui::event::Event;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct ChoiceButton {
        pub(super) choice: Cell<Option<Choice>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ChoiceButton {
        const NAME: &str = "FeriaChoiceButton";
        type Type = super::ChoiceButton;
        type ParentType = gtk::Button;
    }

    impl ObjectImpl for ChoiceButton {
        fn constructed(&self) {
            self.parent_constructed();
            self.obj().set_focus_on_click(false);
        }
    }

    impl ButtonImpl for ChoiceButton {
        fn clicked(&self) {
            if let Some(choice) = self.choice.get() {
                Event::from(AppInput::Choose(choice)).send_from(&*self.obj());
            }
        }
    }

    impl WidgetImpl for ChoiceButton {}
}

glib::wrapper! {
    pub struct ChoiceButton(ObjectSubclass<imp::ChoiceButton>)
        @extends gtk::Button, gtk::Widget,
        @implements gtk::Accessible, gtk::Actionable, gtk::Buildable, gtk::ConstraintTarget;
}

impl ChoiceButton {
    /// One with a picture or several lines. A screen reader says its label, then `description`.
    pub(in crate::ui) fn holding(
        child: &impl IsA<gtk::Widget>,
        offer: &Offer,
        description: &str,
    ) -> Self {
        let button: Self = glib::Object::builder()
            .property("child", child.as_ref())
            .build();
        button.imp().choice.set(Some(offer.choice));
        button.update_property(&[
            Property::Label(&offer.label),
            Property::Description(description),
        ]);
        button
    }

    /// With no offer, it is hidden.
    pub(in crate::ui) fn show_offer(&self, offer: Option<&Offer>) {
        self.set_visible(offer.is_some());
        self.imp().choice.set(offer.map(|offer| offer.choice));
        self.set_label(offer.map_or("", |offer| &offer.label));
    }
}
