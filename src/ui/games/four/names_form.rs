//! The names of the players of a match.

use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::four::PlayerNames;
use crate::text::tr;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/feria/Feria/ui/dialogs/names.ui")]
    pub struct NamesForm {
        #[template_child]
        pub(super) host: TemplateChild<gtk::Entry>,
        #[template_child]
        pub(super) guest: TemplateChild<gtk::Entry>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for NamesForm {
        const NAME: &str = "FeriaNamesForm";
        type Type = super::NamesForm;
        type ParentType = adw::MessageDialog;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for NamesForm {}
    impl WidgetImpl for NamesForm {}
    impl WindowImpl for NamesForm {}
    impl MessageDialogImpl for NamesForm {}
}

glib::wrapper! {
    pub struct NamesForm(ObjectSubclass<imp::NamesForm>)
        @extends adw::MessageDialog, gtk::Window, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget,
            gtk::Native, gtk::Root, gtk::ShortcutManager;
}

impl NamesForm {
    /// A guest's name that is not asked for is kept.
    pub(in crate::ui) fn new(names: &PlayerNames, has_guest: bool) -> Self {
        let form: Self = glib::Object::new();
        let imp = form.imp();
        for (field, name) in [(&imp.host, names.host()), (&imp.guest, names.guest())] {
            field.set_max_length(PlayerNames::LONGEST as i32);
            field.set_text(name);
        }
        imp.guest.set_visible(has_guest);
        if !has_guest {
            form.set_body(tr!("A name is optional."));
            imp.host.set_placeholder_text(Some(tr!("You")));
        }
        GtkWindowExt::set_focus(&form, Some(&*imp.host));
        form
    }

    pub(in crate::ui) fn names(&self) -> PlayerNames {
        let fields = [&self.imp().host, &self.imp().guest];
        fields.map(|field| field.text().into()).into()
    }
}
