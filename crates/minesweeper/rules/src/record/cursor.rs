//! Where the pointer went.

use super::bytes::{DecodeError, Decoded, Reader, Writer, damaged};
use crate::Point;

/// The mouse buttons that are held.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Buttons {
    pub left: bool,
    pub right: bool,
    pub middle: bool,
}

/// The pointer at one moment. `x` and `y` count sixteenths of a cell, and may be off the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    pub time_ms: u32,
    pub x: i16,
    pub y: i16,
    pub buttons: Buttons,
}

impl Cursor {
    /// The steps of `x` and `y` in one cell.
    pub const CELL: i16 = 16;

    /// From a place measured in cells: the middle of the first cell is 0.5, 0.5.
    pub fn at(time_ms: u32, x: f64, y: f64, buttons: Buttons) -> Self {
        let steps = |cells: f64| (cells * f64::from(Self::CELL)).floor() as i16;
        Self { time_ms, x: steps(x), y: steps(y), buttons }
    }

    /// The cell under the pointer, which may lie right of the board or below it.
    pub fn cell(self) -> Option<Point> {
        let cell = |steps: i16| u16::try_from(steps.div_euclid(Self::CELL)).ok();
        Some(Point::new(cell(self.x)?, cell(self.y)?))
    }
}

/// The pointer through a game, in the order of time.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CursorPath(Vec<Cursor>);

impl CursorPath {
    /// A gaming mouse reports a thousand times a second, far more than a replay shows.
    const MOVE_GAP_MS: u32 = 15;
    /// Half an hour of unbroken movement. Past it only presses and releases are kept.
    const MAX_MOVES: usize = 120_000;

    /// Adds a sample on the clock of the game's log. Plain moves are thinned out.
    pub fn push(&mut self, mut sample: Cursor) {
        if let Some(last) = self.0.last() {
            sample.time_ms = sample.time_ms.max(last.time_ms);
            let worth_keeping = (sample.x, sample.y) != (last.x, last.y)
                && sample.time_ms - last.time_ms >= Self::MOVE_GAP_MS
                && self.0.len() < Self::MAX_MOVES;
            if sample.buttons == last.buttons && !worth_keeping {
                return;
            }
        }
        self.0.push(sample);
    }

    pub fn samples(&self) -> &[Cursor] {
        &self.0
    }

    pub(super) fn write(&self, out: &mut Writer) {
        out.number(self.0.len() as u32);
        let mut last = Cursor::default();
        for &sample in &self.0 {
            let Buttons { left, right, middle } = sample.buttons;
            let buttons = u64::from(left) | u64::from(right) << 1 | u64::from(middle) << 2;
            out.long(u64::from(sample.time_ms - last.time_ms) << 3 | buttons);
            out.signed(i32::from(sample.x) - i32::from(last.x));
            out.signed(i32::from(sample.y) - i32::from(last.y));
            last = sample;
        }
    }

    pub(super) fn read(input: &mut Reader) -> Decoded<Self> {
        let mut samples = Vec::new();
        let mut last = Cursor::default();
        let moved = |from: i16, by: i32| by.saturating_add(from.into()).try_into().map_err(damaged);
        for _ in 0..input.number()? {
            let head = input.long()?;
            let gap = u32::try_from(head >> 3).map_err(damaged)?;
            last = Cursor {
                time_ms: last.time_ms.checked_add(gap).ok_or(DecodeError::Damaged)?,
                x: moved(last.x, input.signed()?)?,
                y: moved(last.y, input.signed()?)?,
                buttons: Buttons { left: head & 1 > 0, right: head & 2 > 0, middle: head & 4 > 0 },
            };
            samples.push(last);
        }
        Ok(Self(samples))
    }
}
