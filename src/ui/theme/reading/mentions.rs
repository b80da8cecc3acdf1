//! What a style sheet refers to. GTK's own parser neither tells this nor checks it.

use cssparser::{ParseError, Parser, Token};

use super::tokens::in_block;

/// Deeper than any real style sheet. GTK's parser recurses, so a limit protects it too.
const MAX_DEPTH: usize = 64;

#[derive(Clone, Debug, PartialEq)]
pub(in crate::ui::theme) enum Mention {
    Import(String),
    Image(String),
    DefinesColour(String),
    /// `within` is the colour whose definition this is part of.
    UsesColour {
        name: String,
        within: Option<String>,
    },
    TooDeep,
}

/// Each with its line, counted from 1.
pub(in crate::ui::theme) fn mentions(css: &str) -> Vec<(usize, Mention)> {
    let mut scanner = Scanner::default();
    scanner.block(&mut Parser::new(css), 0);
    scanner.found
}

#[derive(Default, PartialEq)]
enum Statement {
    #[default]
    Other,
    Import,
    FontFace,
    Definition(String),
}

#[derive(Default)]
struct Scanner {
    found: Vec<(usize, Mention)>,
    statement: Statement,
}

impl Scanner {
    fn block(&mut self, parser: &mut Parser, depth: usize) {
        while let Ok(token) = parser.next().cloned() {
            let line = parser.current_source_location().line as usize + 1;
            let mention = self.token(token, parser, depth);
            self.found.extend(mention.map(|mention| (line, mention)));
        }
    }

    fn token(&mut self, token: Token, parser: &mut Parser, depth: usize) -> Option<Mention> {
        match token {
            Token::Semicolon => self.statement = Statement::Other,
            Token::AtKeyword(word) => return self.at_keyword(&word, parser, depth),
            Token::UnquotedUrl(url) => return Some(self.url_mention(&url)),
            Token::QuotedString(url) if self.statement == Statement::Import => {
                return Some(self.url_mention(&url));
            }
            Token::Function(name) if name.eq_ignore_ascii_case("url") && depth < MAX_DEPTH => {
                let quoted = parser.parse_nested_block(|inner| {
                    let url = inner.try_parse(Parser::expect_string_cloned);
                    self.block(inner, depth + 1);
                    Ok::<_, ParseError<()>>(url?)
                });
                return quoted.ok().map(|url| self.url_mention(&url));
            }
            Token::Function(_)
            | Token::CurlyBracketBlock
            | Token::ParenthesisBlock
            | Token::SquareBracketBlock => {
                if depth == MAX_DEPTH {
                    return Some(Mention::TooDeep);
                }
                let (is_font, before) = (self.statement == Statement::FontFace, self.found.len());
                in_block(parser, |inner| self.block(inner, depth + 1));
                // GTK skips the block, so its `url()` is no image.
                if is_font {
                    let inside = self.found.split_off(before).into_iter();
                    self.found.extend(
                        inside.filter(|(_, mention)| !matches!(mention, Mention::Image(_))),
                    );
                    self.statement = Statement::Other;
                }
            }
            _ => {}
        }
        None
    }

    fn at_keyword(&mut self, word: &str, parser: &mut Parser, depth: usize) -> Option<Mention> {
        match word.to_ascii_lowercase().as_str() {
            "import" => self.statement = Statement::Import,
            "define-color" => {
                let name = parser
                    .try_parse(Parser::expect_ident_cloned)
                    .ok()?
                    .to_string();
                self.statement = Statement::Definition(name.clone());
                return Some(Mention::DefinesColour(name));
            }
            "font-face" if depth == 0 => self.statement = Statement::FontFace,
            "font-face" | "keyframes" | "media" | "charset" | "supports" | "layer"
            | "container" => {}
            _ => {
                let within = match &self.statement {
                    Statement::Definition(name) => Some(name.clone()),
                    _ => None,
                };
                return Some(Mention::UsesColour {
                    name: word.into(),
                    within,
                });
            }
        }
        None
    }

    fn url_mention(&self, url: &str) -> Mention {
        match self.statement {
            Statement::Import => Mention::Import(url.into()),
            _ => Mention::Image(url.into()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_strings_mention_nothing() {
        let css = "@import 'a.css';\n/* url(no) @no */ @define-color ink alpha(@sea, 0.5);\n\
                   a { font-family: '@no';\n background: @ink url(b.svg), image(url(\"c d.png\")); }";
        let uses = |name: &str, within: Option<&str>| Mention::UsesColour {
            name: name.into(),
            within: within.map(Into::into),
        };
        assert_eq!(
            mentions(css),
            [
                (1, Mention::Import("a.css".into())),
                (2, Mention::DefinesColour("ink".into())),
                (2, uses("sea", Some("ink"))),
                (4, uses("ink", None)),
                (4, Mention::Image("b.svg".into())),
                (4, Mention::Image("c d.png".into())),
            ]
        );
    }
}
