//! Named colours: which a theme defines, and which it uses without defining or cannot mix.

use std::collections::{BTreeMap, BTreeSet};

use super::MOST_MISTAKES;
use super::location::SheetLocation;
use super::names::{self, Names, did_you_mean};
use crate::store::FileError;
use crate::text::{excerpt, tr};
use crate::ui::theme::Theme;

/// GTK looks a name up again each time that it meets it, so a few lines can make endless work.
const MOST_LOOK_UPS: usize = 1000;
/// Each undefined name is compared with this many of the theme's own.
const MOST_TO_SUGGEST_FROM: usize = 100;

struct Definition {
    location: SheetLocation,
    mixed_from: Vec<String>,
}

#[derive(Default)]
pub(in crate::ui::theme) struct NamedColours {
    /// Those of the built-in theme that this one is laid on.
    inherited: BTreeSet<String>,
    defined: BTreeMap<String, Definition>,
    /// The names as they were defined.
    order: Vec<String>,
    /// Each with the first line that uses it.
    used: BTreeMap<String, SheetLocation>,
}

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

    pub fn inherit_from(&mut self, built_in: &Theme) {
        self.inherited.extend(Names::of_built_in(built_in).colours);
    }

    /// The names that are there before the theme defines any.
    pub fn given(&self) -> impl Iterator<Item = &String> + Clone {
        names::ALWAYS_THERE.colours.iter().chain(&self.inherited)
    }

    pub fn uses(&self, name: &str) -> bool {
        self.used.contains_key(name)
    }

    fn defines(&self, name: &str) -> bool {
        self.defined.contains_key(name)
    }

    pub fn mistakes(&self) -> impl Iterator<Item = FileError> {
        let circular = self.expand().circular;
        let mistakes = self.used.iter().filter_map(move |(name, location)| {
            let cause = if circular.contains(name.as_str()) {
                tr!(
                    "the colour @{name} is defined by means of itself",
                    name = excerpt(name)
                )
            } else if !self.defines(name) && self.given().all(|given| given != name) {
                let cause = tr!("the colour @{name} is not defined", name = excerpt(name));
                let own = self.defined.keys().take(MOST_TO_SUGGEST_FROM);
                did_you_mean(cause, "@", names::nearest(name, self.given().chain(own)))
            } else {
                return None;
            };
            Some(location.mistake(cause))
        });
        mistakes.take(MOST_MISTAKES)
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
