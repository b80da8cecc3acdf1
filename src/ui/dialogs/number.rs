//! Fields for whole numbers.

use std::ops::RangeInclusive;

use gtk::prelude::*;

/// Enter in the field accepts its form.
pub(in crate::ui) fn set_up(field: &gtk::SpinButton, allowed: RangeInclusive<usize>, value: usize) {
    field.set_range(*allowed.start() as f64, *allowed.end() as f64);
    field.set_increments(1.0, 10.0);
    field.set_value(value as f64);
    if let Some(text) = field.delegate().and_downcast::<gtk::Text>() {
        text.set_activates_default(true);
    }
}

/// Selects its number too, so call it after [`set_up`].
pub(in crate::ui) fn focus(form: &impl IsA<gtk::Window>, field: &gtk::SpinButton) {
    form.set_focus(Some(field));
}

/// What has been typed, even if the field has not been left yet.
pub(in crate::ui) fn typed(field: &gtk::SpinButton) -> usize {
    let (least, most) = field.range();
    let number = field.text().trim().parse().unwrap_or(field.value());
    number.clamp(least, most) as usize
}
