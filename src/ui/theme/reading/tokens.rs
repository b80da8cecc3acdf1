//! CSS as a tree of tokens. Reading it recurses, so the depth of the brackets must have been checked.

use cssparser::{ParseError, Parser, Token};

/// A token, with what is in its brackets if it has any.
pub(super) struct Part<'a> {
    pub token: Token<'a>,
    pub text: &'a str,
    pub inside: Vec<Part<'a>>,
}

/// All up to a semicolon or a curly bracket: a declaration, a statement, or what precedes a block.
pub(super) struct Head<'a> {
    /// Counted from 1.
    pub line: usize,
    pub parts: Vec<Part<'a>>,
    /// The block is left for [`in_block`].
    pub has_block: bool,
}

pub(super) fn next_head<'a>(parser: &mut Parser<'a>) -> Option<Head<'a>> {
    if parser.is_exhausted() {
        return None;
    }
    parser.skip_whitespace();
    let mut head = Head {
        line: parser.current_source_location().line as usize + 1,
        parts: Vec::new(),
        has_block: false,
    };
    while let Some(part) = next_part(parser) {
        head.has_block = part.token == Token::CurlyBracketBlock;
        if head.has_block || part.token == Token::Semicolon {
            break;
        }
        head.parts.push(part);
    }
    Some(head)
}

/// Reads what is in the brackets that have just opened.
pub(super) fn in_block<'a, T>(
    parser: &mut Parser<'a>,
    read: impl FnOnce(&mut Parser<'a>) -> T,
) -> T {
    let mut found = None;
    let _ = parser.parse_nested_block(|inner| {
        found = Some(read(inner));
        Ok::<_, ParseError<()>>(())
    });
    found.expect("the closure always runs")
}

fn next_part<'a>(parser: &mut Parser<'a>) -> Option<Part<'a>> {
    let (start, token) = loop {
        let start = parser.position();
        match parser.next_including_whitespace_and_comments().ok()? {
            Token::Comment(_) => {}
            token => break (start, token.clone()),
        }
    };
    let inside = match token {
        Token::Function(_) | Token::ParenthesisBlock | Token::SquareBracketBlock => {
            in_block(parser, |inner| {
                std::iter::from_fn(|| next_part(inner)).collect()
            })
        }
        _ => Vec::new(),
    };
    let text = parser.slice_from(start);
    Some(Part {
        token,
        text,
        inside,
    })
}

impl Part<'_> {
    pub fn is_space(&self) -> bool {
        matches!(self.token, Token::WhiteSpace(_))
    }

    pub fn is_function(&self, name: &str) -> bool {
        matches!(&self.token, Token::Function(own) if own.eq_ignore_ascii_case(name))
    }

    /// The address in a `url()`.
    pub fn url(&self) -> Option<&str> {
        match &self.token {
            Token::UnquotedUrl(url) => Some(url),
            _ if self.is_function("url") => {
                let mut inside = self.inside.iter().filter(|part| !part.is_space());
                inside.next()?.string().filter(|_| inside.next().is_none())
            }
            _ => None,
        }
    }

    pub fn string(&self) -> Option<&str> {
        match &self.token {
            Token::QuotedString(text) => Some(text),
            _ => None,
        }
    }
}

/// As a string of CSS.
pub(in crate::ui::theme) fn quoted(text: &str) -> String {
    let mut css = String::new();
    cssparser::serialize_string(text, &mut css).expect("a `String` takes all that is written");
    css
}
