//! The board view as a widget: its size, its focus and the pointer.

use std::cell::{Cell, OnceCell, RefCell};
use std::sync::OnceLock;

use glib::clone;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::Contents;
use super::focus::Focus;
use super::labels::Labels;
use super::picture_cache::PictureCache;
use super::signals::{self, CLICKED, DRAGGED, HOVERED, RELEASED, RESIZED, SECONDARY_CLICKED};
use crate::controller::view::{Room, Shape, Spot};
use crate::controller::{Command, GameKind};
use crate::geometry::Position;
use crate::ui::announce;
use crate::ui::signal::send;
use crate::ui::widgets::set_class;

/// The least that the view asks for each way, in pixels.
const SMALLEST: i32 = 120;

/// With squares under this many pixels, the board is `.small`.
const SMALL_SQUARE: i32 = 22;

/// A button or a finger that is down.
#[derive(Clone, Copy)]
struct PointerPress {
    x: f64,
    y: f64,
    began: Position,
    spot: Spot,
    /// The label that it was last dragged to.
    reached: Option<Position>,
}

/// A click that counted.
#[derive(Clone, Copy)]
struct Click {
    press: PointerPress,
    /// In the events' own milliseconds, which a busy main thread does not stretch.
    time: u32,
}

impl Click {
    fn doubles(self, first: Self, settings: &gtk::Settings) -> bool {
        let here = self.press;
        let there = first.press;
        let distance = (here.x - there.x).hypot(here.y - there.y);
        let interval = self.time.wrapping_sub(first.time);
        i64::from(interval) <= i64::from(settings.gtk_double_click_time())
            && (here.began == there.began
                || distance <= settings.gtk_double_click_distance().into())
    }
}

#[derive(Default, gtk::CompositeTemplate, glib::Properties)]
#[properties(wrapper_type = super::BoardView)]
#[template(resource = "/io/github/feria/Feria/ui/board-view.ui")]
pub(in crate::ui) struct BoardView {
    #[template_child]
    pub(super) board: TemplateChild<gtk::Overlay>,
    #[template_child]
    pub(super) ground: TemplateChild<gtk::Grid>,
    /// A pane of glass over the board, for themes to paint a frame or a rack on.
    #[template_child]
    pub(super) front: TemplateChild<adw::Bin>,
    labels: OnceCell<RefCell<Labels>>,
    pub(super) game: Cell<Option<GameKind>>,
    /// What is to be shown, while its labels are being made.
    pub(super) building: RefCell<Option<Contents>>,
    /// What the view last drew, which stands in while the board is being built.
    picture: RefCell<Option<gtk::gsk::RenderNode>>,
    pub(super) focus: Focus,
    /// Holds the one rule that Rust writes: the font size, from which themes measure.
    scale: gtk::CssProvider,
    font_size: Cell<f64>,
    room: Cell<Room>,
    pictures: RefCell<PictureCache>,
    press: Cell<Option<PointerPress>>,
    /// Whether dragging paints. Otherwise it is a click where it ends.
    #[property(get, set)]
    takes_strokes: Cell<bool>,
    /// Whether a finger that rests stands for the secondary button.
    #[property(get, set)]
    takes_long_touches: Cell<bool>,
    /// Whether a double click counts as one click.
    #[property(get, set)]
    merges_double_clicks: Cell<bool>,
    last_click: Cell<Option<Click>>,
    /// Whether it is drawn once, and perhaps at another scale. It then keeps no finished pictures.
    #[property(get, set)]
    is_off_screen: Cell<bool>,
    /// The label under the pointer, and what a click there would mean.
    pub(super) pointed: Cell<Option<(Position, Spot)>>,
    /// A selector for each label on that square, or else on the cursor's.
    #[property(get, set)]
    inspected: RefCell<Vec<String>>,
}

#[glib::object_subclass]
impl ObjectSubclass for BoardView {
    const NAME: &str = "FeriaBoardView";
    type Type = super::BoardView;
    type ParentType = gtk::Widget;

    fn class_init(class: &mut Self::Class) {
        class.bind_template();
        class.bind_template_callbacks();
        class.set_css_name("boardview");
        class.set_accessible_role(gtk::AccessibleRole::Group);
    }

    fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
        object.init_template();
    }
}

#[gtk::template_callbacks]
impl BoardView {
    #[template_callback]
    fn on_press(&self, x: f64, y: f64) {
        let label = self.obj().label_at(x, y);
        self.press.set(label.map(|(began, spot)| PointerPress {
            x,
            y,
            began,
            spot,
            reached: None,
        }));
    }

    #[template_callback]
    fn on_drag(&self, right: f64, down: f64) {
        let view = self.obj();
        let Some(press) = self.press.get().filter(|_| self.takes_strokes.get()) else {
            return;
        };
        let from = press.reached.unwrap_or(press.began);
        let Some((to, _)) = view
            .label_at(press.x + right, press.y + down)
            .filter(|&(to, _)| to != from)
        else {
            return;
        };
        self.press.set(Some(PointerPress {
            reached: Some(to),
            ..press
        }));
        // A quick hand skips squares.
        let labels = from.line_to(to).skip(usize::from(press.reached.is_some()));
        let spots: Vec<_> = labels.filter_map(|label| view.spot_of(label)).collect();
        for spot in spots {
            DRAGGED.emit(&*view, (press.spot, spot));
        }
    }

    #[template_callback]
    fn on_release(&self, right: f64, down: f64, gesture: &gtk::GestureDrag) {
        let view = self.obj();
        let click = self.press.take().filter(|press| press.reached.is_none());
        let time = gesture.current_event_time();
        let click = click.map(|press| Click { press, time });
        let click = click.filter(|&click| !self.is_second_of_double(click));
        if click.is_some() {
            self.last_click.set(click);
        }
        let spot = click.and_then(|Click { press, .. }| {
            let (label, spot) = view.label_at(press.x + right, press.y + down)?;
            // A hand that slips off an arrow still means the arrow.
            let has_slipped = press.spot.is_on_arrow && label == press.began;
            Some(if has_slipped { press.spot } else { spot })
        });
        view.grab_focus();
        if let Some(spot) = spot {
            CLICKED.emit(&*view, spot);
        }
        RELEASED.emit(&*view, ());
    }

    #[template_callback]
    fn on_secondary_press(&self, _count: i32, x: f64, y: f64) {
        let view = self.obj();
        if let Some((_, spot)) = view.label_at(x, y) {
            view.grab_focus();
            SECONDARY_CLICKED.emit(&*view, spot);
        }
    }

    #[template_callback]
    fn on_long_touch(&self, x: f64, y: f64) {
        // Elsewhere a slow tap is still a tap.
        if self.takes_long_touches.get() {
            self.press.take();
            self.on_secondary_press(1, x, y);
        }
    }

    #[template_callback]
    fn on_motion(&self, x: f64, y: f64) {
        let view = self.obj();
        let pointed = view.label_at(x, y);
        // GTK repeats the last motion after a redraw, which must not undo what a key chose.
        let meaning = |pointed: Option<(Position, Spot)>| {
            pointed.map(|(label, spot)| (label, spot.is_on_arrow))
        };
        if meaning(self.pointed.replace(pointed)) != meaning(pointed) {
            HOVERED.emit(&*view, pointed.map(|(_, spot)| spot));
            view.inspect(pointed.map(|(label, _)| label));
        }
    }

    #[template_callback]
    fn on_leave(&self) {
        if self.pointed.take().is_some() {
            // This can be told while a view is being shown, by a page that is hidden.
            let view = self.obj().clone();
            glib::idle_add_local_once(move || HOVERED.emit(&view, None));
        }
    }
}

#[glib::derived_properties]
impl ObjectImpl for BoardView {
    fn signals() -> &'static [glib::subclass::Signal] {
        static SIGNALS: OnceLock<Vec<glib::subclass::Signal>> = OnceLock::new();
        SIGNALS.get_or_init(signals::declare_all)
    }

    fn constructed(&self) {
        self.parent_constructed();
        // Mirrored for a right-to-left language, the arrows would run backwards.
        self.ground.set_direction(gtk::TextDirection::Ltr);
        let style = self.obj().style_context();
        style.add_provider(&self.scale, gtk::STYLE_PROVIDER_PRIORITY_USER + 1);
    }

    fn dispose(&self) {
        self.dispose_template();
    }
}

impl WidgetImpl for BoardView {
    fn measure(&self, _: gtk::Orientation, _: i32) -> (i32, i32, i32, i32) {
        (SMALLEST, SMALLEST, -1, -1)
    }

    fn map(&self) {
        self.parent_map();
        self.focus.speak_again(&self.ground);
    }

    fn size_allocate(&self, width: i32, height: i32, _baseline: i32) {
        let labels = self.labels().borrow();
        let building = self.building.borrow();
        let scene = building
            .as_ref()
            .map_or(labels.scene(), |contents| &contents.scene);
        let shape = scene.shape;
        let size = scene.cells.size();
        let (trim_across, trim_down) = self.trim();
        let unit = shape.unit_within(size, width - trim_across, height - trim_down);
        self.set_font_size(shape.font_size(unit));
        // The shadows of the outer walls would fall beside the board.
        if shape != Shape::Framed {
            self.ground.set_overflow(gtk::Overflow::Hidden);
        }
        set_class(
            &*self.board,
            "small",
            shape == Shape::Squares && unit < SMALL_SQUARE,
        );

        let across = shape.units(size.cols) as i32 * unit + trim_across;
        let down = shape.units(labels.size().rows) as i32 * unit + trim_down;
        // A theme's borders can make the board need more than its share.
        let across = across.max(self.board.measure(gtk::Orientation::Horizontal, -1).0);
        let down = down.max(self.board.measure(gtk::Orientation::Vertical, -1).0);
        let x = (width - across) / 2;
        let y = (height - down) / 2;
        self.board
            .size_allocate(&gtk::Allocation::new(x, y, across, down), -1);

        let room = shape.room(width - trim_across, height - trim_down);
        if self.room.replace(room) != room {
            // Labels cannot be added in the middle of a layout.
            let view = self.obj();
            glib::idle_add_local_once(clone!(
                #[weak]
                view,
                move || RESIZED.emit(&view, room)
            ));
        }
    }

    fn snapshot(&self, snapshot: &gtk::Snapshot) {
        if self.is_off_screen.get() {
            return self.parent_snapshot(snapshot);
        }
        // A part of a board is drawn unseen, which leaves its last frame little to do.
        let paint = |layers: &_| self.parent_snapshot(layers);
        let drawn = self
            .pictures
            .borrow_mut()
            .draw(self.obj().upcast_ref(), paint);
        if !self.is_building() {
            self.picture.replace(drawn);
        }
        if let Some(picture) = &*self.picture.borrow() {
            snapshot.append_node(picture);
        }
    }

    fn grab_focus(&self) -> bool {
        if !self.is_building() && announce::is_on_the_bus() {
            return self.focus.grab();
        }
        // The view keeps the focus until there is a label to take it, and a reader to tell.
        let view = self.obj();
        let root = view.root();
        root.inspect(|root| root.set_focus(Some(&*view))).is_some()
    }

    fn focus(&self, _: gtk::DirectionType) -> bool {
        let view = self.obj();
        if view.holds_focus() {
            return false;
        }
        send(&*view, Command::DrawCursor);
        self.grab_focus()
    }
}

impl BoardView {
    pub(super) fn labels(&self) -> &RefCell<Labels> {
        self.labels
            .get_or_init(|| RefCell::new(Labels::new(&self.board, &self.ground, &self.front)))
    }

    pub(super) fn is_building(&self) -> bool {
        self.building.borrow().is_some()
    }

    fn is_second_of_double(&self, click: Click) -> bool {
        let settings = self.obj().settings();
        // After a click on an arrow the runner is under the pointer, and a second would have him wait.
        let merges = |first: &Click| {
            self.merges_double_clicks.get()
                || (first.press.spot.is_on_arrow && !click.press.spot.is_on_arrow)
        };
        self.last_click
            .get()
            .filter(merges)
            .is_some_and(|first| click.doubles(first, &settings))
    }

    /// The width and height that a theme adds around the squares.
    fn trim(&self) -> (i32, i32) {
        let style = self.board.style_context();
        let rings = [style.margin(), style.border(), style.padding()];
        let across: i16 = rings.iter().map(|ring| ring.left() + ring.right()).sum();
        let down: i16 = rings.iter().map(|ring| ring.top() + ring.bottom()).sum();
        (across.into(), down.into())
    }

    fn set_font_size(&self, pixels: f64) {
        if self.font_size.replace(pixels) != pixels {
            let rule = format!("boardview {{ font-size: {pixels}px; }}");
            self.scale.load_from_data(&rule);
        }
    }
}
