//! Buttons on a system with no SVG loader.

use gtk::prelude::*;

use crate::ui::widgets::children_of;

/// Feria's own icons are SVG too, and would all show as the same broken picture.
pub(super) fn replace_icons(within: &gtk::Widget) {
    let is_ours = |icon: &glib::GString| icon.starts_with("feria-");
    if let Some(button) = within.downcast_ref::<gtk::Button>()
        && let Some(icon) = button.icon_name().filter(is_ours)
    {
        let name = button.tooltip_text().unwrap_or_default();
        button.set_child(Some(&gtk::Label::new(Some(match icon.as_str() {
            "feria-north-symbolic" => "↑",
            "feria-east-symbolic" => "→",
            "feria-south-symbolic" => "↓",
            "feria-west-symbolic" => "←",
            "feria-wait-symbolic" => "…",
            _ => &name,
        }))));
    } else if let Some(image) = within.downcast_ref::<gtk::Image>()
        && image.icon_name().as_ref().is_some_and(is_ours)
    {
        image.set_visible(false);
    }
    for child in children_of(within) {
        replace_icons(&child);
    }
}
