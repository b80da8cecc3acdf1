//! The layout of every pane: a board with what lies under it, and one row of a footer.

mod board_area;
mod dock;
mod footer;
mod note;
mod result_card;

use std::cell::{Cell, OnceCell, RefCell};

use board_area::BoardArea;
use footer::Footer;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::board::BoardView;
use super::widgets::{Pad, set_class};
use crate::controller::view::{Note, View};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/feria/Feria/ui/stage.ui")]
    #[properties(wrapper_type = super::Stage)]
    pub struct Stage {
        #[template_child]
        pub(super) area: TemplateChild<BoardArea>,
        #[template_child]
        pub(super) footer: TemplateChild<Footer>,
        pub(super) pad: OnceCell<Pad>,
        /// Whether the game can be played with arrow buttons.
        #[property(get, set)]
        has_pad: Cell<bool>,
        #[property(get, set)]
        is_trial: Cell<bool>,
        #[property(get, set)]
        is_narrow: Cell<bool>,
        /// Whether the arrow buttons have one to wait with.
        #[property(get, set)]
        can_wait: Cell<bool>,
        /// The status's second line, while the dock has nothing else.
        pub(super) spare_detail: RefCell<Option<Note>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Stage {
        const NAME: &str = "FeriaStage";
        type Type = super::Stage;
        type ParentType = gtk::Box;
        type Interfaces = (gtk::Buildable,);

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_callbacks();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[gtk::template_callbacks]
    impl Stage {
        #[template_callback]
        pub(super) fn on_width_changed(&self) {
            let is_narrow = self.footer.is_narrow();
            set_class(&*self.obj(), "narrow", is_narrow);
            if self.is_narrow.get() != is_narrow {
                self.obj().set_is_narrow(is_narrow);
            }
            self.footer.dock().set_compact(!self.footer.is_wide());
            let detail = self.spare_detail.borrow();
            self.footer
                .dock()
                .show_caption(detail.as_ref().filter(|_| is_narrow));
        }
    }

    impl BuildableImpl for Stage {
        fn add_child(&self, builder: &gtk::Builder, child: &glib::Object, slot: Option<&str>) {
            match (slot, child.downcast_ref::<gtk::Widget>()) {
                (Some("above"), Some(child)) => self.obj().prepend(child),
                (Some("shelf"), Some(child)) => self.area.shelve(child),
                (Some("side"), Some(child)) => self.area.set_side(child),
                (Some("button"), Some(child)) => self.footer.set_button(child),
                (Some("extra"), Some(child)) => self.footer.set_extra(child),
                (Some("end"), Some(child)) => self.footer.add_to_end(child),
                _ => self.parent_add_child(builder, child, slot),
            }
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Stage {}
    impl WidgetImpl for Stage {}
    impl BoxImpl for Stage {}
}

glib::wrapper! {
    /// A template adds children of the types `above`, `shelf` and `side` around the board, and
/// `button`, `extra` and `end` to the footer.
    pub struct Stage(ObjectSubclass<imp::Stage>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl Stage {
    pub(super) fn board(&self) -> &BoardView {
        self.imp().area.board()
    }

    /// Shows the message, the note and the card. The board itself is left to the pane.
    pub(super) fn show_around_board(&self, view: &View) {
        let imp = self.imp();
        let note = view.note.as_ref();
        let card = view.card.as_ref();
        let open_card = card.filter(|card| !card.is_folded);
        let has_next_step = open_card.is_some()
            || note.is_some_and(|note| note.offer.is_some() || note.other_offer.is_some());
        imp.footer.dock().show(note, card);
        imp.footer.show(
            &view.status,
            &view.progress,
            view.buttons.is_main_suggested && !has_next_step,
        );

        if self.is_trial() != view.is_trial {
            self.set_is_trial(view.is_trial);
        }
        imp.area.show(view);
        let has_room = note.is_none() && card.is_none() && !view.status.detail.is_empty();
        imp.spare_detail
            .replace(has_room.then(|| Note::new(&view.status.detail)));
        imp.on_width_changed();
    }

    /// `prepare` is called on the arrow buttons when they are made.
    pub(super) fn show_pad(&self, is_wanted: bool, prepare: impl FnOnce(&gtk::Widget)) {
        let imp = self.imp();
        if is_wanted && self.has_pad() {
            imp.pad.get_or_init(|| {
                let pad: Pad = glib::Object::builder()
                    .property("can-wait", self.can_wait())
                    .build();
                self.insert_child_after(&pad, Some(&*imp.area));
                prepare(pad.upcast_ref());
                pad
            });
        }
        if let Some(pad) = imp.pad.get() {
            pad.set_visible(is_wanted);
        }
    }
}
