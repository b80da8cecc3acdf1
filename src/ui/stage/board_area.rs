//! The board, a shelf under it that is no wider than it is, a side panel, and the confetti over all.

use std::cell::{Cell, OnceCell};
use std::time::Duration;

use gtk::Orientation::{Horizontal, Vertical};
use gtk::gdk::Rectangle;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::footer::NARROW;
use crate::controller::view::{Card, View};
use crate::ui::board::BoardView;
use crate::ui::widgets::{SketchView, WrapLayout, children_of, set_class};

/// In pixels. It is constant, so that nothing in here makes the window lay itself out again.
const LEAST_SIZE: i32 = 240;

/// How long the confetti has to fall, after a win and at the end of a campaign.
const CELEBRATION: Duration = Duration::from_millis(2500);

const FINALE: Duration = Duration::from_millis(6000);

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
        /// That of a finale, over the confetti.
        #[template_child]
        pub(super) poster: TemplateChild<adw::Bin>,
        pub(super) side: OnceCell<gtk::Widget>,
        pub(super) is_celebrating: Cell<bool>,
        /// It ends the celebration.
        pub(super) timer: Cell<Option<glib::JoinHandle<()>>>,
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
            if let Some(side) = self.side.get() {
                side.unparent();
            }
            self.dispose_template();
        }
    }

    impl WidgetImpl for BoardArea {
        fn measure(&self, _: gtk::Orientation, _: i32) -> (i32, i32, i32, i32) {
            (LEAST_SIZE, LEAST_SIZE, -1, -1)
        }

        fn size_allocate(&self, width: i32, height: i32, _baseline: i32) {
            let area = self.obj();
            let (across, down) = area.place_side(width, height);
            area.place_board_and_shelf(across, down);
            for over in [&self.confetti, &self.poster] {
                if over.is_visible() {
                    let least = over.preferred_size().0;
                    over.allocate(
                        width.max(least.width()),
                        height.max(least.height()),
                        -1,
                        None,
                    );
                }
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

    pub(super) fn set_side(&self, side: &gtk::Widget) {
        self.imp()
            .side
            .get_or_init(|| side.clone())
            .insert_after(self, Some(self.board()));
    }

    pub(super) fn show(&self, view: &View) {
        let imp = self.imp();
        imp.overview.set_visible(view.overview.is_some());
        if let Some(overview) = &view.overview {
            imp.overview.show(overview);
        }
        let card = view.card.as_ref().filter(|card| card.is_celebrating);
        let was_celebrating = imp.is_celebrating.replace(card.is_some());
        match card {
            Some(card) if !was_celebrating => self.celebrate(card),
            Some(_) => {}
            // Whoever plays on has seen enough.
            None => self.stop_celebrating(),
        }
    }

    fn celebrate(&self, card: &Card) {
        let imp = self.imp();
        let time = if card.is_finale { FINALE } else { CELEBRATION };
        imp.poster
            .set_css_classes(&["poster", "finale", card.poster]);
        imp.poster.set_visible(card.is_finale);
        set_class(&*imp.confetti, "finale", card.is_finale);
        imp.confetti.add_css_class("falling");
        imp.confetti.set_visible(true);
        let area = self.clone();
        imp.timer.set(Some(glib::spawn_future_local(async move {
            glib::timeout_future(time).await;
            area.imp().timer.take();
            area.stop_celebrating();
        })));
    }

    fn stop_celebrating(&self) {
        let imp = self.imp();
        if let Some(timer) = imp.timer.take() {
            timer.abort();
        }
        imp.confetti.remove_css_class("falling");
        imp.confetti.set_visible(false);
        imp.poster.set_visible(false);
    }

    /// At the right, or in a narrow window underneath. Gives the size that it leaves.
    fn place_side(&self, width: i32, height: i32) -> (i32, i32) {
        let Some(side) = self.imp().side.get() else {
            return (width, height);
        };
        let least = side.measure(Horizontal, -1).0;
        if width < NARROW {
            let wide = width.max(least);
            let tall = side.measure(Vertical, wide).0;
            side.size_allocate(&Rectangle::new(0, height - tall, wide, tall), -1);
            (width, height - tall)
        } else {
            let tall = height.max(side.measure(Vertical, least).0);
            side.size_allocate(&Rectangle::new(width - least, 0, least, tall), -1);
            (width - least, height)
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
        let left_over = (height - tall).max(board.measure(Vertical, -1).0);
        let across = width.max(board.measure(Horizontal, -1).0);
        board.size_allocate(&Rectangle::new(0, 0, across, left_over), -1);
        if !is_empty {
            let drawn = board.drawn_area();
            let wide = drawn.width().max(in_one_row).min(widest);
            let top = (drawn.y() + drawn.height()).min(left_over);
            shelf.size_allocate(&Rectangle::new((width - wide) / 2, top, wide, tall), -1);
        }
    }
}
