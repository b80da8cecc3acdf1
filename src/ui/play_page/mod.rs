//! A game's *Play* page: continue, today's challenge, the modes and the chapters.

mod daily_tile;
mod tiles;

use std::cell::RefCell;
use std::collections::HashMap;

use adw::prelude::*;
use adw::subclass::prelude::*;
use daily_tile::DailyTile;
use gtk::accessible::Property;

use super::board::sample;
use super::widgets::clear;
use crate::controller::{PlayPage, PlayPart};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/feria/Feria/ui/play-page.ui")]
    pub struct PlayPageView {
        #[template_child]
        pub(super) resume: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) emblem: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) in_play: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) daily: TemplateChild<DailyTile>,
        #[template_child]
        pub(super) lists: TemplateChild<gtk::Box>,
        /// The card to play next in each tour, by its place.
        pub(super) next_chapters: RefCell<HashMap<usize, gtk::Widget>>,
        pub(super) shown: RefCell<Option<PlayPage>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PlayPageView {
        const NAME: &str = "FeriaPlayPage";
        type Type = super::PlayPageView;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for PlayPageView {}
    impl WidgetImpl for PlayPageView {}
    impl BinImpl for PlayPageView {}
}

glib::wrapper! {
    pub struct PlayPageView(ObjectSubclass<imp::PlayPageView>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl PlayPageView {
    pub(super) fn new() -> Self {
        glib::Object::new()
    }

    pub(super) fn show(&self, page: Option<PlayPage>) {
        let imp = self.imp();
        self.set_visible(page.is_some());
        let before = imp.shown.replace(page.clone());
        let Some(page) = page.filter(|page| Some(page) != before.as_ref()) else {
            return;
        };
        imp.in_play.set_label(&page.own.in_play);
        imp.resume
            .update_property(&[Property::Description(&page.own.in_play)]);
        imp.daily.show(&page.daily, page.game);
        // New lists would lose the focus, and the place that the page is scrolled to.
        let is_same =
            |old: &PlayPage| old.own.modes == page.own.modes && old.chapters == page.chapters;
        if !before.as_ref().is_some_and(is_same) {
            self.fill(&page);
        }
        if before.is_none_or(|old| (old.game, old.opens_at) != (page.game, page.opens_at)) {
            self.focus_on(
                page.next_chapter()
                    .filter(|_| page.opens_at == PlayPart::Chapters),
            );
        }
    }

    /// Gives the page the focus, unless it has it.
    pub(super) fn take_focus(&self) {
        let focus = self.root().and_then(|root| root.focus());
        if !focus.is_some_and(|focus| focus.is_ancestor(self)) {
            self.imp().resume.grab_focus();
        }
    }

    fn fill(&self, page: &PlayPage) {
        let imp = self.imp();
        let descriptor = page.game.descriptor();
        imp.emblem
            .set_child(Some(&sample(page.game, "", descriptor.emblem)));
        clear(&imp.lists);
        for modes in &page.own.modes {
            imp.lists.append(&tiles::modes(modes));
        }
        imp.lists.append(&tiles::switches(&descriptor.switches));
        imp.next_chapters.borrow_mut().clear();
        for chapters in &page.chapters {
            let (section, next) = tiles::chapters(chapters);
            imp.lists.append(&section);
            imp.next_chapters
                .borrow_mut()
                .extend(next.map(|card| (chapters.next, card)));
        }
    }

    /// With no chapter, on the top of the page.
    fn focus_on(&self, chapter: Option<usize>) {
        let imp = self.imp();
        let first = chapter.and_then(|place| imp.next_chapters.borrow().get(&place).cloned());
        let first = first.unwrap_or_else(|| imp.resume.get().upcast());
        first.grab_focus();
        // The page scrolls to the focus only once it has been laid out.
        first.add_tick_callback(|first, _| {
            if first.height() == 0 {
                return glib::ControlFlow::Continue;
            }
            if let Some(root) = first.root().filter(|_| first.is_focus()) {
                root.set_focus(gtk::Widget::NONE);
                first.grab_focus();
            }
            glib::ControlFlow::Break
        });
    }
}
