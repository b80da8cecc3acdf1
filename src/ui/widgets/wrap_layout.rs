//! Lays children in a row, and on more rows when the window is narrow.
//! libadwaita has this only from 1.7.

use gtk::Orientation::{Horizontal, Vertical};
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::ui::widgets::children_of;

const GAP: i32 = 10;

/// A child that expands wants this much more than its least width before it shares a row.
const ROOM_TO_EXPAND: i32 = 70;

struct WrappedRow {
    /// Each with its width.
    children: Vec<(gtk::Widget, i32)>,
    width: i32,
}

impl WrappedRow {
    fn height(&self) -> i32 {
        let height = |(child, width): &(gtk::Widget, i32)| child.measure(Vertical, *width).1;
        self.children.iter().map(height).max().unwrap_or(0)
    }
}

fn visible_children(parent: &gtk::Widget) -> impl Iterator<Item = gtk::Widget> {
    children_of(parent).filter(WidgetExt::should_layout)
}

fn wrap_into_rows(parent: &gtk::Widget, available: i32) -> Vec<WrappedRow> {
    let mut rows: Vec<WrappedRow> = Vec::new();
    for child in visible_children(parent) {
        let (minimum, natural, ..) = child.measure(Horizontal, -1);
        let wanted = if child.hexpands() {
            minimum + ROOM_TO_EXPAND
        } else {
            natural
        };
        let width = wanted.min(available).max(minimum);
        match rows.last_mut() {
            Some(row) if row.width + GAP + width <= available => {
                row.children.push((child, width));
                row.width += GAP + width;
            }
            _ => rows.push(WrappedRow {
                children: vec![(child, width)],
                width,
            }),
        }
    }
    for row in &mut rows {
        if let Some((_, width)) = row.children.iter_mut().find(|(child, _)| child.hexpands()) {
            *width += (available - row.width).max(0);
            row.width = available;
        }
    }
    rows
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct WrapLayout {
        /// Otherwise each row is centred.
        pub(super) is_from_the_start: std::cell::Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for WrapLayout {
        const NAME: &str = "FeriaWrapLayout";
        type Type = super::WrapLayout;
        type ParentType = gtk::LayoutManager;
    }

    impl ObjectImpl for WrapLayout {}

    impl LayoutManagerImpl for WrapLayout {
        fn request_mode(&self, _: &gtk::Widget) -> gtk::SizeRequestMode {
            gtk::SizeRequestMode::HeightForWidth
        }

        fn measure(
            &self,
            parent: &gtk::Widget,
            orientation: gtk::Orientation,
            for_size: i32,
        ) -> (i32, i32, i32, i32) {
            if orientation == Horizontal {
                let minimum = visible_children(parent)
                    .map(|child| child.measure(Horizontal, -1).0)
                    .max();
                let natural = |child: gtk::Widget| {
                    child.measure(Horizontal, -1).1
                        + GAP
                        + ROOM_TO_EXPAND * i32::from(child.hexpands())
                };
                return (
                    minimum.unwrap_or(0),
                    visible_children(parent).map(natural).sum(),
                    -1,
                    -1,
                );
            }
            let available = if for_size < 0 {
                i16::MAX.into()
            } else {
                for_size
            };
            let rows = wrap_into_rows(parent, available);
            let size = (rows.iter().map(|row| row.height() + GAP).sum::<i32>() - GAP).max(0);
            (size, size, -1, -1)
        }

        fn allocate(&self, parent: &gtk::Widget, available: i32, _height: i32, _baseline: i32) {
            let mirrored = parent.direction() == gtk::TextDirection::Rtl;
            let mut y = 0;
            for row in wrap_into_rows(parent, available) {
                let mut x = if self.is_from_the_start.get() {
                    0
                } else {
                    (available - row.width) / 2
                };
                let height = row.height();
                for (child, width) in row.children {
                    let left = if mirrored { available - x - width } else { x };
                    child.size_allocate(&gtk::Allocation::new(left, y, width, height), -1);
                    x += width + GAP;
                }
                y += height + GAP;
            }
        }
    }
}

glib::wrapper! {
    pub struct WrapLayout(ObjectSubclass<imp::WrapLayout>) @extends gtk::LayoutManager;
}

impl WrapLayout {
    pub(in crate::ui) fn from_the_start() -> Self {
        let layout: Self = glib::Object::new();
        layout.imp().is_from_the_start.set(true);
        layout
    }
}
