//! The rack, under a lesson's task and above *New Game* and the players.

use std::cell::RefCell;

use adw::subclass::prelude::*;
use gtk::prelude::*;

use super::seats::show_seats;
use crate::controller::four::{FourInput, FourPanel, Seat};
use crate::controller::view::View;
use crate::controller::{Command, GameKind};
use crate::four::{Colour, Column};
use crate::text::tr;
use crate::ui::board::signals::{CLICKED, HOVERED};
use crate::ui::keyboard::Keystroke;
use crate::ui::pane::Pane;
use crate::ui::signal::send;
use crate::ui::stage::Stage;
use crate::ui::widgets::{children_of, set_class};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "../../../../resources/ui/four-pane.ui")]
    pub struct FourPane {
        #[template_child]
        pub(super) stage: TemplateChild<Stage>,
        #[template_child]
        pub(super) players: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) task: TemplateChild<gtk::Label>,
        pub(super) seats: RefCell<Option<[Seat; 2]>>,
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

impl FourPane {
    fn connect_board(&self) {
        let board = self.stage().board();
        board.set_game(GameKind::Four, tr!("Rack"));
        // The second click would play the other side's disc.
        board.set_merges_double_clicks(true);
        CLICKED.connect(board, |board, spot| {
            if let Some(column) = Column::new(spot.square.col) {
                send(board, FourInput::Drop(column));
            }
        });
        HOVERED.connect(board, |board, spot| {
            if let Some(column) = spot.and_then(|spot| Column::new(spot.square.col)) {
                send(board, FourInput::Point(column));
            }
        });
    }
}

impl Pane for FourPane {
    type Panel = FourPanel;

    fn stage(&self) -> &Stage {
        &self.imp().stage
    }

    /// The keypad's digits name columns here.
    fn on_key(key: &Keystroke) -> Option<Command> {
        if let Some(way) = key.arrow() {
            Some(key.steering(way))
        } else if let Some(way) = key.wasd_by_place() {
            Some(Command::Arrow(way))
        } else {
            key.typed()
        }
    }

    fn show_view(&self, view: View) {
        let stage = self.stage();
        stage.show_around_board(&view);
        stage
            .board()
            .swap_classes(view.scene, view.cursor, view.speech);
    }

    fn show_panel(&self, panel: &FourPanel) {
        let imp = self.imp();
        if imp.seats.replace(Some(panel.players.clone())).as_ref() != Some(&panel.players) {
            show_seats(&imp.players, &panel.players);
        }
        for (chip, colour) in children_of(&*imp.players).zip([Colour::Red, Colour::Black]) {
            set_class(&chip, "current", panel.current == Some(colour));
        }
        imp.task.set_visible(panel.task.is_some());
        imp.task.set_label(panel.task.unwrap_or_default());
    }
}
