//! One row of a fixed height: a button, the status, the progress and *Play*.
//!
//! Its size never depends on its words, so a new status lays out nothing but this row.

use std::cell::{Cell, RefCell};

use adw::prelude::*;
use gtk::Orientation::{Horizontal, Vertical};
use gtk::subclass::prelude::*;

use crate::controller::view::{Progress, Status};
use crate::ui::widgets::set_class;

const GAP: i32 = 12;
const LEAST_FOR_WORDS: i32 = 60;

/// Under this many pixels, the progress takes the place of the status's second line.
const NARROW: i32 = 720;
const MOST_LETTERS_WHEN_NARROW: usize = 26;
/// Under this many pixels, there is no room for the extra.
const WIDE: i32 = 880;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/feria/Feria/ui/footer.ui")]
    #[properties(wrapper_type = super::Footer)]
    pub struct Footer {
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
            footer.connect_is_wide_notify(super::Footer::show_progress);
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
            let is_wide = width >= WIDE;
            self.detail.set_child_visible(!is_narrow);
            self.extra.set_child_visible(is_wide);
            let natural = |part: &gtk::Widget| part.measure(Horizontal, -1).1;
            let left = natural(self.start.upcast_ref());
            footer.place(self.start.upcast_ref(), 0, left);

            let mut right = width;
            let beside = [
                self.end.upcast_ref(),
                self.progress.upcast_ref(),
                self.extra.upcast_ref(),
            ];
            for part in beside.into_iter().take(if is_narrow { 1 } else { 3 }) {
                let part: &gtk::Widget = part;
                let least = part.measure(Horizontal, -1).0;
                let own = natural(part).min(width * 2 / 5).max(least);
                if part.is_child_visible() {
                    footer.place(part, right - own, own);
                    right -= own + GAP;
                }
            }
            let second_line = if is_narrow {
                &self.progress
            } else {
                &self.detail
            };
            footer.stack([&self.status, second_line], left + GAP, right - left - GAP);

            if (self.is_narrow.get(), self.is_wide.get()) != (is_narrow, is_wide) {
                // No style may change in the middle of a layout.
                let footer = footer.clone();
                glib::idle_add_local_once(move || {
                    footer.set_is_narrow(is_narrow);
                    footer.set_is_wide(is_wide);
                });
            }
        }
    }
}

glib::wrapper! {
    pub struct Footer(ObjectSubclass<imp::Footer>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Footer {
    pub(super) fn set_button(&self, button: &gtk::Widget) {
        self.imp().start.set_child(Some(button));
    }

    /// It is left out of a window that is not wide.
    pub(super) fn set_extra(&self, extra: &gtk::Widget) {
        self.imp().extra.set_child(Some(extra));
    }

    pub(super) fn add_to_end(&self, button: &gtk::Widget) {
        self.imp().end.append(button);
    }

    /// The button has the accent unless something over the board does.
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

    /// A narrow footer leaves out the mode sooner than cut it short.
    fn show_progress(&self) {
        let mut progress = self.imp().shown.borrow().clone();
        // The extra shows the players with their scores.
        if self.is_wide() {
            progress.score = None;
        }
        let is_long = progress.to_string().chars().count() > MOST_LETTERS_WHEN_NARROW;
        if self.is_narrow() && is_long && !progress.count.is_empty() {
            progress.mode.clear();
        }
        self.imp().progress.set_label(&progress.to_string());
    }

    /// Over the whole height. `x` is counted from the start of the line.
    fn place(&self, part: &gtk::Widget, x: i32, width: i32) {
        let height = self.height().max(part.measure(Vertical, width).0);
        self.allocate_at(part, gtk::Allocation::new(x, 0, width, height));
    }

    /// Centres two lines, or the first alone if the second is empty.
    fn stack(&self, lines: [&gtk::Label; 2], x: i32, room: i32) {
        let sizes = lines.map(|line| {
            let width = room.max(line.measure(Horizontal, -1).0);
            (width, line.measure(Vertical, width).1)
        });
        let second = if lines[1].label().is_empty() {
            0
        } else {
            sizes[1].1
        };
        let mut y = (self.height() - sizes[0].1 - second) / 2;
        for (line, (width, height)) in lines.into_iter().zip(sizes) {
            self.allocate_at(line.upcast_ref(), gtk::Allocation::new(x, y, width, height));
            y += height;
        }
    }

    fn allocate_at(&self, part: &gtk::Widget, mut area: gtk::Allocation) {
        if self.direction() == gtk::TextDirection::Rtl {
            area.set_x(self.width() - area.x() - area.width());
        }
        part.size_allocate(&area, -1);
    }
}
