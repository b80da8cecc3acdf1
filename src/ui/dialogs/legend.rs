//! The window that asks what the characters of a drawing mean.

use std::cell::{Cell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use futures_channel::oneshot;
use gtk::accessible::Property;
use gtk::gdk::Key;

use super::present::present;
use crate::controller::legend::{End, LegendForm, LegendInput, LegendRow};
use crate::geometry::Direction;
use crate::maze::Role;
use crate::text::tr;
use crate::ui::announce::announce;
use crate::ui::widgets::{SketchView, children_of, paragraph, row};

const ENDS: [End; 2] = [End::Start, End::Exit];

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/feria/Feria/ui/dialogs/legend.ui")]
    pub struct LegendWindow {
        #[template_child]
        pub(super) heading: TemplateChild<adw::WindowTitle>,
        #[template_child]
        pub(super) open: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) target: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) preview: TemplateChild<SketchView>,
        #[template_child]
        pub(super) status: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) ends: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) rows: TemplateChild<gtk::Box>,
        pub(super) form: RefCell<Option<LegendForm>>,
        /// A window that is closed drops it, which is no answer.
        pub(super) answer: Cell<Option<oneshot::Sender<LegendForm>>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for LegendWindow {
        const NAME: &str = "FeriaLegendWindow";
        type Type = super::LegendWindow;
        type ParentType = adw::Window;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for LegendWindow {}
    impl WidgetImpl for LegendWindow {}
    impl WindowImpl for LegendWindow {}
    impl AdwWindowImpl for LegendWindow {}
}

glib::wrapper! {
    pub struct LegendWindow(ObjectSubclass<imp::LegendWindow>)
        @extends adw::Window, gtk::Window, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget,
            gtk::Native, gtk::Root, gtk::ShortcutManager;
}

/// Gives the form back once it makes a maze, unless it is cancelled.
pub(in crate::ui) async fn ask_for_legend(
    form: LegendForm,
    parent: &impl IsA<gtk::Window>,
) -> Option<LegendForm> {
    let (answer, answered) = oneshot::channel();
    present(&LegendWindow::new(form, answer), parent);
    answered.await.ok()
}

#[gtk::template_callbacks]
impl LegendWindow {
    fn new(form: LegendForm, answer: oneshot::Sender<LegendForm>) -> Self {
        let window: Self = glib::Object::new();
        let imp = window.imp();
        imp.heading.set_subtitle(form.name());
        for end in ENDS {
            let label = paragraph("", "end");
            label.set_xalign(0.5);
            let button = window.choice(LegendInput::Choose(end), &imp.ends);
            button.set_child(Some(&label));
        }
        for character in form.rows() {
            imp.rows.append(&window.row(&character));
        }
        imp.form.replace(Some(form));
        imp.answer.set(Some(answer));
        window.show_form();
        let first: &gtk::Widget = if imp.open.is_sensitive() {
            imp.open.upcast_ref()
        } else {
            imp.target.upcast_ref()
        };
        GtkWindowExt::set_focus(&window, Some(first));
        window
    }

    #[template_callback]
    fn on_open(&self) {
        if let Some((answer, form)) = self.imp().answer.take().zip(self.imp().form.take()) {
            let _ = answer.send(form);
        }
        self.close();
    }

    #[template_callback]
    fn on_click(&self, _count: i32, x: f64, y: f64) {
        self.imp().target.grab_focus();
        if let Some(unit) = self.imp().preview.unit_at(x, y) {
            self.handle(LegendInput::Click(unit));
        }
    }

    #[template_callback]
    fn on_key(&self, key: Key) -> glib::Propagation {
        self.handle(LegendInput::Nudge(match key {
            Key::Up => Direction::North,
            Key::Right => Direction::East,
            Key::Down => Direction::South,
            Key::Left => Direction::West,
            _ => return glib::Propagation::Proceed,
        }));
        glib::Propagation::Stop
    }

    fn row(&self, character: &LegendRow) -> gtk::Box {
        let name = gtk::Label::builder()
            .label(&character.name)
            .css_classes(["character"])
            .build();
        let count = paragraph(&character.count, "line");
        count.set_hexpand(true);
        count.set_wrap(false);
        count.set_ellipsize(gtk::pango::EllipsizeMode::End);
        let roles = gtk::Box::builder()
            .css_classes(["linked"])
            .valign(gtk::Align::Center)
            .build();
        for role in Role::ALL {
            let button = self.choice(LegendInput::SetRole(character.character, role), &roles);
            button.set_label(role.title());
            button.set_active(role == character.role);
            button.reset_relation(gtk::AccessibleRelation::LabelledBy);
            let words = tr!(
                "“{character}” is: {role}",
                character = character.name,
                role = role.title()
            );
            button.update_property(&[Property::Label(&words)]);
        }
        let line = row("bill", [&name, &count]);
        line.append(&roles);
        line
    }

    /// Adds a button to a row of which one is always chosen.
    fn choice(&self, input: LegendInput, among: &gtk::Box) -> gtk::ToggleButton {
        let button = gtk::ToggleButton::new();
        button.set_group(among.first_child().and_downcast_ref::<gtk::ToggleButton>());
        button.connect_clicked(glib::clone!(
            #[weak(rename_to = window)]
            self,
            move |_| window.handle(input)
        ));
        among.append(&button);
        button
    }

    fn handle(&self, input: LegendInput) {
        if let Some(form) = &mut *self.imp().form.borrow_mut() {
            form.handle(input);
        }
        if let Some(news) = self.show_form() {
            announce(self, news);
        }
    }

    /// Gives what a screen reader is to say of it.
    fn show_form(&self) -> Option<String> {
        let imp = self.imp();
        let view = imp.form.borrow().as_ref()?.view();
        imp.preview.show(&view.preview);
        imp.status.set_label(&view.status);
        imp.open.set_sensitive(view.can_open);
        let buttons = children_of(&*imp.ends)
            .filter_map(|button| button.downcast::<gtk::ToggleButton>().ok());
        for ((button, end), words) in buttons.zip(ENDS).zip(&view.ends) {
            button.set_active(end == view.placing);
            button.update_property(&[Property::Label(words)]);
            if let Some(label) = button.child().and_downcast::<gtk::Label>() {
                label.set_label(words);
            }
        }
        Some(format!(
            "{}. {}",
            view.ends[view.placing as usize], view.status
        ))
    }
}
