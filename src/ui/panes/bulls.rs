//! The streets, above *Run* and the message.

use std::cell::{Cell, RefCell};

use adw::subclass::prelude::*;
use gtk::prelude::*;

use super::pane::Pane;
use super::stage::Stage;
use crate::bulls::Level;
use crate::controller::{BullsInput, BullsPanel, PageInput};
use crate::text::tr;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(file = "../../../resources/ui/bulls-pane.ui")]
    #[properties(wrapper_type = super::MazeGuiPane)]
    pub struct MazeGuiPane {
        #[template_child]
        pub(super) stage: TemplateChild<Stage>,
        #[template_child]
        pub(super) levels: TemplateChild<gio::Menu>,
        pub(super) actions: gio::SimpleActionGroup,
        #[property(get, set)]
        moves: RefCell<String>,
        #[property(get, set)]
        seed: RefCell<String>,
        #[property(get, set)]
        shows_pad: Cell<bool>,
        #[property(get, set)]
        shows_go_back: Cell<bool>,
        #[property(get, set)]
        shows_replays: Cell<bool>,
        #[property(get, set)]
        shows_next_leg: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for MazeGuiPane {
        const NAME: &str = "FeriaBullsPane";
        type Type = super::MazeGuiPane;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            Self::Type::install_input(class, "run.go-back", BullsInput::GoBack);
            Self::Type::install_input(class, "run.replay", BullsInput::Replay);
            Self::Type::install_input(class, "run.replay-par", BullsInput::ReplayPar);
            Self::Type::install_input(class, "run.next-leg", BullsInput::NextLeg);
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for MazeGuiPane {
        fn constructed(&self) {
            self.parent_constructed();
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
    fn set_up_levels(&self) {
        let imp = self.imp();
        for level in Level::ALL {
            let action = format!("streets.level::{}", level.name());
            imp.levels.append(Some(level.title()), Some(&action));
        }
        let choose = gio::ActionEntry::builder("level")
            .parameter_type(Some(glib::VariantTy::STRING))
            .state("".to_variant())
            .activate(glib::clone!(
                #[weak(rename_to = pane)]
                self,
                move |_, _, name| {
                    let name = name.and_then(glib::Variant::str);
                    let is_named = |level: &Level| Some(level.name()) == name;
                    if let Some(level) = Level::ALL.into_iter().find(is_named) {
                        pane.send(BullsInput::ChooseLevel(level));
                    }
                }
            ));
        imp.actions.add_action_entries([choose.build()]);
        self.insert_action_group("streets", Some(&imp.actions));
    }
}

impl Pane for MazeGuiPane {
    type Input = BullsInput;
    type Panel = BullsPanel;

    fn board_name() -> &'static str {
        tr!("Streets")
    }

    fn stage(&self) -> &Stage {
        &self.imp().stage
    }

    fn address(input: BullsInput) -> PageInput {
        PageInput::Bulls(input)
    }

    fn show_panel(&self, panel: &BullsPanel) {
        self.set_moves(&*panel.moves);
        self.set_seed(&*panel.seed);
        self.set_shows_pad(panel.shows_pad);
        self.set_shows_go_back(panel.shows_go_back);
        self.set_shows_replays(panel.shows_replays);
        self.set_shows_next_leg(panel.shows_next_leg);
        self.action_set_enabled("run.replay-par", panel.can_replay_par);
        let level = panel.level.map_or("", Level::name).to_variant();
        self.imp().actions.change_action_state("level", &level);
    }
}
