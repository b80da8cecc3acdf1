//! The keyboard shortcuts. GTK's own window for them cannot be made to fit a small screen.

use adw::prelude::*;

use super::present::load;
use crate::text::tr;
use crate::ui::widgets::ScrollingPage;

type Group = (&'static str, Vec<(&'static str, &'static str)>);

#[rustfmt::skip]
fn groups() -> [Group; 4] {
    [
        (tr!("Playing"), vec![
            (tr!("Move"), "Left Up Down Right"),
            (tr!("Move with the left hand"), "w a s d"),
            (tr!("Wait a turn in Bull Run"), "period"),
            (tr!("Drop a disc in a column"), "1...7"),
            (tr!("Choose a column"), "Left Right"),
            (tr!("Drop a disc in the chosen column"), "Down"),
            (tr!("Move the cursor"), "<Shift>Right"),
            (tr!("Click the square under the cursor"), "Return"),
            (tr!("Place or remove a stray under the cursor"), "b"),
            (tr!("Take the main button of a result"), "Return"),
            (tr!("Put a tip or a result away"), "Escape"),
        ]),
        (tr!("Analysis"), vec![
            (tr!("Try a column"), "1...7"),
            (tr!("Go to the move before or after"), "Left Right"),
            (tr!("Go to the slip before or after"), "Up Down"),
            (tr!("Go to the start or the end"), "Home End"),
            (tr!("Leave a variation"), "Escape"),
        ]),
        (tr!("Game"), vec![
            (tr!("Undo"), "<Ctrl>z"),
            (tr!("Redo"), "<Ctrl><Shift>z"),
            (tr!("Hint"), "<Ctrl>h"),
            (tr!("Restart"), "<Ctrl>r"),
            (tr!("New game"), "<Ctrl>n"),
            (tr!("The Play page"), "<Ctrl>p"),
            (tr!("The campaign or the pack"), "<Ctrl>l"),
            (tr!("Daily Rocket"), "<Ctrl>d"),
            (tr!("Edit a level, or test it"), "<Ctrl>e"),
            (tr!("Zoom in"), "<Ctrl>plus"),
            (tr!("Zoom out"), "<Ctrl>minus"),
        ]),
        (tr!("General"), vec![
            (tr!("Switch game"), "<Alt>1...3"),
            (tr!("Open a maze or streets"), "<Ctrl>o"),
            (tr!("Save a maze or streets"), "<Ctrl>s"),
            (tr!("Print a worksheet"), "<Ctrl><Shift>p"),
            (tr!("Share"), "<Ctrl>c"),
            (tr!("Paste"), "<Ctrl>v"),
            (tr!("How to play"), "F1"),
            (tr!("Main menu"), "F10"),
            (tr!("Full screen"), "F11"),
            (tr!("Themes"), "<Ctrl>t"),
            (tr!("Show or hide the inspector"), "<Ctrl>i"),
            (tr!("Preferences"), "<Ctrl>comma"),
            (tr!("Keyboard shortcuts"), "<Ctrl>question"),
            (tr!("Quit"), "<Ctrl>q"),
        ]),
    ]
}

pub(in crate::ui) fn shortcuts() -> adw::Window {
    let list = gtk::Box::new(gtk::Orientation::Vertical, 22);
    list.add_css_class("lesson");
    for (title, shortcuts) in groups() {
        let group = adw::PreferencesGroup::builder().title(title).build();
        for (title, keys) in shortcuts {
            let row = adw::ActionRow::new();
            let keys = gtk::ShortcutLabel::new(keys);
            row.set_title(title);
            keys.set_valign(gtk::Align::Center);
            row.add_suffix(&keys);
            group.add(&row);
        }
        list.append(&group);
    }
    let page: ScrollingPage = glib::Object::builder().property("page", list).build();
    let window: adw::Window = load("shortcuts");
    window.set_content(Some(&page));
    window
}
