//! The page of records.

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::Orientation::{Horizontal, Vertical};
use gtk::accessible::Property;

use super::questions::may_clear_records;
use crate::controller::GameKind;
use crate::controller::view::RecordRow;
use crate::store::Records;
use crate::text::{tr, trn};
use crate::ui::board::sample;
use crate::ui::widgets::{ScrollingPage, paragraph};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/feria/Feria/ui/dialogs/records.ui")]
    pub struct RecordsWindow {
        #[template_child]
        pub(super) games: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) clear: TemplateChild<gtk::Button>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for RecordsWindow {
        const NAME: &str = "FeriaRecordsWindow";
        type Type = super::RecordsWindow;
        type ParentType = adw::Window;

        fn class_init(class: &mut Self::Class) {
            ScrollingPage::ensure_type();
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for RecordsWindow {}
    impl WidgetImpl for RecordsWindow {}
    impl WindowImpl for RecordsWindow {}
    impl AdwWindowImpl for RecordsWindow {}
}

glib::wrapper! {
    pub struct RecordsWindow(ObjectSubclass<imp::RecordsWindow>)
        @extends adw::Window, gtk::Window, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget,
            gtk::Native, gtk::Root, gtk::ShortcutManager;
}

impl RecordsWindow {
    /// `clear` is called once the player has confirmed it.
    pub(in crate::ui) fn new(records: &Records, clear: impl Fn() + Clone + 'static) -> Self {
        let window: Self = glib::Object::new();
        let imp = window.imp();
        for game in GameKind::all() {
            imp.games
                .append(&group(game, &game.descriptor().record_rows(records)));
        }
        imp.clear.set_sensitive(*records != Records::default());
        imp.clear.connect_clicked(glib::clone!(
            #[weak]
            window,
            move |_| {
                let clear = clear.clone();
                glib::spawn_future_local(async move {
                    if may_clear_records(&window).await {
                        clear();
                        window.close();
                    }
                });
            }
        ));
        window
    }
}

fn group(game: GameKind, rows: &[RecordRow]) -> adw::PreferencesGroup {
    let group = adw::PreferencesGroup::builder()
        .title(game.title())
        .header_suffix(&sample(game, "", game.descriptor().emblem))
        .css_classes(["records"])
        .build();
    if rows.is_empty() {
        group.set_description(Some(tr!("No finished games yet.")));
    }
    let list = gtk::ListBox::builder()
        .selection_mode(gtk::SelectionMode::None)
        .css_classes(["boxed-list"])
        .build();
    for record in rows {
        list.append(&row(record));
    }
    list.set_visible(!rows.is_empty());
    group.add(&list);
    group
}

fn row(record: &RecordRow) -> gtk::ListBoxRow {
    let lines = gtk::Box::new(Vertical, 4);
    let heading = gtk::Box::new(Horizontal, 12);
    let title = paragraph(&record.title, "heading");
    title.set_hexpand(true);
    heading.append(&title);
    let mut spoken = vec![record.subtitle.clone()];
    if let Some(stars) = record.stars {
        heading.append(&paragraph(&format!("★\u{a0}{stars}"), "earned-stars"));
        spoken.push(trn!("{n} star", "{n} stars", stars));
    }
    lines.append(&heading);
    lines.append(&paragraph(&record.subtitle, "subtitle"));
    let recent = gtk::Box::new(Horizontal, 3);
    recent.set_visible(!record.recent.is_empty());
    for game in &record.recent {
        let mark = gtk::Label::builder()
            .label(&game.mark)
            .tooltip_text(&game.words)
            .css_classes(["recent", game.class]);
        recent.append(&mark.build());
        spoken.push(game.words.clone());
    }
    lines.append(&recent);
    let row = gtk::ListBoxRow::builder()
        .child(&lines)
        .activatable(false)
        .css_classes(["record"])
        .build();
    row.update_property(&[
        Property::Label(&record.title),
        Property::Description(&spoken.join(". ")),
    ]);
    row
}
