//! The page of Preferences that sets up a run.

use std::cell::Cell;
use std::rc::Rc;

use adw::prelude::*;

use crate::bulls::{Limit, RunSetUp};
use crate::controller::Command;
use crate::controller::bulls::{Adjustable, BullsInput};
use crate::ui::widgets::mode_row;

type Number = fn(&mut RunSetUp) -> &mut usize;

pub(in crate::ui) fn set_up_page(
    mut shown: Adjustable,
    send: impl Fn(Command) + Clone + 'static,
) -> adw::PreferencesPage {
    let builder = gtk::Builder::from_resource("/io/github/feria/Feria/ui/dialogs/run-set-up.ui");
    let deal = send.clone();
    let classic = mode_row(&shown.classic, move |button, command| {
        // A number that was being typed is taken in as the window closes, and must come first.
        let _ = button.activate_action("window.close", None);
        deal(command);
    });
    let group: adw::PreferencesGroup = builder.object("classic").expect("the template has it");
    group.add(&classic);

    let herd = Limit {
        least: shown.fewest_bulls,
        ..Limit::BULLS
    };
    let fields: [(&str, Limit, Number); 5] = [
        ("bulls", herd, |run| &mut run.parameters.bulls),
        ("speed", Limit::SPEED, |run| &mut run.parameters.speed),
        ("head_start", Limit::HEAD_START, |run| {
            &mut run.parameters.head_start
        }),
        ("rows", Limit::ROWS, |run| &mut run.size.rows),
        ("cols", Limit::COLS, |run| &mut run.size.cols),
    ];
    // A street file can be smaller than the fields allow, so each changes only its own number.
    // The set-up outlives the window, which takes in a number that was typed as it closes.
    let current = Rc::new(Cell::new(shown.set_up));
    for (id, limit, number) in fields {
        let field: gtk::SpinButton = builder.object(id).expect("the template has it");
        field.set_range(limit.least as f64, limit.most as f64);
        field.set_increments(1.0, 10.0);
        field.set_value(*number(&mut shown.set_up) as f64);
        let current = current.clone();
        let send = send.clone();
        field.connect_value_changed(move |field| {
            let mut set_up = current.get();
            *number(&mut set_up) = field.value() as usize;
            current.set(set_up);
            send(BullsInput::Adjust(set_up).into());
        });
    }
    builder.object("page").expect("the template has it")
}
