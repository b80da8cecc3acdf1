//! The window: three panes, and the actions, keys and files that reach them.

mod actions;
mod appearance;
mod editing;
mod files;
mod held_key;
mod keeping;
mod keys;
mod switches;

use std::cell::{Cell, OnceCell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::arguments::{Launch, Opening};
use super::bulls::MazeGuiPane;
use super::four::FourPane;
use super::game_kind::GameKind;
use super::job::Job;
use super::kept::Kept;
use super::maze::{EditorPane, MazePane};
use super::pane::{AnyPane, Pane};
use super::theme::{LiveTheme, Theme};
use super::watch::Watch;
use super::widgets::Notice;
use crate::bulls::Run;
use crate::store::{FileError, Settings, places};
use crate::text::tr;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/feria/Feria/ui/window.ui")]
    pub struct Window {
        #[template_child]
        pub stack: TemplateChild<adw::ViewStack>,
        #[template_child]
        pub switcher: TemplateChild<adw::ViewSwitcherTitle>,
        #[template_child]
        pub switcher_bar: TemplateChild<adw::ViewSwitcherBar>,
        #[template_child]
        pub bulls: TemplateChild<MazeGuiPane>,
        #[template_child]
        pub four: TemplateChild<FourPane>,
        #[template_child]
        pub maze: TemplateChild<MazePane>,
        #[template_child]
        pub editor: TemplateChild<EditorPane>,
        #[template_child]
        pub toasts: TemplateChild<adw::ToastOverlay>,
        #[template_child]
        pub file_notice: TemplateChild<Notice>,
        #[template_child]
        pub theme_notice: TemplateChild<Notice>,
        #[template_child]
        pub inspector: TemplateChild<gtk::Label>,
        pub(super) keeping: OnceCell<keeping::Keeping>,
        pub has_failed_to_save: Cell<bool>,
        pub(super) theme: OnceCell<LiveTheme>,
        pub(super) theme_actions: gio::SimpleActionGroup,
        pub(super) held_key: RefCell<held_key::HeldKey>,
        /// GTK does not keep a native dialog alive.
        pub chooser: RefCell<Option<gtk::FileChooserNative>>,
        /// Counts requests to open a file, so that only the last one lands.
        pub opening: Cell<u64>,
        /// The maze files that are open.
        pub(super) watched: RefCell<(Vec<std::path::PathBuf>, Watch)>,
        pub(super) reloading: Job,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Window {
        const NAME: &str = "FeriaWindow";
        type Type = super::Window;
        type ParentType = adw::ApplicationWindow;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            actions::install(class);
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for Window {}
    impl WidgetImpl for Window {}
    impl WindowImpl for Window {
        fn close_request(&self) -> glib::Propagation {
            if self.editor.has_unsaved_edits() {
                self.obj()
                    .settle_unsaved_work(std::rc::Rc::new(|window| window.close()));
                return glib::Propagation::Stop;
            }
            self.parent_close_request()
        }
    }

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
    pub(super) fn new(app: &adw::Application, launch: Launch, first_streets: Run) -> Self {
        let (settings, mut trouble) = Kept::<Settings>::open(places::settings());
        let (records, damage) = Kept::open(places::data("records.json"));
        let saved = settings.get().theme.as_ref().map(Theme::find);
        let theme = launch
            .theme
            .map(Ok)
            .or(saved)
            .transpose()
            .unwrap_or_else(|unknown| {
                trouble = Some(FileError::new(&places::settings(), None, unknown));
                None
            });
        let theme = LiveTheme::new(theme.unwrap_or_default());
        app.connect_window_added(glib::clone!(
            #[weak]
            theme,
            move |_, window| theme.mark(window)
        ));

        let window: Self = glib::Object::builder().property("application", app).build();
        let imp = window.imp();
        imp.keeping
            .get_or_init(|| keeping::Keeping { settings, records });
        imp.theme.get_or_init(|| theme);
        window.follow_theme();
        if let Some(trouble) = trouble {
            window.report(tr!("The settings could not be read"), &trouble);
        }

        if let Some(damage) = damage {
            window.report(tr!("The records could not be read"), &damage);
        }

        let seed = first_streets.seed();
        imp.bulls.set_up(first_streets);
        if let Some(level) = launch.opponent {
            imp.four.play_against(level, seed);
        }
        window.add_switches();
        window.show_game(launch.opening.game());
        window.follow_panes();
        window.follow_width();
        window.listen_to_keys();
        window.accept_dropped_files();
        match launch.file {
            Some(file) => window.open(file, launch.opening, launch.seed.unwrap_or_default()),
            None => window.play_opening(&launch.opening),
        }
        window
    }

    pub(super) fn bulls(&self) -> &MazeGuiPane {
        &self.imp().bulls
    }

    fn close_dialogs(&self) {
        let windows = self
            .application()
            .map(|app| app.windows())
            .unwrap_or_default();
        windows
            .iter()
            .filter(|window| window.is_modal())
            .for_each(|dialog| dialog.close());
    }

    fn game(&self) -> GameKind {
        let name = self.imp().stack.visible_child_name();
        name.and_then(|name| GameKind::from_name(&name))
            .unwrap_or_default()
    }

    fn show_game(&self, game: GameKind) {
        self.imp().stack.set_visible_child_name(game.name());
    }

    fn pane_of(&self, game: GameKind) -> &dyn AnyPane {
        let imp = self.imp();
        match game {
            GameKind::Bulls => &*imp.bulls,
            GameKind::Four => &*imp.four,
            GameKind::Maze if self.is_editing() => &*imp.editor,
            GameKind::Maze => &*imp.maze,
        }
    }

    /// Every pane, with the game whose page it is on.
    fn panes(&self) -> [(GameKind, &dyn AnyPane); 4] {
        let imp = self.imp();
        [
            (GameKind::Bulls, &*imp.bulls),
            (GameKind::Four, &*imp.four),
            (GameKind::Maze, &*imp.maze),
            (GameKind::Maze, &*imp.editor),
        ]
    }

    fn pane(&self) -> &dyn AnyPane {
        self.pane_of(self.game())
    }

    fn play_opening(&self, opening: &Opening) {
        let imp = self.imp();
        match opening {
            Opening::Bulls(moves) => imp.bulls.play_all(moves),
            Opening::Four(moves) => imp.four.play_all(moves),
            Opening::Maze(moves) => imp.maze.play_all(moves),
        }
    }

    fn follow_panes(&self) {
        self.imp().stack.connect_visible_child_notify(glib::clone!(
            #[weak(rename_to = window)]
            self,
            move |_| window.enter_pane()
        ));
        for (game, pane) in self.panes() {
            pane.stage().connect_changed(glib::clone!(
                #[weak(rename_to = window)]
                self,
                move || {
                    window.update_actions();
                    window.record_result(game);
                    window.follow_maze_files();
                }
            ));
        }
        self.enter_pane();
    }

    /// A narrow window has its switcher at the bottom. That bar is hidden rather than slid
    /// away, because with animations off GTK 4.8 lays a closed bar out wrongly.
    fn follow_width(&self) {
        let bar = self.imp().switcher_bar.get();
        let follow = move |switcher: &adw::ViewSwitcherTitle| {
            // This is told in the middle of a layout, when no widget may come or go.
            let (bar, switcher) = (bar.clone(), switcher.clone());
            glib::idle_add_local_once(move || bar.set_visible(switcher.is_title_visible()));
        };
        self.imp().switcher.connect_map(follow.clone());
        self.imp().switcher.connect_title_visible_notify(follow);
    }

    /// A pane gets its labels only when it is first shown, which keeps start-up quick.
    fn enter_pane(&self) {
        // The stack leaves its other pages in the accessibility tree, unless they are hidden.
        for (game, pane) in self.panes() {
            pane.stage().set_visible(game == self.game());
        }
        self.pane().refresh();
        self.pane().stage().board().grab_focus();
        self.update_actions();
    }
}
