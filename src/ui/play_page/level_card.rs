//! One level on a pack's page: its picture, its title, its par and its stars.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use glib::BoxedAnyObject;
use gtk::accessible::Property;
use gtk::gdk::{ContentProvider, DragAction};
use gtk::prelude::*;

use crate::controller::ShelfCommand;
use crate::controller::play_page::{LevelMenu, Stop};
use crate::controller::view::words;
use crate::text::tr;
use crate::ui::signal::send;
use crate::ui::widgets::{
    OfferButton, SketchView, StarsView, column, menu_button, paragraph, row, set_class,
    without_piled_marks,
};

pub(super) struct LevelCard {
    root: gtk::Overlay,
    button: OfferButton,
    sketch: SketchView,
    number: gtk::Label,
    title: gtk::Label,
    par: gtk::Label,
    stars: StarsView,
    more: Option<gtk::MenuButton>,
    /// Its menu reads this when it is opened.
    shown: Rc<RefCell<Stop>>,
}

impl LevelCard {
    pub fn new(stop: &Stop) -> Self {
        let number = gtk::Label::builder()
            .css_classes(["number"])
            .valign(gtk::Align::Center)
            .build();
        let title = paragraph("", "heading");
        title.set_max_width_chars(12);
        title.set_lines(3);
        title.set_ellipsize(gtk::pango::EllipsizeMode::End);
        title.set_hexpand(true);
        let name = row("name", [&number, &title]);
        name.set_vexpand(stop.line.is_none());
        let sketch = SketchView::new(&stop.sketch);
        let lines = column("words", [&sketch]);
        lines.append(&name);
        if let Some(line) = &stop.line {
            let line = paragraph(line, "line");
            line.set_vexpand(true);
            line.set_yalign(0.0);
            lines.append(&line);
        }
        let par = gtk::Label::builder()
            .css_classes(["line"])
            .xalign(0.0)
            .hexpand(true)
            .build();
        par.set_ellipsize(gtk::pango::EllipsizeMode::End);
        let stars = StarsView::new(stop.stars);
        stars.set_hexpand(stop.par.is_none());
        let score = row("name", [&par]);
        score.append(&stars);
        lines.append(&score);

        let button = OfferButton::holding(&lines, &stop.offer, "");
        button.set_css_classes(&["chapter", "card"]);
        let root = gtk::Overlay::builder()
            .child(&button)
            .vexpand(false)
            .build();
        let shown = Rc::new(RefCell::new(stop.clone()));
        let mut card = Self {
            root,
            button,
            sketch,
            number,
            title,
            par,
            stars,
            more: None,
            shown,
        };
        if let Some(menu) = &stop.menu {
            card.more = Some(card.add_menu());
            card.allow_dragging(menu.file.clone());
        }
        card.show_stop(stop);
        card
    }

    pub fn widget(&self) -> gtk::Widget {
        self.root.clone().upcast()
    }

    pub fn is_for(&self, stop: &Stop) -> bool {
        self.shown.borrow().offer.command == stop.offer.command
            && self.more.is_some() == stop.menu.is_some()
    }

    /// `on_route` is its number, and whether it is the next to play.
    pub fn show(&self, stop: &Stop, on_route: Option<(usize, bool)>) {
        let number = on_route
            .map(|(number, _)| number.to_string())
            .unwrap_or_default();
        if self.number.label() != number {
            self.number.set_label(&number);
        }
        self.number.set_visible(on_route.is_some());
        set_class(
            &self.button,
            "next",
            on_route.is_some_and(|(_, is_next)| is_next),
        );
        if *self.shown.borrow() != *stop {
            self.shown.replace(stop.clone());
            self.show_stop(stop);
        }
    }

    fn show_stop(&self, stop: &Stop) {
        self.sketch.show(&stop.sketch);
        self.title
            .set_label(&String::from_iter(without_piled_marks(&stop.offer.label)));
        self.par.set_label(stop.par.as_deref().unwrap_or(""));
        self.par.set_visible(stop.par.is_some());
        self.stars.show(stop.stars);
        self.button.hold(&stop.offer);
        let stars = words::stars(stop.stars);
        let facts = stop
            .signpost
            .iter()
            .chain(&stop.line)
            .chain(&stop.par)
            .chain([&stars]);
        let description = Vec::from_iter(facts.map(String::as_str)).join(". ");
        self.button
            .update_property(&[Property::Description(&description)]);
        if let Some(more) = &self.more {
            more.update_property(&[Property::Label(&tr!(
                "Menu of “{title}”",
                title = stop.offer.label
            ))]);
        }
    }

    /// The secondary button opens it too.
    fn add_menu(&self) -> gtk::MenuButton {
        let shown = self.shown.clone();
        let more = menu_button(move || {
            shown
                .borrow()
                .menu
                .as_ref()
                .map(LevelMenu::sections)
                .unwrap_or_default()
        });
        more.set_css_classes(&["level-menu", "circular"]);
        more.set_halign(gtk::Align::End);
        more.set_valign(gtk::Align::Start);
        self.root.add_overlay(&more);
        let click = gtk::GestureClick::builder()
            .button(gtk::gdk::BUTTON_SECONDARY)
            .build();
        click.connect_released(glib::clone!(
            #[weak]
            more,
            move |_, _, _, _| more.popup()
        ));
        self.button.add_controller(click);
        more
    }

    fn allow_dragging(&self, file: PathBuf) {
        let dragged = BoxedAnyObject::new(file.clone()).to_value();
        let source = gtk::DragSource::builder()
            .actions(DragAction::MOVE)
            .content(&ContentProvider::for_value(&dragged))
            .propagation_phase(gtk::PropagationPhase::Capture)
            .build();
        source.connect_drag_begin(|source, _| {
            let card = gtk::WidgetPaintable::new(source.widget().as_ref()).current_image();
            source.set_icon(Some(&card), 0, 0);
        });
        self.button.add_controller(source);
        take_dropped_levels(&self.button, move |moved| {
            ShelfCommand::Reorder(moved, file.clone())
        });
    }
}

/// `command` is given the file of a card that is dropped on the widget.
pub(super) fn take_dropped_levels(
    widget: &impl IsA<gtk::Widget>,
    command: impl Fn(PathBuf) -> ShelfCommand + 'static,
) {
    let target = gtk::DropTarget::new(BoxedAnyObject::static_type(), DragAction::MOVE);
    target.connect_drop(move |target, dropped, _, _| {
        let Some((widget, file)) = target.widget().zip(dropped.get::<BoxedAnyObject>().ok()) else {
            return false;
        };
        send(&widget, command(file.borrow::<PathBuf>().clone()));
        true
    });
    widget.add_controller(target);
}
