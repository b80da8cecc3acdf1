//! A form that asks for a title and an author, and perhaps for some numbers.

use std::ops::RangeInclusive;

use crate::play::Credits;

/// It comes back as its own answer.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Form {
    pub heading: &'static str,
    /// The label of the button that accepts it.
    pub accept: &'static str,
    pub credits: Credits,
    pub numbers: Vec<NumberField>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NumberField {
    pub label: &'static str,
    pub allowed: RangeInclusive<usize>,
    pub value: usize,
}

impl Form {
    pub fn new(heading: &'static str, accept: &'static str, credits: Credits) -> Self {
        Self {
            heading,
            accept,
            credits,
            numbers: Vec::new(),
        }
    }

    pub fn add_number(
        &mut self,
        label: &'static str,
        allowed: RangeInclusive<usize>,
        value: usize,
    ) {
        self.numbers.push(NumberField {
            label,
            allowed,
            value,
        });
    }
}
