//! One row of a fixed height: a button, the status, the progress, the dock and *Play*.
//!
//! Its size never depends on its words, so a new status lays out nothing but this row, and
//! nothing in the dock moves the board.

use std::cell::{Cell, RefCell};

use adw::prelude::*;
use gtk::Orientation::{Horizontal, Vertical};
use gtk::subclass::prelude::*;

use super::dock::Dock;
use crate::controller::view::{Progress, Status};
use crate::ui::widgets::{focus_in_order, set_class};

const GAP: i32 = 12;
const LEAST_FOR_WORDS: i32 = 60;

/// Under this many pixels the status has no detail, the progress has a line of its own, and the dock
/// stands on top of the row.
pub(super) const NARROW: i32 = 720;
const MOST_LETTERS_WHEN_TIGHT: usize = 36;
/// Under this many pixels there is no room for the extra, and a card is compact.
const WIDE: i32 = 960;
/// In pixels. The progress stands beside the status only if it leaves it so much.
const ROOM_FOR_WORDS: i32 = 250;
/// The same for the dock.
const SQUEEZED_WORDS: i32 = 170;
/// In pixels. So much of the dock may rise over the board's margin.
const OVERHANG: i32 = 14;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/feria/Feria/ui/footer.ui")]
    #[properties(wrapper_type = super::Footer)]
    pub struct Footer {
        #[template_child]
        pub(super) dock: TemplateChild<Dock>,
        #[template_child]
        pub(super) start: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) status: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) detail: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) extra: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) progress: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) end: TemplateChild<gtk::Box>,
        pub(super) shown: RefCell<Progress>,
        #[property(get, set)]
        is_narrow: Cell<bool>,
        #[property(get, set)]
        is_wide: Cell<bool>,
        #[property(get, set)]
        shows_extra: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Footer {
        const NAME: &str = "FeriaFooter";
        type Type = super::Footer;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Footer {
        fn constructed(&self) {
            self.parent_constructed();
            let footer = self.obj();
            footer.connect_is_narrow_notify(super::Footer::fit_words);
            footer.connect_shows_extra_notify(super::Footer::fit_words);
        }

        fn dispose(&self) {
            self.dispose_template();
        }
    }

    impl WidgetImpl for Footer {
        fn measure(&self, orientation: gtk::Orientation, _: i32) -> (i32, i32, i32, i32) {
            let buttons = [self.start.upcast_ref(), self.end.upcast_ref()];
            let [start, end] = buttons.map(|part: &gtk::Widget| part.measure(orientation, -1).0);
            let size = match orientation {
                Horizontal => start + end + 2 * GAP + LEAST_FOR_WORDS,
                _ => start.max(end),
            };
            (size, size, -1, -1)
        }

        fn size_allocate(&self, width: i32, _height: i32, _baseline: i32) {
            let footer = self.obj();
            let is_narrow = width < NARROW;
            let natural = |part: &gtk::Widget| part.measure(Horizontal, -1).1;
            let start = natural(self.start.upcast_ref());
            footer.place(self.start.upcast_ref(), 0, start);
            // What is left of the row, from which each part takes its share at the right.
            let left = start + GAP;
            let mut room = footer.place_dock_and_end(left);

            let is_wide = width >= WIDE;
            let shows_extra = is_wide && self.dock.is_empty();
            self.extra.set_child_visible(shows_extra);
            let extra = if shows_extra {
                natural(self.extra.upcast_ref()) + GAP
            } else {
                0
            };
            let progress = natural(self.progress.upcast_ref()) + GAP;
            let is_progress_beside = !is_narrow && room - extra - progress >= ROOM_FOR_WORDS;
            let beside = [
                (is_progress_beside, self.progress.upcast_ref(), progress),
                (shows_extra, self.extra.upcast_ref(), extra),
            ];
            for (is_beside, part, share) in beside {
                if is_beside {
                    room -= share;
                    footer.place(part, left + room + GAP, share - GAP);
                }
            }

            self.detail.set_child_visible(!is_narrow);
            let mut lines = vec![&*self.status];
            if is_narrow {
                let top = footer.row_height();
                let under = gtk::Allocation::new(0, top, width, footer.height() - top);
                footer.allocate_at(self.progress.upcast_ref(), under);
            } else {
                lines.push(&self.detail);
                lines.extend((!is_progress_beside).then_some(&*self.progress));
            }
            footer.stack(lines, left, room);

            let known = [&self.is_narrow, &self.is_wide, &self.shows_extra].map(Cell::get);
            if known != [is_narrow, is_wide, shows_extra] {
                // No style may change in the middle of a layout.
                let footer = footer.clone();
                glib::idle_add_local_once(move || {
                    footer.set_is_narrow(is_narrow);
                    footer.set_is_wide(is_wide);
                    footer.set_shows_extra(shows_extra);
                });
            }
        }

        /// Tab comes to the dock first, since it has the next step.
        fn focus(&self, direction: gtk::DirectionType) -> bool {
            focus_in_order(&*self.obj(), direction)
        }
    }
}

glib::wrapper! {
    pub struct Footer(ObjectSubclass<imp::Footer>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Footer {
    pub(super) fn dock(&self) -> &Dock {
        &self.imp().dock
    }

    pub(super) fn set_button(&self, button: &gtk::Widget) {
        self.imp().start.set_child(Some(button));
    }

    /// It is left out where there is no room.
    pub(super) fn set_extra(&self, extra: &gtk::Widget) {
        self.imp().extra.set_child(Some(extra));
    }

    pub(super) fn add_to_end(&self, button: &gtk::Widget) {
        self.imp().end.append(button);
    }

    /// The button has the accent unless something in the dock does.
    pub(super) fn show(&self, status: &Status, progress: &Progress, has_accent: bool) {
        let imp = self.imp();
        imp.status.set_label(&status.headline);
        imp.detail.set_label(&status.detail);
        imp.shown.replace(progress.clone());
        self.fit_words();
        let tooltip = Some(progress.tooltip.as_str()).filter(|text| !text.is_empty());
        if imp.progress.tooltip_text().as_deref() != tooltip {
            imp.progress.set_tooltip_text(tooltip);
        }
        if let Some(button) = imp.start.child() {
            set_class(&button, "suggested-action", has_accent);
            set_class(&button, "quiet", !has_accent);
        }
    }

    /// A footer that is narrow or has a card leaves out the mode sooner than cut it short.
    fn fit_words(&self) {
        let mut progress = self.imp().shown.borrow().clone();
        // The extra shows the players with their scores.
        if self.shows_extra() {
            progress.score = None;
        }
        let is_long = progress.to_string().chars().count() > MOST_LETTERS_WHEN_TIGHT;
        let is_tight = self.is_narrow() || self.dock().has_card();
        if is_tight && is_long && !progress.count.is_empty() {
            progress.mode.clear();
        }
        let imp = self.imp();
        imp.progress.set_label(&progress.to_string());
        imp.progress
            .set_xalign(if self.is_narrow() { 0.5 } else { 0.0 });
        imp.status.set_lines(if self.is_narrow() { 3 } else { 2 });
    }

    /// Gives the room that they leave for the words, which begin at `left`.
    fn place_dock_and_end(&self, left: i32) -> i32 {
        let end = &*self.imp().end;
        let end_width = end.measure(Horizontal, -1).1;
        self.place(end.upcast_ref(), self.width() - end_width, end_width);
        let before_end = self.width() - end_width - GAP;

        let in_row = self.room_in_row(left, before_end);
        end.set_child_visible(in_row.is_none_or(|area| area.x() + area.width() <= before_end));
        let area = in_row.unwrap_or_else(|| {
            let (width, height) = self.dock_size(self.width());
            gtk::Allocation::new((self.width() - width) / 2, -height, width, height)
        });
        self.allocate_at(self.dock().upcast_ref(), area);
        in_row.map_or(before_end, |area| area.x() - GAP) - left
    }

    /// Sooner than rise over the board, the dock squeezes the words, and then takes the place of
    /// *Play*. The first button and the message always stay.
    fn room_in_row(&self, left: i32, before_end: i32) -> Option<gtk::Allocation> {
        if self.width() < NARROW || self.dock().is_empty() {
            return None;
        }
        let imp = self.imp();
        let lines = [&imp.status, &imp.detail, &imp.progress];
        let longest = lines
            .into_iter()
            .map(|line| line.measure(Horizontal, -1).1)
            .fold(0, i32::max);
        let half = (before_end - left) / 2;
        let words = longest.min(half).max(ROOM_FOR_WORDS);
        let tries = [
            (words, before_end),
            (SQUEEZED_WORDS, before_end),
            (SQUEEZED_WORDS, self.width()),
        ];
        tries.into_iter().find_map(|(words, right)| {
            let most = right - left - words - GAP;
            let (width, height) = self.dock_size(most);
            let spare = self.height() - height;
            let area = gtk::Allocation::new(right - width, spare.min(spare / 2), width, height);
            (width <= most && spare >= -OVERHANG).then_some(area)
        })
    }

    fn dock_size(&self, most: i32) -> (i32, i32) {
        let (least, natural, ..) = self.dock().measure(Horizontal, -1);
        let width = natural.min(most).max(least);
        (width, self.dock().measure(Vertical, width).1)
    }

    fn row_height(&self) -> i32 {
        if self.width() < NARROW {
            self.height() - self.imp().progress.measure(Vertical, -1).1
        } else {
            self.height()
        }
    }

    /// Over the whole height of the row. `x` is counted from the start of the line.
    fn place(&self, part: &gtk::Widget, x: i32, width: i32) {
        let height = self.row_height().max(part.measure(Vertical, width).0);
        self.allocate_at(part, gtk::Allocation::new(x, 0, width, height));
    }

    /// Centres the lines that are not empty, one under another.
    fn stack(&self, lines: Vec<&gtk::Label>, x: i32, room: i32) {
        let sized = Vec::from_iter(lines.into_iter().map(|line| {
            let width = room.max(line.measure(Horizontal, -1).0);
            (line, width, line.measure(Vertical, width).1)
        }));
        let share = |&(line, _, height): &(&gtk::Label, _, i32)| {
            if line.label().is_empty() { 0 } else { height }
        };
        let mut y = (self.row_height() - sized.iter().map(share).sum::<i32>()) / 2;
        for each @ &(line, width, height) in &sized {
            self.allocate_at(line.upcast_ref(), gtk::Allocation::new(x, y, width, height));
            y += share(each);
        }
    }

    fn allocate_at(&self, part: &gtk::Widget, mut area: gtk::Allocation) {
        if self.direction() == gtk::TextDirection::Rtl {
            area.set_x(self.width() - area.x() - area.width());
        }
        part.size_allocate(&area, -1);
    }
}
