//! The maze, above its messages, *Restart* and the keys held.

use std::cell::RefCell;
use std::sync::{Arc, Weak};

use adw::subclass::prelude::*;
use gtk::prelude::*;

use super::open_maze::Origin;
use super::{OpenMaze, key_ring};
use crate::geometry::{Position, Region};
use crate::maze::BuiltIn;
use crate::play::History;
use crate::text::{tr, trn};
use crate::ui::board::Scene;
use crate::ui::game_kind::GameKind;
use crate::ui::pane::{Command, Pane};
use crate::ui::widgets::{Notice, Stage, set_class};
use crate::ui::words::Status;

/// A square can hold any number of messages, but a label cannot.
const MOST_MESSAGES: usize = 50;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/feria/Feria/ui/maze-pane.ui")]
    pub struct MazePane {
        #[template_child]
        pub stage: TemplateChild<Stage>,
        #[template_child]
        pub warnings: TemplateChild<Notice>,
        #[template_child]
        pub warnings_button: TemplateChild<gtk::ToggleButton>,
        #[template_child]
        pub scroll: TemplateChild<gtk::ScrolledWindow>,
        #[template_child]
        pub messages: TemplateChild<gtk::Label>,
        #[template_child]
        pub key_ring: TemplateChild<gtk::Box>,
        #[template_child]
        pub moves: TemplateChild<gtk::Label>,
        #[template_child]
        pub built_in_menu: TemplateChild<gio::Menu>,
        pub(super) history: RefCell<History<OpenMaze>>,
        /// The maze whose warnings are listed.
        pub(super) listed: RefCell<Weak<Origin>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for MazePane {
        const NAME: &str = "FeriaMazePane";
        type Type = super::MazePane;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.install_action(
                "maze.choose",
                Some(glib::VariantTy::UINT32),
                |pane, _, index| {
                    let index = index.and_then(u32::from_variant).unwrap_or_default();
                    if let Some(&which) = BuiltIn::ALL.get(index as usize) {
                        pane.begin(OpenMaze::built_in(which));
                    }
                },
            );
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for MazePane {
        fn constructed(&self) {
            self.parent_constructed();
            for (index, maze) in (0..).zip(BuiltIn::ALL) {
                let action = format!("maze.choose(uint32 {index})");
                self.built_in_menu.append(Some(maze.title()), Some(&action));
            }
            key_ring::fill(&self.key_ring);
            self.stage.board().set_game(GameKind::Maze, tr!("Maze"));
            self.obj().connect_board();
        }
    }

    impl WidgetImpl for MazePane {}
    impl BinImpl for MazePane {}
}

glib::wrapper! {
    pub struct MazePane(ObjectSubclass<imp::MazePane>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl MazePane {
    /// The square's messages, or the maze's title where there are none.
    fn show_messages(&self, open: &OpenMaze) {
        let imp = self.imp();
        let mut messages: Vec<_> = open.game.messages().take(MOST_MESSAGES).collect();
        let left_out = open.game.messages().count() - messages.len();
        if left_out > 0 {
            messages.push(trn!("and {n} more", "and {n} more", left_out));
        }
        set_class(&*imp.scroll, "written", !messages.is_empty());
        if messages.is_empty() {
            imp.messages.set_label(&open.origin.title);
        } else {
            let text = messages.join("\n");
            imp.messages.set_label(&text);
            self.stage().board().add_news(&text);
        }
    }

    /// Lists them once for each maze, so that the list stays closed once it is closed.
    fn show_warnings(&self, origin: &Arc<Origin>) {
        let imp = self.imp();
        let listed = imp.listed.replace(Arc::downgrade(origin));
        if listed.as_ptr() == Arc::as_ptr(origin) {
            return;
        }
        let (count, file) = (origin.warnings.len(), &origin.title);
        let lines = origin.warnings.iter();
        imp.warnings.tell(
            &trn!(
                "{n} warning in {file}",
                "{n} warnings in {file}",
                count,
                file
            ),
            lines.map(|cause| tr!("Line {line}: {cause}", line = cause.line, cause)),
        );
        imp.warnings_button.set_visible(count > 0);
    }
}

impl Pane for MazePane {
    type Game = OpenMaze;

    fn stage(&self) -> &Stage {
        &self.imp().stage
    }

    fn history(&self) -> &RefCell<History<OpenMaze>> {
        &self.imp().history
    }

    fn scene(&self, open: &OpenMaze) -> Scene {
        let board = self.stage().board();
        let region = Region::around(board.cursor(), board.room(), open.game.maze().size());
        super::scene::scene(&open.game, region)
    }

    fn status(&self, open: &OpenMaze) -> Status {
        super::status::status(&open.game)
    }

    fn cursor_for(&self, open: &OpenMaze) -> Option<Position> {
        Some(open.game.player().position())
    }

    fn show_surroundings(&self, open: &OpenMaze) {
        let imp = self.imp();
        imp.moves
            .set_label(&tr!("Move {number}", number = open.game.moves()));
        key_ring::show(&imp.key_ring, open);
        self.show_messages(open);
        self.show_warnings(&open.origin);
    }

    fn on_command(&self, command: Command) {
        if let Command::Arrow(way) = command {
            self.play(way);
        }
    }

    /// A click in the player's row or column takes one step towards it.
    fn on_activated(&self, square: Position) {
        let player = self.history().borrow().game().game.player().position();
        if let Some(way) = player.direction_to(square) {
            self.play(way);
        }
    }

    fn on_new_game(&self) {
        let current = self.history().borrow().game().origin.built_in;
        self.begin(OpenMaze::built_in(
            current.map(BuiltIn::next).unwrap_or_default(),
        ));
    }
}
