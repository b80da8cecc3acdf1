//! The rack, above *New Game* and whose turn it is.

use std::cell::RefCell;
use std::io::Write;

use adw::subclass::prelude::*;

use crate::four::{Board, Colour, Column, Outcome};
use crate::geometry::{Direction, Position};
use crate::play::{History, Notation};
use crate::text::tr;
use crate::ui::board::Scene;
use crate::ui::game_kind::GameKind;
use crate::ui::pane::{Command, Pane};
use crate::ui::widgets::{Stage, set_class};
use crate::ui::words::Status;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/feria/Feria/ui/four-pane.ui")]
    pub struct FourPane {
        #[template_child]
        pub stage: TemplateChild<Stage>,
        #[template_child]
        pub red: TemplateChild<gtk::Label>,
        #[template_child]
        pub black: TemplateChild<gtk::Label>,
        pub(super) history: RefCell<History<Board>>,
        /// The ending whose result has been printed, so that undo and redo do not repeat it.
        pub(super) printed: RefCell<Option<Board>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for FourPane {
        const NAME: &str = "FeriaFourPane";
        type Type = super::FourPane;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for FourPane {
        fn constructed(&self) {
            self.parent_constructed();
            let board = self.stage.board();
            board.set_game(GameKind::Four, tr!("Rack"));
            board.lead_cursor(Position::new(0, Column::MIDDLE.index()));
            self.obj().connect_board();
        }
    }

    impl WidgetImpl for FourPane {}
    impl BinImpl for FourPane {}
}

glib::wrapper! {
    pub struct FourPane(ObjectSubclass<imp::FourPane>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

/// The top disc of a column, or its lowest space if it has none.
fn top_of(board: &Board, column: Column) -> Position {
    let below_landing = board.landing(column).map_or(0, |landing| landing.row + 1);
    Position::new(below_landing.min(Board::SIZE.rows - 1), column.index())
}

impl FourPane {
    /// The cursor's column is the one that the next disc waits above.
    fn chosen(&self) -> Column {
        Column::new(self.stage().board().cursor().col).unwrap_or_default()
    }

    fn choose(&self, index: usize) {
        let Some(column) = Column::new(index) else {
            return;
        };
        let view = self.stage().board();
        view.lead_cursor(top_of(self.history().borrow().game(), column));
        view.set_news(String::new());
        self.redraw();
    }

    fn drop_in(&self, column: Column) {
        self.choose(column.index());
        self.play(column);
    }

    fn print_result_once(&self, board: &Board) {
        let mut printed = self.imp().printed.borrow_mut();
        if let Some(outcome) = board.outcome()
            && printed.as_ref() != Some(board)
        {
            // With nobody reading standard output, play goes on.
            let _ = writeln!(std::io::stdout(), "{}", outcome.result_line());
            *printed = Some(board.clone());
        } else if board.discs_played() == 1 {
            *printed = None;
        }
    }
}

impl Pane for FourPane {
    type Game = Board;

    fn stage(&self) -> &Stage {
        &self.imp().stage
    }

    fn history(&self) -> &RefCell<History<Board>> {
        &self.imp().history
    }

    fn scene(&self, board: &Board) -> Scene {
        super::scene::scene(board, self.chosen())
    }

    fn status(board: &Board) -> Status {
        super::status::status(board)
    }

    fn cursor_for(&self, board: &Board) -> Option<Position> {
        Some(top_of(board, self.chosen()))
    }

    fn show_surroundings(&self, board: &Board) {
        let current = match board.outcome() {
            None => Some(board.to_move()),
            Some(Outcome::Win(winner)) => Some(winner),
            Some(Outcome::Tie) => None,
        };
        set_class(&*self.imp().red, "current", current == Some(Colour::Red));
        set_class(
            &*self.imp().black,
            "current",
            current == Some(Colour::Black),
        );
        self.print_result_once(board);
    }

    fn on_command(&self, command: Command) {
        let chosen = self.chosen();
        match command {
            Command::Arrow(Direction::West) => self.choose(chosen.index().saturating_sub(1)),
            Command::Arrow(Direction::East) => self.choose(chosen.index() + 1),
            Command::Arrow(Direction::South) => self.drop_in(chosen),
            Command::Digit(digit) => {
                if let Some(column) = Column::from_symbol(digit) {
                    self.drop_in(column);
                }
            }
            Command::Arrow(Direction::North) | Command::Wait => {}
        }
    }

    fn is_safe_to_repeat(&self, command: Command) -> bool {
        matches!(command, Command::Arrow(Direction::East | Direction::West))
    }

    fn on_activated(&self, square: Position) {
        if let Some(column) = Column::new(square.col) {
            self.drop_in(column);
        }
    }

    fn on_pointed(&self, square: Position) {
        if square.col != self.chosen().index() {
            self.choose(square.col);
        }
    }

    fn next_game(&self) -> Board {
        Board::default()
    }
}
