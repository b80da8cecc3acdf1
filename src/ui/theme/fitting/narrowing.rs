//! Keeping a rule off the labels that its author cannot have meant.

use std::collections::{BTreeMap, BTreeSet};

use super::hiding::Looks;
use super::paint::{Painter, is_background};
use super::subject;
use crate::controller::GameKind;
use crate::ui::theme::reading::{Compound, Selector, Sheet};

/// A player needs these, so they keep their built-in look in a theme that never names them. A new
/// class belongs here, since older themes cannot know of it.
pub(in crate::ui::theme) const ALWAYS_SHOWN: [&str; 13] = [
    "hinted",
    "taken",
    "par",
    "doomed",
    "unseen",
    "forecast",
    "fatal",
    "ghost-disc",
    "odd-row",
    "even-row",
    "gate",
    "portcullis",
    "lever",
];

/// The header bar, the players' names and some dialogs have these classes too.
const SHARED_CLASSES: [&str; 5] = ["start", "red", "black", "empty", "message"];

/// A class that no widget has.
pub(super) const NO_WIDGET: &str = "._";

/// What is added to one selector.
#[derive(Default)]
pub(super) struct Narrowing {
    /// It is kept to squares.
    is_confined: bool,
    /// Its background is kept off these figures...
    pub figures: Vec<&'static str>,
    /// ...and these marks.
    pub marks: Vec<&'static str>,
    /// It is a ground that the underlay gives to the board, so the squares stay clear. A door reaches
    /// over the squares beside it, and they would cover it.
    pub is_moved_to_board: bool,
    /// It is the board's, and only its background reaches a lone square.
    spares_samples: bool,
}

/// By the selector's place in the sheet.
#[derive(Default)]
pub(super) struct Narrowings(BTreeMap<usize, Narrowing>);

impl Narrowings {
    pub fn new(sheet: &Sheet, painters: &[Painter], is_lowest: bool) -> Self {
        let mut all = BTreeMap::<usize, Narrowing>::new();
        let mut places = 0..;
        for rule in sheet.style_rules() {
            let mut properties = rule.declarations.iter().map(|each| each.property.as_str());
            let suits_names = properties.all(|name| matches!(name, "background-image" | "color"));
            let is_only_background = rule.declarations.iter().all(is_background);
            for (selector, place) in rule.selectors.iter().zip(&mut places) {
                if is_meant_for_squares(selector, suits_names) {
                    all.entry(place).or_default().is_confined = true;
                } else if is_every_board(selector) && !is_only_background {
                    all.entry(place).or_default().spares_samples = true;
                }
            }
        }
        let compounds = sheet
            .selectors()
            .flat_map(|(_, selector)| selector.compounds());
        let named: BTreeSet<_> = compounds.flat_map(Compound::named_classes).collect();
        let looks = Looks::new(painters);
        // A ground on the board would be hidden by these, or would hide them.
        let has_own_board = |game| {
            let selectors = painters.iter().map(|painter| painter.selector);
            let mut all_over = selectors
                .filter(|each| subject::is_a_board(each) || subject::topic(each) == Some("cell"));
            all_over.any(|each| subject::game(each).is_none_or(|own| own == game))
        };
        let free_boards =
            Vec::from_iter(GameKind::all().filter(|&game| is_lowest && !has_own_board(game)));
        let can_move = |Painter { rule, selector, .. }: &Painter| {
            matches!(subject::topic(selector), Some("street" | "floor"))
                && selector.subject.negated.is_empty()
                && matches!(&rule.declarations[..], [only] if only.values.len() == 1)
                && subject::game(selector).is_some_and(|game| free_boards.contains(&game))
        };
        for painter in painters {
            let figures = looks.figures_under(painter);
            let mut marks = Vec::new();
            if painter.covers() && subject::is_whole_ground(painter.selector) {
                marks.extend(ALWAYS_SHOWN.iter().filter(|class| !named.contains(*class)));
                if !figures.is_empty() {
                    marks.extend(looks.marks_under(painter));
                    all.entry(painter.place).or_default().is_moved_to_board = can_move(painter);
                }
            }
            if !figures.is_empty() || !marks.is_empty() {
                let narrowing = all.entry(painter.place).or_default();
                (narrowing.figures, narrowing.marks) = (figures, marks);
            }
        }
        Self(all)
    }

    pub fn any(&self) -> bool {
        !self.0.is_empty()
    }

    pub fn of(&self, place: usize) -> Option<&Narrowing> {
        self.0.get(&place)
    }

    pub fn most_conditions(&self) -> usize {
        let counts = self.0.values().map(Narrowing::most_conditions);
        counts.max().unwrap_or_default()
    }
}

impl Narrowing {
    fn most_conditions(&self) -> usize {
        usize::from(self.is_confined || self.spares_samples) + self.figures.len() + self.marks.len()
    }

    /// Each list makes one selector.
    pub fn conditions(&self, selector: &Selector, is_background: bool) -> Vec<Vec<String>> {
        if is_background && self.is_moved_to_board {
            return vec![vec![NO_WIDGET.into()]];
        }
        let confined = Vec::from_iter(self.is_confined.then(|| ".cell".to_owned()));
        let spared = if is_background {
            [&self.figures[..], &self.marks].concat()
        } else {
            Vec::from_iter(self.spares_samples.then_some("sample"))
        };
        let mut narrowed = confined.clone();
        narrowed.extend(spared.iter().map(|class| format!(":not(.{class})")));
        // The runner shows through the bulls in the corral, but a goring is the bull's square.
        if selector.subject.has("bull") && spared.contains(&"runner") {
            return vec![narrowed, [confined, vec![".gored".into()]].concat()];
        }
        vec![narrowed]
    }
}

/// A bare `.start` or `.red`. One that only swaps the disc's picture or the text's colour suits
/// the players' names as well.
fn is_meant_for_squares(selector: &Selector, suits_names: bool) -> bool {
    let ([class], None) = (&selector.subject.classes[..], &selector.subject.element) else {
        return false;
    };
    let is_window = |compound: &Compound| {
        let is_style = |class: &String| matches!(&**class, "feria" | "dark" | "high-contrast");
        compound.ids.is_empty()
            && compound.classes.iter().all(is_style)
            && matches!(compound.element.as_deref(), None | Some("window"))
    };
    let is_for_names = suits_names && matches!(class.as_str(), "red" | "black");
    SHARED_CLASSES.contains(&class.as_str())
        && selector.ancestors.iter().all(is_window)
        && !is_for_names
}

/// A frame around `#board` would dwarf an icon that is one square.
fn is_every_board(selector: &Selector) -> bool {
    selector.subject.ids.iter().any(|id| id == "board") && !selector.subject.has("sample")
}
