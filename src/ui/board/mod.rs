//! The one board view: a `gtk::Grid` of `gtk::Label`s that shows any scene.

mod cursor;
mod imp;
mod labels;
mod picture_cache;
mod scene;
mod shape;

use gtk::accessible::Property;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
pub(super) use scene::{Cell, Class, Part, Scene, Spot, arriving, facing};
pub(super) use shape::Shape;

use super::game_kind::GameKind;
use crate::geometry::{Position, Size};

/// How much of a lattice is shown each way, in percent of what is comfortable.
const ZOOMS: [usize; 4] = [165, 100, 65, 40];
const USUAL_ZOOM: usize = 1;

glib::wrapper! {
    pub(super) struct BoardView(ObjectSubclass<imp::BoardView>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

/// What the player did on a board.
#[derive(Clone, Copy, Debug, PartialEq, glib::Boxed)]
#[boxed_type(name = "FeriaBoardEvent")]
pub(super) enum BoardEvent {
    /// A click, a tap, or Enter on the cursor.
    Activated(Spot),
    /// A drag that began on one square has come to another, or to that one itself at first.
    Stroked { began: Spot, spot: Spot },
    /// A click or a drag is over.
    Released,
    /// The pointer came to another square.
    Pointed(Position),
    /// The cursor moved, or there is room for another number of squares.
    ViewChanged,
}

impl BoardView {
    pub fn set_game(&self, game: GameKind, title: &str) {
        let imp = self.imp();
        self.add_css_class(game.name());
        imp.grid.add_css_class(game.name());
        imp.front.add_css_class(game.name());
        imp.grid.update_property(&[Property::Label(title)]);
    }

    pub fn show_scene(&self, scene: Scene) {
        let imp = self.imp();
        let had_focus = self.holds_focus();
        let mut labels = imp.labels.borrow_mut();
        let (old, new) = (labels.scene().classes.iter(), scene.classes.iter());
        labels::swap_classes(&*imp.grid, old.clone().copied(), new.clone().copied());
        labels::swap_classes(&*imp.front, old.copied(), new.copied());
        labels.show(scene, &imp.grid);
        drop(labels);
        self.settle_cursor(had_focus);
        self.inspect(imp.pointed.get().filter(|_| !self.is_steered()));
    }

    pub fn is_blank(&self) -> bool {
        self.imp().labels.borrow().scene().cells.size().area() == 0
    }

    /// How many squares of a lattice the view has room for.
    pub fn room(&self) -> Size {
        let room = Shape::lattice_room(self.width(), self.height());
        let zoomed = |squares: usize| (squares * ZOOMS[self.imp().zoom.get()] / 100).max(3);
        Size::new(zoomed(room.rows), zoomed(room.cols))
    }

    /// Comes closer to a lattice by so many steps, or goes further away.
    pub fn zoom(&self, steps: isize) {
        let zoom = &self.imp().zoom;
        zoom.set(zoom.get().saturating_add_signed(steps).min(ZOOMS.len() - 1));
        self.emit(BoardEvent::ViewChanged);
    }

    pub fn connect_event(&self, handler: impl Fn(BoardEvent) + 'static) {
        let closure = glib::closure_local!(move |_: Self, event: BoardEvent| handler(event));
        self.connect_closure("event", false, closure);
    }

    fn emit(&self, event: BoardEvent) {
        self.emit_by_name::<()>("event", &[&event]);
    }

    /// By geometry rather than by picking, because themes may scale a label over its neighbours.
    fn label_at(&self, x: f64, y: f64) -> Option<Position> {
        let imp = self.imp();
        let (x, y) = self.translate_coordinates(&*imp.grid, x, y)?;
        let (x, y) = (
            x / f64::from(imp.grid.width()),
            y / f64::from(imp.grid.height()),
        );
        let labels = imp.labels.borrow();
        let Scene { shape, cells, .. } = labels.scene();
        shape.label_at(cells.size(), x, y)
    }

    /// The board may have been changed for a smaller one since the label was found.
    fn spot_of(&self, label: Position) -> Option<Spot> {
        let labels = self.imp().labels.borrow();
        let cells = &labels.scene().cells;
        cells.size().contains(label).then(|| Spot {
            square: cells[label].square,
            part: cells[label].part,
        })
    }

    fn inspect(&self, label: Option<Position>) {
        let labels = self.imp().labels.borrow();
        let scene = labels.scene();
        let label = label.filter(|&label| scene.cells.size().contains(label));
        let Some(label) = label.or_else(|| scene.find(self.cursor())) else {
            return;
        };
        let board = self.imp().grid.css_classes();
        let board: Vec<_> = board
            .iter()
            .map(|class| class.as_str())
            .filter(|&class| !matches!(class, "board" | "horizontal"))
            .collect();
        let cell: Vec<_> = scene.cells[label].all_classes().collect();
        self.set_inspected(format!(
            ".board.{} .cell.{}",
            board.join("."),
            cell.join(".")
        ));
    }
}
