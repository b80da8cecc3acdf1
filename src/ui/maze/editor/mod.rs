//! The maze editor: a pane whose game is a plan, and whose moves are edits.

mod forms;
mod palette;
pub(super) mod scene;
mod tool;

use std::cell::{Cell, RefCell};
use std::path::PathBuf;

use adw::prelude::*;
use adw::subclass::prelude::*;
use tool::{Tool, edge_at};

use crate::geometry::{Position, Region};
use crate::maze::{Barrier, Check, Colour, Edge, OpenMaze, Plan, Source};
use crate::play::History;
use crate::store::Draft;
use crate::text::{file_title, tr};
use crate::ui::board::{Part, Scene, Spot};
use crate::ui::game_kind::GameKind;
use crate::ui::job::{Job, think};
use crate::ui::pane::{Command, Pane};
use crate::ui::widgets::Stage;
use crate::ui::words::Status;

/// The maze as it was last opened or saved, and where.
#[derive(Clone, Default)]
pub(in crate::ui) struct Original {
    pub plan: Plan,
    pub path: Option<PathBuf>,
}

impl Original {
    pub fn of(open: &OpenMaze) -> Self {
        let path = match &open.origin.source {
            Source::File(path) => Some(path.clone()),
            _ => None,
        };
        Self {
            plan: Plan::of(open.game.maze()),
            path,
        }
    }
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/feria/Feria/ui/editor-pane.ui")]
    pub struct EditorPane {
        #[template_child]
        pub stage: TemplateChild<Stage>,
        #[template_child]
        pub tools: TemplateChild<gtk::Box>,
        #[template_child]
        pub colours: TemplateChild<gtk::Box>,
        #[template_child]
        pub name: TemplateChild<gtk::Label>,
        #[template_child]
        pub overview: TemplateChild<gtk::Grid>,
        pub(super) history: RefCell<History<Plan>>,
        pub(super) original: RefCell<Original>,
        pub(super) tool: Cell<Tool>,
        /// An index into [`Colour::ALL`].
        pub colour: Cell<usize>,
        /// What the drag that is under way leaves on each edge.
        pub(super) laying: Cell<Option<Barrier>>,
        /// The last verdict, which stays on show while the next is worked out.
        pub(super) check: RefCell<Option<Check>>,
        pub(super) checking: Job,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for EditorPane {
        const NAME: &str = "FeriaEditorPane";
        type Type = super::EditorPane;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.install_action("editor.resize", None, |editor, _, _| editor.ask_for_size());
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for EditorPane {
        fn constructed(&self) {
            self.parent_constructed();
            self.stage
                .board()
                .set_game(GameKind::Maze, tr!("Maze Editor"));
            self.stage.board().set_takes_strokes(true);
            self.overview.set_direction(gtk::TextDirection::Ltr);
            self.obj().connect_board();
        }
    }

    impl WidgetImpl for EditorPane {}
    impl BinImpl for EditorPane {}
}

glib::wrapper! {
    pub struct EditorPane(ObjectSubclass<imp::EditorPane>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl EditorPane {
    /// Starts afresh. Undo must not lead back to a maze that belongs to another file.
    pub(in crate::ui) fn open(&self, original: Original) {
        self.history().replace(History::new(original.plan.clone()));
        self.stage().board().lead_cursor(original.plan.start);
        self.imp().original.replace(original);
        self.imp().check.take();
        self.show_change(false);
    }

    pub(in crate::ui) fn draft(&self) -> Draft {
        let Original {
            plan: original,
            path,
        } = self.imp().original.borrow().clone();
        // JSON cannot hold every file name.
        let path = path.filter(|path| path.to_str().is_some());
        Draft {
            history: self.history().borrow().clone(),
            original,
            path,
        }
    }

    pub(in crate::ui) fn resume(
        &self,
        Draft {
            history,
            original: plan,
            path,
        }: Draft,
    ) {
        self.history().replace(history);
        self.imp().original.replace(Original { plan, path });
    }

    pub(in crate::ui) fn path(&self) -> Option<PathBuf> {
        self.imp().original.borrow().path.clone()
    }

    /// Whether this is the maze as it was last opened or saved.
    pub(in crate::ui) fn is_original(&self, plan: &Plan) -> bool {
        self.imp().original.borrow().plan == *plan
    }

    pub(in crate::ui) fn discard(&self) {
        self.open(self.imp().original.take());
    }

    pub(in crate::ui) fn has_unsaved_edits(&self) -> bool {
        !self.is_original(self.history().borrow().game())
    }

    pub(in crate::ui) fn mark_saved(&self, path: PathBuf) {
        self.imp().original.replace(Original {
            plan: self.game(),
            path: Some(path),
        });
        self.show_findings();
    }

    fn view(&self, plan: &Plan) -> Region {
        let board = self.stage().board();
        Region::around(board.cursor(), board.room(), plan.size())
    }

    fn build_on(&self, edge: Edge) {
        let edit =
            self.imp()
                .tool
                .get()
                .on_edge(self.history().borrow().game(), edge, self.colour());
        self.play(edit);
    }
}

impl Pane for EditorPane {
    type Game = Plan;

    fn stage(&self) -> &Stage {
        &self.imp().stage
    }

    fn history(&self) -> &RefCell<History<Plan>> {
        &self.imp().history
    }

    fn scene(&self, plan: &Plan) -> Scene {
        scene::scene(plan, self.view(plan), self.imp().check.borrow().as_ref())
    }

    fn status(&self, _: &Plan) -> Status {
        let imp = self.imp();
        let advice = imp.tool.get().instructions().to_owned();
        match imp.check.borrow().as_ref() {
            None => Status {
                headline: tr!("Checking…").into(),
                detail: advice,
            },
            Some(check) if check.verdict.is_ok() => Status {
                headline: check.to_string(),
                detail: advice,
            },
            Some(check) => Status {
                headline: tr!("There is no way out.").into(),
                detail: check.to_string(),
            },
        }
    }

    fn cursor_for(&self, plan: &Plan) -> Option<Position> {
        (!plan.size().contains(self.stage().board().cursor())).then_some(plan.start)
    }

    fn show_surroundings(&self, plan: &Plan) {
        let imp = self.imp();
        if imp.tools.first_child().is_none() {
            self.fill_palette();
        }
        let name = self
            .path()
            .map_or_else(|| tr!("Untitled").into(), |path| file_title(&path));
        imp.name.set_label(&if self.has_unsaved_edits() {
            tr!("{name} (unsaved)", name)
        } else {
            name
        });
        super::overview::show(
            &imp.overview,
            plan.size(),
            self.view(plan),
            self.stage().board().cursor(),
        );
    }

    fn on_view_changed(&self) {
        self.show_surroundings(self.history().borrow().game());
        self.redraw();
    }

    fn on_changed(&self) {
        let (editor, plan) = (self.clone(), self.game());
        self.imp().checking.start(async move {
            let check = think(move |cancel| Check::of(&plan.to_maze(), cancel)).await;
            editor.imp().check.replace(Some(check));
            editor.show_findings();
        });
    }

    fn on_command(&self, command: Command) {
        let board = self.stage().board();
        match command {
            Command::Arrow(way) => board.move_cursor(way),
            Command::Character('c') => {
                self.choose_colour(Colour::ALL[(self.imp().colour.get() + 1) % Colour::ALL.len()])
            }
            Command::Character(key) => {
                if let Some(tool) = Tool::with_number_key(key) {
                    self.choose_tool(tool);
                }
            }
            Command::Side(way) => self.build_on(Edge::of(board.cursor(), way)),
            Command::Wait => {}
        }
    }

    fn is_safe_to_repeat(&self, command: Command) -> bool {
        matches!(command, Command::Arrow(_))
    }

    fn on_activated(&self, spot: Spot) {
        let tool = self.imp().tool.get();
        match (edge_at(spot), spot.part) {
            (Some(edge), _) if tool.works_on_edges() => self.build_on(edge),
            (_, Part::Floor) if tool.asks_for_messages() => self.ask_for_messages(spot.square),
            (_, Part::Floor) => match tool.on_square(spot.square, self.colour()) {
                Some(edit) => self.play(edit),
                // This is also how a mouse gets around a maze that is larger than the window.
                None => self.stage().board().steer_cursor_to(spot.square),
            },
            _ => {}
        }
    }

    fn on_stroked(&self, began: Spot, spot: Spot) {
        let (tool, laying) = (self.imp().tool.get(), &self.imp().laying);
        if !self.stage().is_stroking() {
            let is_on_wall = edge_at(began)
                .is_some_and(|edge| self.history().borrow().game().barrier(edge).is_some());
            laying.set((!is_on_wall).then_some(Barrier::Wall));
        }
        if let Some(edit) = tool.on_drag(began, spot, laying.get()) {
            self.play_in_stroke(edit);
        }
    }

    fn on_new_game(&self) {
        let _ = self.activate_action("win.draw", None);
    }
}
