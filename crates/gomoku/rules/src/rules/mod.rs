//! The five rule sets.

mod caro;
mod caro_exact;
mod freestyle;
mod renju;
mod standard;

use crate::{Color, Run, Settings, SettingsError};
use std::{fmt, str::FromStr};

pub use renju::Foul;
pub(crate) use renju::foul;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Rule {
    /// Five or more.
    #[default]
    Freestyle,
    /// Exactly five.
    Standard,
    /// Black needs exactly five and has forbidden points; White needs five or more.
    Renju,
    /// Five not blocked at both ends, or more than five.
    Caro,
    /// Exactly five, not blocked at both ends.
    CaroExact,
}

impl Rule {
    pub const ALL: &[Self] =
        &[Self::Freestyle, Self::Standard, Self::Renju, Self::Caro, Self::CaroExact];

    /// The name used by attributes, flags and JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Freestyle => "freestyle",
            Self::Standard => "standard",
            Self::Renju => "renju",
            Self::Caro => "caro",
            Self::CaroExact => "caro-exact",
        }
    }

    /// The value of `INFO rule` in the Gomocup protocol.
    pub const fn gomocup_number(self) -> u32 {
        match self {
            Self::Freestyle => 0,
            Self::Standard => 1,
            Self::Renju => 4,
            Self::Caro => 8,
            Self::CaroExact => 9,
        }
    }

    pub fn from_gomocup_number(number: u32) -> Option<Self> {
        Self::ALL.iter().copied().find(|rule| rule.gomocup_number() == number)
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Rule {
    type Err = SettingsError;

    fn from_str(text: &str) -> Result<Self, SettingsError> {
        let named = |rule: &Self| rule.name().eq_ignore_ascii_case(text.trim_ascii());
        Self::ALL.iter().copied().find(named).ok_or(SettingsError::UnknownRule)
    }
}

pub(crate) fn wins(settings: Settings, color: Color, run: Run) -> bool {
    let needed = settings.win_length();
    match settings.rule() {
        Rule::Freestyle => freestyle::wins(run, needed),
        Rule::Standard => standard::wins(run, needed),
        Rule::Renju => renju::wins(run, color),
        Rule::Caro => caro::wins(run, needed),
        Rule::CaroExact => caro_exact::wins(run, needed),
    }
}
