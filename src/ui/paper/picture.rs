//! A board as a PNG.

use gtk::prelude::*;
use gtk::{gdk, graphene, gsk};

use super::off_screen::{board, draw};
use crate::controller::view::Picture;
use crate::ui::widgets::row;

/// In pixels. A large board has smaller squares, down to the least that can be read.
const LONGEST_SIDE: f64 = 2000.0;
const LARGEST_SQUARE: f64 = 80.0;
const LEAST_SQUARE: f64 = 25.0;

/// In the theme of this display. `classes` are those of a window that has it.
pub(in crate::ui) fn picture(
    picture: &Picture,
    display: &gdk::Display,
    classes: &[&str],
) -> Result<gdk::Texture, glib::Error> {
    let shape = picture.scene.shape;
    let labels = picture.scene.cells.size();
    let [across, down] =
        [labels.cols, labels.rows].map(|count| shape.units(count) as f64 + 2.0 * shape.frame());
    let units_a_square = shape.pitch() as f64;
    let square =
        (LONGEST_SIDE / across.max(down) * units_a_square).clamp(LEAST_SQUARE, LARGEST_SQUARE);
    let unit = (square / units_a_square).floor();
    let view = board(picture);
    view.set_size_request((across * unit).ceil() as i32, (down * unit).ceil() as i32);

    let drawing = draw(&row("picture", [&view]), (0, 0), display, classes);
    // The window's own renderer may hold no texture this large.
    let renderer = gsk::CairoRenderer::new();
    renderer.realize(None)?;
    let whole = graphene::Rect::new(0.0, 0.0, drawing.width as f32, drawing.height as f32);
    let texture = renderer.render_texture(&drawing.node, Some(&whole));
    renderer.unrealize();
    Ok(texture)
}
