//! A style sheet as a list of rules, which can be changed and written out again.

use std::fmt::{self, Display};
use std::rc::Rc;

use cssparser::{Parser, Token};
use gio::prelude::*;

use super::files::resolve;
use super::location::SheetLocation;
use super::selector::Selector;
use super::sources::ThemeSources;
use super::tokens::{Head, Part, in_block, next_head, quoted};

/// Imported files stand in the place of their `@import`, and every `url()` is absolute.
#[derive(Clone, Default)]
pub(in crate::ui::theme) struct Sheet {
    pub items: Vec<Item>,
}

#[derive(Clone)]
pub(in crate::ui::theme) enum Item {
    Rule(Rule),
    /// `@define-color` and the like.
    Statement(AtRule),
    /// `@media` or `@keyframes`, up to its bracket.
    Open(AtRule),
    Close,
}

#[derive(Clone)]
pub(in crate::ui::theme) struct AtRule {
    /// In lower case, and without the `@`.
    pub name: String,
    pub values: Vec<String>,
    pub location: SheetLocation,
}

#[derive(Clone)]
pub(in crate::ui::theme) struct Rule {
    pub selectors: Vec<Selector>,
    pub declarations: Vec<Declaration>,
    /// The blocks that it is in, outermost first.
    pub within: Vec<Rc<AtRule>>,
    pub location: SheetLocation,
}

#[derive(Clone)]
pub(in crate::ui::theme) struct Declaration {
    /// In lower case, unless it is a variable.
    pub property: String,
    /// The whole value, as CSS.
    pub value: String,
    /// The same, parted at its spaces and commas. A function with its brackets is one.
    pub values: Vec<String>,
    pub line: usize,
}

impl Sheet {
    /// The sources must be loadable, which rules out deep brackets and endless imports.
    pub fn read(file: &gio::File, sources: &ThemeSources) -> Self {
        Self::parse(sources.text_of(file), file, sources)
    }

    /// For CSS of Feria's own, which refers to no file.
    pub fn from_css(css: &str) -> Self {
        Self::parse(css, &gio::File::for_path("/"), &ThemeSources::default())
    }

    fn parse(css: &str, file: &gio::File, sources: &ThemeSources) -> Self {
        let mut reader = Reader {
            file,
            sources,
            items: Vec::new(),
        };
        reader.block(&mut Parser::new(css), &[]);
        Self {
            items: reader.items,
        }
    }

    /// Keyframes too.
    pub fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.items.iter().filter_map(|item| match item {
            Item::Rule(rule) => Some(rule),
            _ => None,
        })
    }

    /// Those that have selectors. A selector's place is counted over these.
    pub fn style_rules(&self) -> impl Iterator<Item = &Rule> {
        self.rules().filter(|rule| !rule.is_keyframe())
    }

    pub fn selectors(&self) -> impl Iterator<Item = (&Rule, &Selector)> {
        let rules = self.style_rules();
        rules.flat_map(|rule| rule.selectors.iter().map(move |selector| (rule, selector)))
    }

    pub fn at_rules(&self) -> impl Iterator<Item = &AtRule> {
        self.items.iter().filter_map(|item| match item {
            Item::Statement(at_rule) | Item::Open(at_rule) => Some(at_rule),
            _ => None,
        })
    }

    /// The names that `@define-color` or `@keyframes` gives, with the rules that give them.
    pub fn definitions(&self, kind: &'static str) -> impl Iterator<Item = (&str, &AtRule)> {
        let of_kind = self.at_rules().filter(move |at_rule| at_rule.name == kind);
        of_kind.filter_map(|at_rule| Some((at_rule.values.first()?.as_str(), at_rule)))
    }
}

impl Rule {
    pub fn is_keyframe(&self) -> bool {
        self.within.iter().any(|block| block.name == "keyframes")
    }

    pub fn location_of(&self, declaration: &Declaration) -> SheetLocation {
        SheetLocation::at(&self.location.file, declaration.line)
    }
}

impl Display for AtRule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "@{} {}", self.name, self.values.join(" "))
    }
}

impl Display for Declaration {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {};", self.property, self.value)
    }
}

struct Reader<'a> {
    file: &'a gio::File,
    sources: &'a ThemeSources,
    items: Vec<Item>,
}

impl Reader<'_> {
    fn block(&mut self, parser: &mut Parser, within: &[Rc<AtRule>]) {
        while let Some(head) = next_head(parser) {
            if head.parts.iter().any(Part::is_broken) {
                continue;
            }
            match self.at_rule(&head) {
                Some(at_rule) if head.has_block => {
                    self.items.push(Item::Open(at_rule.clone()));
                    in_block(parser, |inner| {
                        self.block(inner, &[within, &[Rc::new(at_rule)]].concat())
                    });
                    self.items.push(Item::Close);
                }
                Some(at_rule) if at_rule.name == "import" => self.import(&head),
                Some(at_rule) => self.items.push(Item::Statement(at_rule)),
                None if head.has_block => {
                    let selectors = head.parts.split(|part| part.token == Token::Comma);
                    let rule = Rule {
                        selectors: selectors.filter_map(Selector::read).collect(),
                        declarations: in_block(parser, |inner| self.declarations(inner)),
                        within: within.to_vec(),
                        location: SheetLocation::at(self.file, head.line),
                    };
                    self.items.push(Item::Rule(rule));
                }
                None => {}
            }
        }
    }

    fn at_rule(&self, head: &Head) -> Option<AtRule> {
        let (first, rest) = head.parts.split_first()?;
        let Token::AtKeyword(name) = &first.token else {
            return None;
        };
        let values = rest.split(Part::is_space).filter(|value| !value.is_empty());
        Some(AtRule {
            name: name.to_ascii_lowercase(),
            values: values.map(|value| self.css_of(value)).collect(),
            location: SheetLocation::at(self.file, head.line),
        })
    }

    /// The sources have no text for a base theme, which is a layer of its own.
    fn import(&mut self, head: &Head) {
        let first = head.parts[1..].iter().find(|part| !part.is_space());
        let address = first.and_then(|part| part.url().or(part.string()));
        if let Some(file) = address.and_then(|url| resolve(url, self.file)) {
            self.items.extend(Sheet::read(&file, self.sources).items);
        }
    }

    fn declarations(&self, parser: &mut Parser) -> Vec<Declaration> {
        let heads = std::iter::from_fn(|| next_head(parser));
        heads.filter_map(|head| self.declaration(&head)).collect()
    }

    fn declaration(&self, head: &Head) -> Option<Declaration> {
        let Token::Ident(name) = &head.parts.first()?.token else {
            return None;
        };
        let colon = head
            .parts
            .iter()
            .position(|part| part.token == Token::Colon)?;
        let value = &head.parts[colon + 1..];
        if head.has_block || value.iter().any(Part::is_broken) {
            return None;
        }
        let values = value
            .iter()
            .filter(|part| !part.is_space() && part.token != Token::Comma);
        Some(Declaration {
            property: if name.starts_with("--") {
                name.to_string()
            } else {
                name.to_ascii_lowercase()
            },
            value: self.css_of(value).trim().into(),
            values: values.map(|part| self.css_of_part(part)).collect(),
            line: head.line,
        })
    }

    fn css_of(&self, parts: &[Part]) -> String {
        parts.iter().map(|part| self.css_of_part(part)).collect()
    }

    fn css_of_part(&self, part: &Part) -> String {
        match (part.url(), &part.token) {
            (Some(url), _) => {
                let absolute = resolve(url, self.file).map(|file| file.uri());
                format!("url({})", quoted(absolute.as_deref().unwrap_or(url)))
            }
            (_, Token::Function(name)) => format!("{name}({})", self.css_of(&part.inside)),
            (_, Token::WhiteSpace(_)) => " ".into(),
            _ => part.text.into(),
        }
    }
}
