//! The pages that take the place of a board: *Play*, a pack, the shelf, the daily challenge and the records.

mod calendar;
mod front;
mod level_card;
mod pack;
mod parts;
mod records;
mod route;

use std::cell::{Cell, RefCell};
use std::mem::discriminant;

use adw::prelude::*;
use adw::subclass::prelude::*;
use front::ResumeTile;
use pack::PackView;

use super::games;
use super::widgets::{Built, set_class};
use crate::controller::play_page::{PackPage, PlayPage};

/// Under so many pixels, the page has this class.
const WIDTHS: [(f64, &str); 2] = [(940.0, "compact"), (600.0, "narrow")];

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/feria/Feria/ui/play-page.ui")]
    pub struct PlayPageView {
        #[template_child]
        pub(super) scroller: TemplateChild<gtk::ScrolledWindow>,
        #[template_child]
        pub(super) holder: TemplateChild<adw::Clamp>,
        pub(super) first: glib::WeakRef<gtk::Widget>,
        pub(super) resume: RefCell<Option<ResumeTile>>,
        pub(super) pack: RefCell<Option<PackView>>,
        pub(super) is_growing: Cell<bool>,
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

    impl ObjectImpl for PlayPageView {
        fn constructed(&self) {
            self.parent_constructed();
            let page = self.obj();
            let grow = glib::clone!(
                #[weak]
                page,
                move |_: &gtk::Adjustment| page.grow()
            );
            self.scroller.vadjustment().connect_changed(grow.clone());
            self.scroller.vadjustment().connect_value_changed(grow);
            let holder = self.holder.downgrade();
            self.scroller
                .hadjustment()
                .connect_page_size_notify(move |across| {
                    let width = across.page_size();
                    let Some(holder) = holder.upgrade() else {
                        return;
                    };
                    // No style may change in the middle of a layout.
                    glib::idle_add_local_once(move || {
                        for (most, class) in WIDTHS {
                            set_class(&holder, class, width < most);
                        }
                    });
                });
        }
    }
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
        match (before, page) {
            (before, page) if before == page => {}
            // A par can arrive at any time, and new widgets would lose the focus and the chosen levels.
            (Some(PlayPage::Front(before)), Some(PlayPage::Front(page)))
                if page.has_same_ways_as(&before) =>
            {
                if let Some(tile) = &*imp.resume.borrow() {
                    tile.show(&page.resume);
                }
            }
            (Some(PlayPage::Pack(_)), Some(PlayPage::Pack(page))) if self.update_pack(&page) => {}
            (before, Some(page)) => {
                self.fill(&page);
                // Another month of the calendar stays where it is.
                let is_alike =
                    before.is_some_and(|before| discriminant(&before) == discriminant(&page));
                if !is_alike || matches!(page, PlayPage::Pack(_)) {
                    imp.scroller.vadjustment().set_value(0.0);
                }
            }
            (_, None) => {}
        }
    }

    /// Gives the page the focus, unless it has it.
    pub(super) fn take_focus(&self) {
        let focus = self.root().and_then(|root| root.focus());
        if !focus.is_some_and(|focus| focus.is_ancestor(self))
            && let Some(first) = self.imp().first.upgrade()
        {
            first.grab_focus();
        }
    }

    /// Says whether the page on show is that pack's.
    fn update_pack(&self, page: &PackPage) -> bool {
        let mut pack = self.imp().pack.take().filter(|pack| pack.is_for(page));
        if let Some(pack) = &mut pack {
            pack.show(page);
        }
        let is_shown = pack.is_some();
        self.imp().pack.replace(pack);
        self.grow();
        is_shown
    }

    /// Gives a pack more cards in each frame, until they reach well past what is in view.
    fn grow(&self) {
        if self.imp().is_growing.replace(true) {
            return;
        }
        self.add_tick_callback(|page, _| {
            let imp = page.imp();
            let down = imp.scroller.vadjustment();
            let is_near_end = down.value() + 2.0 * down.page_size() > down.upper();
            let has_grown = imp
                .pack
                .borrow_mut()
                .as_mut()
                .is_some_and(|pack| pack.grow(is_near_end));
            imp.is_growing.set(has_grown);
            has_grown.into()
        });
    }

    fn fill(&self, page: &PlayPage) {
        let imp = self.imp();
        imp.pack.take();
        let focus = self.root().and_then(|root| root.focus());
        let focused = focus.map(|focus| focus.widget_name());
        let Built { content, first } = match page {
            PlayPage::Front(page) => {
                let resume = ResumeTile::new(page.game, &page.resume);
                front::build(page, imp.resume.borrow_mut().insert(resume))
            }
            PlayPage::Pack(page) => {
                let (pack, built) = PackView::new(page);
                imp.pack.replace(Some(pack));
                self.grow();
                built
            }
            PlayPage::Daily(page) => calendar::build(page),
            PlayPage::Records(page) => records::build(page),
            PlayPage::Own(page) => games::build_page(page, focused.as_deref()),
        };
        content.add_css_class("sections");
        imp.holder.set_child(Some(&content));
        imp.first.set(Some(&first));
        first.grab_focus();
    }
}
