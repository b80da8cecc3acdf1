//! The streets, above *Run* and the message.

use std::cell::{OnceCell, RefCell};

use adw::subclass::prelude::*;
use gtk::prelude::*;

use crate::bulls::{self, Move, Parameters, Run};
use crate::geometry::{Position, Size};
use crate::play::{History, Seed};
use crate::text::tr;
use crate::ui::board::Scene;
use crate::ui::game_kind::GameKind;
use crate::ui::pane::{Command, Pane};
use crate::ui::widgets::Stage;
use crate::ui::words::Status;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/feria/Feria/ui/bulls-pane.ui")]
    pub struct MazeGuiPane {
        #[template_child]
        pub stage: TemplateChild<Stage>,
        #[template_child]
        pub moves: TemplateChild<gtk::Label>,
        pub(super) history: OnceCell<RefCell<History<Run>>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for MazeGuiPane {
        const NAME: &str = "FeriaBullsPane";
        type Type = super::MazeGuiPane;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for MazeGuiPane {
        fn constructed(&self) {
            self.parent_constructed();
            self.stage.board().set_game(GameKind::Bulls, tr!("Streets"));
            self.obj().connect_board();
        }
    }

    impl WidgetImpl for MazeGuiPane {}
    impl BinImpl for MazeGuiPane {}
}

glib::wrapper! {
    pub struct MazeGuiPane(ObjectSubclass<imp::MazeGuiPane>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

fn deal(size: Size, parameters: Parameters, seed: Seed) -> Run {
    Run::new(bulls::generate(size, seed), parameters, seed)
}

impl MazeGuiPane {
    /// Deals the first streets. The window does this before it shows the pane.
    pub(in crate::ui) fn set_up(&self, size: Size, parameters: Parameters, seed: Seed) {
        let first = || RefCell::new(History::new(deal(size, parameters, seed)));
        self.imp().history.get_or_init(first);
    }

    pub(in crate::ui) fn run(&self) -> Run {
        self.history().borrow().game().clone()
    }

    /// Another size needs new streets. Other changes keep them, and start the run again.
    pub(in crate::ui) fn adjust(&self, size: Size, parameters: Parameters) {
        let run = self.run();
        if size != run.streets().size() {
            self.begin(deal(size, parameters, Seed::fresh()));
        } else if parameters != run.parameters() {
            self.begin(run.restarted(parameters));
        }
    }
}

impl Pane for MazeGuiPane {
    type Game = Run;

    fn stage(&self) -> &Stage {
        &self.imp().stage
    }

    fn history(&self) -> &RefCell<History<Run>> {
        self.imp()
            .history
            .get()
            .expect("the window sets the pane up")
    }

    fn scene(&self, run: &Run) -> Scene {
        super::scene::scene(run)
    }

    fn status(&self, run: &Run) -> Status {
        super::status::status(run)
    }

    fn cursor_for(&self, run: &Run) -> Option<Position> {
        // Someone who builds walls by keyboard wants the cursor to stay.
        let is_editing = matches!(run.last_move(), Some(Move::Toggle(_)));
        let is_on_board = run.streets().size().contains(self.stage().board().cursor());
        (!is_editing || !is_on_board).then_some(run.map().runner())
    }

    fn show_surroundings(&self, run: &Run) {
        let moves = &self.imp().moves;
        moves.set_label(&tr!("Move {number}", number = run.turns()));
        moves.set_tooltip_text(Some(&tr!("Seed: {seed}", seed = run.seed())));
    }

    fn on_command(&self, command: Command) {
        match command {
            Command::Arrow(way) => self.play(Move::Step(way)),
            Command::Wait => self.play(Move::Wait),
            Command::Digit(_) => {}
        }
    }

    /// A held key stops short of any square that a bull could charge to.
    fn is_safe_to_repeat(&self, command: Command) -> bool {
        let run = self.run();
        let next = match command {
            Command::Arrow(way) => run.streets().step(run.map().runner(), way),
            _ => Some(run.map().runner()),
        };
        next.is_some_and(|next| !run.is_within_reach(next))
    }

    fn on_activated(&self, square: Position) {
        self.play(Move::Toggle(square));
    }

    fn restarted(&self) -> Run {
        let run = self.run();
        run.restarted(run.parameters())
    }

    fn on_new_game(&self) {
        self.begin({
            let run = self.run();
            deal(run.streets().size(), run.parameters(), Seed::fresh())
        });
    }
}
