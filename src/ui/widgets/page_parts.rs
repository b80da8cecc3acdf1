//! What the pages behind *Play* are made of, whether they are shared or one game's own.

use crate::controller::view::Face;
use crate::play::Date;

/// A page's widgets, and the one that the keyboard begins on.
pub(in crate::ui) struct Built {
    pub content: gtk::Box,
    pub first: gtk::Widget,
}

/// Side by side in equal widths, or on more lines where there is no room.
pub(in crate::ui) fn abreast(tiles: impl IntoIterator<Item = gtk::Widget>) -> gtk::FlowBox {
    let flow = gtk::FlowBox::builder()
        .selection_mode(gtk::SelectionMode::None)
        .build();
    // A homogeneous box would also make every line as tall as the tallest.
    let widths = gtk::SizeGroup::new(gtk::SizeGroupMode::Horizontal);
    for (count, tile) in (1..).zip(tiles) {
        widths.add_widget(&tile);
        let place = gtk::FlowBoxChild::builder().child(&tile).focusable(false);
        flow.append(&place.build());
        flow.set_max_children_per_line(count);
    }
    flow
}

pub(in crate::ui) fn face(face: Face) -> gtk::Label {
    gtk::Label::builder()
        .label(face.initial.to_string())
        .css_classes(["face", face.class])
        .accessible_role(gtk::AccessibleRole::Presentation)
        .halign(gtk::Align::Center)
        .valign(gtk::Align::Center)
        .build()
}

/// In the user's language, by a format of `strftime`.
pub(in crate::ui) fn written(date: Date, format: &str) -> String {
    let (year, month, day) = date.year_month_day();
    let noon = glib::DateTime::from_utc(year, month, day, 12, 0, 0.0);
    noon.and_then(|noon| noon.format(format))
        .map(String::from)
        .unwrap_or_default()
}
