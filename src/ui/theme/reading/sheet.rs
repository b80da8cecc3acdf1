//! A style sheet as a list of rules, for the advice to look through.

use cssparser::{Parser, Token};
use gio::prelude::*;

use super::files::resolve;
use super::location::SheetLocation;
use super::selector::Selector;
use super::sources::ThemeSources;
use super::tokens::{Head, Part, in_block, next_head};

/// Imported files stand in the place of their `@import`.
#[derive(Default)]
pub(in crate::ui::theme) struct Sheet {
    /// Keyframes too, which have no selectors.
    pub rules: Vec<Rule>,
    /// `@define-color`, `@media` and the like.
    pub at_rules: Vec<AtRule>,
}

pub(in crate::ui::theme) struct AtRule {
    /// In lower case, and without the `@`.
    pub name: String,
    /// The word after that.
    pub subject: String,
    pub location: SheetLocation,
}

pub(in crate::ui::theme) struct Rule {
    pub selectors: Vec<Selector>,
    pub declarations: Vec<Declaration>,
    pub location: SheetLocation,
}

pub(in crate::ui::theme) struct Declaration {
    /// In lower case, unless it is a variable.
    pub property: String,
    /// The whole value, as CSS.
    pub value: String,
    /// The same, parted at its spaces and commas. A function with its brackets is one.
    pub values: Vec<String>,
    /// The whole address of each `url()` among them.
    pub images: Vec<glib::GString>,
    pub location: SheetLocation,
}

impl Sheet {
    /// The sources must be loadable, which rules out deep brackets and endless imports.
    pub fn read(file: &gio::File, sources: &ThemeSources) -> Self {
        let mut sheet = Self::default();
        sheet.add_file(file, sources);
        sheet
    }

    pub fn selectors(&self) -> impl Iterator<Item = (&Rule, &Selector)> {
        let rules = self.rules.iter();
        rules.flat_map(|rule| rule.selectors.iter().map(move |selector| (rule, selector)))
    }

    pub fn declarations(&self) -> impl Iterator<Item = (&Rule, &Declaration)> {
        let rules = self.rules.iter();
        rules.flat_map(|rule| rule.declarations.iter().map(move |each| (rule, each)))
    }

    /// Each `@define-color`, or each `@keyframes`.
    pub fn definitions(&self, kind: &'static str) -> impl Iterator<Item = &AtRule> {
        self.at_rules
            .iter()
            .filter(move |at_rule| at_rule.name == kind)
    }

    /// The sources have no text for a base theme, which is a sheet of its own.
    fn add_file(&mut self, file: &gio::File, sources: &ThemeSources) {
        self.add_block(&mut Parser::new(sources.text_of(file)), file, sources);
    }

    fn add_block(&mut self, parser: &mut Parser, file: &gio::File, sources: &ThemeSources) {
        while let Some(head) = next_head(parser) {
            let location = SheetLocation::at(file, head.line);
            let mut words = head.parts.iter().filter(|part| !part.is_space());
            if let Some(Token::AtKeyword(name)) = words.next().map(|part| &part.token) {
                let name = name.to_ascii_lowercase();
                let subject = words.next();
                let address = subject.and_then(|part| part.url().or(part.string()));
                if name == "import"
                    && let Some(imported) = address.and_then(|url| resolve(url, file))
                {
                    self.add_file(&imported, sources);
                }
                let first_inside = self.rules.len();
                if head.has_block {
                    in_block(parser, |inner| self.add_block(inner, file, sources));
                }
                if name == "keyframes" {
                    for keyframe in &mut self.rules[first_inside..] {
                        keyframe.selectors.clear();
                    }
                }
                let subject = subject.map_or("", |part| part.text).to_owned();
                self.at_rules.push(AtRule {
                    name,
                    subject,
                    location,
                });
            } else if head.has_block {
                let selectors = head.parts.split(|part| part.token == Token::Comma);
                self.rules.push(Rule {
                    selectors: selectors.filter_map(Selector::read).collect(),
                    declarations: in_block(parser, |inner| declarations(inner, file)),
                    location,
                });
            }
        }
    }
}

fn declarations(parser: &mut Parser, file: &gio::File) -> Vec<Declaration> {
    let heads = std::iter::from_fn(|| next_head(parser));
    heads.filter_map(|head| declaration(&head, file)).collect()
}

fn declaration(head: &Head, file: &gio::File) -> Option<Declaration> {
    let Token::Ident(name) = &head.parts.first().filter(|_| !head.has_block)?.token else {
        return None;
    };
    let colon = head
        .parts
        .iter()
        .position(|part| part.token == Token::Colon)?;
    let value = &head.parts[colon + 1..];
    let values = value
        .iter()
        .filter(|part| !part.is_space() && part.token != Token::Comma);
    let images = value
        .iter()
        .filter_map(Part::url)
        .filter_map(|url| resolve(url, file));
    Some(Declaration {
        property: if name.starts_with("--") {
            name.to_string()
        } else {
            name.to_ascii_lowercase()
        },
        value: String::from_iter(value.iter().map(|part| part.text))
            .trim()
            .into(),
        values: values.map(|part| part.text.to_owned()).collect(),
        images: images.map(|image| image.uri()).collect(),
        location: SheetLocation::at(file, head.line),
    })
}
