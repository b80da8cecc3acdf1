//! The level that is being edited, under a row of tools.

use std::cell::Cell;

use adw::subclass::prelude::*;
use gtk::prelude::*;

use crate::controller::editor::{EditorInput, EditorPanel, Tool};
use crate::controller::view::View;
use crate::controller::{Command, GameKind};
use crate::design::Format;
use crate::maze::Colour;
use crate::text::tr;
use crate::ui::board::sample;
use crate::ui::board::signals::{CLICKED, DRAGGED, RELEASED, RESIZED};
use crate::ui::keyboard::Keystroke;
use crate::ui::pane::Pane;
use crate::ui::signal::send;
use crate::ui::stage::Stage;
use crate::ui::widgets::{children_of, set_class, set_long_text};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "../../../../resources/ui/editor-pane.ui")]
    pub struct EditorPane {
        #[template_child]
        pub(super) stage: TemplateChild<Stage>,
        #[template_child]
        pub(super) tools: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) colours: TemplateChild<gtk::Box>,
        /// It keeps the place of the colours, so that the tools stay put.
        #[template_child]
        pub(super) colour_slot: TemplateChild<gtk::Stack>,
        #[template_child]
        pub(super) advice: TemplateChild<gtk::Label>,
        /// The colour of the tools' pictures. With none, the palette is still empty.
        pub(super) pictured: Cell<Option<Colour>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for EditorPane {
        const NAME: &str = "FeriaEditorPane";
        type Type = super::EditorPane;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.install_action("editor.details", None, |pane, _, _| {
                send(pane, EditorInput::AskForDetails)
            });
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for EditorPane {
        fn constructed(&self) {
            self.parent_constructed();
            self.obj().connect_board();
        }
    }

    impl WidgetImpl for EditorPane {}
    impl BinImpl for EditorPane {}
}

glib::wrapper! {
    pub struct EditorPane(ObjectSubclass<imp::EditorPane>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

fn buttons(row: &gtk::Box) -> impl Iterator<Item = gtk::ToggleButton> {
    children_of(row).filter_map(|child| child.downcast().ok())
}

fn palette_button(name: &str, input: EditorInput) -> gtk::ToggleButton {
    let button = gtk::ToggleButton::builder().focus_on_click(false).build();
    button.update_property(&[gtk::accessible::Property::Label(name)]);
    button.connect_clicked(move |button| {
        // A click on the one that is chosen must not switch it off.
        button.set_active(true);
        send(button, input.clone());
    });
    button
}

impl EditorPane {
    fn connect_board(&self) {
        let board = self.stage().board();

        board.set_takes_strokes(true);
        CLICKED.connect(board, |board, spot| send(board, EditorInput::Click(spot)));
        DRAGGED.connect(board, |board, (began, spot)| {
            send(board, EditorInput::Drag { began, spot })
        });
        RELEASED.connect(board, |board, ()| send(board, EditorInput::Release));
        RESIZED.connect(board, |board, room| send(board, EditorInput::SetRoom(room)));
    }

    /// A pane is for one game, which its first panel tells it.
    fn set_up(&self, format: Format) {
        let imp = self.imp();
        let title = match format {
            Format::Streets => tr!("Street Editor"),
            Format::Maze => tr!("Maze Editor"),
        };
        self.stage()
            .board()
            .set_game(GameKind::of_format(format), title);
        set_class(self.stage(), "charted", format == Format::Maze);
        let tools = Tool::all(format);
        imp.colour_slot
            .set_visible(tools.iter().any(|tool| tool.has_colour()));
        for tool in tools {
            let button = palette_button(tool.title(), EditorInput::ChooseTool(tool));
            let with_key = |key| tr!("{tool} ({key})", tool = tool.title(), key);
            button.set_tooltip_text(tool.number_key().map(with_key).as_deref());
            imp.tools.append(&button);
        }
        for colour in Colour::ALL {
            let button = palette_button(colour.key_name(), EditorInput::ChooseColour(colour));
            let swatch = gtk::Label::builder().css_classes(["swatch", colour.class()]);
            button.set_tooltip_text(Some(colour.key_name()));
            button.set_child(Some(
                &swatch
                    .accessible_role(gtk::AccessibleRole::Presentation)
                    .build(),
            ));
            imp.colours.append(&button);
        }
    }

    fn show_palette(&self, chosen: Tool, colour: Colour) {
        let imp = self.imp();
        let game = GameKind::of_format(chosen.format());
        let pictured = imp.pictured.replace(Some(colour));
        if pictured.is_none() {
            self.set_up(chosen.format());
        }
        for (button, tool) in buttons(&imp.tools).zip(Tool::all(chosen.format())) {
            button.set_active(tool == chosen);
            if pictured != Some(colour) {
                match tool.picture(colour) {
                    Some(classes) => button.set_child(Some(&sample(game, "", &classes))),
                    None => button.set_icon_name("edit-clear-symbolic"),
                }
            }
        }
        for (button, each) in buttons(&imp.colours).zip(Colour::ALL) {
            button.set_active(each == colour);
        }
        imp.colour_slot
            .set_visible_child_name(if chosen.has_colour() {
                "colours"
            } else {
                "none"
            });
    }
}

impl Pane for EditorPane {
    type Panel = EditorPanel;

    fn stage(&self) -> &Stage {
        &self.imp().stage
    }

    fn on_key(key: &Keystroke) -> Option<Command> {
        if let Some(way) = key.arrow() {
            Some(key.steering(way))
        } else if let Some(side) = key.wasd_by_name() {
            Some(EditorInput::BuildSide(side).into())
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

    fn show_panel(&self, panel: &EditorPanel) {
        self.show_palette(panel.tool, panel.colour);
        set_long_text(&self.imp().advice, &panel.advice);
    }
}
