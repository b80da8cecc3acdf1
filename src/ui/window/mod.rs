//! The window: it lays out the panes and the notices, and turns what is pressed into events.

mod without_svg;

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;
use std::sync::OnceLock;
use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::subclass::Signal;

use super::action::{Action, BINDINGS};
use super::board::{BoardView, PictureCache};
use super::event::Event;
use super::keyboard;
use super::panes::Panes;
use super::play_page::PlayPageView;
use super::theme::{Inspector, Theme, ThemeOffer, next_frame};
use super::widgets::{Notice, Toaster, mend_menus};
use crate::controller::{AppInput, AppView, GameKind, Page, PlayPage};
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
        pub(super) panes: Panes,
        pub(super) play_page: OnceCell<PlayPageView>,
        /// That of the last view, and its binding to the inspector.
        pub(super) board: RefCell<Option<(BoardView, glib::Binding)>>,
        pub(super) lacks_svg: Cell<bool>,
        /// The page of the last view, once there has been one.
        pub(super) page: Cell<Option<Page>>,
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
            // The keys are bound here rather than on the application, so that a focused text
            // field gets its own Ctrl+Z first.
            for binding in BINDINGS.iter() {
                class.install_action(&binding.name, None, |window, _, _| {
                    Event::Action(binding.action).send_from(window);
                });
                // The last one bound is the one that menus show.
                for keys in binding.keys.rsplit('|').filter(|keys| !keys.is_empty()) {
                    let trigger = gtk::ShortcutTrigger::parse_string(keys);
                    let action = gtk::NamedAction::new(&binding.name);
                    class.add_shortcut(&gtk::Shortcut::new(trigger, Some(action)));
                }
            }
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
                && self.page.get().is_some_and(|page| page.game() != game)
            {
                Event::from(AppInput::ShowGame(game)).send_from(&*self.obj());
            }
        }

        #[template_callback]
        fn on_touch(&self) {
            // The board must not move before it has had the touch.
            let window = self.obj().clone();
            glib::idle_add_local_once(move || Event::Action(Action::Touched).send_from(&window));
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
            let (bar, is_needed) = (&self.switcher_bar, self.switcher.is_title_visible());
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
        fn signals() -> &'static [Signal] {
            static SIGNALS: OnceLock<[Signal; 1]> = OnceLock::new();
            SIGNALS.get_or_init(|| [Event::signal()])
        }

        fn constructed(&self) {
            self.parent_constructed();
            let window = self.obj();
            self.panes.add_to(&self.stack);
            // The title would take the tabs' clicks while it fades into them, as it may at a start.
            if let Some(squeezer) = self.switcher.first_child().and_downcast::<adw::Squeezer>() {
                squeezer.set_transition_type(adw::SqueezerTransitionType::None);
            }
            self.inspector.follow(window.upcast_ref());
            keyboard::listen(&*window, super::Window::board);
            let shortcuts = BINDINGS.iter().map(|each| (&*each.name, &*each.keys));
            keyboard::add_shortcuts(&*window, shortcuts.collect());
            mend_menus(window.upcast_ref());
        }
    }

    impl WidgetImpl for Window {
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let paint = |layers: &_| self.parent_snapshot(layers);
            if let Some(drawn) = (self.pictures.borrow_mut()).draw(self.obj().upcast_ref(), paint) {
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
        imp.page.set(Some(view.page));
        imp.stack.set_visible_child_name(view.page.game().name());
        for binding in BINDINGS.iter() {
            self.action_set_enabled(&binding.name, binding.action.is_enabled(&view));
        }
        let stage = imp.panes.show(view.page, &view.board.panel);
        if stage.show_pad(view.shows_pad) && imp.lacks_svg.get() {
            without_svg::replace_icons(stage.upcast_ref());
        }
        stage.show_view(view.board.map_panel(drop));
        self.follow_board(stage.board());
        self.show_play_page(view.play_page);
    }

    fn follow_board(&self, board: &BoardView) {
        let imp = self.imp();
        let mut followed = imp.board.borrow_mut();
        if followed.as_ref().is_none_or(|(before, _)| before != board) {
            let binding = board.bind_property("inspected", &*imp.inspector, "pointed-at");
            let binding = binding.sync_create().build();
            if let Some((_, before)) = followed.replace((board.clone(), binding)) {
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

    /// The one that is on show. There is none on the *Play* page.
    fn board(&self) -> Option<BoardView> {
        let (board, _) = self.imp().board.borrow().clone()?;
        self.imp().stack.get_visible().then_some(board)
    }

    pub(super) fn focus_page(&self) {
        if let Some(board) = self.board() {
            board.grab_focus();
        } else if let Some(page) = self.imp().play_page.get() {
            page.take_focus();
        }
    }

    /// Takes the size that it had, and tells of each change from then on.
    pub(super) fn keep_size(&self, saved: &WindowState) {
        if let Some([width, height]) = saved.size {
            self.set_default_size(width.into(), height.into());
        }
        self.set_maximized(saved.is_maximised);
        for property in ["default-width", "default-height", "maximized"] {
            self.connect_notify_local(Some(property), |window, _| window.send_size());
        }
        self.send_size();
    }

    fn send_size(&self) {
        let (width, height) = self.default_size();
        let size = width.try_into().ok().zip(height.try_into().ok());
        let input = AppInput::WindowChanged {
            size: size.map(Into::into),
            is_maximised: self.is_maximized(),
        };
        Event::from(input).send_from(self);
    }

    pub(super) fn toast(&self, text: &str) {
        self.imp().toaster.show(&self.imp().toasts, text);
    }

    pub(super) fn show_error(&self, title: &str, text: &str) {
        self.imp().file_notice.tell(title, [text].iter());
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
