//! The strip that shows the selectors for what is under the pointer, in any of Feria's windows.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use adw::subclass::prelude::*;
use glib::clone;
use gtk::gdk;
use gtk::prelude::*;

use super::selector_of::selector_of;
use crate::text::tr;
use crate::ui::board::BoardView;
use crate::ui::widgets::clear;
use crate::ui::window::Window;

/// The pointer must rest this long, so that it can cross the window to the button.
const REST: Duration = Duration::from_millis(150);

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/feria/Feria/ui/inspector.ui")]
    #[properties(wrapper_type = super::Inspector)]
    pub struct Inspector {
        #[template_child]
        pub(super) list: TemplateChild<gtk::Box>,
        /// A selector for each layer, from the top down. The board on show sets it too.
        #[property(get, set)]
        pointed_at: RefCell<Vec<String>>,
        pub(super) shown: RefCell<Vec<String>>,
        pub(super) menus: RefCell<Vec<glib::WeakRef<gtk::Widget>>>,
        pub(super) resting: Cell<Option<glib::JoinHandle<()>>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Inspector {
        const NAME: &str = "FeriaInspector";
        type Type = super::Inspector;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Inspector {
        fn constructed(&self) {
            self.parent_constructed();
            self.list.set_direction(gtk::TextDirection::Ltr);
        }
    }

    impl WidgetImpl for Inspector {}
    impl BinImpl for Inspector {}
}

glib::wrapper! {
    pub struct Inspector(ObjectSubclass<imp::Inspector>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

#[gtk::template_callbacks]
impl Inspector {
    /// While it is on show, it follows the pointer in this window, and a right click copies.
    pub(in crate::ui) fn follow(&self, window: &gtk::Window) {
        self.listen_to(window.upcast_ref());
        // An open menu keeps its events from its window, and takes the focus.
        window.connect_focus_widget_notify(clone!(
            #[weak(rename_to = inspector)]
            self,
            move |window| {
                let focus = GtkWindowExt::focus(window).filter(|_| inspector.get_visible());
                if let Some(menu) =
                    focus.and_then(|focus| focus.ancestor(gtk::Popover::static_type()))
                {
                    inspector.follow_menu(&menu);
                }
            }
        ));
    }

    fn follow_menu(&self, menu: &gtk::Widget) {
        let mut menus = self.imp().menus.borrow_mut();
        menus.retain(|known| known.upgrade().is_some());
        if menus
            .iter()
            .all(|known| known.upgrade().as_ref() != Some(menu))
        {
            menus.push(menu.downgrade());
            self.listen_to(menu);
        }
    }

    fn listen_to(&self, widget: &gtk::Widget) {
        let events = gtk::EventControllerLegacy::new();
        events.set_propagation_phase(gtk::PropagationPhase::Capture);
        events.connect_event(clone!(
            #[weak(rename_to = inspector)]
            self,
            #[upgrade_or]
            glib::Propagation::Proceed,
            move |_, event| (inspector.get_visible() && inspector.takes(event)).into()
        ));
        widget.add_controller(events);
    }

    /// A dialog may cover the strip, so there the selector is a tooltip as well.
    pub(in crate::ui) fn follow_dialog(&self, dialog: &gtk::Window) {
        self.follow(dialog);
        dialog.set_has_tooltip(true);
        dialog.connect_query_tooltip(clone!(
            #[weak(rename_to = inspector)]
            self,
            #[upgrade_or_default]
            move |_, _, _, _, tooltip| {
                tooltip.set_text(Some(&inspector.pointed_at().join("\n")));
                inspector.get_visible()
            }
        ));
    }

    /// Whether the event goes no further.
    fn takes(&self, event: &gdk::Event) -> bool {
        let button = event
            .downcast_ref::<gdk::ButtonEvent>()
            .map(gdk::ButtonEvent::button);
        let is_right_click = button == Some(gdk::BUTTON_SECONDARY);
        let is_motion = event.event_type() == gdk::EventType::MotionNotify;
        let Some(widget) = widget_under(event).filter(|_| is_motion || is_right_click) else {
            return false;
        };
        if widget == *self || widget.is_ancestor(self) {
            self.stop_resting();
            return false;
        }
        let board = widget
            .ancestor(BoardView::static_type())
            .and_downcast::<BoardView>();
        if !board.is_some_and(|board| board.is_pointed_at()) {
            self.set_pointed_at(vec![selector_of(&widget)]);
        }
        if event.event_type() == gdk::EventType::ButtonPress {
            self.show_selectors();
            self.copy_topmost();
        }
        is_right_click
    }

    #[template_callback]
    fn on_pointed(&self) {
        if !self.get_visible() {
            return;
        }
        self.stop_resting();
        let inspector = self.downgrade();
        self.imp()
            .resting
            .set(Some(glib::spawn_future_local(async move {
                glib::timeout_future(REST).await;
                if let Some(inspector) = inspector.upgrade() {
                    inspector.show_selectors();
                }
            })));
    }

    fn stop_resting(&self) {
        if let Some(resting) = self.imp().resting.take() {
            resting.abort();
        }
    }

    #[template_callback]
    fn show_selectors(&self) {
        let imp = self.imp();
        let selectors = self.pointed_at();
        if imp.shown.replace(selectors.clone()) == selectors {
            return;
        }
        clear(&imp.list);
        for selector in selectors {
            let text = gtk::Label::builder()
                .label(&selector)
                .ellipsize(gtk::pango::EllipsizeMode::Start);
            let button = gtk::Button::builder()
                .child(&text.build())
                .css_classes(["flat", "monospace"])
                .tooltip_text(tr!("Copy Selector"))
                .focus_on_click(false)
                .build();
            button.update_property(&[gtk::accessible::Property::Label(&selector)]);
            button.connect_clicked(clone!(
                #[weak(rename_to = inspector)]
                self,
                move |_| inspector.copy(&selector)
            ));
            imp.list.append(&button);
        }
    }

    #[template_callback]
    fn copy_topmost(&self) {
        if let Some(selector) = self.imp().shown.borrow().first() {
            self.copy(selector);
        }
    }

    fn copy(&self, selector: &str) {
        self.clipboard().set_text(selector);
        if let Some(window) = self.root().and_downcast::<Window>() {
            window.toast(&tr!("Copied {selector}", selector));
        }
    }
}

fn widget_under(event: &gdk::Event) -> Option<gtk::Widget> {
    let native = gtk::Native::for_surface(&event.surface()?)?;
    let ((x, y), (left, top)) = (event.position()?, native.surface_transform());
    native.pick(x - left, y - top, gtk::PickFlags::INSENSITIVE)
}
