//! The size of the board and the way to win.

use crate::{Point, Rule};
use std::ops::RangeInclusive;

/// A game that can be played. Links, saves and requests all come through [`Settings::new`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "Unchecked"))]
pub struct Settings {
    width: u8,
    height: u8,
    rule: Rule,
    win_length: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SettingsError {
    #[error("the number of columns must be from 3 to 26, not {0}")]
    Width(u32),
    #[error("the number of rows must be from 3 to 26, not {0}")]
    Height(u32),
    #[error("the win length must be from 3 to {max} on this board, not {length}")]
    WinLength { length: u32, max: u32 },
    #[error("renju needs a win length of 5, not {0}: its forbidden moves are defined for five")]
    RenjuNeedsFive(u32),
    #[error("the rule must be freestyle, standard, renju, caro or caro-exact")]
    UnknownRule,
}

impl Settings {
    /// A column is named by one letter, hence 26.
    pub const SIDES: RangeInclusive<u32> = 3..=26;
    pub const MIN_WIN_LENGTH: u32 = 3;

    pub fn new(
        width: u32,
        height: u32,
        rule: Rule,
        win_length: u32,
    ) -> Result<Self, SettingsError> {
        if !Self::SIDES.contains(&width) {
            return Err(SettingsError::Width(width));
        }
        if !Self::SIDES.contains(&height) {
            return Err(SettingsError::Height(height));
        }
        if rule == Rule::Renju && win_length != 5 {
            return Err(SettingsError::RenjuNeedsFive(win_length));
        }
        let max = width.max(height);
        if !(Self::MIN_WIN_LENGTH..=max).contains(&win_length) {
            return Err(SettingsError::WinLength { length: win_length, max });
        }
        Ok(Self { width: width as u8, height: height as u8, rule, win_length: win_length as u8 })
    }

    /// Five, or the longer side of a board on which five would not fit.
    pub fn default_win_length(width: u32, height: u32) -> u32 {
        width.max(height).min(5)
    }

    /// 15x15, five in a row.
    pub const fn with_rule(rule: Rule) -> Self {
        Self { width: 15, height: 15, rule, win_length: 5 }
    }

    pub const fn width(self) -> u8 {
        self.width
    }

    pub const fn height(self) -> u8 {
        self.height
    }

    pub const fn rule(self) -> Rule {
        self.rule
    }

    pub const fn win_length(self) -> u8 {
        self.win_length
    }

    /// The number of points.
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    pub const fn contains(self, at: Point) -> bool {
        at.x < self.width && at.y < self.height
    }

    pub const fn center(self) -> Point {
        Point::new(self.width / 2, self.height / 2)
    }

    /// Every point, row by row from the top left.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Point::new(x, y)))
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self::with_rule(Rule::Freestyle)
    }
}

#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
struct Unchecked {
    width: u32,
    height: u32,
    rule: Rule,
    win_length: u32,
}

#[cfg(feature = "serde")]
impl TryFrom<Unchecked> for Settings {
    type Error = SettingsError;

    fn try_from(raw: Unchecked) -> Result<Self, SettingsError> {
        Self::new(raw.width, raw.height, raw.rule, raw.win_length)
    }
}
