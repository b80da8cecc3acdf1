//! The keys held, and dim places for those still to find.

use gtk::accessible::Property;
use gtk::prelude::*;

use crate::maze::{Colour, OpenMaze};
use crate::text::{tr, trn};
use crate::ui::widgets::{children_of, set_class};

pub(super) fn fill(ring: &gtk::Box) {
    for colour in Colour::ALL {
        let hook = gtk::Label::builder()
            .css_classes(["ring-key", colour.class()])
            .accessible_role(gtk::AccessibleRole::Img)
            .xalign(1.0)
            .yalign(1.0);
        ring.append(&hook.build());
    }
}

pub(super) fn show(ring: &gtk::Box, open: &OpenMaze) {
    ring.set_visible(!open.origin.colours.is_empty());
    let hooks = children_of(ring);
    for (colour, hook) in Colour::ALL
        .into_iter()
        .zip(hooks.filter_map(|hook| hook.downcast::<gtk::Label>().ok()))
    {
        let held = open.game.player().keys().find(|&(held, _)| held == colour);
        let (count, key) = (held.map_or(0, |(_, count)| count), colour.key_name());
        let name = match count {
            0 => tr!("{key}: not found yet", key),
            _ => trn!("{key}: {n} held", "{key}: {n} held", count, key),
        };
        hook.set_visible(open.origin.colours.contains(&colour));
        set_class(&hook, "held", count > 0);
        hook.set_label(&if count > 1 {
            format!("×{count}")
        } else {
            String::new()
        });
        hook.set_tooltip_text(Some(&name));
        hook.update_property(&[Property::Label(&name)]);
    }
}
