//! How items are shown and spoken, as plain strings for the window and the terminal.

use crate::maze::colour::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Appearance {
    /// What a screen reader calls it.
    pub name: &'static str,
    /// In a terminal: three characters for a barrier above a square, and otherwise one.
    pub glyph: &'static str,
    pub colour: Option<Colour>,
    pub(in crate::maze) class: &'static str,
    /// A further CSS class, for an item that changes in play.
    pub(in crate::maze) state_class: Option<&'static str>,
    pub(in crate::maze) prominence: Prominence,
    /// Whether it is gone once its square has been visited.
    pub(in crate::maze) is_picked_up: bool,
}

/// In the order in which the things on a floor are spoken in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::maze) enum Prominence {
    Goal,
    Object,
    /// It is drawn only where there is no goal or object, since nobody can win without those.
    Fixture,
    /// It lies under the one goal or object that is drawn, and a terminal leaves it out.
    Background,
}

impl Appearance {
    /// An object that has no colour and never changes.
    pub(in crate::maze) fn new(
        class: &'static str,
        name: &'static str,
        glyph: &'static str,
    ) -> Self {
        Self {
            name,
            glyph,
            colour: None,
            class,
            state_class: None,
            prominence: Prominence::Object,
            is_picked_up: false,
        }
    }

    pub fn classes(self) -> impl Iterator<Item = &'static str> {
        let colour = self.colour.map(Colour::class);
        [Some(self.class), colour, self.state_class]
            .into_iter()
            .flatten()
    }
}

/// All that lies on one floor. Only one goal or object is drawn, but all are spoken.
#[derive(Debug, Default)]
pub(crate) struct FloorAppearance {
    distinct: Vec<Appearance>,
    drawn: Option<Appearance>,
}

impl FloorAppearance {
    /// The goal or object that was read last, or else the fixture.
    pub fn drawn(&self) -> Option<Appearance> {
        self.drawn
    }

    /// From the bottom up.
    pub fn shown(&self) -> impl Iterator<Item = Appearance> {
        let all = self.distinct.iter().copied();
        let background = all.filter(|item| item.prominence == Prominence::Background);
        background.chain(self.drawn)
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.distinct.iter().map(|item| item.name)
    }

    pub(in crate::maze) fn sorted_by_prominence(mut self) -> Self {
        self.distinct
            .sort_by_key(|item| (item.prominence, item.colour));
        self
    }
}

/// From items in file order.
impl FromIterator<Appearance> for FloorAppearance {
    fn from_iter<I: IntoIterator<Item = Appearance>>(items: I) -> Self {
        let mut floor = Self::default();
        for item in items {
            let is_drawn = match item.prominence {
                Prominence::Goal | Prominence::Object => true,
                Prominence::Fixture => floor.drawn.is_none(),
                Prominence::Background => false,
            };
            if is_drawn {
                floor.drawn = Some(item);
            }
            if !floor.distinct.contains(&item) {
                floor.distinct.push(item);
            }
        }
        floor
    }
}
