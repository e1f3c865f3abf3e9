//! Each game has one table of settings. Attributes, links, requests and flags are all read by it,
//! and the embed page and the npm package's types are made from it.

// Internal to the workspace: nothing here is promised to outside programs.
#![doc(hidden)]

pub mod element;

use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug)]
pub struct Setting {
    pub name: &'static str,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    /// The least and the most, which other settings may narrow.
    Whole(u64, u64),
    PerCent,
    /// The first is the usual one.
    Choice(&'static [&'static str]),
    Switch,
    Text,
}

/// Declares a constant for each setting, and `TABLE`, which lists them with their comments.
#[macro_export]
macro_rules! table {
    ($(#[doc = $about:literal] $constant:ident = $name:literal, $kind:expr;)+) => {
        $(#[doc = $about] pub const $constant: $crate::Setting = $crate::Setting { name: $name, kind: $kind };)+
        pub const TABLE: &[($crate::Setting, &str)] = &[$(($constant, $about.trim_ascii())),+];
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("{name} must be from {least} to {most}")]
    Range { name: &'static str, least: u64, most: u64 },
    #[error("{name} must be one of: {}", choices.join(", "))]
    Choice { name: &'static str, choices: &'static [&'static str] },
}

/// Gives the text of a setting by its name, as an element gives an attribute.
#[derive(Clone, Copy)]
pub struct Attributes<'a>(pub &'a dyn Fn(&str) -> Option<String>);

impl Attributes<'_> {
    pub fn text(self, name: &str) -> Option<String> {
        self.0(name).map(|text| plain_text::narrow(&text))
    }

    pub fn number(
        self,
        name: &'static str,
        range: RangeInclusive<u64>,
    ) -> Result<Option<u64>, Error> {
        let read = |text: String| {
            let number = text.trim_ascii().parse().ok().filter(|number| range.contains(number));
            number.ok_or(Error::Range { name, least: *range.start(), most: *range.end() })
        };
        self.text(name).map(read).transpose()
    }

    /// The place of the value among `choices`, whatever its letter case.
    pub fn choice(
        self,
        name: &'static str,
        choices: &'static [&'static str],
    ) -> Result<Option<usize>, Error> {
        let read = |text: String| {
            let place = choices.iter().position(|it| it.eq_ignore_ascii_case(text.trim_ascii()));
            place.ok_or(Error::Choice { name, choices })
        };
        self.text(name).map(read).transpose()
    }

    /// Present means on, except `false` and `0`, which links and frameworks write for off.
    pub fn switch(self, name: &'static str) -> Result<Option<bool>, Error> {
        match self.text(name) {
            Some(value) if value.is_empty() || value == name => Ok(Some(true)),
            _ => Ok(self.choice(name, &["true", "false", "1", "0"])?.map(|place| place % 2 == 0)),
        }
    }
}

impl Setting {
    pub fn text(self, given: Attributes) -> Option<String> {
        given.text(self.name)
    }

    pub fn number(self, given: Attributes) -> Result<Option<u64>, Error> {
        let Kind::Whole(least, most) = self.kind else { return Ok(None) };
        given.number(self.name, least..=most)
    }

    pub fn choice(self, given: Attributes) -> Result<Option<usize>, Error> {
        let Kind::Choice(choices) = self.kind else { return Ok(None) };
        given.choice(self.name, choices)
    }

    pub fn switch(self, given: Attributes) -> Result<Option<bool>, Error> {
        given.switch(self.name)
    }
}

/// The value of `name` in a query such as `cols=9&rule=renju`, for tests.
pub fn in_query(query: &str, name: &str) -> Option<String> {
    query.split('&').find_map(|pair| Some(pair.strip_prefix(name)?.strip_prefix('=')?.into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refused_number_names_the_setting_and_its_range() {
        let read = |value: &str| Attributes(&|_| Some(value.into())).number("cols", 3..=26);
        for value in ["", "0", "-1", "2.5", "27", "99999999999999999999999"] {
            assert_eq!(read(value).unwrap_err().to_string(), "cols must be from 3 to 26");
        }
        assert_eq!(read(" 26 "), Ok(Some(26)));
    }

    #[test]
    fn a_switch_is_on_unless_it_says_otherwise() {
        let read = |value: &str| Attributes(&|_| Some(value.into())).switch("no-guess");
        assert_eq!(["", "TRUE", "0"].map(read), [Ok(Some(true)), Ok(Some(true)), Ok(Some(false))]);
        assert!(read("maybe").is_err());
    }
}
