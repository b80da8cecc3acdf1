//! Telling whether two render nodes draw the same.

use std::hash::{DefaultHasher, Hash, Hasher};

use gtk::graphene;
use gtk::gsk::{self, RenderNode, RenderNodeType as Kind};

/// Equal for nodes that draw the same.
pub(super) type Look = u64;

pub(super) fn address(node: &RenderNode) -> usize {
    node.as_ptr() as usize
}

pub(super) fn look_of(node: &RenderNode) -> Look {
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
    } else if let Some(tinted) = node.downcast_ref::<gsk::ColorMatrixNode>() {
        numbers(&tinted.color_matrix().to_float());
        numbers(&tinted.color_offset().to_float());
        describe(&tinted.child(), hasher);
    } else if let Some(container) = node.downcast_ref::<gsk::ContainerNode>() {
        for index in 0..container.n_children() {
            describe(&container.child(index), hasher);
        }
    } else if let Some(image) = node.downcast_ref::<gsk::TextureNode>() {
        Hash::hash(&image.texture(), hasher);
    } else if let Some(text) = node.downcast_ref::<gsk::TextNode>() {
        let colour = text.color();
        numbers(&[colour.red(), colour.green(), colour.blue(), colour.alpha()]);
        numbers(&[text.offset().x(), text.offset().y()]);
        Hash::hash(&text.font(), hasher);
        for glyph in text.glyphs() {
            let place = glyph.geometry();
            (
                glyph.glyph(),
                place.width(),
                place.x_offset(),
                place.y_offset(),
            )
                .hash(hasher);
        }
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
