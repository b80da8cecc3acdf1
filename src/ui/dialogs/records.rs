//! The page of records.

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::questions::may_clear_records;
use crate::controller::{GameKind, RecordRow};
use crate::store::Records;
use crate::text::tr;
use crate::ui::widgets::{ScrollingPage, sample};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/feria/Feria/ui/dialogs/records.ui")]
    pub struct RecordsWindow {
        #[template_child]
        pub(super) unassisted: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) assisted: TemplateChild<gtk::Box>,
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
            for (list, is_assisted) in [(&imp.unassisted, false), (&imp.assisted, true)] {
                list.append(&group(game, &RecordRow::all(records, game, is_assisted)));
            }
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
    for record in rows {
        group.add(&row(record));
    }
    group
}

fn row(record: &RecordRow) -> adw::ActionRow {
    let row = adw::ActionRow::builder()
        .title(glib::markup_escape_text(record.title))
        .subtitle(&record.subtitle)
        .build();
    if let Some((words, fraction)) = &record.score {
        let score = gtk::Box::new(gtk::Orientation::Vertical, 4);
        score.set_valign(gtk::Align::Center);
        score.append(
            &gtk::Label::builder()
                .label(words)
                .css_classes(["heading"])
                .build(),
        );
        score.append(&gtk::ProgressBar::builder().fraction(*fraction).build());
        row.add_suffix(&score);
    }
    row
}
