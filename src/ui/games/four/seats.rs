//! The two players, each with a disc, a name and perhaps a face.

use gtk::prelude::*;

use crate::controller::GameKind;
use crate::controller::four::Seat;
use crate::ui::board::lone_figure;
use crate::ui::widgets::{clear, face, row};

pub(super) fn show_seats(holder: &gtk::Box, seats: &[Seat; 2]) {
    clear(holder);
    for (seat, disc) in seats.iter().zip(["red player", "black player"]) {
        let chip = row("chip", [&lone_figure(GameKind::Four, disc)]);
        chip.add_css_class("player");
        chip.set_valign(gtk::Align::Center);
        if let Some(own) = seat.face {
            chip.append(&face(own));
        }
        chip.append(&gtk::Label::new(Some(&seat.name)));
        holder.append(&chip);
    }
}
