//! Rules that are valid, but more than GTK can sort, match or draw.

use std::collections::HashSet;

use cssparser::{Parser, Token};

use super::tokens::{Part, in_block, next_head};
use crate::text::{excerpt, tr};

/// GTK sorts selectors into a tree, at a cost in time and stack of their number times the
/// number of different names in them.
const MOST_SELECTORS_TIMES_NAMES: usize = 4_000_000;
const MOST_NAMES_IN_SELECTOR: usize = 256;
/// GTK tries every way to match these two combinators, so each one multiplies its work.
const MOST_DESCENDANT_STEPS: usize = 8;
const MOST_SIBLING_STEPS: usize = 2;
const MOST_VALUES: usize = 4096;
/// In pixels. Blurs, letters and icons cost their area each time that they are drawn.
const LARGEST_DRAWING: f32 = 500.0;
/// In pixels. The window grows to hold its widgets.
const LARGEST_BOX: f32 = 4096.0;

pub(super) struct Excess {
    pub line: usize,
    pub cause: String,
}

/// The rules of a theme so far, over all its style sheets.
#[derive(Default)]
pub(super) struct RuleTally {
    selectors: usize,
    names: HashSet<String>,
}

impl RuleTally {
    /// This recurses, so the depth of the brackets must have been checked.
    pub fn add_sheet(&mut self, css: &str) -> Result<(), Excess> {
        self.add_block(&mut Parser::new(css))
    }

    fn add_block(&mut self, parser: &mut Parser) -> Result<(), Excess> {
        while let Some(head) = next_head(parser) {
            let at_line = |cause| Excess {
                line: head.line,
                cause,
            };
            if head.has_block {
                for selector in head.parts.split(|part| part.token == Token::Comma) {
                    self.add_selector(selector).map_err(at_line)?;
                }
                in_block(parser, |inner| self.add_block(inner))?;
            } else {
                check_declaration(&head.parts).map_err(at_line)?;
            }
        }
        Ok(())
    }

    fn add_selector(&mut self, selector: &[Part]) -> Result<(), String> {
        let (mut names, mut descendants, mut siblings) = (0, 0, 0);
        // What has come since the last name, such as a space and a dot.
        let mut signs = String::new();
        for part in selector {
            match part.token {
                Token::WhiteSpace(_) => signs.push(' '),
                Token::Colon | Token::Delim('.' | '>' | '+' | '~') => signs.push_str(part.text),
                _ => {
                    if signs.contains('~') {
                        siblings += 1;
                    } else if names > 0 && signs.contains(' ') && !signs.contains(['>', '+']) {
                        descendants += 1;
                    }
                    names += 1;
                    let kind = signs.trim_start_matches([' ', '>', '+', '~']);
                    self.names.insert(format!("{kind}{}", part.text));
                    signs.clear();
                }
            }
        }
        self.selectors += 1;
        if names > MOST_NAMES_IN_SELECTOR {
            Err(tr!(
                "the selector is over the limit of {count} names",
                count = MOST_NAMES_IN_SELECTOR
            ))
        } else if descendants > MOST_DESCENDANT_STEPS || siblings > MOST_SIBLING_STEPS {
            Err(tr!(
                "the selector is over the limit of {descendants} descendant steps and {siblings} “~” steps",
                descendants = MOST_DESCENDANT_STEPS,
                siblings = MOST_SIBLING_STEPS
            ))
        } else if self.selectors.saturating_mul(self.names.len()) > MOST_SELECTORS_TIMES_NAMES {
            Err(tr!(
                "the theme has too many rules: its selectors times their different names are over the limit of {count}",
                count = MOST_SELECTORS_TIMES_NAMES
            ))
        } else {
            Ok(())
        }
    }
}

fn check_declaration(parts: &[Part]) -> Result<(), String> {
    let Some((property, value)) = parts.split_first() else {
        return Ok(());
    };
    if count_values(value) > MOST_VALUES {
        return Err(tr!(
            "the declaration is over the limit of {count} values",
            count = MOST_VALUES
        ));
    }
    let property = property.text.to_ascii_lowercase();
    let (limit, sizes) = limited_sizes(&property, value);
    match sizes.into_iter().find(|size| pixels(size) > limit) {
        Some(size) => Err(tr!(
            "the size {size} is over the limit of {limit} px",
            size = excerpt(size.text),
            limit
        )),
        None => Ok(()),
    }
}

fn is_value(part: &&Part) -> bool {
    !matches!(
        part.token,
        Token::WhiteSpace(_) | Token::Comma | Token::Colon
    )
}

fn count_values(parts: &[Part]) -> usize {
    let values = parts.iter().filter(is_value);
    values.map(|part| 1 + count_values(&part.inside)).sum()
}

/// The limit for a property, and the parts of its value that are held to it.
fn limited_sizes<'a>(property: &str, value: &'a [Part<'a>]) -> (f32, Vec<&'a Part<'a>>) {
    let family = property.split('-').next().unwrap_or_default();
    let takes_room = matches!(
        family,
        "min" | "margin" | "padding" | "border" | "letter" | "line"
    );
    if property.ends_with("shadow") {
        let shadows = value.split(|part| part.token == Token::Comma);
        (LARGEST_DRAWING, shadows.filter_map(shadow_blur).collect())
    } else if property.ends_with("filter") {
        let blurs = value.iter().filter_map(filter_blur);
        (LARGEST_DRAWING, blurs.collect())
    } else if matches!(property, "font" | "font-size" | "-gtk-icon-size") {
        (LARGEST_DRAWING, value.iter().collect())
    } else if takes_room && !property.ends_with("radius") {
        (LARGEST_BOX, value.iter().collect())
    } else {
        (f32::INFINITY, Vec::new())
    }
}

/// It follows the two offsets.
fn shadow_blur<'a>(shadow: &'a [Part<'a>]) -> Option<&'a Part<'a>> {
    let is_length =
        |part: &&Part| matches!(part.token, Token::Dimension { .. } | Token::Number { .. });
    shadow.iter().filter(is_length).nth(2)
}

fn filter_blur<'a>(filter: &'a Part<'a>) -> Option<&'a Part<'a>> {
    match &filter.token {
        Token::Function(name) if name.eq_ignore_ascii_case("blur") => {
            filter.inside.iter().find(is_value)
        }
        _ => shadow_blur(&filter.inside),
    }
}

/// An `em` is taken at its usual size. What is no length is 0.
fn pixels(part: &Part) -> f32 {
    let Token::Dimension { value, unit, .. } = &part.token else {
        return 0.0;
    };
    let unit = match unit.to_ascii_lowercase().as_str() {
        "in" => 96.0,
        "cm" => 96.0 / 2.54,
        "mm" => 96.0 / 25.4,
        "pt" => 96.0 / 72.0,
        "em" | "rem" | "pc" => 16.0,
        "ex" => 8.0,
        _ => 1.0,
    };
    value * unit
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refused_line(css: &str) -> Option<usize> {
        let excess = RuleTally::default().add_sheet(css).err();
        excess.map(|excess| excess.line)
    }

    #[test]
    fn each_limit_lets_its_own_number_through_and_no_more() {
        type Rule = fn(usize) -> String;
        let rules: [(usize, Rule); 11] = [
            (256, |n| format!("{} {{}}", ".a".repeat(n))),
            (8, |n| format!("a > b + c{} {{}}", " .a".repeat(n))),
            (2, |n| format!("a{} {{}}", " ~ a".repeat(n))),
            (4095, |n| format!("a {{ b: f({}) }}", "1, ".repeat(n))),
            (500, |n| format!("a {{ box-shadow: 0 0, 0 0 {n}px red }}")),
            (500, |n| format!("a {{ filter: invert(1) blur( {n}px) }}")),
            (500, |n| format!("a {{ filter: drop-shadow(0 0 {n}px) }}")),
            (31, |n| format!("a {{ FONT: bold {n}em serif; }}")),
            (500, |n| format!("a {{ -gtk-icon-size: {n}px; }}")),
            (4096, |n| format!("a {{ color: red; padding: 0 {n}px; }}")),
            (42, |n| {
                format!("@keyframes a {{ to {{ min-width: {n}in }} }}")
            }),
        ];
        for (most, rule) in rules {
            assert_eq!(refused_line(&rule(most)), None, "{}", rule(most));
            let over = format!("a {{}}\n/* */\n{}", rule(most + 1));
            assert_eq!(refused_line(&over), Some(3), "{over}");
        }
    }

    #[test]
    fn large_numbers_that_cost_nothing_are_allowed() {
        let css = "a { border-radius: 99999px; box-shadow: inset 0 0 0 9999px; margin: -9999px }";
        assert_eq!(refused_line(css), None);
    }

    #[test]
    fn rules_are_limited_only_as_far_as_they_differ() {
        assert_eq!(refused_line(&".cell.wall {}\n".repeat(30_000)), None);
        let different: String = (0..3000).map(|n| format!(":nth-child({n}),\n")).collect();
        assert_eq!(refused_line(&(different + "a {}")), Some(1));
    }
}
