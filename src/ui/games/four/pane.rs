//! The rack, between a lesson's task and the chart of a review, above *New Game* and the players.

use std::cell::Cell;

use adw::subclass::prelude::*;
use gtk::accessible::Property;
use gtk::prelude::*;

use crate::controller::four::{ChartBar, FourInput, FourPanel, ReviewStep};
use crate::controller::view::View;
use crate::controller::{Command, GameKind};
use crate::four::{Colour, Column};
use crate::text::tr;
use crate::ui::board::lone_figure;
use crate::ui::board::signals::{CLICKED, HOVERED};
use crate::ui::keyboard::Keystroke;
use crate::ui::pane::Pane;
use crate::ui::signal::send;
use crate::ui::stage::Stage;
use crate::ui::widgets::{children_of, set_class};

const STEPS: [(&str, ReviewStep); 4] = [
    ("review.earlier-mistake", ReviewStep::EarlierMistake),
    ("review.earlier", ReviewStep::Earlier),
    ("review.later", ReviewStep::Later),
    ("review.later-mistake", ReviewStep::LaterMistake),
];

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(file = "../../../../resources/ui/four-pane.ui")]
    #[properties(wrapper_type = super::FourPane)]
    pub struct FourPane {
        #[template_child]
        pub(super) stage: TemplateChild<Stage>,
        #[template_child]
        pub(super) red: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) black: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) red_chip: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) black_chip: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) task: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) chart: TemplateChild<gtk::Box>,
        #[property(get, set)]
        is_reviewing: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for FourPane {
        const NAME: &str = "FeriaFourPane";
        type Type = super::FourPane;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            for (action, step) in STEPS {
                class.install_action(action, None, move |pane, _, _| {
                    send(pane, FourInput::StepReview(step))
                });
            }
            class.install_action("review.play-on", None, |pane, _, _| {
                send(pane, FourInput::PlayOn)
            });
            class.install_action("review.close", None, |pane, _, _| {
                send(pane, FourInput::CloseReview)
            });
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for FourPane {
        fn constructed(&self) {
            self.parent_constructed();
            self.red_chip
                .prepend(&lone_figure(GameKind::Four, "red player"));
            self.black_chip
                .prepend(&lone_figure(GameKind::Four, "black player"));
            self.obj().connect_board();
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

    fn show_chart(&self, bars: &[ChartBar]) {
        let chart = &*self.imp().chart;
        let mut buttons: Vec<_> = children_of(chart).collect();
        for spare in buttons.split_off(bars.len().min(buttons.len())) {
            chart.remove(&spare);
        }
        for index in buttons.len()..bars.len() {
            // Under a name of its own, it is spared the rules for buttons.
            let button = gtk::Button::builder()
                .css_name("bar")
                .focus_on_click(false)
                .focusable(false)
                .build();
            button.connect_clicked(move |button| send(button, FourInput::ReviewMove(index)));
            chart.append(&button);
        }
        for (button, bar) in children_of(chart).zip(bars) {
            button.set_css_classes(&bar.classes);
            button.set_tooltip_text(Some(&bar.words));
            button.update_property(&[Property::Label(&bar.words)]);
        }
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
        let is_reviewing = !panel.chart.is_empty();
        self.set_is_reviewing(is_reviewing);
        let [red, black] = &panel.players;
        imp.red.set_label(red);
        imp.black.set_label(black);
        set_class(
            &*imp.red_chip,
            "current",
            panel.current == Some(Colour::Red),
        );
        set_class(
            &*imp.black_chip,
            "current",
            panel.current == Some(Colour::Black),
        );
        imp.task.set_visible(panel.task.is_some());
        imp.task.set_label(panel.task.unwrap_or_default());
        for (action, step) in STEPS {
            self.action_set_enabled(action, panel.steps.contains(&step));
        }
        self.show_chart(&panel.chart);
    }
}
