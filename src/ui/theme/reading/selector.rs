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
    pub element: Option<String>,
    pub ids: Vec<String>,
    pub classes: Vec<String>,
    /// The classes in `:not()`.
    pub negated: Vec<String>,
    /// The other pseudo-classes, such as `hover`.
    pub states: Vec<String>,
}

impl Selector {
    pub(super) fn read(parts: &[Part]) -> Option<Self> {
        let is_combinator =
            |part: &Part| part.is_space() || matches!(part.token, Token::Delim('>' | '+' | '~'));
        let compounds = parts.split(is_combinator).filter(|parts| !parts.is_empty());
        let mut ancestors: Vec<_> = compounds.map(Compound::read).collect();
        Some(Self {
            text: String::from_iter(parts.iter().map(|part| part.text))
                .trim()
                .into(),
            subject: ancestors.pop()?,
            ancestors,
        })
    }

    pub fn compounds(&self) -> impl Iterator<Item = &Compound> {
        self.ancestors.iter().chain([&self.subject])
    }
}

impl Compound {
    fn read(parts: &[Part]) -> Self {
        let mut compound = Self::default();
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
