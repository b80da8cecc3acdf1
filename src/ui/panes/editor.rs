//! The maze that is being edited, under a row of tools and colours.

use std::cell::Cell;

use adw::subclass::prelude::*;
use gtk::prelude::*;

use super::pane::Pane;
use crate::controller::{EditorInput, EditorPanel, GameKind, PageInput, Tool};
use crate::maze::Colour;
use crate::text::tr;
use crate::ui::stage::Stage;
use crate::ui::widgets::{children_of, sample, set_long_text};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "../../../resources/ui/editor-pane.ui")]
    pub struct EditorPane {
        #[template_child]
        pub(super) stage: TemplateChild<Stage>,
        #[template_child]
        pub(super) tools: TemplateChild<gtk::Box>,
        /// Those after the eraser, which get a row of their own in a narrow window.
        #[template_child]
        pub(super) more_tools: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) colours: TemplateChild<gtk::Box>,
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
            Self::Type::install_input(class, "editor.resize", EditorInput::AskForSize);
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for EditorPane {
        fn constructed(&self) {
            self.parent_constructed();
            self.stage.board().set_takes_strokes(true);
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

impl EditorPane {
    fn fill_palette(&self) {
        let imp = self.imp();
        let mut row = &imp.tools;
        for tool in Tool::all() {
            let button = self.palette_button(tool.title(), EditorInput::ChooseTool(tool));
            let with_key = |key| tr!("{tool} ({key})", tool = tool.title(), key);
            button.set_tooltip_text(tool.number_key().map(with_key).as_deref());
            row.append(&button);
            if tool == Tool::Erase {
                row = &imp.more_tools;
            }
        }
        for colour in Colour::ALL {
            let button = self.palette_button(colour.key_name(), EditorInput::ChooseColour(colour));
            let classes = format!("floor key {}", colour.class());
            button.set_tooltip_text(Some(colour.key_name()));
            button.set_child(Some(&sample(GameKind::Maze, "", &classes)));
            imp.colours.append(&button);
        }
    }

    fn palette_button(&self, name: &str, input: EditorInput) -> gtk::ToggleButton {
        let button = gtk::ToggleButton::builder().focus_on_click(false).build();
        button.update_property(&[gtk::accessible::Property::Label(name)]);
        button.connect_clicked(glib::clone!(
            #[weak(rename_to = editor)]
            self,
            move |button| {
                // A click on the one that is chosen must not switch it off.
                button.set_active(true);
                editor.send(input.clone());
            }
        ));
        button
    }

    fn show_palette(&self, chosen: Tool, colour: Colour) {
        let imp = self.imp();
        let pictured = imp.pictured.replace(Some(colour));
        if pictured.is_none() {
            self.fill_palette();
        }
        for (button, tool) in buttons(&imp.tools)
            .chain(buttons(&imp.more_tools))
            .zip(Tool::all())
        {
            button.set_active(tool == chosen);
            if pictured != Some(colour) {
                match tool.picture(colour) {
                    Some(classes) => button.set_child(Some(&sample(GameKind::Maze, "", &classes))),
                    None => button.set_icon_name("edit-clear-symbolic"),
                }
            }
        }
        for (button, each) in buttons(&imp.colours).zip(Colour::ALL) {
            button.set_active(each == colour);
        }
    }
}

impl Pane for EditorPane {
    type Input = EditorInput;
    type Panel = EditorPanel;

    fn board_name() -> &'static str {
        tr!("Maze Editor")
    }

    fn stage(&self) -> &Stage {
        &self.imp().stage
    }

    fn address(input: EditorInput) -> PageInput {
        PageInput::Editor(input)
    }

    fn show_panel(&self, panel: &EditorPanel) {
        self.show_palette(panel.tool, panel.colour);
        set_long_text(&self.imp().advice, &panel.advice);
    }
}
