//! Bringing the images in a drawing down to the size at which they are shown.
//!
//! Cairo has no quick way to scale an image down, and would take most of a board's first frame.

use gtk::cairo::Matrix;
use gtk::gsk::{self, RenderNode};
use gtk::prelude::*;
use gtk::{gdk, graphene};

use super::resample::{Axis, BYTES_A_PIXEL, resample};

/// Up to this scale cairo averages pixels, as `resample` does. Past it, cairo is quick.
const LARGEST_SCALE: f64 = 0.74;

/// The one in which a texture is downloaded.
const FORMAT: gdk::MemoryFormat = if cfg!(target_endian = "little") {
    gdk::MemoryFormat::B8g8r8a8Premultiplied
} else {
    gdk::MemoryFormat::A8r8g8b8Premultiplied
};

/// The same drawing, for where `to_pixels` takes its coordinates to those of whole pixels.
pub(super) fn shrink_images(node: &RenderNode, to_pixels: Matrix) -> RenderNode {
    let shrink = |child: RenderNode| shrink_images(&child, to_pixels);
    if let Some(image) = node.downcast_ref::<gsk::TextureNode>() {
        shrink_image(image, to_pixels).unwrap_or_else(|| node.clone())
    } else if let Some(container) = node.downcast_ref::<gsk::ContainerNode>() {
        let children = (0..container.n_children()).map(|index| shrink(container.child(index)));
        gsk::ContainerNode::new(&Vec::from_iter(children)).upcast()
    } else if let Some(clip) = node.downcast_ref::<gsk::ClipNode>() {
        gsk::ClipNode::new(shrink(clip.child()), &clip.clip()).upcast()
    } else if let Some(clip) = node.downcast_ref::<gsk::RoundedClipNode>() {
        gsk::RoundedClipNode::new(shrink(clip.child()), &clip.clip()).upcast()
    } else if let Some(faded) = node.downcast_ref::<gsk::OpacityNode>() {
        gsk::OpacityNode::new(shrink(faded.child()), faded.opacity()).upcast()
    } else if let Some(moved) = node.downcast_ref::<gsk::TransformNode>()
        && moved.transform().category() >= gsk::TransformCategory::_2dAffine
    {
        let (across, down, x, y) = moved.transform().to_affine();
        let own = Matrix::new(across.into(), 0.0, 0.0, down.into(), x.into(), y.into());
        let child = shrink_images(&moved.child(), Matrix::multiply(&own, &to_pixels));
        gsk::TransformNode::new(child, &moved.transform()).upcast()
    } else if let Some(repeat) = node.downcast_ref::<gsk::RepeatNode>()
        && (to_pixels.xx(), to_pixels.yy()) == (1.0, 1.0)
    {
        // A tile is drawn on a surface of its own, whose scale differs between versions of GTK.
        let tile = repeat.child_bounds();
        let mut to_tile = Matrix::identity();
        to_tile.translate((-tile.x()).into(), (-tile.y()).into());
        let child = shrink_images(&repeat.child(), to_tile);
        gsk::RepeatNode::new(&node.bounds(), child, Some(&tile)).upcast()
    } else {
        node.clone()
    }
}

/// None if it is mirrored, or is not shown much smaller than it is.
fn shrink_image(image: &gsk::TextureNode, to_pixels: Matrix) -> Option<RenderNode> {
    let texture = image.texture();
    let bounds = image.bounds();
    let (left, top) = to_pixels.transform_point(bounds.x().into(), bounds.y().into());
    let (width, height) =
        to_pixels.transform_distance(bounds.width().into(), bounds.height().into());
    let across = Axis::new(texture.width() as usize, left, width);
    let down = Axis::new(texture.height() as usize, top, height);
    let is_shrunk = |axis: &Axis| axis.length >= 1.0 && axis.scale() <= LARGEST_SCALE;
    if !is_shrunk(&across) || !is_shrunk(&down) {
        return None;
    }

    let stride = across.source_pixels * BYTES_A_PIXEL;
    let mut pixels = vec![0; stride * down.source_pixels];
    texture.download(&mut pixels, stride);
    let shrunk = gdk::MemoryTexture::new(
        across.pixels() as i32,
        down.pixels() as i32,
        FORMAT,
        &glib::Bytes::from_owned(resample(&pixels, &across, &down)),
        across.pixels() * BYTES_A_PIXEL,
    );

    let from_pixels = to_pixels.try_invert().ok()?;
    let (x, y) = from_pixels.transform_point(left.floor(), top.floor());
    let (width, height) =
        from_pixels.transform_distance(shrunk.width().into(), shrunk.height().into());
    let whole_pixels = graphene::Rect::new(x as f32, y as f32, width as f32, height as f32);
    Some(gsk::ClipNode::new(gsk::TextureNode::new(&shrunk, &whole_pixels), &bounds).upcast())
}
