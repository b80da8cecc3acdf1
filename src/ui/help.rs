//! How to Play, the shortcuts and About.

use adw::prelude::*;

use super::APP_ID;
use super::dialogs::{present_dialog, scrolling_window};
use super::game_kind::GameKind;
use super::widgets::sample;
use crate::text::tr;

pub(super) fn show_about(parent: &impl IsA<gtk::Window>) {
    let about = adw::AboutWindow::builder()
        .application_name(tr!("Feria"))
        .application_icon(APP_ID)
        .version(env!("CARGO_PKG_VERSION"))
        .developer_name(tr!("The Feria developers"))
        .comments(tr!("Three small games from the festival of Pamplona"))
        .translator_credits(tr!("translator-credits"))
        .license_type(gtk::License::MitX11)
        .build();
    present_dialog(&about, parent);
}

pub(super) fn show_shortcuts(parent: &impl IsA<gtk::Window>) {
    let builder = gtk::Builder::from_resource("/io/github/feria/Feria/ui/shortcuts.ui");
    let window: gtk::Window = builder
        .object("shortcuts")
        .expect("shortcuts.ui defines it");
    present_dialog(&window, parent);
}

pub(super) fn show_how_to_play(parent: &impl IsA<gtk::Window>, game: GameKind) {
    let points = lesson(game);
    let list = gtk::Box::new(gtk::Orientation::Vertical, 18);
    list.add_css_class("lesson");
    for &(classes, text) in &points {
        let point = gtk::Box::new(gtk::Orientation::Horizontal, 18);
        point.append(&sample(game, "", classes));
        point.append(
            &gtk::Label::builder()
                .label(text)
                .wrap(true)
                .hexpand(true)
                .xalign(0.0)
                .build(),
        );
        list.append(&point);
    }
    let window = scrolling_window(tr!("How to Play"), &list, 520, 560);
    // A screen reader reads a window's description when it opens.
    let spoken = points
        .iter()
        .map(|&(_, text)| text)
        .collect::<Vec<_>>()
        .join(" ");
    window.update_property(&[gtk::accessible::Property::Description(&spoken)]);
    present_dialog(&window, parent);
}

/// Each point is the classes of a picture, and a few sentences.
#[rustfmt::skip]
fn lesson(game: GameKind) -> Vec<(&'static str, &'static str)> {
    match game {
        GameKind::Bulls => vec![
            ("exit", tr!("Run from the corral to the bullring with the arrow keys or the arrow buttons. The hourglass, or the full stop key, waits a turn.")),
            ("bull facing-east", tr!("After your head start the bulls come out. They are faster than you, and one that reaches you ends the run.")),
            ("street watched", tr!("A bull sees along its row and column, up to the first wall. It charges to where it last saw you, and then wanders. Turn corners to lose it.")),
            ("street remembered", tr!("A target shows where a bull remembers you, and dotted squares are within its next turn’s reach. The lamp gives a hint.")),
            ("wall variant-0 open-south", tr!("Click or drag to build or clear walls, at any time. It takes no turn. By keyboard, use Shift with the arrows, then Enter.")),
        ],
        GameKind::Four => vec![
            ("red", tr!("Two players take turns to drop a disc into a column. Red goes first.")),
            ("black", tr!("Click a column or press its number. Or choose it with Left and Right, and drop with Down.")),
            ("red winning", tr!("Four discs in a line win: across, down or diagonally. A full rack with no line is a tie.")),
            ("empty hinted", tr!("The lamp gives a hint with its reason. The menu under the rack has opponents, puzzles and scores, and a finished game can be reviewed.")),
        ],
        GameKind::Maze => vec![
            ("floor exit", tr!("Reach any exit. Walk with the arrow keys or the arrow buttons, or click a square to walk there.")),
            ("floor key colour-blue", tr!("Walk over a key to take it. It opens every door of its colour and shape, and is never used up.")),
            ("floor message", tr!("Stand on a scroll to read it under the maze.")),
            ("floor start", tr!("Follow the campaign, or use the menu beside it to generate, open or draw a maze.")),
        ],
    }
}
