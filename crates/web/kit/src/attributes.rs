//! The attributes that both games have, and refusals that name a field and its range.

use crate::i18n::Text;
use crate::{Services, text};

pub use settings::Attributes;
use settings::element::{ARROWS, CONTROLS, HIGHLIGHTS, LABELS, LOADING, READONLY, SAVE, SHARE};

/// How much of the game an element offers its player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Offer {
    /// The board alone.
    pub is_bare: bool,
    pub is_readonly: bool,
}

impl Offer {
    pub fn read(given: Attributes) -> Result<Self, Invalid> {
        // The glue acts on these, but has no words to refuse them with.
        for setting in [SAVE, LOADING, SHARE] {
            setting.choice(given)?;
        }
        // With no value it asks for the controls, as on a video.
        let has_value = CONTROLS.text(given).is_some_and(|value| !value.is_empty());
        Ok(Self {
            is_bare: has_value && CONTROLS.choice(given)? == Some(1),
            is_readonly: READONLY.switch(given)? == Some(true),
        })
    }

    pub fn is_whole(self) -> bool {
        self == Self::default()
    }
}

/// An attribute for a second reading after a refusal, which leaves out what a game can do without.
pub fn essential(given: Attributes, name: &str) -> Option<String> {
    let alone = |asked: &str| given.0(asked).filter(|_| asked == name);
    let is_mark = [HIGHLIGHTS.name, ARROWS.name, LABELS.name].contains(&name);
    given.0(name).filter(|_| !is_mark && Offer::read(Attributes(&alone)).is_ok())
}

/// A value that was refused. It is worded when shown, so it follows the language.
#[derive(Clone, Debug, PartialEq)]
pub struct Invalid {
    pub message: Text,
    /// The field's name comes first.
    pub values: Vec<String>,
    /// The attribute at fault, where the message does not name it.
    attribute: Option<&'static str>,
    is_for_author: bool,
}

impl Invalid {
    pub fn new(message: Text, values: &[&dyn std::fmt::Display]) -> Self {
        let values = values.iter().map(ToString::to_string).collect();
        Self { message, values, attribute: None, is_for_author: false }
    }

    pub fn about(self, attribute: &'static str) -> Self {
        Self { attribute: Some(attribute), ..self }
    }

    /// Whoever embeds an element wrote its attributes. A player who followed a link never saw them.
    pub fn shown_on(self, cx: &Services) -> Self {
        Self { is_for_author: !cx.is_page(), ..self }
    }

    pub fn sentence(&self) -> String {
        let values: Vec<&dyn std::fmt::Display> = self.values.iter().map(|v| v as _).collect();
        let sentence = self.message.fill(&values);
        match self.attribute.filter(|_| self.is_for_author) {
            Some(attribute) => format!("{attribute}: {sentence}"),
            None => sentence,
        }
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
