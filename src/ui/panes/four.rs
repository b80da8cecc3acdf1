//! The rack, above *New Game*, whose turn it is and the choice of opponent.

use std::cell::{Cell, RefCell};

use adw::subclass::prelude::*;
use glib::{Variant, VariantTy};
use gtk::accessible::Property;
use gtk::gdk::{Key, ModifierType};
use gtk::prelude::*;

use super::pane::Pane;
use super::stage::Stage;
use crate::controller::{ChartBar, FourInput, FourPanel, Opponent, PageInput};
use crate::four::{Colour, Level, PUZZLE_LENGTHS};
use crate::text::tr;
use crate::ui::widgets::{children_of, set_class};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(file = "../../../resources/ui/four-pane.ui")]
    #[properties(wrapper_type = super::FourPane)]
    pub struct FourPane {
        #[template_child]
        pub(super) stage: TemplateChild<Stage>,
        #[template_child]
        pub(super) red: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) black: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) menu_button: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub(super) opponents: TemplateChild<gio::Menu>,
        #[template_child]
        pub(super) puzzles: TemplateChild<gio::Menu>,
        #[template_child]
        pub(super) chart: TemplateChild<gtk::Box>,
        pub(super) actions: gio::SimpleActionGroup,
        #[property(get, set)]
        opponent: RefCell<String>,
        #[property(get, set)]
        can_review: Cell<bool>,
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
            Self::Type::install_input(class, "review.open", FourInput::OpenReview);
            Self::Type::install_input(class, "review.mistake", FourInput::ReviewEarlierMistake);
            Self::Type::install_input(class, "review.play-on", FourInput::PlayOn);
            Self::Type::install_input(class, "review.close", FourInput::CloseReview);
            class.add_binding_action(Key::Escape, ModifierType::empty(), "review.close");
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for FourPane {
        fn constructed(&self) {
            self.parent_constructed();
            // The second click would play the other side's disc.
            self.stage.board().set_merges_double_clicks(true);
            self.chart.set_direction(gtk::TextDirection::Ltr);
            self.obj().set_up_menu();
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

/// The parameter and the state of the `opponent` action.
fn number_of(opponent: Opponent) -> i32 {
    match opponent {
        Opponent::Computer(level) => level as i32,
        Opponent::Person => -1,
        Opponent::Puzzle => -2,
    }
}

fn level_of(number: i32) -> Option<Level> {
    Level::ALL.into_iter().find(|&level| level as i32 == number)
}

impl FourPane {
    fn set_up_menu(&self) {
        let imp = self.imp();
        let computers = Level::ALL.map(Opponent::Computer);
        for opponent in [Opponent::Person].into_iter().chain(computers) {
            let action = format!("four.opponent({})", number_of(opponent));
            imp.opponents.append(Some(opponent.title()), Some(&action));
        }
        for n in PUZZLE_LENGTHS {
            let (title, action) = (tr!("Red to Win in {n}", n), format!("four.puzzle({n})"));
            imp.puzzles.append(Some(&title), Some(&action));
        }
        let entry = |name, input: fn(i32) -> FourInput| {
            gio::ActionEntry::builder(name).activate(glib::clone!(
                #[weak(rename_to = pane)]
                self,
                move |_, _, number| pane.send(input(number.and_then(Variant::get).unwrap_or(0)))
            ))
        };
        imp.actions.add_action_entries([
            entry("opponent", |number| {
                FourInput::ChooseOpponent(level_of(number))
            })
            .parameter_type(Some(VariantTy::INT32))
            .state(number_of(Opponent::Person).to_variant())
            .build(),
            entry("computer-begins", |_| FourInput::ChangeSides)
                .state(false.to_variant())
                .build(),
            entry("puzzle", |length| FourInput::NewPuzzle(length as usize))
                .parameter_type(Some(VariantTy::INT32))
                .build(),
        ]);
        self.insert_action_group("four", Some(&imp.actions));
    }

    fn show_menu(&self, panel: &FourPanel) {
        let (imp, title) = (self.imp(), panel.opponent.title());
        // A menu button makes its contents anew for each label.
        if self.opponent() != title {
            self.set_opponent(title);
            imp.menu_button.update_property(&[Property::Label(title)]);
        }
        let opponent = number_of(panel.opponent).to_variant();
        imp.actions.change_action_state("opponent", &opponent);
        let begins = imp.actions.lookup_action("computer-begins");
        if let Some(begins) = begins.and_downcast::<gio::SimpleAction>() {
            begins.set_enabled(panel.computer_begins.is_some());
            begins.set_state(&panel.computer_begins.unwrap_or(false).to_variant());
        }
    }

    fn show_chart(&self, bars: &[ChartBar]) {
        let chart = &*self.imp().chart;
        let mut buttons: Vec<_> = children_of(chart).collect();
        for spare in buttons.split_off(bars.len().min(buttons.len())) {
            chart.remove(&spare);
        }
        for index in buttons.len()..bars.len() {
            let button = gtk::Button::builder()
                .focus_on_click(false)
                .focusable(false)
                .build();
            button.connect_clicked(glib::clone!(
                #[weak(rename_to = pane)]
                self,
                move |_| pane.send(FourInput::ReviewMove(index))
            ));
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
    type Input = FourInput;
    type Panel = FourPanel;

    fn board_name() -> &'static str {
        tr!("Rack")
    }

    fn stage(&self) -> &Stage {
        &self.imp().stage
    }

    fn address(input: FourInput) -> PageInput {
        PageInput::Four(input)
    }

    fn show_panel(&self, panel: &FourPanel) {
        let (imp, is_reviewing) = (self.imp(), !panel.chart.is_empty());
        self.set_can_review(panel.can_review);
        self.set_is_reviewing(is_reviewing);
        self.action_set_enabled("review.close", is_reviewing);
        for (chip, colour) in [(&imp.red, Colour::Red), (&imp.black, Colour::Black)] {
            set_class(&**chip, "current", panel.current == Some(colour));
        }
        self.show_menu(panel);
        self.show_chart(&panel.chart);
    }
}
