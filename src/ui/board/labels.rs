//! The grid of labels, kept equal to a scene by swapping CSS classes.

use gtk::accessible::Property;
use gtk::prelude::*;

use crate::controller::view::{Cell, Class, Scene};
use crate::geometry::{Grid, Position, Size};

#[derive(Default)]
pub(super) struct Labels {
    labels: Grid<gtk::Label>,
    scene: Scene,
}

impl Labels {
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub fn size(&self) -> Size {
        self.labels.size()
    }

    pub fn of_square(&self, square: Position) -> Option<gtk::Label> {
        self.scene.find(square).map(|at| self.labels[at].clone())
    }

    /// Touches only the labels that differ.
    pub fn show(&mut self, scene: Scene, grid: &gtk::Grid) {
        if scene.cells.size() != self.labels.size() {
            self.resize(&scene, grid);
        }
        let pairs = self.scene.cells.values().zip(scene.cells.values());
        for (label, (old, new)) in self.labels.values().zip(pairs) {
            if old != new {
                update(label, old, new);
            }
        }
        self.scene = scene;
    }

    pub fn clear(&mut self, grid: &gtk::Grid) {
        for label in std::mem::take(&mut self.labels).values() {
            grid.remove(label);
        }
        self.scene.cells = Grid::default();
    }

    /// Labels are kept only if the rest come below them, because themes and screen readers count
    /// on reading order.
    fn resize(&mut self, scene: &Scene, grid: &gtk::Grid) {
        let size = scene.cells.size();
        if size.cols != self.size().cols || size.rows < self.size().rows {
            self.clear(grid);
        }
        let kept = self.size();
        self.labels = Grid::from_fn(size, |at| {
            let label = kept.contains(at).then(|| self.labels[at].clone());
            label.unwrap_or_else(|| add_label(grid, scene, at))
        });
        self.scene.cells = Grid::from_fn(size, |at| {
            let cell = kept.contains(at).then(|| self.scene.cells[at].clone());
            cell.unwrap_or_default()
        });
    }
}

fn add_label(grid: &gtk::Grid, scene: &Scene, at: Position) -> gtk::Label {
    let label = new_label(scene.cells[at].is_square());
    let (across, down) = (scene.shape.span(at.col), scene.shape.span(at.row));
    let (left, top) = (across.start as i32, down.start as i32);
    grid.attach(&label, left, top, across.len() as i32, down.len() as i32);
    label
}

fn new_label(is_square: bool) -> gtk::Label {
    let role = if is_square {
        gtk::AccessibleRole::GridCell
    } else {
        gtk::AccessibleRole::Presentation
    };
    gtk::Label::builder()
        .accessible_role(role)
        .css_classes(["cell"])
        .justify(gtk::Justification::Center)
        // A label is as tall as its font. This one asks for no room, so that
        // the window can shrink, and so that no text is ever measured.
        .layout_manager(&gtk::BinLayout::new())
        .build()
}

fn update(label: &gtk::Label, old: &Cell, new: &Cell) {
    swap_classes(label, old.all_classes(), new.all_classes());
    let rewritten = old.text != new.text;
    if rewritten {
        label.set_text(&new.text);
    }
    // Setting the text overwrites the accessible name.
    if new.is_square() && (rewritten || old.things != new.things || old.square != new.square) {
        label.update_property(&[Property::Label(&new.accessible_name())]);
    }
}

pub(super) fn swap_classes(
    widget: &impl IsA<gtk::Widget>,
    old: impl Iterator<Item = Class> + Clone,
    new: impl Iterator<Item = Class> + Clone,
) {
    for class in old
        .clone()
        .filter(|&class| new.clone().all(|kept| kept != class))
    {
        widget.remove_css_class(class);
    }
    for class in new.filter(|&class| old.clone().all(|had| had != class)) {
        widget.add_css_class(class);
    }
}
