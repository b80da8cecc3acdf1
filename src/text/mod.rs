//! Text on its way in from files and on its way out to people.

mod abridge;
mod decode;
mod printable;
mod translate;

pub(crate) use abridge::{MOST_LISTED, abridged, left_out};
pub(crate) use decode::{
    NotText, check_is_text, decode, is_in_code_page, lines, raw_lines, setting,
};
pub(crate) use printable::{excerpt, file_stem, file_title, printable};
pub(crate) use translate::{fill, look_up_once, tr, trn, use_locale};
