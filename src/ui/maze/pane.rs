//! The maze, above its messages, *Restart* and the keys held.

use std::cell::{Cell, RefCell};
use std::sync::{Arc, Weak};

use adw::subclass::prelude::*;
use gtk::prelude::*;

use super::guide::{Guide, HintState};
use super::{key_ring, overview, scene, status};
use crate::geometry::{Position, Region};
use crate::maze::{BuiltIn, OpenMaze, Origin, Source};
use crate::play::{Ending, Finish, Game, History, Seed};
use crate::store::Settings;
use crate::text::{tr, trn};
use crate::ui::board::{Scene, Spot};
use crate::ui::dialogs::{present_dialog, scrolling_window};
use crate::ui::game_kind::GameKind;
use crate::ui::pane::{Command, Pane};
use crate::ui::picker::Chapters;
use crate::ui::sound::Sound;
use crate::ui::widgets::{Notice, Stage, set_class};
use crate::ui::words;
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
        pub overview: TemplateChild<gtk::Grid>,
        #[template_child]
        pub pad: TemplateChild<gtk::Widget>,
        #[template_child]
        pub next: TemplateChild<gtk::Button>,
        #[template_child]
        pub back_to_editor: TemplateChild<gtk::Button>,
        pub has_lantern: Cell<bool>,
        pub(in crate::ui::maze) guide: Guide,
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
            class.install_action("maze.generate", None, |pane, _, _| pane.ask_for_recipe());
            class.install_action("maze.journal", None, |pane, _, _| pane.show_journal());
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for MazePane {
        fn constructed(&self) {
            self.parent_constructed();
            self.overview.set_direction(gtk::TextDirection::Ltr);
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
    pub(in crate::ui) fn source(&self) -> Source {
        self.history().borrow().game().origin.source.clone()
    }

    fn par(&self) -> Option<usize> {
        self.imp()
            .guide
            .check
            .borrow()
            .as_ref()?
            .verdict
            .as_ref()
            .ok()
            .copied()
    }

    fn view(&self, open: &OpenMaze) -> Region {
        let board = self.stage().board();
        Region::around(board.cursor(), board.room(), open.game.maze().size())
    }

    fn show_overview(&self, open: &OpenMaze) {
        let game = &open.game;
        overview::show(
            &self.imp().overview,
            game.maze().size(),
            self.view(open),
            game.player().position(),
        );
    }

    fn show_journal(&self) {
        let page = gtk::Box::new(gtk::Orientation::Vertical, 10);
        page.add_css_class("lesson");
        let mut messages: Vec<_> = self.history().borrow().game().journal().collect();
        messages.drain(..messages.len().saturating_sub(4 * MOST_MESSAGES));
        if messages.is_empty() {
            page.append(&gtk::Label::new(Some(tr!(
                "You have read no messages in this maze."
            ))));
        }
        for message in messages {
            let label = gtk::Label::builder()
                .label(message)
                .wrap(true)
                .wrap_mode(gtk::pango::WrapMode::WordChar);
            page.append(&label.xalign(0.0).css_classes(["scroll", "written"]).build());
        }
        let window = scrolling_window(tr!("Messages"), &page, 520, 440);
        if let Some(parent) = self.root().and_downcast::<gtk::Window>() {
            present_dialog(&window, &parent);
        }
    }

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
            imp.messages.set_label(&open.origin.source.title());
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
        let (count, file) = (origin.warnings.len(), origin.source.title());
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
        let (imp, game) = (self.imp(), &open.game);
        let mut scene = scene::scene(game, self.view(open));
        if imp.has_lantern.get() && !game.is_over() {
            scene::darken(&mut scene, |at| open.has_seen(at));
        }
        if let HintState::Go(hint) = imp.guide.hint.get()
            && let Some(square) = game
                .maze()
                .size()
                .neighbour(game.player().position(), hint.way)
        {
            scene::add_hint(&mut scene, square);
        }
        scene
    }

    fn status(&self, open: &OpenMaze) -> Status {
        let guide = &self.imp().guide;
        match guide.hint.get() {
            HintState::NotAsked => status::status(&open.game, self.result()),
            HintState::Go(hint) => status::hint(hint),
            HintState::NoWayOut => status::no_way_out(guide.check.borrow().as_ref()),
        }
    }

    fn cursor_for(&self, open: &OpenMaze) -> Option<Position> {
        Some(open.game.player().position())
    }

    fn show_surroundings(&self, open: &OpenMaze) {
        let imp = self.imp();
        imp.moves
            .set_label(&words::move_and_par(open.game.moves(), self.par()));
        let source = &open.origin.source;
        imp.pad.set_visible(!open.is_over());
        imp.next.set_visible(
            open.is_over() && matches!(source, Source::Campaign(_) | Source::Generated(_)),
        );
        imp.back_to_editor.set_visible(*source == Source::Trial);
        self.show_overview(open);
        key_ring::show(&imp.key_ring, open);
        self.show_messages(open);
        self.show_warnings(&open.origin);
    }

    fn on_command(&self, command: Command) {
        if let Command::Arrow(way) = command {
            self.play(way);
        }
    }

    fn on_activated(&self, spot: Spot) {
        if self.can_hint(self.history().borrow().game()) {
            self.walk_to(spot.square);
        }
    }

    fn on_view_changed(&self) {
        self.show_overview(self.history().borrow().game());
        self.redraw();
    }

    /// Another like a generated one, or else the next of the campaign.
    fn on_new_game(&self) {
        match self.source() {
            Source::Generated(mut recipe) => {
                recipe.seed = Seed::fresh();
                self.generate(recipe);
            }
            Source::Campaign(which) => self.begin(OpenMaze::built_in(which.next())),
            Source::File(_) | Source::Trial | Source::Shared => self.begin(OpenMaze::default()),
        }
    }

    fn on_changed(&self) {
        self.restart_guide();
    }

    fn sound(&self, OpenMaze { game, .. }: &OpenMaze) -> Option<Sound> {
        let behind = game
            .maze()
            .barrier_towards(game.player().position(), game.heading()?.opposite());
        Some(match behind {
            _ if game.is_over() => Sound::Win,
            _ if !game.just_taken().is_empty() => Sound::Key,
            Some(_) => Sound::Door,
            None => Sound::Step,
        })
    }

    fn can_hint(&self, open: &OpenMaze) -> bool {
        !open.is_over()
    }

    fn on_hint(&self) {
        self.find_hint();
    }

    fn on_settings(&self, settings: &Settings) {
        self.imp().has_lantern.set(settings.lantern);
    }

    fn result(&self) -> Option<Finish> {
        let history = self.history().borrow();
        let open = Some(history.game()).filter(|open| open.is_over())?;
        let (category, chapter) = match open.origin.source {
            Source::Campaign(which) => ("maze/campaign", Some(which.name())),
            Source::Generated(_) => ("maze/generated", None),
            Source::File(_) | Source::Shared => ("maze/other", None),
            Source::Trial => return None,
        };
        Some(Finish {
            category: category.into(),
            chapter,
            ending: Ending::Won,
            moves: open.game.moves(),
            par: Some(self.par()?),
            is_assisted: history.is_assisted(),
        })
    }

    fn list_chapters(&self) -> Option<Chapters> {
        Some(Chapters {
            title: tr!("The Citadel"),
            introduction: tr!(
                "Find your way through Pamplona’s citadel on the eve of the festival. Three stars take a shortest route with no help."
            ),
            list: BuiltIn::all()
                .map(|maze| (maze.name(), maze.title()))
                .collect(),
        })
    }

    fn on_chapter(&self, index: usize) {
        BuiltIn::all()
            .nth(index)
            .inspect(|&which| self.begin(OpenMaze::built_in(which)));
    }
}
