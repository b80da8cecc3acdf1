//! The window: three panes, and the actions, keys and files that reach them.

mod actions;
mod appearance;
mod editing;
mod files;
mod held_key;
mod keeping;
mod key_meaning;
mod keys;
mod launch;
mod sharing;
mod switches;
mod without_svg;

use std::cell::{OnceCell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use keeping::Part;

use super::bulls::MazeGuiPane;
use super::four::FourPane;
use super::game_kind::GameKind;
use super::job::Job;
use super::maze::{EditorPane, MazePane};
use super::pane::AnyPane;
use super::theme::LiveTheme;
use super::watch::Watch;
use super::widgets::Notice;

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
        pub store_notice: TemplateChild<Notice>,
        #[template_child]
        pub system_notice: TemplateChild<Notice>,
        #[template_child]
        pub inspector: TemplateChild<gtk::Label>,
        pub(super) keeping: OnceCell<keeping::Keeping>,
        pub(super) theme: OnceCell<LiveTheme>,
        pub(super) theme_actions: gio::SimpleActionGroup,
        pub(super) held_key: RefCell<held_key::HeldKey>,
        /// GTK does not keep a native dialog alive.
        pub chooser: RefCell<Option<gtk::FileChooserNative>>,
        /// A file or an id that is on its way. Only the last one asked for lands.
        pub(super) opening: Job,
        /// The player has chosen to close with the editor's work unsaved.
        pub keeps_draft: std::cell::Cell<bool>,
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
    impl WidgetImpl for Window {
        fn realize(&self) {
            self.parent_realize();
            if let Some(renderer) = self.obj().renderer() {
                log::debug!(
                    "GTK 4.{} draws with {}",
                    gtk::minor_version(),
                    renderer.type_()
                );
            }
        }
    }

    impl WindowImpl for Window {
        fn close_request(&self) -> glib::Propagation {
            if self.editor.has_unsaved_edits() && !self.keeps_draft.get() {
                self.obj().ask_before_closing();
                return glib::Propagation::Stop;
            }
            self.obj().finish_saving();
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

    /// Every pane, with the game whose page it is on and the part that saves it.
    fn panes(&self) -> [(GameKind, &dyn AnyPane, Part); 4] {
        let imp = self.imp();
        [
            (GameKind::Bulls, &*imp.bulls, Part::Bulls),
            (GameKind::Four, &*imp.four, Part::Four),
            (GameKind::Maze, &*imp.maze, Part::Maze),
            (GameKind::Maze, &*imp.editor, Part::Editor),
        ]
    }

    fn pane(&self) -> &dyn AnyPane {
        self.pane_of(self.game())
    }

    /// A file or an id that is still on its way must not land on the game that is begun now.
    fn pane_to_begin(&self) -> &dyn AnyPane {
        self.imp().opening.stop();
        self.pane()
    }

    fn follow_panes(&self) {
        self.imp().stack.connect_visible_child_notify(glib::clone!(
            #[weak(rename_to = window)]
            self,
            move |_| window.enter_pane()
        ));
        for (game, pane, part) in self.panes() {
            pane.stage().connect_changed(glib::clone!(
                #[weak(rename_to = window)]
                self,
                move || {
                    window.update_actions();
                    window.save_soon(part);
                    window.record_result(game);
                    window.follow_maze_files();
                }
            ));
        }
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
        for (game, pane, _) in self.panes() {
            pane.stage().set_visible(game == self.game());
        }
        self.pane().refresh();
        self.pane().stage().board().grab_focus();
        self.save_soon(Part::Window);
    }
}
