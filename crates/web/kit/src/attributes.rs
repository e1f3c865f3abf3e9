//! Refusals of attributes and form fields, which name the field and its range.

use crate::i18n::Text;
use crate::text;

pub use settings::Attributes;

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

impl From<settings::Error> for Invalid {
    fn from(error: settings::Error) -> Self {
        match error {
            settings::Error::Range { name, least, most } => {
                Self::new(text::WHOLE_NUMBER_BETWEEN, &[&name, &least, &most])
            }
            settings::Error::Choice { name, choices } => {
                Self::new(text::ONE_OF, &[&name, &choices.join(", ")])
            }
        }
    }
}
