//! What the player has chosen, kept between visits.
//!
//! The stored text is `1`, then `name=value` pairs, joined by spaces. Unknown names and values
//! are passed over, so adding a preference needs no new version.

use crate::{InputOptions, Theme};
use minesweeper::{Preset, Settings, Size, Start, WinRule};
use std::ops::RangeInclusive;
use web_kit::platform::storage::{self, StorageError};

const VERSION: &str = "1";
/// In CSS pixels.
pub const CELL_SIZES: RangeInclusive<u64> = 8..=200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Preferences {
    pub settings: Settings,
    pub no_guess: bool,
    pub theme: Theme,
    pub cell_size: Option<u16>,
    pub input_options: InputOptions,
    pub sound: bool,
}

/// One thing that the player can choose.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    Size(Size),
    Start(Start),
    WinRule(WinRule),
    NoGuess(bool),
    Theme(Theme),
    CellSize(Option<u16>),
    QuestionMarks(bool),
    ClickChords(bool),
    FlagMode(bool),
    Sound(bool),
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            settings: Preset::default().into(),
            no_guess: false,
            theme: Theme::default(),
            cell_size: None,
            input_options: InputOptions::default(),
            sound: false,
        }
    }
}

impl Preferences {
    /// What the element in `slot` stored, if that can be read.
    pub fn load(slot: &str) -> Option<Self> {
        Self::from_text(&storage::read(&key(slot)).ok()??)
    }

    pub fn store(self, slot: &str) -> Result<(), StorageError> {
        storage::write(&key(slot), &self.to_text())
    }

    /// Returns whether anything was stored.
    pub fn forget(slot: &str) -> bool {
        let was_stored = storage::read(&key(slot)).is_ok_and(|text| text.is_some());
        if was_stored {
            storage::remove(&key(slot));
        }
        was_stored
    }

    pub fn apply(&mut self, choice: Choice) {
        match choice {
            Choice::Size(size) => self.settings.size = size,
            Choice::Start(start) => self.settings.start = start,
            Choice::WinRule(rule) => self.settings.win_rule = rule,
            Choice::NoGuess(on) => self.no_guess = on,
            Choice::Theme(theme) => self.theme = theme,
            Choice::CellSize(pixels) => self.cell_size = pixels,
            Choice::QuestionMarks(on) => self.input_options.question_marks = on,
            Choice::ClickChords(on) => self.input_options.click_chords = on,
            Choice::FlagMode(on) => self.input_options.flag_mode = on,
            Choice::Sound(on) => self.sound = on,
        }
    }

    /// Flag mode is left out: a visit that began in it would look broken.
    fn to_text(self) -> String {
        let Settings { size, start, win_rule } = self.settings;
        format!(
            "{VERSION} size={size} start={start} win-rule={win_rule} no-guess={} theme={} cell-size={} question-marks={} click-chords={} sound={}",
            self.no_guess,
            self.theme.name(),
            self.cell_size.unwrap_or(0),
            self.input_options.question_marks,
            self.input_options.click_chords,
            self.sound,
        )
    }

    fn from_text(text: &str) -> Option<Self> {
        let mut words = text.trim_ascii().split(' ');
        words.next().filter(|&version| version == VERSION)?;
        let mut preferences = Self::default();
        words.filter_map(choice).for_each(|choice| preferences.apply(choice));
        Some(preferences)
    }
}

fn key(slot: &str) -> String {
    format!("minesweeper.preferences.{slot}")
}

fn choice(pair: &str) -> Option<Choice> {
    let (name, value) = pair.split_once('=')?;
    let on = value == "true";
    Some(match name {
        "size" => Choice::Size(value.parse().ok()?),
        "start" => Choice::Start(value.parse().ok()?),
        "win-rule" => Choice::WinRule(value.parse().ok()?),
        "no-guess" => Choice::NoGuess(on),
        "theme" => Choice::Theme(Theme::ALL.into_iter().find(|theme| theme.name() == value)?),
        "cell-size" => Choice::CellSize(Some(
            value.parse().ok().filter(|pixels| CELL_SIZES.contains(pixels))? as u16,
        )),
        "question-marks" => Choice::QuestionMarks(on),
        "click-chords" => Choice::ClickChords(on),
        "sound" => Choice::Sound(on),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_opens_whole() {
        let stored = include_str!("../fixtures/preferences-v1.txt");
        let read = Preferences::from_text(stored).unwrap();
        let settings = Settings {
            size: "20x12/12.5%".parse().unwrap(),
            start: Start::Safe,
            win_rule: WinRule::Flags,
        };
        let input_options =
            InputOptions { question_marks: true, click_chords: false, flag_mode: false };
        assert_eq!(
            read,
            Preferences {
                settings,
                no_guess: true,
                theme: Theme::Flat,
                cell_size: Some(24),
                input_options,
                sound: true
            }
        );
        assert_eq!(read.to_text(), stored.trim_end());
    }

    #[test]
    fn a_bad_value_costs_only_its_own_preference() {
        let read = Preferences::from_text("1 size=0x0/9 cell-size=9999 later=yes sound=true");
        assert_eq!(read, Some(Preferences { sound: true, ..Preferences::default() }));
        assert_eq!(Preferences::from_text("{garbage"), None);
    }
}
