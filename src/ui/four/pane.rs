//! The rack, above *New Game*, whose turn it is and the choice of opponent.

use std::cell::{Cell, RefCell};
use std::io::Write;

use adw::subclass::prelude::*;
use gtk::prelude::*;

use super::coach::Coach;
use super::review::Review;
use super::scene::{Marks, top_of};
use crate::four::{Board, Colour, Column, Contest, Outcome};
use crate::geometry::{Direction, Position};
use crate::play::{Ending, Finish, Game, History, Notation};
use crate::store::Settings;
use crate::text::tr;
use crate::ui::board::{Scene, Spot};
use crate::ui::game_kind::GameKind;
use crate::ui::pane::{Command, Pane};
use crate::ui::sound::Sound;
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
        #[template_child]
        pub players: TemplateChild<gtk::Box>,
        #[template_child]
        pub menu_button: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub opponents: TemplateChild<gio::Menu>,
        #[template_child]
        pub puzzles: TemplateChild<gio::Menu>,
        #[template_child]
        pub review_button: TemplateChild<gtk::Button>,
        #[template_child]
        pub review_controls: TemplateChild<gtk::Box>,
        #[template_child]
        pub chart: TemplateChild<gtk::Box>,
        pub actions: gio::SimpleActionGroup,
        pub shows_scores: Cell<bool>,
        pub(in crate::ui::four) coach: Coach,
        pub(in crate::ui::four) review: RefCell<Option<Review>>,
        pub(super) history: RefCell<History<Contest>>,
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
            class.install_action("review.open", None, |pane, _, _| pane.open_review());
            class.install_action("review.mistake", None, |pane, _, _| {
                pane.go_to_earlier_mistake()
            });
            class.install_action("review.play-on", None, |pane, _, _| pane.play_on());
            class.install_action("review.close", None, |pane, _, _| pane.show_change(false));
            class.add_binding_action(
                gtk::gdk::Key::Escape,
                gtk::gdk::ModifierType::empty(),
                "review.close",
            );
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
            // The second click would play the other side's disc.
            board.set_merges_double_clicks(true);
            board.lead_cursor(Position::new(0, Column::MIDDLE.index()));
            self.obj().connect_board();
            self.obj().set_up_menu();
            self.chart.set_direction(gtk::TextDirection::Ltr);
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

impl FourPane {
    /// The cursor's column is the one that the next disc waits above.
    fn chosen(&self) -> Column {
        Column::new(self.stage().board().cursor().col).unwrap_or_default()
    }

    pub(super) fn choose(&self, index: usize) {
        let Some(column) = Column::new(index) else {
            return;
        };
        let view = self.stage().board();
        view.lead_cursor(top_of(self.history().borrow().game().board(), column));
        view.set_news(String::new());
        self.redraw();
    }

    fn drop_in(&self, column: Column) {
        self.choose(column.index());
        if !self.history().borrow().game().is_computers_turn() {
            self.play(column);
        }
    }

    /// A game that ended in an earlier run has had its result printed.
    pub(in crate::ui) fn resume(&self, history: History<Contest>) {
        self.imp()
            .printed
            .replace(Some(history.game().board().clone()));
        self.history().replace(history);
    }

    /// They would give a puzzle away.
    pub(super) fn shows_scores(&self, contest: &Contest) -> bool {
        self.imp().shows_scores.get() && contest.puzzle_length().is_none()
    }

    fn is_reviewing(&self) -> bool {
        self.imp().review.borrow().is_some()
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
    type Game = Contest;

    fn stage(&self) -> &Stage {
        &self.imp().stage
    }

    fn history(&self) -> &RefCell<History<Contest>> {
        &self.imp().history
    }

    fn scene(&self, contest: &Contest) -> Scene {
        let imp = self.imp();
        if let Some(review) = imp.review.borrow().as_ref() {
            return review.scene();
        }
        let is_persons_turn = !contest.is_computers_turn();
        let marks = Marks {
            chosen: is_persons_turn.then(|| self.chosen()),
            prospects: self
                .shows_scores(contest)
                .then(|| imp.coach.prospects.get()),
            hinted: imp.coach.advice.get().map(|advice| advice.column),
            played: None,
        };
        super::scene::scene(contest.board(), &marks)
    }

    fn status(&self, contest: &Contest) -> Status {
        let imp = self.imp();
        match (imp.review.borrow().as_ref(), imp.coach.advice.get()) {
            (Some(review), _) => review.status(),
            (None, Some(advice)) => super::status::hint(advice, contest.board().to_move()),
            (None, None) => super::status::status(contest, imp.coach.is_puzzle_failed.get()),
        }
    }

    fn cursor_for(&self, contest: &Contest) -> Option<Position> {
        Some(top_of(contest.board(), self.chosen()))
    }

    fn on_changed(&self) {
        self.close_review();
        self.restart_coach();
    }

    fn sound(&self, contest: &Contest) -> Option<Sound> {
        Some(match contest.finish(false).map(|finish| finish.ending) {
            None | Some(Ending::Tied) => Sound::Disc,
            Some(Ending::Lost) if contest.computer().is_some() => Sound::Loss,
            Some(Ending::Won | Ending::Lost) => Sound::Win,
        })
    }

    fn can_hint(&self, contest: &Contest) -> bool {
        !contest.is_over() && !contest.is_computers_turn()
    }

    fn on_hint(&self) {
        self.find_hint();
    }

    fn result(&self) -> Option<Finish> {
        let history = self.history().borrow();
        history.game().finish(history.is_assisted())
    }

    fn on_settings(&self, settings: &Settings) {
        if self.imp().shows_scores.replace(settings.show_scores) != settings.show_scores {
            self.restart_scoring();
        }
    }

    fn show_surroundings(&self, contest: &Contest) {
        let (imp, board, is_reviewing) = (self.imp(), contest.board(), self.is_reviewing());
        self.show_menu(contest);
        self.action_set_enabled("review.close", is_reviewing);
        imp.review_button
            .set_visible(contest.is_over() && !is_reviewing);
        imp.review_controls.set_visible(is_reviewing);
        imp.chart.set_visible(is_reviewing);
        imp.players.set_visible(!is_reviewing);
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
            Command::Arrow(Direction::West) if self.is_reviewing() => self.step_review(-1),
            Command::Arrow(Direction::East) if self.is_reviewing() => self.step_review(1),
            Command::Arrow(Direction::North) if self.is_reviewing() => self.go_to_earlier_mistake(),
            Command::Arrow(Direction::West) => self.choose(chosen.index().saturating_sub(1)),
            Command::Arrow(Direction::East) => self.choose(chosen.index() + 1),
            Command::Arrow(Direction::South) => self.drop_in(chosen),
            Command::Character(digit) => {
                if let Some(column) = Column::from_symbol(digit) {
                    self.drop_in(column);
                }
            }
            Command::Arrow(Direction::North) | Command::Side(_) | Command::Wait => {}
        }
    }

    fn is_safe_to_repeat(&self, command: Command) -> bool {
        matches!(command, Command::Arrow(Direction::East | Direction::West))
    }

    fn on_activated(&self, Spot { square, .. }: Spot) {
        if let Some(column) = Column::new(square.col) {
            self.drop_in(column);
        }
    }

    fn on_pointed(&self, square: Position) {
        if square.col != self.chosen().index() {
            self.choose(square.col);
        }
    }

    fn on_new_game(&self) {
        self.begin_another();
    }
}
