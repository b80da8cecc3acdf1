//! The one board view: a `gtk::Grid` of `gtk::Label`s that shows any scene.

mod building;
mod focus;
mod imp;
mod labels;
mod picture_cache;
pub(super) mod signals;

use gtk::accessible::Property;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
pub(super) use picture_cache::PictureCache;

use crate::controller::GameKind;
use crate::controller::view::{Cursor, Scene, Speech, Spot};
use crate::geometry::Position;

glib::wrapper! {
    pub(super) struct BoardView(ObjectSubclass<imp::BoardView>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

struct Contents {
    scene: Scene,
    cursor: Cursor,
    speech: Speech,
}

impl BoardView {
    /// `title` is what a screen reader calls the board.
    pub fn set_game(&self, game: GameKind, title: &str) {
        let imp = self.imp();
        let class = game.name();
        self.add_css_class(class);
        imp.grid.add_css_class(class);
        imp.front.add_css_class(class);
        imp.grid.update_property(&[Property::Label(title)]);
    }

    /// Gives each label the classes of its cell in the scene, and touches only those that differ.
    pub fn swap_classes(&self, scene: Scene, cursor: Cursor, speech: Speech) {
        let contents = Contents {
            scene,
            cursor,
            speech,
        };
        if self.needs_building(contents.scene.cells.size()) {
            self.build(contents);
        } else {
            self.show_at_once(contents, self.holds_focus());
        }
    }

    /// Where the grid lies in the view, which centres it.
    pub fn drawn_area(&self) -> gtk::gdk::Rectangle {
        self.imp().grid.allocation()
    }

    /// The same for one square, if it is on show.
    pub fn area_of(&self, square: Position) -> Option<gtk::gdk::Rectangle> {
        let label = self.imp().labels.borrow().of_square(square)?;
        let area = label.compute_bounds(self)?;
        let [x, y, width, height] =
            [area.x(), area.y(), area.width(), area.height()].map(|n| n as i32);
        Some(gtk::gdk::Rectangle::new(x, y, width, height))
    }

    /// Whether the pointer is on a label, and not in the space around the grid.
    pub fn is_pointed_at(&self) -> bool {
        self.imp().pointed.get().is_some()
    }

    pub fn holds_focus(&self) -> bool {
        let focus = self.root().and_then(|root| root.focus());
        focus.is_some_and(|focus| focus == *self || focus.is_ancestor(self))
    }

    fn show_at_once(&self, mut contents: Contents, take_focus: bool) {
        let imp = self.imp();
        let cursor = contents.cursor;
        if let Some(at) = contents
            .scene
            .find(cursor.square)
            .filter(|_| cursor.is_drawn)
        {
            contents.scene.cells[at].classes.push("cursor");
        }
        self.show_scene(contents.scene);
        let label = imp.labels.borrow().of_square(cursor.square);
        if let Some(label) = label {
            imp.focus.speak(&imp.grid, &label, contents.speech);
            imp.focus.show(&label, cursor.square, take_focus);
        }
        self.inspect(imp.pointed.get().filter(|_| !cursor.is_drawn));
    }

    fn show_scene(&self, scene: Scene) {
        let imp = self.imp();
        let mut labels = imp.labels.borrow_mut();
        let old = labels.scene().classes.iter();
        let new = scene.classes.iter();
        labels::swap_classes(&*imp.grid, old.clone().copied(), new.clone().copied());
        labels::swap_classes(&*imp.front, old.copied(), new.copied());
        labels.show(scene, &imp.grid);
    }

    /// By geometry rather than by picking, because themes may scale a label over its neighbours.
    fn label_at(&self, x: f64, y: f64) -> Option<Position> {
        let imp = self.imp();
        if imp.is_building() {
            return None;
        }
        let (x, y) = self.translate_coordinates(&*imp.grid, x, y)?;
        let x = x / f64::from(imp.grid.width());
        let y = y / f64::from(imp.grid.height());
        let labels = imp.labels.borrow();
        let Scene { shape, cells, .. } = labels.scene();
        shape.label_at(cells.size(), x, y)
    }

    /// The board may have been changed for a smaller one since the label was found.
    fn spot_of(&self, label: Position) -> Option<Spot> {
        let labels = self.imp().labels.borrow();
        let cells = &labels.scene().cells;
        cells.size().contains(label).then(|| cells[label].spot())
    }

    fn inspect(&self, label: Option<Position>) {
        let labels = self.imp().labels.borrow();
        let scene = labels.scene();
        let label = label.filter(|&label| scene.cells.size().contains(label));
        let Some(label) = label.or_else(|| scene.find(self.imp().focus.square())) else {
            return;
        };
        let board = self.imp().grid.css_classes();
        let board: Vec<_> = board
            .iter()
            .map(|class| class.as_str())
            .filter(|&class| !matches!(class, "board" | "horizontal"))
            .collect();
        // A square has these only because it is pointed at.
        let cell = scene.cells[label].all_classes();
        let cell: Vec<_> = cell
            .filter(|&class| !matches!(class, "ghost" | "cursor"))
            .collect();
        self.set_inspected(format!(
            ".board.{} .cell.{}",
            board.join("."),
            cell.join(".")
        ));
    }
}
