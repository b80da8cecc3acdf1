//! What Feria can tell a theme's author, and GTK cannot.

mod backgrounds;
mod board;
mod found;
mod javafx;
mod pictures;
mod slips;
mod web;

use std::collections::HashMap;

#[cfg(test)]
pub(super) use board::joined_layers;
use found::Found;

use super::reading::{MOST_MISTAKES, Sheet, ThemeSources};
use crate::store::FileError;

/// Valid CSS that its author is unlikely to have meant. `sheets` are those of the user's themes,
/// lowest first, and `beneath` reads those of the built-in ones.
pub(super) fn warnings(
    sheets: &[Sheet],
    sources: &ThemeSources,
    beneath: impl FnOnce() -> Vec<Sheet>,
) -> Vec<FileError> {
    let mut found = Found::default();
    for sheet in sheets {
        javafx::check_selectors(sheet, &mut found);
        board::check(sheet, &mut found);
    }
    slips::check(sheets, sources, &mut found);
    pictures::check(sheets, sources, &mut found);
    backgrounds::check(sheets, beneath, &mut found);
    found.in_reading_order()
}

/// GTK's mistakes, in better words if there are any. The rest of a line's follow from its first.
pub(super) fn explained(mut mistakes: Vec<FileError>, sheet: &Sheet) -> Vec<FileError> {
    if mistakes.is_empty() {
        return mistakes;
    }
    let place = |mistake: &FileError| (mistake.path.clone(), mistake.line);
    mistakes.dedup_by_key(|mistake| place(mistake));
    let mut habits = HashMap::<_, Vec<_>>::new();
    for habit in javafx::habits(sheet).chain(web::habits(sheet)) {
        habits.entry(place(&habit)).or_default().push(habit);
    }
    let explain = |mistake| {
        let of_line = habits.remove(&place(&mistake));
        of_line.unwrap_or_else(|| vec![slips::with_property_meant(mistake)])
    };
    mistakes
        .into_iter()
        .flat_map(explain)
        .take(MOST_MISTAKES)
        .collect()
}
