//! The grid of labels, kept equal to a scene by swapping CSS classes.

use std::collections::BTreeMap;

use gtk::accessible::Property;
use gtk::prelude::*;

use crate::controller::view::{Cell, Class, Scene};
use crate::geometry::{Grid, Position, Size};

#[derive(Default)]
pub(super) struct Labels {
    labels: Grid<gtk::Label>,
    /// Orca reads a cell's text in the place of its name. So a square with text is drawn by a
    /// second label that it does not know of, while the first has only the name.
    faces: BTreeMap<Position, gtk::Label>,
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
        let before = std::mem::take(&mut self.scene.cells);
        for (at, new) in scene.cells.iter() {
            let old = &before[at];
            if old != new {
                self.draw(grid, &scene, at, old);
                name(&self.labels[at], old, new);
            }
        }
        self.scene = scene;
    }

    pub fn clear(&mut self, grid: &gtk::Grid) {
        for label in std::mem::take(&mut self.labels).values() {
            grid.remove(label);
        }
        for face in std::mem::take(&mut self.faces).values() {
            grid.remove(face);
        }
        self.scene.cells = Grid::default();
    }

    fn draw(&mut self, grid: &gtk::Grid, scene: &Scene, at: Position, old: &Cell) {
        let label = &self.labels[at];
        let new = &scene.cells[at];
        match (self.faces.get(&at), new.text.is_empty()) {
            (None, true) => swap_classes(label, old.all_classes(), new.all_classes()),
            (Some(face), false) => {
                swap_classes(face, old.all_classes(), new.all_classes());
                face.set_text(&new.text);
            }
            (None, false) => {
                // It comes last, because GTK would start the animations of later labels again.
                let face = add_label(grid, scene, at, gtk::AccessibleRole::Presentation);
                face.set_text(&new.text);
                set_classes(&face, new);
                label.set_css_classes(&[]);
                self.faces.insert(at, face);
            }
            (Some(face), true) => {
                grid.remove(face);
                set_classes(label, new);
                self.faces.remove(&at);
            }
        }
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
            label.unwrap_or_else(|| add_label(grid, scene, at, role_of(&scene.cells[at])))
        });
        self.scene.cells = Grid::from_fn(size, |at| {
            let cell = kept.contains(at).then(|| self.scene.cells[at].clone());
            cell.unwrap_or_default()
        });
    }
}

fn add_label(
    grid: &gtk::Grid,
    scene: &Scene,
    at: Position,
    role: gtk::AccessibleRole,
) -> gtk::Label {
    let label = new_label(role);
    let across = scene.shape.span(at.col);
    let down = scene.shape.span(at.row);
    let left = across.start as i32;
    let top = down.start as i32;
    grid.attach(&label, left, top, across.len() as i32, down.len() as i32);
    label
}

fn role_of(cell: &Cell) -> gtk::AccessibleRole {
    if cell.is_square() {
        gtk::AccessibleRole::GridCell
    } else {
        gtk::AccessibleRole::Presentation
    }
}

fn new_label(role: gtk::AccessibleRole) -> gtk::Label {
    gtk::Label::builder()
        .accessible_role(role)
        .css_classes(["cell"])
        .justify(gtk::Justification::Center)
        // A label is as tall as its font. This one asks for no room, so that
        // the window can shrink, and so that no text is ever measured.
        .layout_manager(&gtk::BinLayout::new())
        .build()
}

fn set_classes(label: &gtk::Label, cell: &Cell) {
    label.set_css_classes(&Vec::from_iter(
        ["cell"].into_iter().chain(cell.all_classes()),
    ));
}

fn name(label: &gtk::Label, old: &Cell, new: &Cell) {
    if new.is_square() && (old.things != new.things || old.square != new.square) {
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
