//! The window: it lays out the panes and the notices, and passes their commands on.

mod without_svg;

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;
use std::sync::OnceLock;
use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::board::PictureCache;
use super::games::Panes;
use super::keyboard::{self, KeyTarget};
use super::pane::ShownPane;
use super::play_page::PlayPageView;
use super::signal::{COMMAND, send};
use super::theme::{Inspector, Theme, ThemeOffer, next_frame};
use super::widgets::{Notice, OfferMenu, Toaster, mend_menus};
use crate::controller::play_page::PlayPage;
use crate::controller::{AppView, Command, GameKind};
use crate::store::WindowState;
use crate::text::tr;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/feria/Feria/ui/window.ui")]
    pub struct Window {
        #[template_child]
        pub(super) stack: TemplateChild<adw::ViewStack>,
        #[template_child]
        switcher: TemplateChild<adw::ViewSwitcherTitle>,
        #[template_child]
        switcher_bar: TemplateChild<adw::ViewSwitcherBar>,
        #[template_child]
        pub(super) toasts: TemplateChild<adw::ToastOverlay>,
        pub(super) toaster: Rc<Toaster>,
        #[template_child]
        pub(super) file_notice: TemplateChild<Notice>,
        #[template_child]
        pub(super) theme_notice: TemplateChild<Notice>,
        #[template_child]
        pub(super) store_notice: TemplateChild<Notice>,
        #[template_child]
        pub(super) inspector: TemplateChild<Inspector>,
        /// It is made when a theme is first tried.
        pub(super) theme_offer: OnceCell<ThemeOffer>,
        #[template_child]
        pub(super) pages: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) back: TemplateChild<gtk::Button>,
        #[template_child]
        menu_button: TemplateChild<gtk::MenuButton>,
        /// What can be done with the game in hand.
        pub(super) game_menu: OfferMenu,
        pub(super) panes: Panes,
        pub(super) play_page: OnceCell<PlayPageView>,
        /// The pane of the last view, and its board's binding to the inspector.
        pub(super) shown: RefCell<Option<(ShownPane, glib::Binding)>>,
        pub(super) lacks_svg: Cell<bool>,
        /// The game of the last view, once there has been one.
        pub(super) game: Cell<Option<GameKind>>,
        /// For the backdrops and icons. Each board has its own.
        pictures: RefCell<PictureCache>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Window {
        const NAME: &str = "FeriaWindow";
        type Type = super::Window;
        type ParentType = adw::ApplicationWindow;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_callbacks();
            class.install_action("win.focus-page", None, |window, _, _| window.focus_page());
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[gtk::template_callbacks]
    impl Window {
        #[template_callback]
        fn on_page_switched(&self) {
            let name = self.stack.visible_child_name();
            if let Some(game) = name.and_then(|name| GameKind::from_name(&name))
                && self.game.get().is_some_and(|shown| shown != game)
            {
                send(&*self.obj(), Command::ShowGame(game.name()));
            }
        }

        #[template_callback]
        fn on_touch(&self) {
            // The board must not move before it has had the touch.
            let window = self.obj().clone();
            glib::idle_add_local_once(move || {
                ActionGroupExt::activate_action(&window, "touched", None)
            });
        }

        /// A narrow window has its switcher at the bottom. That bar is hidden rather than slid
        /// away, because with animations off GTK 4.8 lays a closed bar out wrongly.
        #[template_callback]
        fn on_switcher_changed(&self) {
            let window = self.obj().clone();
            // This is told in the middle of a layout, when no widget may come or go. And at a start
            // the title may stand in for a frame, until libadwaita idly checks the window's width.
            glib::spawn_future_local(async move {
                let _ = next_frame(&window).await;
                glib::timeout_future_with_priority(glib::Priority::DEFAULT_IDLE, Duration::ZERO)
                    .await;
                if next_frame(&window).await.is_ok() {
                    window.imp().show_switcher_bar();
                }
            });
        }

        /// It gets its buttons when it is first shown.
        fn show_switcher_bar(&self) {
            let bar = &self.switcher_bar;
            let is_needed = self.switcher.is_title_visible();
            if is_needed && bar.stack().is_none() {
                bar.set_stack(Some(&*self.stack));
                if self.lacks_svg.get() {
                    without_svg::replace_icons(bar.upcast_ref());
                }
            }
            bar.set_visible(is_needed);
        }
    }

    impl ObjectImpl for Window {
        fn signals() -> &'static [glib::subclass::Signal] {
            static SIGNALS: OnceLock<[glib::subclass::Signal; 1]> = OnceLock::new();
            SIGNALS.get_or_init(|| [COMMAND.declare()])
        }

        fn constructed(&self) {
            self.parent_constructed();
            let window = self.obj();
            self.panes.add_to(&self.stack);
            self.game_menu.add_to(&self.menu_button, 1);
            // The title would take the tabs' clicks while it fades into them, as it may at a start.
            if let Some(squeezer) = self.switcher.first_child().and_downcast::<adw::Squeezer>() {
                squeezer.set_transition_type(adw::SqueezerTransitionType::None);
            }
            self.inspector.follow(window.upcast_ref());
            keyboard::listen(&*window, super::Window::key_target);
            mend_menus(window.upcast_ref());
        }
    }

    impl WidgetImpl for Window {
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let paint = |layers: &_| self.parent_snapshot(layers);
            if let Some(drawn) = self
                .pictures
                .borrow_mut()
                .draw(self.obj().upcast_ref(), paint)
            {
                snapshot.append_node(drawn);
            }
        }

        fn realize(&self) {
            self.parent_realize();
            if let Some(renderer) = self.obj().renderer() {
                let minor = gtk::minor_version();
                log::debug!("GTK 4.{minor} draws with {}", renderer.type_());
            }
        }
    }

    impl WindowImpl for Window {}
    impl ApplicationWindowImpl for Window {}
    impl AdwApplicationWindowImpl for Window {}
}

glib::wrapper! {
    pub struct Window(ObjectSubclass<imp::Window>)
        @extends adw::ApplicationWindow, gtk::ApplicationWindow, gtk::Window, gtk::Widget,
        @implements gio::ActionGroup, gio::ActionMap, gtk::Accessible, gtk::Buildable,
            gtk::ConstraintTarget, gtk::Native, gtk::Root, gtk::ShortcutManager;
}

impl Window {
    pub(super) fn new(app: &impl IsA<gtk::Application>) -> Self {
        glib::Object::builder().property("application", app).build()
    }

    pub(super) fn show_view(&self, view: AppView) {
        let imp = self.imp();
        let game = view.game;
        imp.game.set(Some(game));
        imp.stack.set_visible_child_name(game.name());
        imp.game_menu.show(&view.board.menu);
        let pane = imp.panes.show(game, &view.panel, view.board);
        pane.stage.show_pad(view.wants_pad, |pad| {
            if imp.lacks_svg.get() {
                without_svg::replace_icons(pad);
            }
        });
        self.follow_pane(pane);
        self.show_play_page(view.play_page);
    }

    fn follow_pane(&self, pane: ShownPane) {
        let imp = self.imp();
        let mut shown = imp.shown.borrow_mut();
        if shown
            .as_ref()
            .is_none_or(|(before, _)| before.stage != pane.stage)
        {
            let board = pane.stage.board();
            let binding = board.bind_property("inspected", &*imp.inspector, "pointed-at");
            let binding = binding.sync_create().build();
            if let Some((_, before)) = shown.replace((pane, binding)) {
                before.unbind();
            }
        }
    }

    fn show_play_page(&self, page: Option<PlayPage>) {
        let imp = self.imp();
        imp.stack.set_visible(page.is_none());
        imp.back.set_visible(page.is_some());
        if page.is_some() && imp.play_page.get().is_none() {
            imp.pages
                .append(imp.play_page.get_or_init(PlayPageView::new));
        }
        if let Some(view) = imp.play_page.get() {
            view.show(page);
        }
    }

    /// None on the *Play* page.
    fn key_target(&self) -> Option<KeyTarget> {
        let (pane, _) = self.imp().shown.borrow().clone()?;
        let target = (pane.stage.board().clone(), pane.on_key);
        self.imp().stack.get_visible().then_some(target)
    }

    pub(super) fn focus_page(&self) {
        if let Some((board, _)) = self.key_target() {
            board.grab_focus();
        } else if let Some(page) = self.imp().play_page.get() {
            page.take_focus();
        }
    }

    pub(super) fn restore_size(&self, saved: &WindowState) {
        if let Some([width, height]) = saved.size {
            self.set_default_size(width.into(), height.into());
        }
        self.set_maximized(saved.is_maximised);
    }

    /// The size that the window has when it is not maximised.
    pub(super) fn usual_size(&self) -> Option<[u16; 2]> {
        let (width, height) = self.default_size();
        Some([width.try_into().ok()?, height.try_into().ok()?])
    }

    pub(super) fn toast(&self, text: &str) {
        self.imp().toaster.show(&self.imp().toasts, text);
    }

    pub(super) fn show_error(&self, title: &str, lines: &[String]) {
        self.imp().file_notice.tell(title, lines.iter());
    }

    pub(super) fn hide_error(&self) {
        self.imp().file_notice.set_visible(false);
    }

    pub(super) fn theme_notice(&self) -> &Notice {
        &self.imp().theme_notice
    }

    pub(super) fn store_notice(&self) -> &Notice {
        &self.imp().store_notice
    }

    /// Asks whether to keep a theme that is being tried, or stops asking.
    pub(super) fn offer_theme(&self, theme: Option<&Theme>) {
        let imp = self.imp();
        if theme.is_some() && imp.theme_offer.get().is_none() {
            let offer = imp.theme_offer.get_or_init(ThemeOffer::new);
            let strips = imp.theme_notice.parent().expect("the template has it");
            offer.insert_before(&strips, Some(&*imp.theme_notice));
        }
        if let Some(offer) = imp.theme_offer.get() {
            offer.show(theme);
        }
    }

    pub(super) fn inspector(&self) -> &Inspector {
        &self.imp().inspector
    }

    /// The art needs no SVG loader, but the icons do.
    pub(super) fn do_without_svg(&self) {
        log::warn!(
            "{}",
            tr!("This system cannot show SVG pictures, so buttons have words for icons")
        );
        self.imp().lacks_svg.set(true);
        without_svg::replace_icons(self.upcast_ref());
    }
}
