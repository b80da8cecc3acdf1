//! The streets as a grid of labels, above a box with *Run* and the message.

use adw::subclass::prelude::*;

use crate::controller::bulls::BullsInput;
use crate::controller::view::View;
use crate::controller::{Command, GameKind};
use crate::text::tr;
use crate::ui::board::signals::{CLICKED, DRAGGED, HOVERED, RELEASED, RESIZED, SECONDARY_CLICKED};
use crate::ui::keyboard::Keystroke;
use crate::ui::pane::Pane;
use crate::ui::signal::send;
use crate::ui::stage::Stage;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "../../../../resources/ui/bulls-pane.ui")]
    pub struct MazeGuiPane {
        #[template_child]
        pub(super) stage: TemplateChild<Stage>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for MazeGuiPane {
        const NAME: &str = "FeriaBullsPane";
        type Type = super::MazeGuiPane;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for MazeGuiPane {
        fn constructed(&self) {
            self.parent_constructed();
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

#[gtk::template_callbacks]
impl MazeGuiPane {
    #[template_callback]
    fn on_run(&self) {
        send(self, Command::Restart);
    }

    fn connect_board(&self) {
        let board = self.stage().board();
        board.set_game(GameKind::Bulls, tr!("Streets"));
        board.set_takes_strokes(true);
        board.set_takes_long_touches(true);
        CLICKED.connect(board, |board, spot| send(board, BullsInput::Click(spot)));
        SECONDARY_CLICKED.connect(board, |board, spot| {
            send(board, BullsInput::ToggleStray(spot.square))
        });
        DRAGGED.connect(board, |board, (began, spot)| {
            let drag = BullsInput::Drag {
                began,
                square: spot.square,
            };
            send(board, drag);
        });
        RELEASED.connect(board, |board, ()| send(board, BullsInput::Release));
        HOVERED.connect(board, |board, spot| send(board, BullsInput::Hover(spot)));
        RESIZED.connect(board, |board, room| send(board, BullsInput::SetRoom(room)));
    }
}

impl Pane for MazeGuiPane {
    type Panel = ();

    fn stage(&self) -> &Stage {
        &self.imp().stage
    }

    fn on_key(key: &Keystroke) -> Option<Command> {
        if let Some(way) = key.arrow().or(key.keypad_arrow()) {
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

    fn show_panel(&self, (): &()) {}
}
