//! A game's rules, each beside a picture.

use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::controller::GameKind;
use crate::text::tr;
use crate::ui::board::sample;
use crate::ui::widgets::{ScrollingPage, column, paragraph};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/feria/Feria/ui/dialogs/how-to-play.ui")]
    pub struct HowToPlay {
        #[template_child]
        pub(super) list: TemplateChild<gtk::Box>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for HowToPlay {
        const NAME: &str = "FeriaHowToPlay";
        type Type = super::HowToPlay;
        type ParentType = adw::Window;

        fn class_init(class: &mut Self::Class) {
            ScrollingPage::ensure_type();
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for HowToPlay {}
    impl WidgetImpl for HowToPlay {}
    impl WindowImpl for HowToPlay {}
    impl AdwWindowImpl for HowToPlay {}
}

glib::wrapper! {
    pub struct HowToPlay(ObjectSubclass<imp::HowToPlay>)
        @extends adw::Window, gtk::Window, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget,
            gtk::Native, gtk::Root, gtk::ShortcutManager;
}

impl HowToPlay {
    pub(in crate::ui) fn new(game: GameKind) -> Self {
        let window: Self = glib::Object::new();
        let rules = &game.descriptor().how_to_play;
        for &(classes, text) in rules {
            let words = gtk::Label::builder().label(text).wrap(true);
            let point = gtk::Box::new(gtk::Orientation::Horizontal, 18);
            point.append(&sample(game, "", classes));
            point.append(&words.hexpand(true).xalign(0.0).build());
            window.imp().list.append(&point);
        }
        let heading = tr!("Stars");
        let about_stars = game.descriptor().about_stars;
        let lines = [
            paragraph(heading, "heading"),
            paragraph(about_stars, "explanation"),
        ];
        window.imp().list.append(&column("words", &lines));
        // A screen reader reads a window's description when it opens.
        let rules = rules.iter().map(|&(_, text)| text.to_owned());
        let spoken: Vec<_> = rules.chain([format!("{heading}: {about_stars}")]).collect();
        window.update_property(&[gtk::accessible::Property::Description(&spoken.join(" "))]);
        window
    }
}
