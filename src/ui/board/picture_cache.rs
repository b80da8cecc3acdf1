//! Keeps what CSS has drawn, for GTK's software renderer.
//!
//! That renderer converts and scales every image on a board again for every frame, even
//! those outside the part that changed. Here each distinct look is drawn once, at its
//! final size. With a graphics card none of this is needed or used.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

use gtk::gsk::{self, RenderNode, RenderNodeType as Kind};
use gtk::prelude::*;
use gtk::{cairo, graphene};

/// Pictures that are off the board are forgotten when they have this many pixels in all.
const SPARE_PIXELS: usize = 1 << 19;

/// `FERIA_NO_PICTURE_CACHE` turns the cache off, so that a test can compare the pixels.
static IS_OFF: LazyLock<bool> = LazyLock::new(|| {
    let is_off = std::env::var_os("FERIA_NO_PICTURE_CACHE").is_some();
    if is_off {
        log::debug!("the picture cache is off");
    }
    is_off
});

/// Equal for nodes that draw the same.
type Look = u64;

struct Picture {
    /// Its look may rest on addresses within it, which nothing else must take over.
    _original: RenderNode,
    drawn: RenderNode,
    pixels: usize,
    last_frame: u64,
}

#[derive(Default)]
pub(super) struct PictureCache {
    pictures: HashMap<Look, Picture>,
    /// The looks of the last frame's nodes, by address. Most nodes stay from frame to frame.
    looks: HashMap<usize, (RenderNode, Look)>,
    frame: u64,
    scale: i32,
    /// The area past which a drawing is not kept, since most of it is out of sight.
    largest: f32,
}

impl PictureCache {
    /// The same drawing, made of finished pictures.
    pub fn frame(&mut self, node: &RenderNode, view: &gtk::Widget) -> RenderNode {
        if *IS_OFF {
            return node.clone();
        }
        self.largest = 2.0 * view.width() as f32 * view.height() as f32;
        let scale = view.scale_factor();
        if std::mem::replace(&mut self.scale, scale) != scale {
            self.pictures.clear();
        }
        self.frame += 1;
        let known = std::mem::take(&mut self.looks);
        self.looks.reserve(known.len());
        let node = self.replace(node, &known);
        let is_spare = |picture: &Picture| picture.last_frame != self.frame;
        let spare = self.pictures.values().filter(|picture| is_spare(picture));
        if spare.map(|picture| picture.pixels).sum::<usize>() > SPARE_PIXELS {
            self.pictures.retain(|_, picture| !is_spare(picture));
        }
        node
    }

    fn replace(
        &mut self,
        node: &RenderNode,
        known: &HashMap<usize, (RenderNode, Look)>,
    ) -> RenderNode {
        if let Some(container) = node.downcast_ref::<gsk::ContainerNode>() {
            let children: Vec<_> = (0..container.n_children())
                .map(|index| self.replace(&container.child(index), known))
                .collect();
            return gsk::ContainerNode::new(&children).upcast();
        }
        if let Some(moved) = node.downcast_ref::<gsk::TransformNode>()
            && moves_by_whole_pixels(&moved.transform())
        {
            let child = self.replace(&moved.child(), known);
            return gsk::TransformNode::new(child, &moved.transform()).upcast();
        }
        let is_quick = matches!(node.node_type(), Kind::ColorNode | Kind::TextNode);
        if is_quick || node.bounds().area() > self.largest {
            return node.clone();
        }
        let look = match known.get(&address(node)) {
            Some(&(_, look)) => look,
            None => look_of(node),
        };
        self.looks.insert(address(node), (node.clone(), look));
        let new = || draw(node, self.scale);
        let picture = self.pictures.entry(look).or_insert_with(new);
        picture.last_frame = self.frame;
        picture.drawn.clone()
    }
}

/// A finished picture would be blurred by any other transform.
fn moves_by_whole_pixels(transform: &gsk::Transform) -> bool {
    transform.category() >= gsk::TransformCategory::_2dTranslate && {
        let (x, y) = transform.to_translate();
        x.fract() == 0.0 && y.fract() == 0.0
    }
}

fn address(node: &RenderNode) -> usize {
    node.as_ptr() as usize
}

fn draw(node: &RenderNode, scale: i32) -> Picture {
    let bounds = node.bounds().round_extents();
    let [width, height] = [bounds.width(), bounds.height()].map(|side| side as i32 * scale);
    let drawn = || -> Result<RenderNode, cairo::Error> {
        let image = cairo::ImageSurface::create(cairo::Format::ARgb32, width, height)?;
        let (x, y) = (f64::from(bounds.x()), f64::from(bounds.y()));
        let context = cairo::Context::new(&image)?;
        context.scale(scale.into(), scale.into());
        context.translate(-x, -y);
        node.draw(&context);
        // Set any earlier, newer GTK would leave gaps between the tiles of a background.
        image.set_device_scale(scale.into(), scale.into());

        let drawn = gsk::CairoNode::new(&bounds);
        let context = drawn.draw_context();
        context.set_source_surface(&image, x, y)?;
        context.paint()?;
        Ok(drawn.upcast())
    };
    Picture {
        _original: node.clone(),
        drawn: drawn().unwrap_or_else(|_| node.clone()),
        pixels: width as usize * height as usize,
        last_frame: 0,
    }
}

fn look_of(node: &RenderNode) -> Look {
    let mut hasher = DefaultHasher::new();
    describe(node, &mut hasher);
    hasher.finish()
}

/// A kind of node that is not known here is like no other.
fn describe(node: &RenderNode, hasher: &mut DefaultHasher) {
    let rect = |rect: &graphene::Rect| [rect.x(), rect.y(), rect.width(), rect.height()];
    let mut numbers = |numbers: &[f32]| {
        for number in numbers {
            number.to_bits().hash(hasher);
        }
    };
    numbers(&rect(&node.bounds()));
    if let Some(repeat) = node.downcast_ref::<gsk::RepeatNode>() {
        numbers(&rect(&repeat.child_bounds()));
        describe(&repeat.child(), hasher);
    } else if let Some(clip) = node.downcast_ref::<gsk::ClipNode>() {
        describe(&clip.child(), hasher);
    } else if let Some(clip) = node.downcast_ref::<gsk::RoundedClipNode>() {
        numbers(&rect(clip.clip().bounds()));
        for corner in clip.clip().corner() {
            numbers(&[corner.width(), corner.height()]);
        }
        describe(&clip.child(), hasher);
    } else if let Some(moved) = node.downcast_ref::<gsk::TransformNode>() {
        numbers(&moved.transform().to_matrix().to_float());
        describe(&moved.child(), hasher);
    } else if let Some(faded) = node.downcast_ref::<gsk::OpacityNode>() {
        numbers(&[faded.opacity()]);
        describe(&faded.child(), hasher);
    } else if let Some(container) = node.downcast_ref::<gsk::ContainerNode>() {
        for index in 0..container.n_children() {
            describe(&container.child(index), hasher);
        }
    } else if let Some(image) = node.downcast_ref::<gsk::TextureNode>() {
        Hash::hash(&image.texture(), hasher);
    } else if is_plain(node.node_type()) {
        hasher.write(&node.serialize());
    } else {
        address(node).hash(hasher);
    }
    node.node_type().hash(hasher);
}

/// Whether it is only a few numbers, and so quick to write out.
fn is_plain(kind: Kind) -> bool {
    matches!(
        kind,
        Kind::ColorNode
            | Kind::BorderNode
            | Kind::InsetShadowNode
            | Kind::OutsetShadowNode
            | Kind::LinearGradientNode
            | Kind::RepeatingLinearGradientNode
            | Kind::RadialGradientNode
            | Kind::RepeatingRadialGradientNode
            | Kind::ConicGradientNode
    )
}
