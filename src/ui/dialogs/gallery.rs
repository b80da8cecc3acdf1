//! Every class of every game at once, for people who make themes.

use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::controller::GameKind;
use crate::ui::board::{sample, sample_labels};

/// The classes of a board and of the labels on one square. A line is `square` or `board > square`,
/// and `[game]` starts that game's lines.
const SAMPLES: &str = include_str!("../../../resources/gallery.txt");

pub(in crate::ui) fn samples(game: GameKind) -> impl Iterator<Item = (&'static str, &'static str)> {
    let heading = format!("[{}]", game.name());
    let lines = SAMPLES
        .lines()
        .skip_while(move |line| *line != heading)
        .skip(1);
    let lines = lines.take_while(|line| !line.is_empty());
    lines.map(|line| line.split_once(" > ").unwrap_or(("", line)))
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/feria/Feria/ui/dialogs/gallery.ui")]
    pub struct Gallery {
        #[template_child]
        pub(super) page: TemplateChild<gtk::ScrolledWindow>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Gallery {
        const NAME: &str = "FeriaGallery";
        type Type = super::Gallery;
        type ParentType = adw::Window;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for Gallery {}
    impl WidgetImpl for Gallery {}
    impl WindowImpl for Gallery {}
    impl AdwWindowImpl for Gallery {}
}

glib::wrapper! {
    pub struct Gallery(ObjectSubclass<imp::Gallery>)
        @extends adw::Window, gtk::Window, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget,
            gtk::Native, gtk::Root, gtk::ShortcutManager;
}

#[gtk::template_callbacks]
impl Gallery {
    pub(in crate::ui) fn new() -> Self {
        let gallery: Self = glib::Object::new();
        gallery.fill();
        gallery
    }

    /// New squares play their animations again.
    #[template_callback]
    fn fill(&self) {
        self.imp().page.set_child(Some(&all_samples()));
    }
}

fn all_samples() -> gtk::Box {
    let list = gtk::Box::new(gtk::Orientation::Vertical, 12);
    list.add_css_class("gallery");
    for game in GameKind::all() {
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
    let selector = |classes: &str| format!(".{}", classes.replace(' ', "."));
    let labels = sample_labels(cell).map(|(_, classes)| classes);
    let all = [board]
        .into_iter()
        .chain(labels)
        .filter(|classes| !classes.is_empty());
    // A line may break before any class, but not within one.
    let caption = Vec::from_iter(all.map(selector))
        .join("\n+ ")
        .replace('.', "\u{200b}.")
        .replace('-', "-\u{2060}");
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
    column.append(&behind_its_front(game, board, cell));
    column.append(&caption);
    column
}

/// As on a board, so that the rack and the frames show. A tray is above the rack.
fn behind_its_front(game: GameKind, board: &str, cell: &str) -> gtk::Overlay {
    let overlay = gtk::Overlay::builder()
        .css_classes(["sample-frame"])
        .halign(gtk::Align::Center)
        .child(&sample(game, board, cell))
        .build();
    if !cell.contains("tray") {
        let classes = ["front", "sample", game.name()]
            .into_iter()
            .chain(board.split_whitespace());
        let front = adw::Bin::builder().css_classes(Vec::from_iter(classes));
        overlay.add_overlay(
            &front
                .accessible_role(gtk::AccessibleRole::Presentation)
                .build(),
        );
    }
    overlay
}
