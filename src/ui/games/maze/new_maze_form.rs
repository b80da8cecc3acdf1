//! The recipe for a generated maze.

use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::controller::view::words;
use crate::geometry::Size;
use crate::maze::{BadRecipe, Colour, MOST_SQUARES_A_SIDE, Recipe, RecipeKind};
use crate::play::Seed;
use crate::text::tr;
use crate::ui::dialogs::ACCEPT;
use crate::ui::dialogs::number;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/feria/Feria/ui/dialogs/new-maze.ui")]
    pub struct NewMazeForm {
        #[template_child]
        pub(super) rows: TemplateChild<gtk::SpinButton>,
        #[template_child]
        pub(super) cols: TemplateChild<gtk::SpinButton>,
        #[template_child]
        pub(super) colours: TemplateChild<gtk::SpinButton>,
        #[template_child]
        pub(super) seed: TemplateChild<gtk::SpinButton>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for NewMazeForm {
        const NAME: &str = "FeriaNewMazeForm";
        type Type = super::NewMazeForm;
        type ParentType = adw::MessageDialog;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for NewMazeForm {}
    impl WidgetImpl for NewMazeForm {}
    impl WindowImpl for NewMazeForm {}
    impl MessageDialogImpl for NewMazeForm {}
}

glib::wrapper! {
    pub struct NewMazeForm(ObjectSubclass<imp::NewMazeForm>)
        @extends adw::MessageDialog, gtk::Window, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget,
            gtk::Native, gtk::Root, gtk::ShortcutManager;
}

#[gtk::template_callbacks]
impl NewMazeForm {
    pub(in crate::ui) fn new(recipe: Recipe) -> Self {
        let form: Self = glib::Object::new();
        let imp = form.imp();
        let (size, colours) = match recipe.kind() {
            RecipeKind::Custom { colours } => (recipe.size(), colours),
            _ => (Recipe::DEFAULT_SIZE, Recipe::DEFAULT_COLOURS),
        };
        number::set_up(&imp.rows, 1..=MOST_SQUARES_A_SIDE, size.rows);
        number::set_up(&imp.cols, 1..=MOST_SQUARES_A_SIDE, size.cols);
        number::set_up(&imp.colours, 0..=Colour::ALL.len(), colours);
        number::set_up(&imp.seed, 0..=u32::MAX as usize, recipe.seed.0 as usize);
        form.explain();
        form
    }

    pub(in crate::ui) fn recipe(&self) -> Result<Recipe, BadRecipe> {
        let imp = self.imp();
        let fields = [&imp.rows, &imp.cols, &imp.colours, &imp.seed];
        let [rows, cols, colours, seed] = fields.map(|field| number::typed(field));
        Recipe::custom(Size::new(rows, cols), colours, Seed(seed as u64))
    }

    /// With the focus there, Enter plays.
    #[template_callback]
    fn take_focus(&self) {
        number::focus(self, &self.imp().rows);
    }

    #[template_callback]
    fn on_changed(&self) {
        // A field tidies its text as the form is taken apart, when the buttons are gone.
        if self.is_visible() {
            self.explain();
        }
    }

    fn explain(&self) {
        let refusal = self.recipe().err();
        self.set_response_enabled(ACCEPT, refusal.is_none());
        self.set_body(&match refusal {
            Some(cause) => words::sentence(&cause.to_string()),
            None => tr!("Corridors, keys and doors, at any size.").into(),
        });
    }
}
