//! `four book`: making the opening book, with a progress bar.

use std::path::Path;

use crate::four::{Book, build_book};
use crate::store::{self, FileError};
use crate::terminal::Failure;
use crate::terminal::output::progress_bar;
use crate::text::tr;

const LARGEST_BOOK: u64 = 16 << 20;

/// The file is saved after every batch, so the work can be stopped and taken up again.
pub(super) fn make(file: &Path, threads: usize) -> Result<(), Failure> {
    let book = if file.exists() {
        Book::from_bytes(&store::read_at_most(file, LARGEST_BOOK)?)
            .ok_or_else(|| FileError::new(file, None, tr!("this is not an opening book")))?
    } else {
        Book::default()
    };
    // A folder that cannot be written to should show before the work, not after it.
    store::replace_file(file, book.to_bytes())?;
    let bar = progress_bar(tr!("Solving"));
    build_book(book, threads, |book, done, all| {
        if bar.length() != Some(all as u64) {
            bar.reset();
            bar.set_length(all as u64);
        }
        bar.set_position(done as u64);
        store::replace_file(file, book.to_bytes())
    })?;
    bar.finish_and_clear();
    Ok(())
}
