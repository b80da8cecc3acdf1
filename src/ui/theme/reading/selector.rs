//! A selector, taken apart far enough to tell what it is about.

use cssparser::Token;

use super::tokens::Part;

#[derive(Clone, Debug, Default)]
pub(in crate::ui::theme) struct Selector {
    pub text: String,
    /// What comes before the last combinator, outermost first.
    pub ancestors: Vec<Compound>,
    /// The widget that is styled.
    pub subject: Compound,
}

/// What is asked of one widget, as in `label.cell:not(.edge):hover`.
#[derive(Clone, Debug, Default)]
pub(in crate::ui::theme) struct Compound {
    pub text: String,
    pub element: Option<String>,
    pub ids: Vec<String>,
    pub classes: Vec<String>,
    /// The classes in `:not()`.
    pub negated: Vec<String>,
    /// The other pseudo-classes, such as `hover`.
    pub states: Vec<String>,
}

/// Ids, classes and element names. Of two selectors, the greater wins.
pub(in crate::ui::theme) type Specificity = [usize; 3];

impl Selector {
    pub(super) fn read(parts: &[Part]) -> Option<Self> {
        let is_combinator =
            |part: &Part| part.is_space() || matches!(part.token, Token::Delim('>' | '+' | '~'));
        let compounds = parts.split(is_combinator).filter(|parts| !parts.is_empty());
        let mut ancestors: Vec<_> = compounds.map(Compound::read).collect();
        Some(Self {
            text: text_of(parts).trim().into(),
            subject: ancestors.pop()?,
            ancestors,
        })
    }

    pub fn compounds(&self) -> impl Iterator<Item = &Compound> {
        self.ancestors.iter().chain([&self.subject])
    }

    pub fn specificity(&self) -> Specificity {
        let sum = |count: fn(&Compound) -> usize| self.compounds().map(count).sum();
        [
            sum(|each| each.ids.len()),
            sum(|each| each.classes.len() + each.negated.len() + each.states.len()),
            sum(|each| each.element.iter().len()),
        ]
    }
}

impl Compound {
    fn read(parts: &[Part]) -> Self {
        let mut compound = Self {
            text: text_of(parts),
            ..Self::default()
        };
        let mut before = None;
        for part in parts {
            match (before, &part.token) {
                (Some(&Token::Delim('.')), Token::Ident(class)) => {
                    compound.classes.push(class.to_string());
                }
                (Some(Token::Colon), _) if part.is_function("not") => {
                    compound.negated.extend(Self::read(&part.inside).classes);
                }
                (Some(Token::Colon), Token::Ident(state) | Token::Function(state)) => {
                    compound.states.push(state.to_ascii_lowercase());
                }
                (_, Token::Ident(name)) => compound.element = Some(name.to_string()),
                (_, Token::IDHash(id)) => compound.ids.push(id.to_string()),
                _ => {}
            }
            before = Some(&part.token);
        }
        compound
    }

    pub fn has(&self, class: &str) -> bool {
        self.classes.iter().any(|own| own == class)
    }

    /// The classes that it asks for or against.
    pub fn named_classes(&self) -> impl Iterator<Item = &str> {
        self.classes.iter().chain(&self.negated).map(String::as_str)
    }
}

fn text_of(parts: &[Part]) -> String {
    parts.iter().map(|part| part.text).collect()
}
