//! Reading attributes and form fields, with errors that name the field and its range.

use crate::i18n::Text;
use crate::text;
use std::ops::RangeInclusive;

/// A value that was refused. It is worded when shown, so it follows the language.
#[derive(Clone, Debug, PartialEq)]
pub struct Invalid {
    pub message: Text,
    /// The field's name comes first.
    pub values: Vec<String>,
}

impl Invalid {
    pub fn new(message: Text, values: &[&dyn std::fmt::Display]) -> Self {
        Self { message, values: values.iter().map(ToString::to_string).collect() }
    }

    pub fn sentence(&self) -> String {
        let values: Vec<&dyn std::fmt::Display> = self.values.iter().map(|v| v as _).collect();
        self.message.fill(&values)
    }
}

/// Reads `value` as a whole number. `field` is an attribute's name or a field's label.
pub fn whole_number(field: &str, value: &str, range: RangeInclusive<u64>) -> Result<u64, Invalid> {
    value.trim_ascii().parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        Invalid::new(text::WHOLE_NUMBER_BETWEEN, &[&field, range.start(), range.end()])
    })
}

/// The place of `value` among `names`, whatever its letter case.
pub fn one_of(field: &str, value: &str, names: &[&str]) -> Result<usize, Invalid> {
    let found = names.iter().position(|name| name.eq_ignore_ascii_case(value.trim_ascii()));
    found.ok_or_else(|| Invalid::new(text::ONE_OF, &[&field, &names.join(", ")]))
}

/// An element's attributes, or a stand-in for them in a test.
#[derive(Clone, Copy)]
pub struct Attributes<'a>(pub &'a dyn Fn(&str) -> Option<String>);

impl Attributes<'_> {
    pub fn text(self, name: &str) -> Option<String> {
        self.0(name)
    }

    pub fn number(self, name: &str, range: RangeInclusive<u64>) -> Result<Option<u64>, Invalid> {
        self.text(name).map(|value| whole_number(name, &value, range)).transpose()
    }

    /// The place of the attribute's value among `names`.
    pub fn choice(self, name: &str, names: &[&str]) -> Result<Option<usize>, Invalid> {
        self.text(name).map(|value| one_of(name, &value, names)).transpose()
    }

    /// Present means on, except `false` and `0`, which links and frameworks write for off.
    pub fn switch(self, name: &str) -> Result<Option<bool>, Invalid> {
        match self.text(name) {
            Some(value) if value.is_empty() || value == name => Ok(Some(true)),
            _ => Ok(self.choice(name, &["true", "false", "1", "0"])?.map(|place| place % 2 == 0)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refused_number_names_the_field_and_its_range() {
        for value in ["", "0", "-1", "2.5", "27", "99999999999999999999999"] {
            let refusal = whole_number("cols", value, 3..=26).unwrap_err();
            assert_eq!(refusal.sentence(), "cols must be a whole number from 3 to 26.");
        }
        assert_eq!(whole_number("cols", " 26 ", 3..=26), Ok(26));
    }

    #[test]
    fn a_switch_is_on_unless_it_says_otherwise() {
        let read = |value: &str| Attributes(&|_| Some(value.to_owned())).switch("no-guess");
        assert_eq!(read(""), Ok(Some(true)));
        assert_eq!(read("TRUE"), Ok(Some(true)));
        assert_eq!(read("0"), Ok(Some(false)));
        assert!(read("maybe").is_err());
    }
}
