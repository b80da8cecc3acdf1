//! The Appearance page: every theme with a preview, and the tools for making one.

use std::cell::{OnceCell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use crate::controller::GameKind::{self, Bulls, Four, Maze};
use crate::text::tr;
use crate::ui::board::sample;
use crate::ui::theme::choice::theme_folders;
use crate::ui::theme::layers::ThemeLayers;
use crate::ui::theme::reading::sheets_of;
use crate::ui::theme::trial::{self, Trial};
use crate::ui::theme::{LiveTheme, Theme, provider, system_style};
use crate::ui::watch::Watch;
use crate::ui::widgets::children_of;

const PREVIEW: [[(GameKind, &str); 3]; 2] = [
    [
        (Bulls, "street / figures bull facing-east"),
        (Bulls, "street / figures runner facing-east"),
        (Bulls, "wall house roof-0 variant-1 open-south"),
    ],
    [
        (Four, "empty / figures red"),
        (Four, "empty / figures black"),
        (Maze, "floor / items key colour-blue"),
    ],
];

/// In pixels. GTK would decode a larger image on the main thread, only to show it tiny.
const LARGEST_PREVIEWED_IMAGE: u64 = 2048 * 2048;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/feria/Feria/ui/theme-chooser.ui")]
    pub struct ThemeChooser {
        #[template_child]
        pub cards: TemplateChild<gtk::FlowBox>,
        /// They are for a theme that can be edited.
        #[template_child]
        pub(super) tools: TemplateChild<adw::PreferencesGroup>,
        pub(super) live: OnceCell<LiveTheme>,
        pub(super) listed: RefCell<Vec<(Theme, gtk::ToggleButton)>>,
        pub(super) watch: RefCell<Watch>,
        pub(super) previewing: RefCell<Option<glib::JoinHandle<()>>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ThemeChooser {
        const NAME: &str = "FeriaThemeChooser";
        type Type = super::ThemeChooser;
        type ParentType = adw::PreferencesPage;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for ThemeChooser {
        fn dispose(&self) {
            self.obj().stop_previewing();
            self.watch.take();
        }
    }

    impl WidgetImpl for ThemeChooser {}
    impl PreferencesPageImpl for ThemeChooser {}
}

glib::wrapper! {
    /// It works through the `theme.` actions.
    pub struct ThemeChooser(ObjectSubclass<imp::ThemeChooser>)
        @extends adw::PreferencesPage, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl ThemeChooser {
    pub(in crate::ui) fn new(live: &LiveTheme) -> Self {
        let chooser: Self = glib::Object::new();
        chooser.imp().live.get_or_init(|| live.clone());
        live.connect_changed(&chooser, Self::list_themes);
        chooser.list_themes();
        chooser
    }

    fn list_themes(&self) {
        let imp = self.imp();
        let live = imp.live.get().expect("it is set in `new`");
        imp.tools
            .set_visible(matches!(live.chosen(), Theme::File(_)));
        let title = tr!("Editing “{name}”", name = live.chosen().title());
        imp.tools.set_title(&glib::markup_escape_text(&title));

        let mut themes = Theme::all();
        if !themes.contains(&live.chosen()) {
            themes.push(live.chosen());
        }
        let mut listed = imp.listed.borrow_mut();
        // Cards that stay are kept, and with them the focus.
        let kept = listed
            .iter()
            .zip(&themes)
            .take_while(|((old, _), new)| old == *new)
            .count();
        for (_, card) in listed.drain(kept..) {
            if let Some(place) = card.ancestor(gtk::FlowBoxChild::static_type()) {
                imp.cards.remove(&place);
            }
        }
        for theme in themes.split_off(kept) {
            let card = new_card(&theme);
            let place = gtk::FlowBoxChild::builder().focusable(false);
            imp.cards
                .append(&place.child(&with_trash_button(&card, &theme)).build());
            listed.push((theme, card));
        }
        let mut waiting = Vec::new();
        for (theme, card) in listed.iter() {
            if matches!(theme, Theme::File(_)) {
                waiting.push((theme.clone(), card.downgrade()));
                if card.child().is_none() {
                    card.set_child(Some(&title_of(theme)));
                }
            } else if card.child().is_none() || *theme == Theme::Automatic {
                card.set_child(Some(&card_content(theme, live)));
            }
        }
        self.stop_previewing();
        let previewing = glib::spawn_future_local(show_previews(waiting, live.clone()));
        imp.previewing.replace(Some(previewing));

        let entries = theme_folders()
            .flat_map(|folder| folder.read_dir())
            .flatten()
            .flatten();
        let watched = entries.map(|entry| entry.path()).chain(theme_folders());
        imp.watch.replace(Watch::new(
            watched,
            clone!(
                #[weak(rename_to = chooser)]
                self,
                move || chooser.list_themes()
            ),
        ));
    }

    fn stop_previewing(&self) {
        if let Some(previewing) = self.imp().previewing.take() {
            previewing.abort();
        }
    }
}

/// One to a frame, so that many themes make no long stall, and a deadly one is known next time.
async fn show_previews(cards: Vec<(Theme, glib::WeakRef<gtk::ToggleButton>)>, live: LiveTheme) {
    for (theme, card) in cards {
        // A page that is not on show has no frames, and would keep the trial open.
        if let Some(on_show) = card.upgrade().map(|card| trial::next_frame(&card)) {
            let _ = on_show.await;
        }
        let _trial = Trial::begin(&theme);
        let Some(card) = card.upgrade() else {
            return;
        };
        card.set_child(Some(&card_content(&theme, &live)));
        let drawn = trial::next_frame(&card);
        drop(card);
        let _ = drawn.await;
    }
}

fn new_card(theme: &Theme) -> gtk::ToggleButton {
    let card = gtk::ToggleButton::builder()
        .css_classes(["flat", "theme-card"])
        .action_name("theme.choose")
        .action_target(&theme.name().to_variant())
        .build();
    card.update_property(&[gtk::accessible::Property::Label(&theme.title())]);
    card
}

fn with_trash_button(card: &gtk::ToggleButton, theme: &Theme) -> gtk::Overlay {
    let overlay = gtk::Overlay::builder().child(card).build();
    if theme.own_folder().is_some() {
        let label = tr!("Move “{name}” to the Trash", name = theme.title());
        let button = gtk::Button::builder()
            .icon_name("user-trash-symbolic")
            .css_classes(["circular", "theme-trash"])
            .halign(gtk::Align::End)
            .valign(gtk::Align::Start)
            .tooltip_text(&label)
            .action_name("theme.trash")
            .action_target(&theme.name().to_variant())
            .build();
        button.update_property(&[gtk::accessible::Property::Label(&label)]);
        overlay.add_overlay(&button);
    }
    overlay
}

fn card_content(theme: &Theme, live: &LiveTheme) -> gtk::Box {
    let layers = ThemeLayers::load(theme, system_style());
    let content = gtk::Box::new(gtk::Orientation::Vertical, 6);
    let remark = if layers.sources.is_unloadable {
        content.append(&stand_in_for_preview("dialog-error-symbolic", "error"));
        Some((tr!("Cannot be loaded"), "error"))
    } else if layers.sources.largest_image > LARGEST_PREVIEWED_IMAGE {
        content.append(&stand_in_for_preview(
            "image-x-generic-symbolic",
            "dim-label",
        ));
        Some((tr!("Its pictures are too large for a preview"), "dim-label"))
    } else {
        content.append(&preview(&layers.providers, live));
        (!layers.mistakes.is_empty()).then_some((tr!("Has mistakes"), "error"))
    };
    content.append(&title_of(theme));
    if let Some((words, class)) = remark {
        let remark = gtk::Label::builder()
            .label(words)
            .wrap(true)
            .max_width_chars(18)
            .justify(gtk::Justification::Center)
            .css_classes(["caption", class]);
        content.append(&remark.build());
    }
    content.set_tooltip_text(
        layers
            .mistakes
            .first()
            .map(|mistake| mistake.cause.as_str()),
    );
    content
}

fn preview(own_providers: &[gtk::CssProvider], live: &LiveTheme) -> gtk::Grid {
    let preview = gtk::Grid::builder()
        .css_classes(["theme-preview"])
        .row_spacing(4)
        .column_spacing(4)
        .halign(gtk::Align::Center)
        .build();
    for (row, samples) in (0..).zip(PREVIEW) {
        for (column, (game, classes)) in (0..).zip(samples) {
            preview.attach(&sample(game, "", classes), column, row, 1, 1);
        }
    }
    let beneath = gio::File::for_uri("resource:///io/github/feria/Feria/preview/style.css");
    let mut providers = Vec::from_iter(
        sheets_of(&beneath, system_style().dark)
            .iter()
            .map(provider::built_in),
    );
    providers.push(live.plain().clone());
    providers.extend_from_slice(own_providers);
    add_providers_recursively(preview.upcast_ref(), &providers);
    preview
}

fn stand_in_for_preview(icon: &str, class: &str) -> gtk::Image {
    gtk::Image::builder()
        .icon_name(icon)
        .pixel_size(48)
        .vexpand(true)
        .css_classes([class])
        .accessible_role(gtk::AccessibleRole::Presentation)
        .build()
}

fn title_of(theme: &Theme) -> gtk::Label {
    gtk::Label::builder()
        .label(theme.title())
        .ellipsize(gtk::pango::EllipsizeMode::End)
        .max_width_chars(12)
        .build()
}

/// Styles a widget and all within it in another theme than the window's.
fn add_providers_recursively(widget: &gtk::Widget, providers: &[gtk::CssProvider]) {
    for (provider, priority) in providers
        .iter()
        .zip(gtk::STYLE_PROVIDER_PRIORITY_USER + 1..)
    {
        widget.style_context().add_provider(provider, priority);
    }
    for child in children_of(widget) {
        add_providers_recursively(&child, providers);
    }
}
