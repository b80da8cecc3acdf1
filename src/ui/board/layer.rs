//! One layer over the ground: grids of labels, each of the ground's geometry.
//!
//! A label shows one thing, so a second thing on a square lies in a second grid. Most places never
//! hold anything, and a label for each would take most of a start. So a label is made when its
//! place is first needed. It then stays there, and is only hidden while it has nothing to show.
//!
//! New widgets always come last, because GTK starts the animations of later ones again.

use std::collections::BTreeMap;

use gtk::AccessibleRole::Presentation;
use gtk::prelude::*;

use crate::controller::view::{Layer, Piece, Scene, Shape};
use crate::geometry::Position;
use crate::ui::widgets::swap_classes;

pub(super) struct LayerLabels {
    layer: Layer,
    widget: gtk::Overlay,
    /// From the bottom up.
    grids: Vec<SparseGrid>,
}

impl LayerLabels {
    pub fn new(layer: Layer, board: &gtk::Overlay) -> Self {
        let widget = gtk::Overlay::builder()
            .css_classes([layer.class()])
            .accessible_role(Presentation)
            .can_target(false)
            .can_focus(false)
            .build();
        // These may be far larger than their squares.
        if matches!(layer, Layer::Scenery | Layer::Shades) {
            widget.set_overflow(gtk::Overflow::Hidden);
        }
        board.add_overlay(&widget);
        let grids = Vec::new();
        Self {
            layer,
            widget,
            grids,
        }
    }

    /// Changes one place from what it showed `before` to what the scene has there.
    pub fn show(&mut self, scene: &Scene, at: Position, before: &[Piece]) {
        let layer = self.layer;
        let is_here = |piece: &&Piece| piece.layer == layer;
        let mut old = before.iter().filter(is_here);
        let mut new = scene.cells[at].pieces.iter().filter(is_here);
        let nothing = Piece::default();
        for depth in 0.. {
            match (old.next(), new.next()) {
                (None, None) => break,
                (old, new) if old == new => {}
                (old, new) => {
                    let sparse = self.grid(depth, scene);
                    let label = sparse.label(scene.shape, at);
                    show_piece(label, old.unwrap_or(&nothing), new.unwrap_or(&nothing));
                    label.set_child_visible(new.is_some());
                    // A label that was hidden before it was drawn does not ask again.
                    sparse.grid.queue_draw();
                }
            }
        }
    }

    pub fn clear(&mut self) {
        for sparse in self.grids.drain(..) {
            self.widget.remove_overlay(&sparse.grid);
        }
    }

    pub fn stretch_over(&self, scene: &Scene) {
        for sparse in &self.grids {
            sparse.grid.remove(&sparse.spacer);
            sparse.attach_spacer(scene);
        }
    }

    fn grid(&mut self, depth: usize, scene: &Scene) -> &mut SparseGrid {
        if depth == self.grids.len() {
            let sparse = SparseGrid::new(scene);
            self.widget.add_overlay(&sparse.grid);
            self.grids.push(sparse);
        }
        &mut self.grids[depth]
    }
}

struct SparseGrid {
    grid: gtk::Grid,
    /// It spans the board unseen, or the grid would close up its empty rows and columns.
    spacer: adw::Bin,
    labels: BTreeMap<Position, gtk::Label>,
}

impl SparseGrid {
    fn new(scene: &Scene) -> Self {
        let grid = gtk::Grid::builder()
            .row_homogeneous(true)
            .column_homogeneous(true)
            .accessible_role(Presentation)
            .build();
        grid.set_direction(gtk::TextDirection::Ltr);
        let sparse = Self {
            grid,
            spacer: adw::Bin::builder().accessible_role(Presentation).build(),
            labels: BTreeMap::new(),
        };
        sparse.attach_spacer(scene);
        sparse
    }

    fn attach_spacer(&self, scene: &Scene) {
        let size = scene.cells.size();
        let [across, down] = [size.cols, size.rows].map(|count| scene.shape.units(count) as i32);
        self.grid.attach(&self.spacer, 0, 0, across, down);
        self.spacer.set_child_visible(false);
    }

    fn label(&mut self, shape: Shape, at: Position) -> &gtk::Label {
        let attach = || attach_label(&self.grid, shape, at, Presentation);
        self.labels.entry(at).or_insert_with(attach)
    }
}

pub(super) fn attach_label(
    grid: &gtk::Grid,
    shape: Shape,
    at: Position,
    role: gtk::AccessibleRole,
) -> gtk::Label {
    let label = new_label(role);
    let across = shape.span(at.col);
    let down = shape.span(at.row);
    let left = across.start as i32;
    let top = down.start as i32;
    grid.attach(&label, left, top, across.len() as i32, down.len() as i32);
    label
}

pub(super) fn new_label(role: gtk::AccessibleRole) -> gtk::Label {
    gtk::Label::builder()
        .accessible_role(role)
        .css_classes(["cell"])
        // Changed later, this would lay the whole grid out again.
        .focusable(role == gtk::AccessibleRole::GridCell)
        .justify(gtk::Justification::Center)
        // A label is as tall as its font. This one asks for no room, so that
        // the window can shrink, and so that no text is ever measured.
        .layout_manager(&gtk::BinLayout::new())
        .build()
}

pub(super) fn show_piece(label: &gtk::Label, old: &Piece, new: &Piece) {
    swap_classes(label, old.all_classes(), new.all_classes());
    if old.text != new.text {
        label.set_text(&new.text);
    }
}
