//! The layout of every pane: a board above a button, the status and the game's controls.

use std::cell::RefCell;

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::ui::board::BoardView;
use crate::ui::widgets::{Pad, WrapLayout};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/feria/Feria/ui/stage.ui")]
    #[properties(wrapper_type = super::Stage)]
    pub struct Stage {
        #[template_child]
        pub(super) board: TemplateChild<BoardView>,
        #[template_child]
        footer: TemplateChild<gtk::Box>,
        #[template_child]
        news: TemplateChild<gtk::Box>,
        #[property(get, set)]
        headline: RefCell<String>,
        #[property(get, set)]
        detail: RefCell<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Stage {
        const NAME: &str = "FeriaStage";
        type Type = super::Stage;
        type ParentType = gtk::Box;
        type Interfaces = (gtk::Buildable,);

        fn class_init(class: &mut Self::Class) {
            BoardView::ensure_type();
            Pad::ensure_type();
            WrapLayout::ensure_type();
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl BuildableImpl for Stage {
        fn add_child(&self, builder: &gtk::Builder, child: &glib::Object, slot: Option<&str>) {
            match (slot, child.downcast_ref::<gtk::Widget>()) {
                (Some("above"), Some(child)) => self.obj().prepend(child),
                (Some("below"), Some(child)) => {
                    child.insert_after(&*self.obj(), Some(&*self.board))
                }
                (Some("button"), Some(child)) => self.news.prepend(child),
                (Some("control"), Some(child)) => self.footer.append(child),
                _ => self.parent_add_child(builder, child, slot),
            }
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Stage {}
    impl WidgetImpl for Stage {}
    impl BoxImpl for Stage {}
}

glib::wrapper! {
    /// A template adds children of the types `above`, `below`, `button` and `control`.
    pub struct Stage(ObjectSubclass<imp::Stage>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl Stage {
    pub(super) fn board(&self) -> &BoardView {
        &self.imp().board
    }
}
