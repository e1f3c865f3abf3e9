//! A point's four patterns merged into one class.

use super::Pattern;
use std::sync::OnceLock;

/// What a stone on a point would make, over all four lines. `Plus` means that another line helps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Threat {
    None,
    /// Forbidden to Black in renju, unless one of its threes proves false.
    Foul,
    Two,
    DoubleTwo,
    Three,
    ThreePlus,
    OpenThree,
    OpenThreePlus,
    DoubleThree,
    Four,
    FourPlus,
    FourThree,
    /// An open four, or two fours.
    OpenFour,
    Five,
}

impl Threat {
    pub(crate) const COUNT: usize = Self::Five as usize + 1;

    fn merge(patterns: [Pattern; 4], has_fouls: bool) -> Self {
        let count = |wanted| patterns.iter().filter(|&&pattern| pattern == wanted).count();
        let open_fours = count(Pattern::OpenFour);
        let fours = count(Pattern::Four) + open_fours;
        let open_threes = count(Pattern::OpenThree);
        let (threes, open_twos) = (count(Pattern::Three), count(Pattern::OpenTwo));
        let helpers = threes + open_twos;
        match (fours, open_threes) {
            _ if count(Pattern::Five) > 0 => Self::Five,
            _ if count(Pattern::Foul) > 0 => Self::Foul,
            (2.., _) | (0, 2..) if has_fouls => Self::Foul,
            // Legal only if a three is false, so the search must try it and not count on it.
            (1, 2..) if has_fouls => Self::FourPlus,
            (2.., _) => Self::OpenFour,
            (1, _) if open_fours > 0 => Self::OpenFour,
            (1, 1..) => Self::FourThree,
            (1, 0) if helpers > 0 => Self::FourPlus,
            (1, 0) => Self::Four,
            (0, 2..) => Self::DoubleThree,
            (0, 1) if helpers > 0 => Self::OpenThreePlus,
            (0, 1) => Self::OpenThree,
            _ if threes > 0 && helpers > 1 => Self::ThreePlus,
            _ if threes > 0 => Self::Three,
            _ if open_twos > 1 => Self::DoubleTwo,
            _ if count(Pattern::None) < 4 => Self::Two,
            _ => Self::None,
        }
    }
}

/// Indexed by four patterns of four bits each.
pub(super) type ThreatTable = [u8; 1 << 16];

pub(super) fn table(has_fouls: bool) -> &'static ThreatTable {
    static TABLES: [OnceLock<Box<ThreatTable>>; 2] = [const { OnceLock::new() }; 2];
    TABLES[usize::from(has_fouls)].get_or_init(|| {
        let mut table = Box::new([0; 1 << 16]);
        let kinds = Pattern::ALL.len();
        for number in 0..kinds.pow(4) {
            let patterns = [0, 1, 2, 3].map(|line| Pattern::ALL[number / kinds.pow(line) % kinds]);
            let index = patterns.iter().fold(0, |index, &pattern| index << 4 | pattern as usize);
            table[index] = Threat::merge(patterns, has_fouls) as u8;
        }
        table
    })
}
