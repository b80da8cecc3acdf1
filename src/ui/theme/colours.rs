//! Named colours: which a theme defines, and which it uses without defining.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use super::location::SheetLocation;
use crate::store::FileError;
use crate::text::{excerpt, tr};

#[derive(Default)]
pub(super) struct NamedColours {
    /// Each with the colours from which it is mixed.
    defined: BTreeMap<String, Vec<String>>,
    /// Each with the first line that uses it.
    used: BTreeMap<String, SheetLocation>,
}

/// The names that any theme can use: the default theme's, and libadwaita's.
static ALWAYS_DEFINED: LazyLock<BTreeSet<String>> = LazyLock::new(|| {
    let flags = gio::ResourceLookupFlags::NONE;
    let mut names = BTreeSet::new();
    for folder in [
        "/io/github/feria/Feria/themes/day/",
        "/org/gnome/Adwaita/styles/",
    ] {
        let files = gio::resources_enumerate_children(folder, flags).unwrap_or_default();
        for css in files
            .iter()
            .flat_map(|file| gio::resources_lookup_data(&format!("{folder}{file}"), flags))
        {
            let css = String::from_utf8_lossy(&css);
            let definitions = css.split("@define-color ").skip(1);
            names.extend(
                definitions.filter_map(|rest| rest.split_whitespace().next().map(String::from)),
            );
        }
    }
    names
});

impl NamedColours {
    pub fn define(&mut self, name: String) {
        self.defined.insert(name, Vec::new());
    }

    pub fn add_use(&mut self, name: String, within: Option<String>, location: SheetLocation) {
        if let Some(dependencies) = within.and_then(|within| self.defined.get_mut(&within)) {
            dependencies.push(name.clone());
        }
        self.used.entry(name).or_insert(location);
    }

    pub fn defines(&self, name: &str) -> bool {
        self.defined.contains_key(name)
    }

    pub fn mistakes(&self) -> impl Iterator<Item = FileError> {
        self.used.iter().filter_map(|(name, location)| {
            let cause = if self.is_circular(name) {
                tr!(
                    "the colour @{name} is defined by means of itself",
                    name = excerpt(name)
                )
            } else if !self.defines(name) && !ALWAYS_DEFINED.contains(name) {
                tr!("the colour @{name} is not defined", name = excerpt(name))
            } else {
                return None;
            };
            Some(location.mistake(cause))
        })
    }

    fn is_circular(&self, name: &str) -> bool {
        let (mut reached, mut waiting) = (BTreeSet::new(), vec![name]);
        while let Some(colour) = waiting.pop() {
            let dependencies = self.defined.get(colour).into_iter().flatten();
            waiting.extend(
                dependencies
                    .map(String::as_str)
                    .filter(|&next| reached.insert(next)),
            );
        }
        reached.contains(name)
    }
}
