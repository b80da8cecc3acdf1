//! A title, an author and any numbers, each in a field.

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::number;
use super::present::{ACCEPT, is_accepted};
use crate::controller::view::Form;
use crate::play::Credits;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/feria/Feria/ui/dialogs/form.ui")]
    pub struct FormDialog {
        #[template_child]
        pub(super) fields: TemplateChild<gtk::Grid>,
        #[template_child]
        pub(super) title: TemplateChild<gtk::Entry>,
        #[template_child]
        pub(super) author: TemplateChild<gtk::Entry>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for FormDialog {
        const NAME: &str = "FeriaFormDialog";
        type Type = super::FormDialog;
        type ParentType = adw::MessageDialog;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for FormDialog {}
    impl WidgetImpl for FormDialog {}
    impl WindowImpl for FormDialog {}
    impl MessageDialogImpl for FormDialog {}
}

glib::wrapper! {
    pub struct FormDialog(ObjectSubclass<imp::FormDialog>)
        @extends adw::MessageDialog, gtk::Window, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget,
            gtk::Native, gtk::Root, gtk::ShortcutManager;
}

/// Gives the form back as it was filled in, unless it is cancelled.
pub(in crate::ui) async fn fill_in(mut form: Form, parent: &impl IsA<gtk::Window>) -> Option<Form> {
    let dialog: FormDialog = glib::Object::new();
    let imp = dialog.imp();
    dialog.set_heading(Some(form.heading));
    dialog.set_response_label(ACCEPT, form.accept);
    for (entry, text) in [
        (&imp.title, form.credits.title()),
        (&imp.author, form.credits.author()),
    ] {
        entry.set_max_length(Credits::LONGEST as i32);
        entry.set_text(text.unwrap_or(""));
    }
    let mut numbers = Vec::new();
    // The title and the author have the first two rows.
    for (row, wanted) in (2..).zip(&form.numbers) {
        let field = gtk::SpinButton::builder()
            .numeric(true)
            .climb_rate(1.0)
            .build();
        number::set_up(&field, wanted.allowed.clone(), wanted.value);
        field.update_property(&[gtk::accessible::Property::Label(wanted.label)]);
        let label = gtk::Label::builder()
            .label(wanted.label)
            .xalign(0.0)
            .wrap(true);
        imp.fields.attach(&label.build(), 0, row, 1, 1);
        imp.fields.attach(&field, 1, row, 1, 1);
        numbers.push(field);
    }
    GtkWindowExt::set_focus(&dialog, Some(&*imp.title));
    if !is_accepted(&dialog, parent).await {
        return None;
    }
    form.credits = Credits::new(&imp.title.text(), &imp.author.text());
    for (wanted, field) in form.numbers.iter_mut().zip(&numbers) {
        wanted.value = number::typed(field);
    }
    Some(form)
}
