//! Named colours: which a theme defines, and which it uses in vain.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use super::sources::Place;
use crate::store::FileError;
use crate::text::{excerpt, tr};

#[derive(Default)]
pub(super) struct Colours {
    /// Each with the colours from which it is mixed.
    defined: BTreeMap<String, Vec<String>>,
    /// Each with the first line that uses it.
    used: BTreeMap<String, Place>,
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

impl Colours {
    pub fn define(&mut self, name: String) {
        self.defined.insert(name, Vec::new());
    }

    pub fn note_use(&mut self, name: String, within: Option<String>, place: Place) {
        if let Some(ingredients) = within.and_then(|within| self.defined.get_mut(&within)) {
            ingredients.push(name.clone());
        }
        self.used.entry(name).or_insert(place);
    }

    pub fn defines(&self, name: &str) -> bool {
        self.defined.contains_key(name)
    }

    pub fn mistakes(&self) -> impl Iterator<Item = FileError> {
        self.used.iter().filter_map(|(name, place)| {
            let cause = if self.is_mixed_from_itself(name) {
                tr!(
                    "the colour @{name} is defined by means of itself",
                    name = excerpt(name)
                )
            } else if !self.defines(name) && !ALWAYS_DEFINED.contains(name) {
                tr!("the colour @{name} is not defined", name = excerpt(name))
            } else {
                return None;
            };
            Some(place.mistake(cause))
        })
    }

    fn is_mixed_from_itself(&self, name: &str) -> bool {
        let (mut reached, mut waiting) = (BTreeSet::new(), vec![name]);
        while let Some(colour) = waiting.pop() {
            let ingredients = self.defined.get(colour).into_iter().flatten();
            waiting.extend(
                ingredients
                    .map(String::as_str)
                    .filter(|&next| reached.insert(next)),
            );
        }
        reached.contains(name)
    }
}
