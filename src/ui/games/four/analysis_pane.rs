//! The analysis board: the rack, and beside it the chart, the moves and what can be done there.

use std::cell::{Cell, RefCell};

use adw::subclass::prelude::*;
use gtk::gdk::Key;
use gtk::prelude::*;

use super::FourPane;
use super::move_list::{scroll_to_selected, show_chart, show_lines};
use super::seats::show_seats;
use crate::controller::four::{AnalysisInput, AnalysisPanel, Step, Tool};
use crate::controller::view::View;
use crate::controller::{Command, GameKind};
use crate::four::Column;
use crate::text::tr;
use crate::ui::announce::announce;
use crate::ui::board::signals::{CLICKED, HOVERED};
use crate::ui::keyboard::Keystroke;
use crate::ui::pane::Pane;
use crate::ui::signal::send;
use crate::ui::stage::Stage;

const STEPS: [(&str, Step); 6] = [
    ("analysis.start", Step::Start),
    ("analysis.earlier-slip", Step::EarlierSlip),
    ("analysis.earlier", Step::Earlier),
    ("analysis.later", Step::Later),
    ("analysis.later-slip", Step::LaterSlip),
    ("analysis.end", Step::End),
];

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(file = "../../../../resources/ui/analysis-pane.ui")]
    #[properties(wrapper_type = super::AnalysisPane)]
    pub struct AnalysisPane {
        #[template_child]
        pub(super) stage: TemplateChild<Stage>,
        #[template_child]
        pub(super) summary: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) players: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) chart: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) scroller: TemplateChild<gtk::ScrolledWindow>,
        #[template_child]
        pub(super) lines: TemplateChild<gtk::Box>,
        #[property(get, set)]
        is_setting_up: Cell<bool>,
        #[property(get, set)]
        is_in_variation: Cell<bool>,
        /// Its place in [`Tool::ALL`].
        #[property(get, set)]
        tool: Cell<u32>,
        pub(super) shown: RefCell<AnalysisPanel>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for AnalysisPane {
        const NAME: &str = "FeriaAnalysisPane";
        type Type = super::AnalysisPane;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            for (action, step) in STEPS {
                class.install_action(action, None, move |pane, _, _| {
                    send(pane, AnalysisInput::Step(step))
                });
            }
            for (action, input) in [
                ("analysis.best-line", AnalysisInput::BestLine),
                ("analysis.play", AnalysisInput::PlayFromHere),
                ("analysis.leave-variation", AnalysisInput::LeaveVariation),
                ("analysis.set-up", AnalysisInput::SetUp),
                ("analysis.clear", AnalysisInput::ClearRack),
                ("analysis.finish", AnalysisInput::FinishSetUp),
            ] {
                class.install_action(action, None, move |pane, _, _| send(pane, input.clone()));
            }
            class.install_action("analysis.leave", None, |pane, _, _| {
                send(pane, Command::LeaveAnalysis)
            });
            class.install_property_action("analysis.tool", "tool");
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for AnalysisPane {
        fn constructed(&self) {
            self.parent_constructed();
            self.chart.set_direction(gtk::TextDirection::Ltr);
            self.obj().connect_board();
            self.obj().connect_tool_notify(|pane| {
                let tool = Tool::ALL[pane.tool() as usize];
                let shown = pane.imp().shown.borrow().set_up;
                if shown.is_some_and(|(shown, _)| shown != tool) {
                    send(pane, AnalysisInput::ChooseTool(tool));
                }
            });
        }
    }

    impl WidgetImpl for AnalysisPane {}
    impl BinImpl for AnalysisPane {}
}

glib::wrapper! {
    pub struct AnalysisPane(ObjectSubclass<imp::AnalysisPane>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl AnalysisPane {
    fn connect_board(&self) {
        let board = self.stage().board();
        board.set_game(GameKind::Four, tr!("Rack"));
        CLICKED.connect(board, |board, spot| {
            send(board, AnalysisInput::Click(spot.square))
        });
        HOVERED.connect(board, |board, spot| {
            if let Some(column) = spot.and_then(|spot| Column::new(spot.square.col)) {
                send(board, AnalysisInput::Point(column));
            }
        });
    }
}

impl Pane for AnalysisPane {
    type Panel = AnalysisPanel;

    fn stage(&self) -> &Stage {
        &self.imp().stage
    }

    fn on_key(key: &Keystroke) -> Option<Command> {
        match key.key {
            Key::Home | Key::KP_Home => Some(AnalysisInput::Step(Step::Start).into()),
            Key::End | Key::KP_End => Some(AnalysisInput::Step(Step::End).into()),
            _ => FourPane::on_key(key),
        }
    }

    fn show_view(&self, view: View) {
        let stage = self.stage();
        stage.show_around_board(&view);
        stage
            .board()
            .swap_classes(view.scene, view.cursor, view.speech);
    }

    fn show_panel(&self, panel: &AnalysisPanel) {
        let imp = self.imp();
        let before = imp.shown.replace(panel.clone());
        imp.summary.set_visible(panel.summary.is_some());
        if let Some(summary) = panel
            .summary
            .as_ref()
            .filter(|_| panel.summary != before.summary)
        {
            imp.summary.set_label(summary);
            announce(self, summary.clone());
        }
        imp.players.set_visible(panel.players.is_some());
        if let Some(seats) = panel
            .players
            .as_ref()
            .filter(|_| panel.players != before.players)
        {
            show_seats(&imp.players, seats);
        }
        show_chart(&imp.chart, &before.chart, &panel.chart);
        if show_lines(&imp.lines, &before.lines, &panel.lines) || panel.place != before.place {
            scroll_to_selected(&imp.scroller, &imp.lines, panel.place.line);
        }
        for (action, step) in STEPS {
            self.action_set_enabled(action, panel.steps.contains(&step));
        }
        self.action_set_enabled("analysis.best-line", panel.can_go_on);
        self.action_set_enabled("analysis.play", panel.can_go_on);
        self.action_set_enabled("analysis.leave-variation", panel.place.line > 0);
        self.set_is_in_variation(panel.place.line > 0);
        self.set_is_setting_up(panel.set_up.is_some());
        if let Some((tool, is_possible)) = panel.set_up {
            self.set_tool(tool as u32);
            self.action_set_enabled("analysis.finish", is_possible);
        }
    }
}
