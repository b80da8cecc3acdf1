//! The streets, above *Run* and the message.

use adw::subclass::prelude::*;

use super::pane::Pane;
use crate::controller::{BullsInput, PageInput};
use crate::text::tr;
use crate::ui::stage::Stage;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "../../../resources/ui/bulls-pane.ui")]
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
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for MazeGuiPane {
        fn constructed(&self) {
            self.parent_constructed();
            self.stage.board().set_takes_strokes(true);
            self.stage.board().set_takes_long_touches(true);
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

impl Pane for MazeGuiPane {
    type Input = BullsInput;
    type Panel = ();

    fn board_name() -> &'static str {
        tr!("Streets")
    }

    fn stage(&self) -> &Stage {
        &self.imp().stage
    }

    fn address(input: BullsInput) -> PageInput {
        PageInput::Bulls(input)
    }

    fn show_panel(&self, (): &()) {}
}
