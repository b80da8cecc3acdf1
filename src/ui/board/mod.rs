//! The one board view: `gtk::Grid`s of `gtk::Label`s, one over another, that show any scene.

mod building;
mod focus;
mod imp;
mod inspecting;
mod labels;
mod layer;
mod picture_cache;
mod sample;
pub(super) mod signals;

use gtk::accessible::Property;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
pub(super) use picture_cache::PictureCache;
pub(super) use sample::{lone_figure, sample, sample_labels};

use crate::controller::GameKind;
use crate::controller::view::{Cursor, Layer, Piece, Scene, Speech, Spot};
use crate::geometry::Position;
use crate::ui::motion;
use crate::ui::widgets::swap_classes;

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
        imp.game.set(Some(game));
        imp.board.add_css_class(class);
        imp.front.add_css_class(class);
        imp.ground.update_property(&[Property::Label(title)]);
    }

    /// Gives each label the classes of its piece in the scene, and touches only those that differ.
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

    /// Where the board and its frame lie in the view, which centres them.
    pub fn drawn_area(&self) -> gtk::gdk::Rectangle {
        let labels = self.imp().labels().borrow();
        let area = self.imp().board.allocation();
        let unit = f64::from(area.width()) / labels.size().cols.max(1) as f64;
        let frame = (labels.scene().shape.frame() * unit) as i32;
        gtk::gdk::Rectangle::new(
            area.x() - frame,
            area.y() - frame,
            area.width() + 2 * frame,
            area.height() + 2 * frame,
        )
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
            contents.scene.cells[at]
                .pieces
                .push(Piece::pointer("cursor"));
        }
        self.show_scene(contents.scene);
        let label = imp.labels().borrow().of_square(cursor.square);
        if let Some(label) = label {
            imp.focus.speak(&imp.ground, &label, contents.speech);
            imp.focus.show(&label, cursor.square, take_focus);
        }
        self.inspect(
            imp.pointed
                .get()
                .filter(|_| !cursor.is_drawn)
                .map(|(label, _)| label),
        );
    }

    fn show_scene(&self, mut scene: Scene) {
        if motion::is_reduced() {
            for cell in scene.cells.values_mut() {
                cell.pieces.retain(|piece| piece.layer != Layer::Passing);
            }
        }
        let imp = self.imp();
        let mut labels = imp.labels().borrow_mut();
        let old = labels.scene().classes.iter();
        let new = scene.classes.iter();
        swap_classes(&*imp.board, old.clone().copied(), new.clone().copied());
        swap_classes(&*imp.front, old.copied(), new.copied());
        labels.show(scene);
    }

    /// By geometry rather than by picking, because themes may scale a label over its neighbours.
    fn label_at(&self, x: f64, y: f64) -> Option<(Position, Spot)> {
        let imp = self.imp();
        if imp.is_building() {
            return None;
        }
        let (x, y) = self.translate_coordinates(&*imp.ground, x, y)?;
        let x = x / f64::from(imp.ground.width());
        let y = y / f64::from(imp.ground.height());
        let labels = imp.labels().borrow();
        let Scene { shape, cells, .. } = labels.scene();
        let size = cells.size();
        let label = shape.label_at(size, x, y)?;
        let within = |fraction: f64, index, count| {
            let span = shape.span(index);
            (fraction * shape.units(count) as f64 - span.start as f64) / span.len() as f64
        };
        let spot = cells[label].spot_at(
            within(x, label.col, size.cols),
            within(y, label.row, size.rows),
        );
        Some((label, spot))
    }

    /// The board may have been changed for a smaller one since the label was found.
    fn spot_of(&self, label: Position) -> Option<Spot> {
        let labels = self.imp().labels().borrow();
        let cells = &labels.scene().cells;
        cells.size().contains(label).then(|| cells[label].spot())
    }

    fn inspect(&self, label: Option<Position>) {
        let labels = self.imp().labels().borrow();
        let scene = labels.scene();
        let label = label.filter(|&label| scene.cells.size().contains(label));
        let Some(label) = label.or_else(|| scene.find(self.imp().focus.square())) else {
            return;
        };
        if let Some(game) = self.imp().game.get() {
            self.set_inspected(inspecting::selectors(game, &scene.cells[label]));
        }
    }
}
