//! Keeps what CSS has drawn, for GTK's software renderer.
//!
//! That renderer converts and scales every image in a window again for every frame, even
//! those outside the part that changed. Here each distinct look is drawn once, at its
//! final size. With a graphics card none of this is needed or used.
//!
//! The board view keeps a picture of each distinct square, and the window keeps one of each
//! backdrop and icon. `tests/window/picture_cache.rs` compares the pixels with and without them.

mod look;
mod resample;
mod shrink;

use std::collections::HashMap;
use std::sync::LazyLock;

use gtk::gsk::{self, RenderNode, RenderNodeType as Kind};
use gtk::prelude::*;
use gtk::{cairo, graphene};
use look::{Look, address, look_of};

/// Pictures that are out of sight are forgotten after this many new pixels have been drawn.
const SPARE_PIXELS: usize = 1 << 19;

/// In pixels. Past this, a frame or a shadow is quicker to draw than its mostly empty picture.
const LARGE: f32 = 200.0 * 200.0;

/// In pixels. Cairo copies all of a picture that lies between two changes, so a large one is cut up.
const TILE: usize = 160;

/// `FERIA_NO_PICTURE_CACHE` turns the cache off, so that a test can compare the pixels.
static IS_OFF: LazyLock<bool> = LazyLock::new(|| {
    let is_off = std::env::var_os("FERIA_NO_PICTURE_CACHE").is_some();
    if is_off {
        log::debug!("the picture cache is off");
    }
    is_off
});

struct Picture {
    /// Its look may rest on addresses within it, which nothing else must take over.
    _original: RenderNode,
    drawn: RenderNode,
    last_frame: u64,
}

/// What stands in for each node, by its address. The node is held so that none takes that over.
type StandIns = HashMap<usize, (RenderNode, RenderNode)>;

#[derive(Default)]
pub(in crate::ui) struct PictureCache {
    pictures: HashMap<Look, Picture>,
    /// Those of the last frame. Most nodes stay from frame to frame, and the ground stays as a whole.
    stand_ins: StandIns,
    new_pixels: usize,
    frame: u64,
    scale: i32,
    /// The area past which a drawing is not kept, since most of it is out of sight.
    largest: f32,
}

impl PictureCache {
    /// What `paint` draws of `view`, made of finished pictures if the renderer needs that.
    pub fn draw(
        &mut self,
        view: &gtk::Widget,
        paint: impl FnOnce(&gtk::Snapshot),
    ) -> Option<RenderNode> {
        let layers = gtk::Snapshot::new();
        paint(&layers);
        let node = layers.to_node()?;
        let renderer = view.native()?.renderer()?;
        if *IS_OFF || !renderer.is::<gsk::CairoRenderer>() {
            return Some(node);
        }
        Some(gsk::DebugNode::new(self.frame(&node, view), "finished pictures".into()).upcast())
    }

    fn frame(&mut self, node: &RenderNode, view: &gtk::Widget) -> RenderNode {
        self.largest = 2.0 * view.width() as f32 * view.height() as f32;
        let scale = view.scale_factor();
        if std::mem::replace(&mut self.scale, scale) != scale {
            self.pictures.clear();
            self.stand_ins.clear();
        }
        self.frame += 1;
        let known = std::mem::take(&mut self.stand_ins);
        if self.new_pixels <= SPARE_PIXELS {
            self.stand_ins.reserve(known.len());
            return self.replace(node, &known);
        }
        // Going through every node finds the pictures that are still in sight.
        let node = self.replace(node, &StandIns::new());
        self.pictures
            .retain(|_, picture| picture.last_frame == self.frame);
        self.new_pixels = 0;
        node
    }

    fn replace(&mut self, node: &RenderNode, known: &StandIns) -> RenderNode {
        let stand_in = match known.get(&address(node)) {
            Some((_, stand_in)) => stand_in.clone(),
            None => self.new_stand_in(node, known),
        };
        self.stand_ins
            .insert(address(node), (node.clone(), stand_in.clone()));
        stand_in
    }

    fn new_stand_in(&mut self, node: &RenderNode, known: &StandIns) -> RenderNode {
        if let Some(container) = node.downcast_ref::<gsk::ContainerNode>()
            && !is_one_square(container)
        {
            // GTK finds what to redraw by pairing off the children of two frames. If whole layers were
            // children, one that emptied would shift the pairs, and the board would be redrawn.
            let mut children = Vec::new();
            for child in children_of(container) {
                match self.replace(&child, known).downcast::<gsk::ContainerNode>() {
                    Ok(inner) => children.extend(children_of(&inner)),
                    Err(other) => children.push(other),
                }
            }
            return gsk::ContainerNode::new(&children).upcast();
        }
        if let Some(moved) = node.downcast_ref::<gsk::TransformNode>()
            && moves_by_whole_pixels(&moved.transform())
        {
            let child = self.replace(&moved.child(), known);
            return gsk::TransformNode::new(child, &moved.transform()).upcast();
        }
        if let Some(clip) = node.downcast_ref::<gsk::ClipNode>()
            && clip.clip().area() > LARGE
        {
            return gsk::ClipNode::new(self.replace(&clip.child(), known), &clip.clip()).upcast();
        }
        if node.node_type() == Kind::TextNode {
            return with_margin(node);
        }
        if let Some(moved) = node.downcast_ref::<gsk::TransformNode>()
            && moved.transform().category() >= gsk::TransformCategory::_2d
        {
            // Without its place on the board, a scaled or turned figure is one picture on every square.
            let (.., x, y) = moved.transform().to_2d();
            let shift = |sign: f32| {
                gsk::Transform::new()
                    .translate(&graphene::Point::new(sign * x.floor(), sign * y.floor()))
            };
            let in_place = shift(-1.0).transform(Some(&moved.transform()));
            let picture =
                self.picture_of(gsk::TransformNode::new(moved.child(), &in_place).upcast_ref());
            return gsk::TransformNode::new(picture, &shift(1.0)).upcast();
        }
        self.picture_of(node)
    }

    fn picture_of(&mut self, node: &RenderNode) -> RenderNode {
        if is_quick(node) || node.bounds().area() > self.largest {
            return node.clone();
        }
        let picture = self.pictures.entry(look_of(node)).or_insert_with(|| {
            self.new_pixels += node.bounds().area() as usize * self.scale.pow(2) as usize;
            finish(node, self.scale)
        });
        picture.last_frame = self.frame;
        picture.drawn.clone()
    }
}

fn children_of(container: &gsk::ContainerNode) -> impl Iterator<Item = RenderNode> {
    (0..container.n_children()).map(|index| container.child(index))
}

/// Whether it holds only the few backgrounds and shadows of one small widget.
fn is_one_square(container: &gsk::ContainerNode) -> bool {
    let mut kinds = children_of(container).map(|child| child.node_type());
    container.bounds().area() <= LARGE
        && !kinds.any(|kind| {
            matches!(
                kind,
                Kind::TransformNode | Kind::ContainerNode | Kind::TextNode | Kind::DebugNode
            )
        })
}

/// GTK 4.22 draws text a little past its bounds, and leaves specks when the text goes. A clear
/// shadow is never drawn, but has the pixels around it redrawn.
fn with_margin(text: &RenderNode) -> RenderNode {
    let clear = gsk::Shadow::new(gtk::gdk::RGBA::TRANSPARENT, 0.0, 0.0, 2.0);
    gsk::ShadowNode::new(text, &[clear]).upcast()
}

/// A finished picture would be blurred by any other transform.
fn moves_by_whole_pixels(transform: &gsk::Transform) -> bool {
    transform.category() >= gsk::TransformCategory::_2dTranslate && {
        let (x, y) = transform.to_translate();
        x.fract() == 0.0 && y.fract() == 0.0
    }
}

/// Whether a finished picture would save nothing.
fn is_quick(node: &RenderNode) -> bool {
    match node.node_type() {
        // A debug node is what another cache has made.
        Kind::ColorNode | Kind::DebugNode => true,
        _ => node.bounds().area() > LARGE && is_flat(node),
    }
}

/// Whether it is made of plain colours only.
fn is_flat(node: &RenderNode) -> bool {
    if let Some(clip) = node.downcast_ref::<gsk::RoundedClipNode>() {
        is_flat(&clip.child())
    } else if let Some(shadow) = node.downcast_ref::<gsk::OutsetShadowNode>() {
        shadow.blur_radius() == 0.0
    } else if let Some(shadow) = node.downcast_ref::<gsk::InsetShadowNode>() {
        shadow.blur_radius() == 0.0
    } else {
        matches!(node.node_type(), Kind::ColorNode | Kind::BorderNode)
    }
}

fn finish(node: &RenderNode, scale: i32) -> Picture {
    let bounds = node.bounds().round_extents();
    let [width, height] = [bounds.width(), bounds.height()].map(|side| side as i32 * scale);
    let drawn = || -> Result<RenderNode, cairo::Error> {
        let image = cairo::ImageSurface::create(cairo::Format::ARgb32, width, height)?;
        let x = f64::from(bounds.x());
        let y = f64::from(bounds.y());
        let context = cairo::Context::new(&image)?;
        context.scale(scale.into(), scale.into());
        context.translate(-x, -y);
        shrink::shrink_images(node, context.matrix()).draw(&context);
        // Set any earlier, newer GTK would leave gaps between the tiles of a background.
        image.set_device_scale(scale.into(), scale.into());

        let mut tiles = Vec::<RenderNode>::new();
        for area in tiles_of(&bounds) {
            let tile = gsk::CairoNode::new(&area);
            let context = tile.draw_context();
            context.set_source_surface(&image, x, y)?;
            context.paint()?;
            tiles.push(tile.upcast());
        }
        Ok(match &tiles[..] {
            [only] => only.clone(),
            _ => gsk::ContainerNode::new(&tiles).upcast(),
        })
    };
    Picture {
        _original: node.clone(),
        drawn: drawn().unwrap_or_else(|_| node.clone()),
        last_frame: 0,
    }
}

fn tiles_of(bounds: &graphene::Rect) -> Vec<graphene::Rect> {
    let starts = |length: f32| (0..length as usize).step_by(TILE).map(|start| start as f32);
    let mut tiles = Vec::new();
    for top in starts(bounds.height()) {
        for left in starts(bounds.width()) {
            let tile = graphene::Rect::new(
                bounds.x() + left,
                bounds.y() + top,
                TILE as f32,
                TILE as f32,
            );
            tiles.extend(tile.intersection(bounds));
        }
    }
    tiles
}
