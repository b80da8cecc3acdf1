//! Cards along a road that winds down the page, or in plain rows, in as many columns as there is room for.

use std::cell::{Cell, RefCell};

use gtk::DirectionType::{TabBackward, TabForward};
use gtk::Orientation::{Horizontal, Vertical};
use gtk::gdk::Rectangle;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::ui::widgets::{focus_in_order, set_class};

/// In pixels: the gaps that the road crosses, and the least width that suits a card.
const GAP_ACROSS: i32 = 28;
const GAP_DOWN: i32 = 42;
const CARD_WIDTH: i32 = 148;
const MOST_COLUMNS: i32 = 5;

/// A few cards are no wider than they would be among more.
const FEWEST_COLUMNS: i32 = 4;

pub(super) struct RouteStop {
    pub card: gtk::Widget,
    pub signpost: Option<String>,
    pub is_done: bool,
}

struct Placed {
    card: gtk::Widget,
    signpost: Option<gtk::Label>,
    /// The stretch from here to the next stop.
    road: adw::Bin,
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Route {
        pub(super) stops: RefCell<Vec<Placed>>,
        /// How many stops there are, with those that have no card yet.
        pub(super) count: Cell<usize>,
        pub(super) has_road: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Route {
        const NAME: &str = "FeriaRoute";
        type Type = super::Route;
        type ParentType = gtk::Widget;
    }

    impl ObjectImpl for Route {
        fn dispose(&self) {
            self.stops.take();
            while let Some(child) = self.obj().first_child() {
                child.unparent();
            }
        }
    }

    impl WidgetImpl for Route {
        fn request_mode(&self) -> gtk::SizeRequestMode {
            gtk::SizeRequestMode::HeightForWidth
        }

        fn measure(&self, orientation: gtk::Orientation, width: i32) -> (i32, i32, i32, i32) {
            let route = self.obj();
            let size = if orientation == Horizontal {
                route.largest_card(Horizontal, -1)
            } else {
                let areas = route.areas(if width < 0 { i16::MAX.into() } else { width });
                areas.last().map_or(0, |last| last.y() + last.height())
            };
            (size, size, -1, -1)
        }

        fn size_allocate(&self, width: i32, _height: i32, _baseline: i32) {
            let areas = self.obj().areas(width);
            for (place, stop) in self.stops.borrow().iter().enumerate() {
                let area = areas[place];
                stop.card.size_allocate(&area, -1);
                if let Some(signpost) = &stop.signpost {
                    let above =
                        Rectangle::new(area.x(), area.y() - GAP_DOWN, area.width(), GAP_DOWN);
                    allocate_over(signpost, above);
                }
                let next = areas.get(place + 1).filter(|_| self.has_road.get());
                stop.road.set_child_visible(next.is_some());
                if let Some(&next) = next {
                    allocate_over(&stop.road, gap_between(area, next));
                }
            }
        }

        /// GTK would take every other row backwards.
        fn focus(&self, direction: gtk::DirectionType) -> bool {
            match direction {
                TabForward | TabBackward => focus_in_order(&*self.obj(), direction),
                _ => self.parent_focus(direction),
            }
        }
    }
}

glib::wrapper! {
    pub struct Route(ObjectSubclass<imp::Route>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Route {
    pub(super) fn new() -> Self {
        glib::Object::new()
    }

    /// `stops` are the first of `count`. Those that are where they were are left alone.
    pub(super) fn show(&self, stops: Vec<RouteStop>, count: usize, has_road: bool) {
        let imp = self.imp();
        if (imp.count.replace(count), imp.has_road.replace(has_road)) != (count, has_road) {
            self.queue_resize();
        }
        let mut placed = imp.stops.take();
        let is_same = |(old, new): &(&Placed, &RouteStop)| {
            old.card == new.card
                && old.signpost.as_ref().map(|label| label.label().into()) == new.signpost
        };
        let kept = placed.iter().zip(&stops).take_while(is_same).count();
        for old in placed.split_off(kept) {
            old.road.unparent();
            old.signpost.inspect(|signpost| signpost.unparent());
            if stops.iter().all(|stop| stop.card != old.card) {
                old.card.unparent();
            }
        }
        placed.extend(
            stops[kept..]
                .iter()
                .map(|stop| self.place(&stop.card, stop.signpost.as_deref())),
        );
        for (placed, stop) in placed.iter().zip(&stops) {
            set_class(&placed.road, "done", stop.is_done);
        }
        imp.stops.replace(placed);
    }

    fn place(&self, card: &gtk::Widget, signpost: Option<&str>) -> Placed {
        let road = adw::Bin::builder()
            .css_classes(["route"])
            .accessible_role(gtk::AccessibleRole::Presentation)
            .build();
        let signpost = signpost.map(|title| {
            gtk::Label::builder()
                .label(title)
                .css_classes(["part-title"])
                .ellipsize(gtk::pango::EllipsizeMode::End)
                .halign(gtk::Align::Center)
                .valign(gtk::Align::End)
                .build()
        });
        if let Some(signpost) = &signpost {
            signpost.set_parent(self);
        }
        card.insert_before(self, gtk::Widget::NONE);
        road.set_parent(self);
        Placed {
            card: card.clone(),
            signpost,
            road,
        }
    }

    fn largest_card(&self, orientation: gtk::Orientation, for_size: i32) -> i32 {
        let stops = self.imp().stops.borrow();
        let sizes = stops
            .iter()
            .map(|stop| stop.card.measure(orientation, for_size).0);
        sizes.max().unwrap_or(0)
    }

    /// Where each card lies in this width.
    fn areas(&self, width: i32) -> Vec<Rectangle> {
        let stops = self.imp().stops.borrow();
        let count = self.imp().count.get() as i32;
        let has_road = self.imp().has_road.get();
        let gap_down = if has_road { GAP_DOWN } else { GAP_ACROSS };
        let least = self.largest_card(Horizontal, -1);
        let fitting =
            ((width + GAP_ACROSS) / (least.max(CARD_WIDTH) + GAP_ACROSS)).clamp(1, MOST_COLUMNS);
        // As few rows as there can be, and those evenly filled.
        let rows = ((count + fitting - 1) / fitting).max(1);
        let even = ((count + rows - 1) / rows).max(fitting.min(FEWEST_COLUMNS));
        let columns = if has_road { even } else { fitting };
        let across = ((width + GAP_ACROSS) / columns - GAP_ACROSS).max(least);
        let down = self.largest_card(Vertical, across);
        let has_signposts = stops.iter().any(|stop| stop.signpost.is_some());
        let top = if has_signposts { GAP_DOWN } else { 0 };
        let is_mirrored = self.direction() == gtk::TextDirection::Rtl;
        let area = |place: i32| {
            let row = place / columns;
            let mut column = place % columns;
            if (has_road && row % 2 == 1) != is_mirrored {
                column = columns - 1 - column;
            }
            let x = column * (across + GAP_ACROSS);
            Rectangle::new(x, top + row * (down + gap_down), across, down)
        };
        (0..stops.len() as i32).map(area).collect()
    }
}

/// A line from one card to its neighbour, which CSS gives its width.
fn gap_between(card: Rectangle, next: Rectangle) -> Rectangle {
    if card.y() == next.y() {
        let x = card.x().min(next.x()) + card.width();
        Rectangle::new(x, card.y() + card.height() / 2, GAP_ACROSS, 0)
    } else {
        Rectangle::new(
            card.x() + card.width() / 2,
            card.y() + card.height(),
            0,
            GAP_DOWN,
        )
    }
}

/// Centred on the area, and larger where it has to be.
fn allocate_over(widget: &impl IsA<gtk::Widget>, area: Rectangle) {
    let least = widget.preferred_size().0;
    let width = area.width().max(least.width());
    let height = area.height().max(least.height());
    let x = area.x() - (width - area.width()) / 2;
    let y = area.y() - (height - area.height()) / 2;
    widget.size_allocate(&Rectangle::new(x, y, width, height), -1);
}
