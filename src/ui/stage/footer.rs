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
use crate::ui::widgets::{children_of, set_class};

const GAP: i32 = 12;
const LEAST_FOR_WORDS: i32 = 60;

/// Under this many pixels the status has no detail, and the dock stands on top of the row.
const NARROW: i32 = 720;
const MOST_LETTERS_WHEN_NARROW: usize = 26;
/// Under this many pixels, there is no room for the extra.
const WIDE: i32 = 880;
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
            footer.connect_is_narrow_notify(super::Footer::show_progress);
            footer.connect_shows_extra_notify(super::Footer::show_progress);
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
            let end = natural(self.end.upcast_ref());
            footer.place(self.end.upcast_ref(), width - end, end);

            // What is left between the two, from which each part takes its share at the right.
            let left = start + GAP;
            let mut room = width - end - GAP - left;
            if is_narrow {
                footer.place_dock_on_top();
            } else {
                room -= footer.place_dock_in_row(left, room);
            }
            // A dock that needs the whole row hides the rest.
            self.start.set_child_visible(room >= -GAP);
            self.end.set_child_visible(room >= -GAP);
            let shows_extra = width >= WIDE && self.dock.is_empty();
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

            let has_words = is_narrow || self.dock.is_empty() || room >= SQUEEZED_WORDS;
            self.status.set_child_visible(has_words);
            self.progress.set_child_visible(has_words);
            self.detail.set_child_visible(has_words && !is_narrow);
            let lines = [
                Some(&*self.status),
                (!is_narrow).then_some(&*self.detail),
                (!is_progress_beside).then_some(&*self.progress),
            ];
            footer.stack(lines.into_iter().flatten(), left, room);

            if (self.is_narrow.get(), self.shows_extra.get()) != (is_narrow, shows_extra) {
                // No style may change in the middle of a layout.
                let footer = footer.clone();
                glib::idle_add_local_once(move || {
                    footer.set_is_narrow(is_narrow);
                    footer.set_shows_extra(shows_extra);
                });
            }
        }

        /// Tab comes to the dock first, since it has the next step.
        fn focus(&self, direction: gtk::DirectionType) -> bool {
            let footer = self.obj();
            let mut order: Vec<_> = children_of(&*footer).filter(WidgetExt::is_mapped).collect();
            if direction == gtk::DirectionType::TabBackward {
                order.reverse();
            }
            let current = footer.focus_child();
            let passed = order
                .iter()
                .position(|child| Some(child) == current.as_ref());
            let rest = &order[passed.unwrap_or(0)..];
            rest.iter().any(|child| child.child_focus(direction))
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
        self.show_progress();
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
    fn show_progress(&self) {
        let mut progress = self.imp().shown.borrow().clone();
        // The extra shows the players with their scores.
        if self.shows_extra() {
            progress.score = None;
        }
        let is_long = progress.to_string().chars().count() > MOST_LETTERS_WHEN_NARROW;
        let is_tight = self.is_narrow() || self.dock().has_card();
        if is_tight && is_long && !progress.count.is_empty() {
            progress.mode.clear();
        }
        self.imp().progress.set_label(&progress.to_string());
    }

    fn place_dock_on_top(&self) {
        let (width, height) = self.dock_size(self.width());
        let area = gtk::Allocation::new((self.width() - width) / 2, -height, width, height);
        self.allocate_at(self.dock().upcast_ref(), area);
    }

    /// It ends where the `room` does. Sooner than rise over the board, it squeezes the words, then
    /// takes their place, and then the whole row. Gives the width that it takes.
    fn place_dock_in_row(&self, left: i32, room: i32) -> i32 {
        let imp = self.imp();
        let [status, progress] =
            [&imp.status, &imp.progress].map(|line| line.measure(Horizontal, -1).1);
        let words = status
            .max(progress)
            .clamp(ROOM_FOR_WORDS, (room / 2).max(ROOM_FOR_WORDS));
        let shares = [room - GAP - words, room - GAP - SQUEEZED_WORDS, room];
        let mut sizes = shares.into_iter().map(|most| self.dock_size(most));
        let fitting =
            sizes.find(|&(width, height)| width <= room && height <= self.height() + OVERHANG);
        let (x, (width, height)) = match fitting {
            Some(size) => (left + room - size.0, size),
            None => (
                0,
                (self.width(), self.dock().measure(Vertical, self.width()).1),
            ),
        };
        let spare = self.height() - height;
        let area = gtk::Allocation::new(x, spare.min(spare / 2), width, height);
        self.allocate_at(self.dock().upcast_ref(), area);
        if self.dock().is_empty() {
            0
        } else {
            width + GAP
        }
    }

    fn dock_size(&self, most: i32) -> (i32, i32) {
        let (least, natural, ..) = self.dock().measure(Horizontal, -1);
        let width = natural.min(most).max(least);
        (width, self.dock().measure(Vertical, width).1)
    }

    /// Over the whole height. `x` is counted from the start of the line.
    fn place(&self, part: &gtk::Widget, x: i32, width: i32) {
        let height = self.height().max(part.measure(Vertical, width).0);
        self.allocate_at(part, gtk::Allocation::new(x, 0, width, height));
    }

    /// Centres the lines that are not empty, one under another.
    fn stack<'a>(&self, lines: impl Iterator<Item = &'a gtk::Label>, x: i32, room: i32) {
        let sized = Vec::from_iter(lines.map(|line| {
            let width = room.max(line.measure(Horizontal, -1).0);
            (line, width, line.measure(Vertical, width).1)
        }));
        let share = |&(line, _, height): &(&gtk::Label, _, i32)| {
            if line.label().is_empty() { 0 } else { height }
        };
        let mut y = (self.height() - sized.iter().map(share).sum::<i32>()) / 2;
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
