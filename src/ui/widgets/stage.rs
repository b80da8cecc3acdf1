//! The layout of every pane: a board above a button, the status and the game's controls.

use std::cell::Cell;
use std::sync::OnceLock;

use glib::subclass::Signal;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::pad::Pad;
use super::wrap_layout::WrapLayout;
use crate::ui::board::BoardView;
use crate::ui::words::Status;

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
        #[template_child]
        pub headline: TemplateChild<gtk::Label>,
        #[template_child]
        pub detail: TemplateChild<gtk::Label>,
        #[property(get, set)]
        can_undo: Cell<bool>,
        #[property(get, set)]
        can_redo: Cell<bool>,
        #[property(get, set)]
        is_over: Cell<bool>,
        #[property(get, set)]
        can_hint: Cell<bool>,
        /// Whether a drag that is under way has played a move.
        #[property(get, set)]
        is_stroking: Cell<bool>,
        /// Whether the last change was a move, which is animated, or a jump.
        #[property(get, set)]
        animated: Cell<bool>,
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
    impl ObjectImpl for Stage {
        fn signals() -> &'static [Signal] {
            static SIGNALS: OnceLock<[Signal; 1]> = OnceLock::new();
            SIGNALS.get_or_init(|| [Signal::builder("changed").build()])
        }
    }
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
    pub(in crate::ui) fn board(&self) -> &BoardView {
        &self.imp().board
    }

    /// The game has changed, or more is known about it.
    pub(in crate::ui) fn connect_changed(&self, handler: impl Fn() + 'static) {
        self.connect_closure(
            "changed",
            false,
            glib::closure_local!(move |_: Self| handler()),
        );
    }

    pub(in crate::ui) fn emit_changed(&self) {
        self.emit_by_name::<()>("changed", &[]);
    }

    pub(in crate::ui) fn set_status(&self, Status { headline, detail }: &Status) {
        self.imp().headline.set_label(headline);
        self.imp().detail.set_label(detail);
        self.board().set_news(format!("{headline} {detail}"));
    }
}
