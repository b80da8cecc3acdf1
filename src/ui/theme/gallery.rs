//! Every class of every game at once, for people who make themes.

use adw::prelude::*;

use crate::text::tr;
use crate::ui::dialogs::present_window;
use crate::ui::game_kind::GameKind;
use crate::ui::widgets::sample;

/// The classes of a board and of one square on it. A line is `cell` or `board > cell`,
/// and `[game]` starts that game's lines.
const SAMPLES: &str = include_str!("../../../resources/gallery.txt");

pub(super) fn samples(game: GameKind) -> impl Iterator<Item = (&'static str, &'static str)> {
    let heading = format!("[{}]", game.name());
    let lines = SAMPLES
        .lines()
        .skip_while(move |line| *line != heading)
        .skip(1);
    let lines = lines.take_while(|line| !line.is_empty());
    lines.map(|line| line.split_once(" > ").unwrap_or(("", line)))
}

/// It is not modal, so that it can stay open beside a game and an editor.
pub(in crate::ui) fn show_gallery(parent: &impl IsA<gtk::Window>) {
    let page = gtk::ScrolledWindow::builder()
        .accessible_role(gtk::AccessibleRole::Group)
        .hscrollbar_policy(gtk::PolicyType::Never)
        .vexpand(true)
        .child(&all_samples())
        .build();
    let replay = gtk::Button::with_label(tr!("Replay Motion"));
    replay.connect_clicked(glib::clone!(
        #[weak]
        page,
        move |_| page.set_child(Some(&all_samples()))
    ));
    let header = adw::HeaderBar::new();
    header.pack_start(&replay);
    let content = gtk::Box::new(gtk::Orientation::Vertical, 0);
    content.append(&header);
    content.append(&page);
    let window = adw::Window::builder()
        .title(tr!("Theme Gallery"))
        .default_width(1100)
        .default_height(780)
        .content(&content)
        .build();
    present_window(&window, parent);
}

fn all_samples() -> gtk::Box {
    let list = gtk::Box::new(gtk::Orientation::Vertical, 12);
    list.add_css_class("gallery");
    for game in GameKind::ALL {
        let heading = gtk::Label::builder()
            .label(game.title())
            .xalign(0.0)
            .css_classes(["title-3"]);
        list.append(&heading.build());
        let flow = gtk::FlowBox::builder()
            .selection_mode(gtk::SelectionMode::None)
            .homogeneous(true)
            .max_children_per_line(30)
            .build();
        for (board, cell) in samples(game) {
            flow.append(&captioned(game, board, cell));
        }
        list.append(&flow);
    }
    list
}

fn captioned(game: GameKind, board: &'static str, cell: &'static str) -> gtk::Box {
    let caption = match board {
        "" => cell.to_owned(),
        _ => format!("{board} > {cell}"),
    };
    let caption = gtk::Label::builder()
        .label(caption)
        .css_classes(["caption"])
        .justify(gtk::Justification::Center)
        .wrap(true)
        .width_chars(13)
        .max_width_chars(13)
        .build();
    caption.set_direction(gtk::TextDirection::Ltr);
    let column = gtk::Box::new(gtk::Orientation::Vertical, 6);
    column.append(&sample(game, board, cell));
    column.append(&caption);
    column
}
