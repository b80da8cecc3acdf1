//! The one place for a note or the result's card. It holds one of them at a time.

use std::cell::OnceCell;

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::note::NoteView;
use super::result_card::ResultCard;
use crate::controller::view::{Card, Note};
use crate::ui::widgets::children_of;

mod imp {
    use super::*;

    /// Each part is made when it is first needed.
    #[derive(Default)]
    pub struct Dock {
        pub(super) card: OnceCell<ResultCard>,
        pub(super) note: OnceCell<NoteView>,
        pub(super) caption: OnceCell<NoteView>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Dock {
        const NAME: &str = "FeriaDock";
        type Type = super::Dock;
        type ParentType = gtk::Box;
    }

    impl ObjectImpl for Dock {}
    impl WidgetImpl for Dock {}
    impl BoxImpl for Dock {}
}

glib::wrapper! {
    pub struct Dock(ObjectSubclass<imp::Dock>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl Dock {
    pub(super) fn show(&self, note: Option<&Note>, card: Option<&Card>) {
        let imp = self.imp();
        if let Some(view) = self.part(&imp.note, note.is_some(), NoteView::new) {
            view.show(note);
        }
        if let Some(view) = self.part(&imp.card, card.is_some(), ResultCard::new) {
            view.show(card);
        }
        // A caption lets clicks through to the board.
        self.set_can_target(note.is_some() || card.is_some());
    }

    pub(super) fn set_compact(&self, is_compact: bool) {
        if let Some(card) = self.imp().card.get() {
            card.set_compact(is_compact);
        }
    }

    /// For words that the footer has no room for.
    pub(super) fn show_caption(&self, words: Option<&Note>) {
        if let Some(view) = self.part(&self.imp().caption, words.is_some(), NoteView::caption) {
            view.show(words);
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        !children_of(self).any(|part| part.get_visible())
    }

    pub(super) fn has_card(&self) -> bool {
        self.imp().card.get().is_some_and(WidgetExt::get_visible)
    }

    /// None if it has never been needed.
    fn part<'a, W: IsA<gtk::Widget>>(
        &self,
        cell: &'a OnceCell<W>,
        is_needed: bool,
        new: fn() -> W,
    ) -> Option<&'a W> {
        if is_needed && cell.get().is_none() {
            self.append(cell.get_or_init(new));
        }
        cell.get()
    }
}
