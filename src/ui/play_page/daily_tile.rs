//! Today's challenge, with a tick for each game and the streak.

use gtk::accessible::Property;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::controller::view::{Offer, words};
use crate::controller::{Command, Daily, GameKind};
use crate::play::Stars;
use crate::text::tr;
use crate::ui::widgets::{OfferButton, WrapLayout, clear, set_class};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/feria/Feria/ui/daily-tile.ui")]
    pub struct DailyTile {
        #[template_child]
        pub(super) name: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) streak: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) line: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) ticks: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) play: TemplateChild<OfferButton>,
        #[template_child]
        pub(super) copy: TemplateChild<OfferButton>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for DailyTile {
        const NAME: &str = "FeriaDailyTile";
        type Type = super::DailyTile;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            WrapLayout::ensure_type();
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for DailyTile {}
    impl WidgetImpl for DailyTile {}
    impl BoxImpl for DailyTile {}
}

glib::wrapper! {
    pub struct DailyTile(ObjectSubclass<imp::DailyTile>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl DailyTile {
    pub(super) fn show(&self, daily: &Daily, game: GameKind) {
        let imp = self.imp();
        imp.name.set_label(words::daily_name());
        imp.streak.set_label(&daily.streak());
        imp.line.set_label(game.descriptor().daily_line);
        clear(&imp.ticks);
        let mut spoken = vec![words::daily_name().to_owned()];
        for &(game, stars) in &daily.ticks {
            let state = stars.map_or_else(|| tr!("not won yet").into(), words::stars);
            let words = format!("{}: {state}", game.title());
            imp.ticks.append(&tick(game, stars, &words));
            spoken.push(words);
        }
        spoken.push(daily.streak());
        imp.play
            .show_offer(Some(&Offer::new(tr!("Play Today’s"), Command::Daily)));
        imp.play
            .update_property(&[Property::Description(&spoken.join(". "))]);
        let copy = Offer::new(tr!("Copy Result"), Command::CopyDaily);
        imp.copy.show_offer(daily.has_tick().then_some(&copy));
    }
}

fn tick(game: GameKind, stars: Option<Stars>, words: &str) -> gtk::Label {
    let mark = if stars.is_some() { "✓" } else { "○" };
    let label = gtk::Label::builder()
        .label(format!("{mark} {}", game.title()))
        .tooltip_text(words)
        .css_classes(["daily-tick"])
        .build();
    label.update_property(&[Property::Label(words)]);
    set_class(&label, "done", stars.is_some());
    label
}
