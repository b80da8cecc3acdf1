//! The strip that asks whether to keep a theme that is being tried.

use adw::subclass::prelude::*;
use gtk::prelude::*;

use crate::text::tr;
use crate::ui::announce::announce;
use crate::ui::theme::Theme;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/feria/Feria/ui/theme-offer.ui")]
    pub struct ThemeOffer {
        #[template_child]
        pub(super) question: TemplateChild<gtk::Label>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ThemeOffer {
        const NAME: &str = "FeriaThemeOffer";
        type Type = super::ThemeOffer;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for ThemeOffer {}
    impl WidgetImpl for ThemeOffer {}
    impl BinImpl for ThemeOffer {}
}

glib::wrapper! {
    /// It answers through the actions `theme.keep` and `theme.go-back`.
    pub struct ThemeOffer(ObjectSubclass<imp::ThemeOffer>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl ThemeOffer {
    pub(in crate::ui) fn new() -> Self {
        glib::Object::new()
    }

    pub(in crate::ui) fn show(&self, theme: Option<&Theme>) {
        self.set_visible(theme.is_some());
        if let Some(theme) = theme {
            let question = tr!("Keep the theme “{name}”?", name = theme.title());
            self.imp().question.set_label(&question);
            announce(self, question);
        }
    }
}
