//! Named colours: which a theme defines, and which it uses without defining or cannot mix.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use super::location::SheetLocation;
use crate::store::FileError;
use crate::text::{excerpt, tr};

/// GTK looks a name up again each time that it meets it, so a few lines can make endless work.
const MOST_LOOK_UPS: usize = 1000;

struct Definition {
    location: SheetLocation,
    mixed_from: Vec<String>,
}

#[derive(Default)]
pub(super) struct NamedColours {
    defined: BTreeMap<String, Definition>,
    /// The names as they were defined.
    order: Vec<String>,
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
    pub fn define(&mut self, name: String, location: SheetLocation) {
        let definition = Definition {
            location,
            mixed_from: Vec::new(),
        };
        self.order.push(name.clone());
        self.defined.insert(name, definition);
    }

    pub fn add_use(&mut self, name: String, within: Option<String>, location: SheetLocation) {
        if let Some(definition) = within.and_then(|within| self.defined.get_mut(&within)) {
            definition.mixed_from.push(name.clone());
        }
        self.used.entry(name).or_insert(location);
    }

    pub fn defines(&self, name: &str) -> bool {
        self.defined.contains_key(name)
    }

    pub fn mistakes(&self) -> impl Iterator<Item = FileError> {
        let circular = self.expand().circular;
        self.used.iter().filter_map(move |(name, location)| {
            let cause = if circular.contains(name.as_str()) {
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

    /// The first colour that GTK must not be left to mix.
    pub fn excess(&self) -> Option<FileError> {
        let name = self.expand().over_limit?;
        Some(self.defined.get(name)?.location.mistake(tr!(
            "the colour @{name}, written out in full, is over the limit of {count} names",
            name = excerpt(name),
            count = MOST_LOOK_UPS
        )))
    }

    fn expand(&self) -> Expansion<'_> {
        let mut expansion = Expansion::default();
        for name in &self.order {
            if expansion.look_ups(name, self) > MOST_LOOK_UPS {
                expansion.over_limit = Some(name);
                break;
            }
        }
        expansion
    }
}

/// Follows the definitions as GTK would, but each only once.
#[derive(Default)]
struct Expansion<'a> {
    counted: BTreeMap<&'a str, usize>,
    /// The colours that are being followed, outermost first.
    path: Vec<&'a str>,
    circular: BTreeSet<&'a str>,
    over_limit: Option<&'a str>,
}

impl<'a> Expansion<'a> {
    /// Exact up to the limit.
    fn look_ups(&mut self, name: &'a str, colours: &'a NamedColours) -> usize {
        if let Some(&count) = self.counted.get(name) {
            return count;
        }
        let Some(definition) = colours.defined.get(name) else {
            return 1;
        };
        if let Some(start) = self.path.iter().position(|&outer| outer == name) {
            self.circular.extend(&self.path[start..]);
            return 1;
        }
        if self.path.len() == MOST_LOOK_UPS {
            return 1;
        }
        self.path.push(name);
        let mut count = 1;
        for ingredient in &definition.mixed_from {
            if count <= MOST_LOOK_UPS {
                count += self.look_ups(ingredient, colours);
            }
        }
        self.path.pop();
        self.counted.insert(name, count);
        count
    }
}
