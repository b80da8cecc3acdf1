//! The board's labels, kept equal to a scene by swapping CSS classes.

use gtk::accessible::Property;
use gtk::prelude::*;

use super::layer::{LayerLabels, attach_label, show_piece};
use crate::controller::view::{Cell, Layer, Scene};
use crate::geometry::{Grid, Position, Size};

pub(super) struct Labels {
    ground_grid: gtk::Grid,
    /// One for each cell. They take the focus, and have the accessible names.
    ground: Grid<gtk::Label>,
    layers: [LayerLabels; Layer::ABOVE_GROUND.len()],
    scene: Scene,
}

impl Labels {
    /// Lays the other layers and the front over the ground, which is the board's child.
    pub fn new(board: &gtk::Overlay, ground_grid: &gtk::Grid, front: &adw::Bin) -> Self {
        let add = |layer| {
            if layer == Layer::Pointers {
                board.add_overlay(front);
            }
            LayerLabels::new(layer, board)
        };
        Self {
            ground_grid: ground_grid.clone(),
            ground: Grid::default(),
            layers: Layer::ABOVE_GROUND.map(add),
            scene: Scene::default(),
        }
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub fn size(&self) -> Size {
        self.ground.size()
    }

    pub fn of_square(&self, square: Position) -> Option<gtk::Label> {
        self.scene.find(square).map(|at| self.ground[at].clone())
    }

    /// Touches only the labels that differ.
    pub fn show(&mut self, scene: Scene) {
        if scene.cells.size() != self.size() {
            self.resize(&scene);
        }
        for (at, new) in scene.cells.iter() {
            let old = &self.scene.cells[at];
            if old.ground != new.ground {
                show_piece(&self.ground[at], &old.ground, &new.ground);
            }
            if old.pieces != new.pieces {
                for layer in &mut self.layers {
                    layer.show(&scene, at, &old.pieces);
                }
            }
            name(&self.ground[at], old, new);
        }
        self.scene = scene;
    }

    pub fn clear(&mut self) {
        for label in std::mem::take(&mut self.ground).values() {
            self.ground_grid.remove(label);
        }
        for layer in &mut self.layers {
            layer.clear();
        }
        self.scene.cells = Grid::default();
    }

    /// Labels are kept only if the rest come below them, because themes and screen readers count
    /// on reading order.
    fn resize(&mut self, scene: &Scene) {
        let size = scene.cells.size();
        if size.cols != self.size().cols || size.rows < self.size().rows {
            self.clear();
        }
        let kept = self.size();
        self.ground = Grid::from_fn(size, |at| {
            if kept.contains(at) {
                self.ground[at].clone()
            } else {
                attach_label(
                    &self.ground_grid,
                    scene.shape,
                    at,
                    role_of(&scene.cells[at]),
                )
            }
        });
        self.scene.cells = Grid::from_fn(size, |at| {
            let cell = kept.contains(at).then(|| self.scene.cells[at].clone());
            cell.unwrap_or_default()
        });
        for layer in &self.layers {
            layer.stretch_over(scene);
        }
    }
}

fn role_of(cell: &Cell) -> gtk::AccessibleRole {
    if cell.is_square() {
        gtk::AccessibleRole::GridCell
    } else {
        gtk::AccessibleRole::Presentation
    }
}

fn name(label: &gtk::Label, old: &Cell, new: &Cell) {
    if new.is_square() && (old.things != new.things || old.square != new.square) {
        label.update_property(&[Property::Label(&new.accessible_name())]);
    }
}
