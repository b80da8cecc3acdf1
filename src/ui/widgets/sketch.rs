//! A board as a thumbnail. Its walls take its CSS `color`, and each dot is a widget to style.

use std::cell::RefCell;

use gtk::accessible::Property;
use gtk::graphene::Rect;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::{children_of, set_class, swap_classes};
use crate::controller::view::Sketch;
use crate::geometry::{Position, Region, Size};

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct SketchView {
        pub(super) sketch: RefCell<Sketch>,
        /// The first child, which lies under the walls and the dots.
        pub(super) land: adw::Bin,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for SketchView {
        const NAME: &str = "FeriaSketch";
        type Type = super::SketchView;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_accessible_role(gtk::AccessibleRole::Img);
        }
    }

    impl ObjectImpl for SketchView {
        fn constructed(&self) {
            self.parent_constructed();
            self.obj().add_css_class("sketch");
            self.land.add_css_class("land");
            self.land
                .set_accessible_role(gtk::AccessibleRole::Presentation);
            self.land.set_parent(&*self.obj());
        }

        fn dispose(&self) {
            while let Some(dot) = self.obj().first_child() {
                dot.unparent();
            }
        }
    }

    impl WidgetImpl for SketchView {
        fn size_allocate(&self, _width: i32, _height: i32, _baseline: i32) {
            let view = self.obj();
            let sketch = self.sketch.borrow();
            let dots = sketch.dots.iter().map(|dot| dot.area);
            let areas = [Region::whole(sketch.extent)].into_iter().chain(dots);
            for (widget, area) in children_of(&*view).zip(areas) {
                // A theme keeps a dot from shrinking out of sight.
                let least = widget.preferred_size().0;
                let area = view.pixels(area);
                let width = least.width().max(area.width() as i32);
                let height = least.height().max(area.height() as i32);
                let x = (area.center().x() - width as f32 / 2.0) as i32;
                let y = (area.center().y() - height as f32 / 2.0) as i32;
                widget.size_allocate(&gtk::Allocation::new(x, y, width, height), -1);
            }
        }

        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let view = self.obj();
            view.snapshot_child(&self.land, snapshot);
            let colour = view.style_context().color();
            for &wall in &self.sketch.borrow().walls {
                snapshot.append_color(&colour, &view.pixels(wall));
            }
            for dot in view.dots() {
                view.snapshot_child(&dot, snapshot);
            }
        }
    }
}

glib::wrapper! {
    pub struct SketchView(ObjectSubclass<imp::SketchView>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl SketchView {
    pub(in crate::ui) fn new(sketch: &Sketch) -> Self {
        let view: Self = glib::Object::new();
        view.show(sketch);
        view
    }

    pub(in crate::ui) fn show(&self, sketch: &Sketch) {
        if *self.imp().sketch.borrow() == *sketch {
            return;
        }
        let before = self.imp().sketch.replace(sketch.clone());
        swap_classes(
            self,
            before.classes.iter().copied(),
            sketch.classes.iter().copied(),
        );
        let mut widgets: Vec<_> = self.dots().collect();
        for spare in widgets.split_off(sketch.dots.len().min(widgets.len())) {
            spare.unparent();
        }
        for _ in widgets.len()..sketch.dots.len() {
            let dot = gtk::Box::builder().accessible_role(gtk::AccessibleRole::Presentation);
            dot.build().set_parent(self);
        }
        for (widget, dot) in self.dots().zip(&sketch.dots) {
            widget.set_css_classes(&[&["dot"], &dot.classes[..]].concat());
        }
        set_class(self, "plain", sketch.walls.is_empty());
        self.set_tooltip_text(Some(sketch.words.as_str()).filter(|words| !words.is_empty()));
        self.update_property(&[Property::Label(&sketch.words)]);
        self.queue_allocate();
        self.queue_draw();
    }

    /// The unit under a point, if the sketch reaches there.
    pub(in crate::ui) fn unit_at(&self, x: f64, y: f64) -> Option<Position> {
        let extent = self.imp().sketch.borrow().extent;
        let drawn = self.pixels(Region::whole(extent));
        let along = |point: f64, first: f32, length: f32, units: usize| {
            let share = (point as f32 - first) / length;
            (0.0..1.0)
                .contains(&share)
                .then_some((share * units as f32) as usize)
        };
        Some(Position::new(
            along(y, drawn.y(), drawn.height(), extent.rows)?,
            along(x, drawn.x(), drawn.width(), extent.cols)?,
        ))
    }

    fn dots(&self) -> impl Iterator<Item = gtk::Widget> {
        children_of(self).skip(1)
    }

    /// On whole pixels, so that blocks meet without a seam.
    fn pixels(&self, Region { origin, size }: Region) -> Rect {
        let Size { rows, cols } = self.imp().sketch.borrow().extent;
        let width = self.width() as f32;
        let height = self.height() as f32;
        let unit = (width / cols as f32).min(height / rows as f32);
        let place = |room: f32, all: usize, units: usize| {
            ((room - all as f32 * unit) / 2.0 + units as f32 * unit).round()
        };
        let left = place(width, cols, origin.col);
        let top = place(height, rows, origin.row);
        let right = place(width, cols, origin.col + size.cols);
        let bottom = place(height, rows, origin.row + size.rows);
        Rect::new(left, top, (right - left).max(1.0), (bottom - top).max(1.0))
    }
}
