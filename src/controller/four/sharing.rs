//! A position goes to others as its columns, which other programs read too.

use crate::controller::game_loop::{Controller, Table};
use crate::controller::shared::Effect;
use crate::four::{Column, write_position};
use crate::text::tr;

pub(super) fn copy_position(moves: &[Column], table: &mut Table<impl Controller>) {
    let position = write_position(moves);
    let done = tr!("Copied {position}", position);
    table.request(Effect::Copy(position));
    table.request(Effect::Toast(done));
}
