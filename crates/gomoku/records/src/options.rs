//! What the reader is told about the board and the rule.

use crate::{Fault, error::excerpt};
use gomoku::{Rule, Settings};

/// `size`, `rule` and `win_length` overrule the record. `fallback` fills in what neither gives.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    pub size: Option<(u32, u32)>,
    pub rule: Option<Rule>,
    pub win_length: Option<u32>,
    /// Its size and win length apply only to a record that states no size.
    pub fallback: Settings,
}

/// What a record says of itself.
#[derive(Clone, Copy, Default)]
pub(crate) struct Stated {
    pub(crate) size: Option<(u32, u32)>,
    pub(crate) rule: Option<Rule>,
    pub(crate) win_length: Option<u32>,
}

impl Options {
    /// The settings for moves that come with none.
    pub fn settings(self) -> Result<Settings, Fault> {
        self.resolve(Stated::default())
    }

    pub(crate) fn resolve(self, stated: Stated) -> Result<Settings, Fault> {
        let rule = self.rule.or(stated.rule).unwrap_or(self.fallback.rule());
        let ((width, height), usual_length) = match self.size.or(stated.size) {
            Some((width, height)) => ((width, height), Settings::default_win_length(width, height)),
            None => (
                (self.fallback.width().into(), self.fallback.height().into()),
                self.fallback.win_length().into(),
            ),
        };
        let win_length = self.win_length.or(stated.win_length).unwrap_or(usual_length);
        Ok(Settings::new(width, height, rule, win_length)?)
    }
}

/// Columns and rows from `15`, `20x15` or SGF's `20:15`.
pub fn parse_size(text: &str) -> Result<(u32, u32), Fault> {
    let (width, height) = text.split_once(['x', 'X', '×', ':']).unwrap_or((text, text));
    let side = |side: &str| side.trim().parse().map_err(|_| Fault::NotASize(excerpt(text)));
    Ok((side(width)?, side(height)?))
}

/// Parts of the names that programs give to rule sets and to renju's openings.
/// The first match counts.
const RULE_NAMES: [(&str, Rule); 14] = [
    ("caro-exact", Rule::CaroExact),
    ("caro", Rule::Caro),
    ("renju", Rule::Renju),
    ("rif", Rule::Renju),
    ("soosyrv", Rule::Renju),
    ("soosõrv", Rule::Renju),
    ("yamaguchi", Rule::Renju),
    ("taraguchi", Rule::Renju),
    ("sakata", Rule::Renju),
    ("有禁", Rule::Renju),
    ("连珠", Rule::Renju),
    ("free", Rule::Freestyle),
    ("无禁", Rule::Freestyle),
    ("standard", Rule::Standard),
];

/// The rule that free text names, or that a Gomocup rule number stands for.
pub(crate) fn rule_named(text: &str) -> Option<Rule> {
    if let Ok(number) = text.trim().parse() {
        return Rule::from_gomocup_number(number);
    }
    let text = text.to_ascii_lowercase();
    RULE_NAMES.into_iter().find(|(name, _)| text.contains(name)).map(|(_, rule)| rule)
}
