//! The maze, above its name, its messages and the keys held.

use std::cell::{Cell, RefCell};

use adw::subclass::prelude::*;
use gtk::prelude::*;

use crate::controller::maze::{KeyHook, MazeInput, MazePanel, Warnings};
use crate::controller::view::View;
use crate::controller::{Command, GameKind};
use crate::maze::Colour;
use crate::text::tr;
use crate::ui::board::signals::{CLICKED, RESIZED};
use crate::ui::keyboard::Keystroke;
use crate::ui::pane::Pane;
use crate::ui::signal::send;
use crate::ui::stage::Stage;
use crate::ui::widgets::{Notice, children_of, set_class, set_long_text};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(file = "../../../../resources/ui/maze-pane.ui")]
    #[properties(wrapper_type = super::MazePane)]
    pub struct MazePane {
        #[template_child]
        pub(super) stage: TemplateChild<Stage>,
        #[template_child]
        pub(super) warnings: TemplateChild<Notice>,
        #[template_child]
        pub(super) title: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) scroll: TemplateChild<gtk::ScrolledWindow>,
        #[template_child]
        pub(super) messages: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) key_ring: TemplateChild<gtk::Box>,
        pub(super) hooks: RefCell<Vec<KeyHook>>,
        pub(super) listed: RefCell<Option<Warnings>>,
        #[property(get, set)]
        has_warnings: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for MazePane {
        const NAME: &str = "FeriaMazePane";
        type Type = super::MazePane;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for MazePane {
        fn constructed(&self) {
            self.parent_constructed();
            self.obj().connect_board();
            for colour in Colour::ALL {
                let hook = gtk::Label::builder()
                    .css_classes(["ring-key", colour.class()])
                    .accessible_role(gtk::AccessibleRole::Img)
                    .xalign(1.0)
                    .yalign(1.0);
                self.key_ring.append(&hook.build());
            }
        }
    }

    impl WidgetImpl for MazePane {}
    impl BinImpl for MazePane {}
}

glib::wrapper! {
    pub struct MazePane(ObjectSubclass<imp::MazePane>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl MazePane {
    fn connect_board(&self) {
        let board = self.stage().board();
        board.set_game(GameKind::Maze, tr!("Maze"));
        CLICKED.connect(board, |board, spot| {
            send(board, MazeInput::WalkTo(spot.square))
        });
        RESIZED.connect(board, |board, room| send(board, MazeInput::SetRoom(room)));
    }

    fn show_key_ring(&self, hooks: &[KeyHook]) {
        if self.imp().hooks.replace(hooks.to_vec()) == hooks {
            return;
        }
        let ring = &*self.imp().key_ring;
        ring.set_visible(!hooks.is_empty());
        let labels = children_of(ring).filter_map(|label| label.downcast::<gtk::Label>().ok());
        for (colour, label) in Colour::ALL.into_iter().zip(labels) {
            let hook = hooks.iter().find(|hook| hook.colour == colour);
            label.set_visible(hook.is_some());
            if let Some(hook) = hook {
                set_class(&label, "held", hook.is_held);
                label.set_label(&hook.label);
                label.set_tooltip_text(Some(&hook.words));
                label.update_property(&[gtk::accessible::Property::Label(&hook.words)]);
            }
        }
    }

    /// Lists them once for each maze, so that the list stays closed once it is closed.
    fn show_warnings(&self, warnings: &Warnings) {
        let imp = self.imp();
        if imp.listed.replace(Some(warnings.clone())).as_ref() != Some(warnings) {
            imp.warnings.tell(&warnings.title(), warnings.lines());
            self.set_has_warnings(warnings.lines().len() > 0);
        }
    }
}

impl Pane for MazePane {
    type Panel = MazePanel;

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

    fn show_panel(&self, panel: &MazePanel) {
        self.imp().title.set_label(&panel.title);
        let messages = panel.messages.as_deref().unwrap_or_default();
        set_long_text(&self.imp().messages, messages);
        set_class(&*self.imp().scroll, "written", panel.messages.is_some());

        self.show_key_ring(&panel.key_ring);
        self.show_warnings(&panel.warnings);
    }
}
