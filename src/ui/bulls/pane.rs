//! The streets, above *Run* and the message.

use std::cell::{Cell, OnceCell, RefCell};

use adw::subclass::prelude::*;
use gtk::prelude::*;

use super::coach::{Coach, Survey};
use super::dealer::Dealer;
use super::{aids, scene, status};
use crate::bulls::{Attempt, Hint, Leg, Level, Limit, Move, Outcome, Run, Terrain};
use crate::geometry::Position;
use crate::play::{Ending, Finish, Game, History};
use crate::store::Settings;
use crate::text::tr;
use crate::ui::board::{Scene, Spot};
use crate::ui::game_kind::GameKind;
use crate::ui::pane::{Command, Pane};
use crate::ui::picker::Chapters;
use crate::ui::sound::Sound;
use crate::ui::widgets::Stage;
use crate::ui::words;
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
        #[template_child]
        pub pad: TemplateChild<gtk::Widget>,
        #[template_child]
        pub afterwards: TemplateChild<gtk::Box>,
        #[template_child]
        pub go_back: TemplateChild<gtk::Button>,
        #[template_child]
        pub next_leg: TemplateChild<gtk::Button>,
        #[template_child]
        pub levels: TemplateChild<gio::Menu>,
        pub actions: gio::SimpleActionGroup,
        pub shows_aids: Cell<bool>,
        /// Whether the drag that is under way builds walls, or clears them.
        pub is_building: Cell<bool>,
        pub(in crate::ui::bulls) coach: Coach,
        pub(in crate::ui::bulls) dealer: Dealer,
        pub(super) history: OnceCell<RefCell<History<Attempt>>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for MazeGuiPane {
        const NAME: &str = "FeriaBullsPane";
        type Type = super::MazeGuiPane;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.install_action("run.go-back", None, |pane, _, _| pane.go_back());
            class.install_action("run.replay", None, |pane, _, _| pane.replay_own());
            class.install_action("run.replay-par", None, |pane, _, _| pane.replay_par());
            class.install_action("run.next-leg", None, |pane, _, _| {
                pane.game()
                    .leg
                    .and_then(Leg::next)
                    .inspect(|&leg| pane.begin(leg.into()));
            });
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
            self.stage.board().set_takes_strokes(true);
            self.obj().set_up_levels();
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

impl MazeGuiPane {
    /// The window does this before it shows the pane.
    pub(in crate::ui) fn set_up(&self, history: History<Attempt>) {
        self.imp().history.get_or_init(|| history.into());
        match self.game() {
            Attempt { leg: None, run, .. } => self.want(run.streets().size(), run.parameters()),
            _ => self.want(Limit::DEFAULT_SIZE, Level::default().parameters()),
        }
    }

    pub(in crate::ui) fn run(&self) -> Run {
        self.history().borrow().game().run.clone()
    }

    fn par(&self) -> Option<usize> {
        self.imp()
            .coach
            .survey
            .borrow()
            .as_ref()
            .and_then(Survey::par)
    }
}

impl Pane for MazeGuiPane {
    type Game = Attempt;

    fn stage(&self) -> &Stage {
        &self.imp().stage
    }

    fn history(&self) -> &RefCell<History<Attempt>> {
        self.imp()
            .history
            .get()
            .expect("the window sets the pane up")
    }

    fn scene(&self, attempt: &Attempt) -> Scene {
        let (imp, run) = (self.imp(), &attempt.run);
        if let Some(replayed) = imp.coach.replayed.borrow().as_ref() {
            return scene::scene(replayed, imp.shows_aids.get());
        }
        let mut scene = scene::scene(run, imp.shows_aids.get());
        if let Some(Hint::Route(route)) = imp.coach.hint.borrow().as_ref() {
            route
                .first()
                .inspect(|&&next| aids::add_hint(run, next, &mut scene.cells));
        }
        if run.is_over() {
            let survey = imp.coach.survey.borrow();
            let par = survey.as_ref().and_then(|survey| survey.escape.route());
            aids::add_routes(
                run,
                attempt.path(),
                par.unwrap_or_default(),
                &mut scene.cells,
            );
        }
        scene
    }

    fn status(&self, attempt: &Attempt) -> Status {
        let coach = &self.imp().coach;
        match (
            coach.replayed.borrow().as_ref(),
            coach.hint.borrow().as_ref(),
        ) {
            (Some(_), _) => Status {
                headline: tr!("Replaying…").into(),
                detail: tr!("Press the button again to stop.").into(),
            },
            (None, Some(hint)) => status::hint(hint, attempt.run.turns()),
            (None, None) => status::status(attempt, coach.survey.borrow().as_ref(), self.result()),
        }
    }

    fn cursor_for(&self, Attempt { run, .. }: &Attempt) -> Option<Position> {
        // Someone who builds walls by keyboard wants the cursor to stay.
        let is_editing = matches!(run.last_move(), Some(Move::Toggle(_)));
        let is_on_board = run.streets().size().contains(self.stage().board().cursor());
        (!is_editing || !is_on_board).then_some(run.map().runner())
    }

    fn show_surroundings(&self, Attempt { run, leg, .. }: &Attempt) {
        let imp = self.imp();
        imp.moves.set_label(&words::move_and_par(
            imp.coach.replayed.borrow().as_ref().unwrap_or(run).turns(),
            self.par(),
        ));
        imp.moves
            .set_tooltip_text(Some(&tr!("Seed: {seed}", seed = run.seed())));
        let may_go_back = matches!(*imp.coach.hint.borrow(), Some(Hint::GoBack { .. }));
        imp.go_back.set_visible(may_go_back);
        imp.pad.set_visible(!run.is_over() && !may_go_back);
        imp.afterwards.set_visible(run.is_over() && !may_go_back);
        imp.next_leg
            .set_visible(run.outcome() == Outcome::Escaped && leg.and_then(Leg::next).is_some());
        self.action_set_enabled("run.replay-par", self.par().is_some());
        if leg.is_some() && run.last_move().is_none() {
            self.stage().board().add_news(&status::surroundings(run));
        }
    }

    fn on_changed(&self) {
        let Attempt { run, leg, .. } = self.game();
        if leg.is_none() {
            self.want(run.streets().size(), run.parameters());
        }
        self.restart_coach();
    }

    fn sound(&self, Attempt { run, .. }: &Attempt) -> Option<Sound> {
        let is_chased = run
            .map()
            .bulls()
            .iter()
            .any(|bull| bull.sees(run.map().runner(), run.streets()));
        match (run.last_move()?, run.outcome()) {
            (Move::Toggle(_), _) => None,
            (_, Outcome::Escaped) => Some(Sound::Win),
            (_, Outcome::Gored) => Some(Sound::Loss),
            _ if is_chased && run.turns() > run.parameters().head_start => Some(Sound::Hooves),
            _ => Some(Sound::Step),
        }
    }

    fn can_hint(&self, attempt: &Attempt) -> bool {
        attempt.run.outcome() != Outcome::Escaped
    }

    fn on_hint(&self) {
        self.find_hint();
    }

    fn on_settings(&self, settings: &Settings) {
        self.imp().shows_aids.set(settings.show_aids);
    }

    fn result(&self) -> Option<Finish> {
        let history = self.history().borrow();
        let Attempt {
            run,
            leg,
            is_edited,
            ..
        } = history.game();
        let ending = match run.outcome() {
            Outcome::Running => return None,
            Outcome::Escaped => Ending::Won,
            Outcome::Gored => Ending::Lost,
        };
        let level = Level::of(run.parameters()).map_or("custom", Level::name);
        Some(Finish {
            category: format!("bulls/{}", if leg.is_some() { "tour" } else { level }),
            chapter: leg.map(Leg::name),
            ending,
            moves: run.turns(),
            par: self.imp().coach.survey.borrow().as_ref()?.par(),
            is_assisted: history.is_assisted() || *is_edited,
        })
    }

    fn list_chapters(&self) -> Option<Chapters> {
        Some(Chapters {
            title: tr!("The Encierro"),
            introduction: tr!(
                "Run the real route, from the corrals to the bullring. Each stretch teaches one idea. Three stars take a run at par with no help."
            ),
            list: Leg::all().map(|leg| (leg.name(), leg.title())).collect(),
        })
    }

    fn on_chapter(&self, index: usize) {
        Leg::all().nth(index).inspect(|&leg| self.begin(leg.into()));
    }

    fn on_command(&self, command: Command) {
        match command {
            Command::Arrow(way) => self.play(Move::Step(way)),
            Command::Wait => self.play(Move::Wait),
            Command::Side(_) | Command::Character(_) => {}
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

    fn on_activated(&self, Spot { square, .. }: Spot) {
        self.play(Move::Toggle(square));
    }

    /// A drag builds if it begins on a street, and clears if it begins on a wall.
    fn on_stroked(&self, began: Spot, Spot { square, .. }: Spot) {
        let (run, is_building) = (self.run(), &self.imp().is_building);
        let is_wall = |at| run.streets().terrain(at) == Terrain::Wall;
        if !self.stage().is_stroking() {
            is_building.set(!is_wall(began.square));
        }
        if is_wall(square) != is_building.get() {
            self.play_in_stroke(Move::Toggle(square));
        }
    }

    fn restarted(&self) -> Attempt {
        self.game().restarted(self.run().parameters())
    }

    fn on_new_game(&self) {
        self.deal_now();
    }
}
