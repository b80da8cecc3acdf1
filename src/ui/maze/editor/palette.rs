//! The row of tools and colours over the editor's board.

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::accessible::Property;

use super::EditorPane;
use super::tool::Tool;
use crate::maze::Colour;
use crate::text::tr;
use crate::ui::game_kind::GameKind;
use crate::ui::pane::Pane;
use crate::ui::widgets::{children_of, sample};

fn buttons(row: &gtk::Box) -> impl Iterator<Item = gtk::ToggleButton> {
    children_of(row).filter_map(|child| child.downcast().ok())
}

impl EditorPane {
    pub(super) fn fill_palette(&self) {
        let imp = self.imp();
        let add = |row: &gtk::Box, name: &str, tooltip: &str, choose: Box<dyn Fn(&Self)>| {
            let button = gtk::ToggleButton::builder()
                .tooltip_text(tooltip)
                .focus_on_click(false)
                .build();
            button.update_property(&[Property::Label(name)]);
            button.connect_clicked(glib::clone!(
                #[weak(rename_to = editor)]
                self,
                move |_| choose(&editor)
            ));
            row.append(&button);
        };
        for (key, tool) in (1..).zip(Tool::all()) {
            let tooltip = tr!("{tool} ({key})", tool = tool.title(), key);
            add(
                &imp.tools,
                tool.title(),
                &tooltip,
                Box::new(move |editor| editor.choose_tool(tool)),
            );
        }
        for colour in Colour::ALL {
            add(
                &imp.colours,
                colour.key_name(),
                colour.key_name(),
                Box::new(move |editor| editor.choose_colour(colour)),
            );
        }
        for (button, colour) in buttons(&imp.colours).zip(Colour::ALL) {
            button.set_child(Some(&sample(
                GameKind::Maze,
                "",
                &format!("floor key {}", colour.class()),
            )));
        }
        self.show_palette();
    }

    pub(super) fn choose_tool(&self, tool: Tool) {
        self.imp().tool.set(tool);
        self.show_palette();
        self.show_findings();
        self.stage().board().preface_news(tool.title());
    }

    pub(super) fn choose_colour(&self, colour: Colour) {
        self.imp().colour.set(colour as usize);
        let tool = self.imp().tool.get().for_colours();
        self.choose_tool(tool);
        if let Some(sample) = tool.sample(colour) {
            self.stage().board().preface_news(sample.appearance().name);
        }
    }

    pub(super) fn colour(&self) -> Colour {
        Colour::ALL[self.imp().colour.get()]
    }

    fn show_palette(&self) {
        let (imp, colour) = (self.imp(), self.colour());
        for (button, tool) in buttons(&imp.tools).zip(Tool::all()) {
            button.set_active(tool == imp.tool.get());
            match tool.picture(colour) {
                Some(classes) => button.set_child(Some(&sample(GameKind::Maze, "", &classes))),
                None => button.set_icon_name("edit-clear-symbolic"),
            }
        }
        for (button, each) in buttons(&imp.colours).zip(Colour::ALL) {
            button.set_active(each == colour);
        }
    }
}
