//! Reading a theme before GTK does: its files, its limits, and what its rules say.

mod colours;
mod files;
mod images;
mod limits;
mod location;
pub(super) mod mentions;
pub(super) mod names;
mod selector;
mod sheet;
mod sources;
mod svg;
mod tokens;

pub(super) use files::{dark_sheet, sheets_of};
pub(super) use location::SheetLocation;
pub(super) use selector::{Compound, Selector};
pub(super) use sheet::{Declaration, Sheet};
pub(super) use sources::{BASE_SCHEME, ThemeSources, prefix_file_name};
pub(in crate::ui) use svg::lacks_svg;
pub(super) use tokens::quoted;

/// Of one kind. Nobody reads further, and each takes time to tell.
pub(super) const MOST_MISTAKES: usize = 1000;
