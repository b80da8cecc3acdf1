//! The size of the maze in the editor.

use adw::subclass::prelude::*;

use crate::geometry::Size;
use crate::maze::MOST_SQUARES_A_SIDE;
use crate::ui::dialogs::number;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/feria/Feria/ui/dialogs/resize.ui")]
    pub struct ResizeForm {
        #[template_child]
        pub(super) rows: TemplateChild<gtk::SpinButton>,
        #[template_child]
        pub(super) cols: TemplateChild<gtk::SpinButton>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ResizeForm {
        const NAME: &str = "FeriaResizeForm";
        type Type = super::ResizeForm;
        type ParentType = adw::MessageDialog;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for ResizeForm {}
    impl WidgetImpl for ResizeForm {}
    impl WindowImpl for ResizeForm {}
    impl MessageDialogImpl for ResizeForm {}
}

glib::wrapper! {
    pub struct ResizeForm(ObjectSubclass<imp::ResizeForm>)
        @extends adw::MessageDialog, gtk::Window, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget,
            gtk::Native, gtk::Root, gtk::ShortcutManager;
}

impl ResizeForm {
    pub(in crate::ui) fn new(size: Size) -> Self {
        let form: Self = glib::Object::new();
        number::set_up(&form.imp().rows, 1..=MOST_SQUARES_A_SIDE, size.rows);
        number::set_up(&form.imp().cols, 1..=MOST_SQUARES_A_SIDE, size.cols);
        number::focus(&form, &form.imp().rows);
        form
    }

    pub(in crate::ui) fn typed_size(&self) -> Size {
        Size::new(
            number::typed(&self.imp().rows),
            number::typed(&self.imp().cols),
        )
    }
}
