//! The window in which a map of the tour or a maze of the campaign is chosen.

use std::cell::{Cell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::accessible::Property;

use crate::controller::Chapters;
use crate::play::Stars;
use crate::store::Records;
use crate::text::tr;
use crate::ui::widgets::ScrollingPage;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/feria/Feria/ui/dialogs/chapters.ui")]
    #[properties(wrapper_type = super::ChaptersWindow)]
    pub struct ChaptersWindow {
        #[template_child]
        pub(super) cards: TemplateChild<gtk::FlowBox>,
        #[property(get, set)]
        introduction: RefCell<String>,
        #[property(get, set)]
        progress: RefCell<String>,
        #[property(get, set)]
        fraction: Cell<f64>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ChaptersWindow {
        const NAME: &str = "FeriaChaptersWindow";
        type Type = super::ChaptersWindow;
        type ParentType = adw::Window;

        fn class_init(class: &mut Self::Class) {
            ScrollingPage::ensure_type();
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for ChaptersWindow {}
    impl WidgetImpl for ChaptersWindow {}
    impl WindowImpl for ChaptersWindow {}
    impl AdwWindowImpl for ChaptersWindow {}
}

glib::wrapper! {
    pub struct ChaptersWindow(ObjectSubclass<imp::ChaptersWindow>)
        @extends adw::Window, gtk::Window, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget,
            gtk::Native, gtk::Root, gtk::ShortcutManager;
}

impl ChaptersWindow {
    /// `pick` is told the place of the chapter that is chosen.
    pub(in crate::ui) fn new(
        chapters: &Chapters,
        records: &Records,
        pick: impl Fn(usize) + Clone + 'static,
    ) -> Self {
        let list = chapters.list.iter();
        let stars: Vec<_> = list.map(|(name, _)| records.stars_for(name)).collect();
        let earned: usize = stars.iter().map(|stars| stars.count()).sum();
        let all = stars.len() * Stars::MOST;
        let window: Self = glib::Object::builder()
            .property("title", chapters.title)
            .property("introduction", chapters.introduction)
            .property("progress", tr!("{earned} of {all} stars", earned, all))
            .property("fraction", earned as f64 / all as f64)
            .build();
        let next = stars.iter().position(|stars| stars.count() == 0);
        for (index, (&(_, title), &stars)) in chapters.list.iter().zip(&stars).enumerate() {
            let (card, pick) = (card(index + 1, title, stars), pick.clone());
            card.connect_clicked(glib::clone!(
                #[weak]
                window,
                move |_| {
                    window.close();
                    pick(index);
                }
            ));
            let place = gtk::FlowBoxChild::builder().child(&card).focusable(false);
            window.imp().cards.append(&place.build());
            if index == next.unwrap_or(0) {
                card.add_css_class("next");
                GtkWindowExt::set_focus(&window, Some(&card));
            }
        }
        window
    }
}

fn card(number: usize, title: &str, stars: Stars) -> gtk::Button {
    let lines = gtk::Box::new(gtk::Orientation::Vertical, 4);
    for (text, class) in [
        (number.to_string(), "number"),
        (title.into(), "heading"),
        (stars.to_string(), "stars"),
    ] {
        let label = gtk::Label::builder()
            .label(text)
            .css_classes([class])
            .wrap(true)
            .justify(gtk::Justification::Center);
        lines.append(
            &label
                .halign(gtk::Align::Center)
                .vexpand(class == "heading")
                .build(),
        );
    }
    let card = gtk::Button::builder()
        .child(&lines)
        .css_classes(["chapter"])
        .vexpand(false)
        .build();
    let earned = tr!(
        "{earned} of {all} stars",
        earned = stars.count(),
        all = Stars::MOST
    );
    card.update_property(&[Property::Label(title), Property::Description(&earned)]);
    card
}
