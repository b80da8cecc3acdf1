//! The few AT-SPI calls that the tests need.

use std::cell::RefCell;
use std::collections::HashMap;

use glib::prelude::*;
use glib::variant::ObjectPath;

use super::{Desktop, call};

const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";

/// Bits of an AT-SPI state set.
const BUSY: u32 = 3;
const CHECKED: u32 = 4;
const FOCUSED: u32 = 12;
const SENSITIVE: u32 = 24;

thread_local! {
    /// By path. A widget's role never changes, and every search needs it.
    static ROLES: RefCell<HashMap<String, String>> = RefCell::default();
}

#[derive(Clone, Debug)]
pub struct Accessible {
    bus: gio::DBusConnection,
    owner: String,
    path: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Extents {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Desktop {
    pub(super) fn applications(&self) -> Option<Vec<Accessible>> {
        let registry = Accessible {
            bus: self.bus.clone(),
            owner: "org.a11y.atspi.Registry".into(),
            path: "/org/a11y/atspi/accessible/root".into(),
        };
        registry.try_children()
    }

    /// The running app's, which may not be that of the tests.
    pub fn gtk_minor_version(&self) -> Option<u32> {
        let app = self.applications()?.pop()?;
        let version = app.property("org.a11y.atspi.Application", "Version");
        version.split('.').nth(1)?.parse().ok()
    }
}

impl Accessible {
    /// Any call can fail, because widgets come and go.
    fn call<T: FromVariant>(
        &self,
        interface: &str,
        method: &str,
        arguments: impl ToVariant,
    ) -> Option<T> {
        let reply = call(
            &self.bus,
            &self.owner,
            &self.path,
            interface,
            method,
            arguments,
        );
        reply.ok()?.child_value(0).get()
    }

    fn property(&self, interface: &str, property: &str) -> String {
        let value = self.call::<glib::Variant>(
            "org.freedesktop.DBus.Properties",
            "Get",
            (interface, property),
        );
        value.and_then(|value| value.get()).unwrap_or_default()
    }

    fn has_state(&self, bit: u32) -> bool {
        let state = self.call::<Vec<u32>>(ACCESSIBLE, "GetState", ());
        state.is_some_and(|words| words[0] & (1 << bit) != 0)
    }

    fn try_children(&self) -> Option<Vec<Self>> {
        let children: Vec<(String, ObjectPath)> = self.call(ACCESSIBLE, "GetChildren", ())?;
        let child = |(owner, path): (String, ObjectPath)| Self {
            bus: self.bus.clone(),
            owner,
            path: path.as_str().to_owned(),
        };
        Some(children.into_iter().map(child).collect())
    }

    pub fn children(&self) -> Vec<Self> {
        self.try_children().unwrap_or_default()
    }

    pub fn name(&self) -> String {
        self.property(ACCESSIBLE, "Name")
    }

    pub fn description(&self) -> String {
        self.property(ACCESSIBLE, "Description")
    }

    /// What a text field or a text view holds.
    pub fn content(&self) -> String {
        self.call("org.a11y.atspi.Text", "GetText", (0, -1))
            .unwrap_or_default()
    }

    pub fn role(&self) -> String {
        ROLES.with_borrow_mut(|roles| {
            let ask = || self.call(ACCESSIBLE, "GetRoleName", ()).unwrap_or_default();
            roles.entry(self.path.clone()).or_insert_with(ask).clone()
        })
    }

    pub fn is_focused(&self) -> bool {
        self.has_state(FOCUSED)
    }

    pub fn is_checked(&self) -> bool {
        self.has_state(CHECKED)
    }

    pub fn is_busy(&self) -> bool {
        self.has_state(BUSY)
    }

    pub fn is_sensitive(&self) -> bool {
        self.has_state(SENSITIVE)
    }

    pub fn activate(&self) -> bool {
        self.call("org.a11y.atspi.Action", "DoAction", (0,))
            .unwrap_or_default()
    }

    /// Within its window.
    pub fn extents(&self) -> Extents {
        let extents = self.call("org.a11y.atspi.Component", "GetExtents", (1u32,));
        let (x, y, width, height) = extents.unwrap_or_default();
        Extents {
            x,
            y,
            width,
            height,
        }
    }

    /// Tells one object from another.
    pub fn identity(&self) -> &str {
        &self.path
    }

    /// This and all within it, except for the many squares of a board and the parts of a tab.
    pub fn widgets(self) -> impl Iterator<Item = Self> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || {
            let widget = waiting.pop()?;
            let is_leaf = matches!(
                widget.role().as_str(),
                "tab" | "label" | "image" | "scroll bar"
            );
            if !is_leaf && !widget.is_board() {
                waiting.extend(widget.children().into_iter().rev());
            }
            Some(widget)
        })
    }

    pub fn is_board(&self) -> bool {
        // A flow box is a grid too, but has no name.
        matches!(self.role().as_str(), "table" | "grid")
            && !matches!(self.name().as_str(), "" | "GtkFlowBox")
    }
}
