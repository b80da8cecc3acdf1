//! The board, a shelf under it that is no wider than it is, and what lies over both.

use std::cell::{Cell, OnceCell, RefCell};
use std::time::Duration;

use gtk::Orientation::{Horizontal, Vertical};
use gtk::gdk::Rectangle;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::note::NoteView;
use super::placement::{Clearing, Placement, Sight, place};
use super::result_card::ResultCard;
use crate::controller::view::{Card, Note, View};
use crate::geometry::Position;
use crate::ui::board::BoardView;
use crate::ui::widgets::{SketchView, WrapLayout, children_of, set_class};

/// In pixels. It is constant, so that nothing in here makes the window lay itself out again.
const LEAST_SIZE: i32 = 240;

/// How long the confetti has to fall.
const CELEBRATION: Duration = Duration::from_millis(2500);

/// How much a pixel matters: of the board, of the route of an ending, and of where it ended.
const BOARD: i64 = 1;
const ROUTE: i64 = 10;
const KEY_SQUARE: i64 = 2000;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/feria/Feria/ui/board-area.ui")]
    pub struct BoardArea {
        #[template_child]
        pub(super) board: TemplateChild<BoardView>,
        #[template_child]
        pub(super) shelf: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) overview: TemplateChild<SketchView>,
        #[template_child]
        pub(super) confetti: TemplateChild<adw::Bin>,
        /// These three are made when they are first needed.
        pub(super) card: OnceCell<ResultCard>,
        pub(super) note: OnceCell<NoteView>,
        pub(super) caption: OnceCell<NoteView>,
        /// The player's square, which a note keeps away from.
        pub(super) here: Cell<Position>,
        pub(super) landmarks: RefCell<Vec<Position>>,
        pub(super) keeps_board_clear: Cell<bool>,
        pub(super) is_note_on_shelf: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for BoardArea {
        const NAME: &str = "FeriaBoardArea";
        type Type = super::BoardArea;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            WrapLayout::ensure_type();
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for BoardArea {
        fn dispose(&self) {
            self.dispose_template();
            while let Some(overlay) = self.obj().first_child() {
                overlay.unparent();
            }
        }
    }

    impl WidgetImpl for BoardArea {
        fn measure(&self, _: gtk::Orientation, _: i32) -> (i32, i32, i32, i32) {
            (LEAST_SIZE, LEAST_SIZE, -1, -1)
        }

        /// Tab goes from the board to what lies over it, wherever that has been placed.
        fn focus(&self, direction: gtk::DirectionType) -> bool {
            let area = self.obj();
            let mut order: Vec<_> = children_of(&*area).filter(WidgetExt::is_mapped).collect();
            order.sort_by_key(|child| *child == *self.shelf.upcast_ref::<gtk::Widget>());
            if direction == gtk::DirectionType::TabBackward {
                order.reverse();
            }
            let current = area.focus_child();
            let passed = order
                .iter()
                .position(|child| Some(child) == current.as_ref());
            let rest = &order[passed.unwrap_or(0)..];
            rest.iter().any(|child| child.child_focus(direction))
        }

        fn size_allocate(&self, width: i32, height: i32, _baseline: i32) {
            let area = self.obj();
            area.place_board_and_shelf(width, height);
            if self.confetti.is_visible() {
                self.confetti.preferred_size();
                self.confetti.allocate(width, height, -1, None);
            }
            area.place_card();
            for view in [&self.note, &self.caption]
                .into_iter()
                .filter_map(OnceCell::get)
            {
                area.place_note(view);
            }
        }
    }
}

glib::wrapper! {
    pub struct BoardArea(ObjectSubclass<imp::BoardArea>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl BoardArea {
    pub(super) fn board(&self) -> &BoardView {
        &self.imp().board
    }

    pub(super) fn shelve(&self, child: &gtk::Widget) {
        child.insert_before(&*self.imp().shelf, Some(&*self.imp().overview));
    }

    pub(super) fn show(&self, view: &View, keeps_board_clear: bool) {
        let imp = self.imp();
        imp.keeps_board_clear.set(keeps_board_clear);
        let is_note_on_shelf = view.note.as_ref().is_some_and(|note| note.is_on_shelf);
        imp.is_note_on_shelf.set(is_note_on_shelf);
        set_class(&*imp.shelf, "covered", is_note_on_shelf);
        imp.here.set(view.cursor.square);
        imp.landmarks.replace(view.scene.landmark_squares());
        imp.overview.set_visible(view.overview.is_some());
        if let Some(overview) = &view.overview {
            imp.overview.show(overview);
        }
        if let Some(note) = self.overlay(&imp.note, view.note.is_some(), NoteView::new) {
            note.show(view.note.as_ref());
        }
        if let Some(card) = self.overlay(&imp.card, view.card.is_some(), ResultCard::new) {
            let is_celebrating = |card: Option<&Card>| card.is_some_and(|card| card.is_celebrating);
            if is_celebrating(view.card.as_ref()) && !is_celebrating(card.card().as_ref()) {
                self.celebrate();
            }
            card.show(view.card.as_ref());
        }
    }

    /// For words that the footer has no room for.
    pub(super) fn show_caption(&self, words: Option<&Note>) {
        if let Some(caption) = self.overlay(&self.imp().caption, words.is_some(), NoteView::caption)
        {
            caption.show(words);
        }
    }

    /// None if it has never been needed. While it is, it has to follow what it must not cover.
    fn overlay<'a, W: IsA<gtk::Widget>>(
        &self,
        cell: &'a OnceCell<W>,
        is_needed: bool,
        new: fn() -> W,
    ) -> Option<&'a W> {
        if is_needed {
            cell.get_or_init(|| {
                let widget = new();
                widget.set_parent(self);
                widget
            });
        }
        if is_needed || cell.get().is_some_and(WidgetExt::get_visible) {
            self.queue_allocate();
        }
        cell.get()
    }

    fn celebrate(&self) {
        let confetti = self.imp().confetti.get();
        if !confetti.is_visible() {
            confetti.set_visible(true);
            confetti.add_css_class("falling");
            glib::timeout_add_local_once(CELEBRATION, move || {
                confetti.remove_css_class("falling");
                confetti.set_visible(false);
            });
        }
    }

    fn place_board_and_shelf(&self, width: i32, height: i32) {
        let board = self.board();
        let shelf = &*self.imp().shelf;
        let is_empty = !children_of(shelf).any(|child| child.get_visible());
        shelf.set_child_visible(!is_empty);
        let (least, in_one_row, ..) = shelf.measure(Horizontal, -1);
        let widest = width.max(least);
        let tall = if is_empty {
            0
        } else {
            shelf.measure(Vertical, widest).0
        };
        let Clearing { top, right, bottom } = self.clearing((width, height - tall));
        let left_over = (height - tall - top - bottom).max(board.measure(Vertical, -1).0);
        let across = (width - right).max(board.measure(Horizontal, -1).0);
        board.size_allocate(&Rectangle::new(0, top, across, left_over), -1);
        if !is_empty {
            let drawn = board.drawn_area();
            let wide = drawn.width().max(in_one_row).min(widest);
            let top = top + (drawn.y() + drawn.height()).min(left_over);
            shelf.size_allocate(&Rectangle::new((width - wide) / 2, top, wide, tall), -1);
        }
    }

    fn clearing(&self, room: (i32, i32)) -> Clearing {
        let imp = self.imp();
        let size_of = |overlay: &gtk::Widget| {
            (imp.keeps_board_clear.get() && overlay.get_visible()).then(|| self.size_of(overlay))
        };
        let is_open = |view: &&ResultCard| view.card().is_some_and(|card| !card.is_folded);
        let note = imp.note.get().and_then(|note| size_of(note.upcast_ref()));
        let card = imp
            .card
            .get()
            .filter(is_open)
            .and_then(|card| size_of(card.upcast_ref()));
        Clearing::beside(note, card, room)
    }

    fn size_of(&self, overlay: &gtk::Widget) -> (i32, i32) {
        let (least, natural, ..) = overlay.measure(Horizontal, -1);
        let width = natural.min(self.width()).max(least);
        (width, overlay.measure(Vertical, width).1)
    }

    fn place_card(&self) {
        let view = self.imp().card.get();
        let Some((view, card)) = view.zip(view.and_then(ResultCard::card)) else {
            return;
        };
        let ending = card.ending.iter().map(|&square| (square, KEY_SQUARE));
        let squares = ending.chain(card.route.iter().map(|&square| (square, ROUTE)));
        let squares =
            squares.filter_map(|(square, weight)| Some((self.board().area_of(square)?, weight)));
        let placement = if card.is_folded {
            Placement::Corner
        } else {
            Placement::Middle
        };
        self.place_overlay(view.upcast_ref(), placement, squares.collect());
    }

    /// At the top, a note mostly covers only the edge of the board.
    fn place_note(&self, view: &NoteView) {
        if !view.get_visible() {
            return;
        }
        if self.imp().is_note_on_shelf.get() {
            return self.place_overlay(view.upcast_ref(), Placement::Bottom, Vec::new());
        }
        if self.imp().keeps_board_clear.get() {
            return self.place_overlay(view.upcast_ref(), Placement::Top, Vec::new());
        }
        let imp = self.imp();
        let area_of = |square| self.board().area_of(square);
        let landmarks = imp.landmarks.borrow();
        let landmarks = landmarks.iter().copied().filter_map(area_of);
        let mut sights: Vec<_> = landmarks.map(|area| (area, KEY_SQUARE)).collect();
        sights.extend(area_of(imp.here.get()).map(|here| {
            let side = here.width();
            let near = here.width() * 3 / 2;
            let around = Rectangle::new(here.x() - near, here.y() - near, 4 * side, 4 * side);
            (around, ROUTE)
        }));
        self.place_overlay(view.upcast_ref(), Placement::Top, sights);
    }

    fn place_overlay(&self, overlay: &gtk::Widget, placement: Placement, mut sights: Vec<Sight>) {
        let size = self.size_of(overlay);
        if matches!(placement, Placement::Middle | Placement::Corner) {
            sights.push((self.board().drawn_area(), BOARD));
        }
        let shelf = &self.imp().shelf;
        sights.extend(
            shelf
                .is_child_visible()
                .then(|| (shelf.allocation(), ROUTE)),
        );
        overlay.size_allocate(
            &place(size, (self.width(), self.height()), placement, &sights),
            -1,
        );
    }
}
