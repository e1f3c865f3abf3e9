//! A board whose patterns and threats are kept up to date as stones come and go.

mod lines;
mod renju;
mod scan;
mod tactics;
#[cfg(test)]
mod tests;

pub(crate) use tactics::QuickWin;

use crate::{
    Setup,
    pattern::{LineCode, Pattern, Patterns, Threat},
};
use gomoku::{Color, Point, Settings};
use lines::Lines;
use portable_rng::Rng;

/// `y * width + x`.
pub(crate) type Cell = usize;
/// Room for the largest board; a power of two, so that a mask stands in for a bounds check.
pub(crate) const CELLS: usize = 1024;

static KEYS: [[u64; CELLS]; 2] = {
    let (mut keys, mut rng, mut index) = ([[0; CELLS]; 2], Rng::new(1), 0);
    while index < 2 * CELLS {
        keys[index % 2][index / 2] = rng.next_u64();
        index += 1;
    }
    keys
};
const WHITE_TO_MOVE_KEY: u64 = Rng::new(2).next_u64();

/// Each threat from a double three up has a counter of ten bits in one word.
const fn counter_shift(threat: Threat) -> u32 {
    10 * (threat as u32 - Threat::DoubleThree as u32)
}
const COUNTER_ONE: [u64; 16] = {
    let (mut ones, mut threat) = ([0; 16], Threat::DoubleThree as usize);
    while threat < Threat::COUNT {
        ones[threat] = 1 << (10 * (threat - Threat::DoubleThree as usize));
        threat += 1;
    }
    ones
};

/// The state of one cell at one time. A move adds a version of each cell that it changes, so undo
/// only drops them, and the evaluation can catch up later with just the versions it has not seen.
#[derive(Clone, Copy, Default)]
pub(crate) struct Version {
    pub lines: [LineCode; 4],
    pub previous: u32,
    pub cell: u16,
    pub threats: [u8; 2],
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Frame {
    /// The number of versions once the move was made.
    pub versions: usize,
    /// Tells this move from any other that was made at the same height.
    pub serial: u64,
    cell: Cell,
    side: usize,
    counters: [u64; 2],
    stones_key: u64,
}

pub(crate) struct Position {
    settings: Settings,
    patterns: Patterns,
    lines: Lines,
    versions: Vec<Version>,
    current: [u32; CELLS],
    threats: [[u8; CELLS]; 2],
    /// The empty board, then one frame for each stone.
    frames: Vec<Frame>,
    /// How many stones fill the board.
    capacity: usize,
    counters: [u64; 2],
    stones_key: u64,
    serial: u64,
    side: usize,
}

impl Position {
    pub(crate) fn new(setup: &Setup) -> Self {
        let settings = setup.settings();
        let patterns = Patterns::new(settings);
        let mut position = Self {
            settings,
            lines: Lines::new(settings, patterns.reach),
            patterns,
            // Version 0 is blank, and stands before the first version of every cell.
            versions: vec![Version::default(); settings.area() + 2],
            current: [0; CELLS],
            threats: [[0; CELLS]; 2],
            frames: Vec::with_capacity(settings.area() + 1),
            capacity: settings.area() - setup.dead_points().len(),
            counters: [0; 2],
            stones_key: 0,
            serial: 0,
            side: 0,
        };
        for &at in setup.dead_points() {
            // Both colours at once are a wall.
            for (side, keys) in KEYS.iter().enumerate() {
                position.lines.toggle(position.cell(at), side);
                position.stones_key ^= keys[position.cell(at)];
            }
        }
        let mut top = 1;
        for cell in 0..settings.area() {
            let lines = [0, 1, 2, 3].map(|d| position.patterns.code(position.lines.ring(cell, d)));
            if lines != [LineCode::default(); 4] && position.is_vacant(cell) {
                position.revise(cell, lines, &mut top);
            }
        }
        position.push_frame(0, top);
        for &(at, color) in setup.stones() {
            position.side = side_of(color);
            position.play(position.cell(at));
        }
        position.side = side_of(setup.to_move());
        position
    }

    /// Places a stone of the side to move on a vacant cell.
    pub(crate) fn play(&mut self, cell: Cell) {
        let mut top = self.frame().versions;
        let room = top + 8 * self.patterns.reach as usize + 2;
        if self.versions.len() < room {
            self.versions.resize(2 * room, Version::default());
        }
        self.lines.toggle(cell, self.side);
        self.stones_key ^= KEYS[self.side & 1][cell % CELLS];
        self.revise(cell, [LineCode::default(); 4], &mut top);
        self.revise_line::<0>(cell, &mut top);
        self.revise_line::<1>(cell, &mut top);
        self.revise_line::<2>(cell, &mut top);
        self.revise_line::<3>(cell, &mut top);
        self.push_frame(cell, top);
        self.side ^= 1;
    }

    #[inline(always)]
    fn revise_line<const DIRECTION: usize>(&mut self, cell: Cell, top: &mut usize) {
        for neighbour in self.lines.vacant_near(cell, DIRECTION) {
            let code = self.patterns.code(neighbour.ring());
            let mut lines = self.version(neighbour.cell).lines;
            if lines[DIRECTION] != code {
                lines[DIRECTION] = code;
                self.revise(neighbour.cell, lines, top);
            }
        }
    }

    #[inline(always)]
    fn revise(&mut self, cell: Cell, lines: [LineCode; 4], top: &mut usize) {
        let cell = cell % CELLS;
        let threats = self.patterns.threats(&lines);
        for (side, threat) in threats.into_iter().enumerate() {
            let before = std::mem::replace(&mut self.threats[side][cell], threat);
            self.counters[side] += COUNTER_ONE[usize::from(threat) % 16];
            self.counters[side] -= COUNTER_ONE[usize::from(before) % 16];
        }
        let previous = std::mem::replace(&mut self.current[cell], *top as u32);
        self.versions[*top] = Version { lines, previous, cell: cell as u16, threats };
        *top += 1;
    }

    fn push_frame(&mut self, cell: Cell, versions: usize) {
        self.serial += 1;
        let Self { serial, side, counters, stones_key, .. } = *self;
        self.frames.push(Frame { versions, serial, cell, side, counters, stones_key });
    }

    /// Takes back the last stone that [`Self::play`] placed.
    pub(crate) fn undo(&mut self) {
        let undone = *self.frame();
        self.frames.pop();
        let Frame { versions, counters, stones_key, .. } = *self.frame();
        for version in &self.versions[versions..undone.versions] {
            let cell = usize::from(version.cell) % CELLS;
            self.current[cell] = version.previous;
            let [black, white] = self.versions[version.previous as usize].threats;
            self.threats[0][cell] = black;
            self.threats[1][cell] = white;
        }
        self.lines.toggle(undone.cell, undone.side);
        self.counters = counters;
        self.stones_key = stones_key;
        self.side = undone.side;
    }

    pub(crate) fn settings(&self) -> Settings {
        self.settings
    }

    #[inline]
    pub(crate) fn side(&self) -> usize {
        self.side & 1
    }

    #[inline]
    pub(crate) fn key(&self) -> u64 {
        self.stones_key ^ (self.side as u64 * WHITE_TO_MOVE_KEY)
    }

    /// The key that the position would have after a move on `cell`.
    #[inline]
    pub(crate) fn key_after(&self, cell: Cell) -> u64 {
        self.key() ^ KEYS[self.side()][cell % CELLS] ^ WHITE_TO_MOVE_KEY
    }

    pub(crate) fn cell(&self, at: Point) -> Cell {
        usize::from(at.y) * usize::from(self.settings.width()) + usize::from(at.x)
    }

    #[inline]
    pub(crate) fn point(&self, cell: Cell) -> Point {
        self.lines.point(cell)
    }

    /// Equal for two cells exactly when they share their line in that direction.
    pub(crate) fn line_number(&self, cell: Cell, direction: usize) -> u8 {
        self.lines.number(cell, direction)
    }

    pub(crate) fn stones(&self) -> usize {
        self.frames.len() - 1
    }

    /// How far apart neighbouring cells are in each direction.
    #[inline]
    pub(crate) fn steps(&self) -> [usize; 4] {
        self.lines.steps.map(|step| step as usize)
    }

    pub(crate) fn vacancies(&self) -> usize {
        self.capacity - self.stones()
    }

    /// Whether any span of the winning length is still free of the other side's stones.
    pub(crate) fn has_room(&self, side: usize) -> bool {
        self.lines.has_room(side, self.settings.win_length())
    }

    pub(crate) fn is_full(&self) -> bool {
        self.stones() == self.capacity
    }

    /// The stone placed `age` moves before the last one.
    #[inline]
    pub(crate) fn recent(&self, age: usize) -> Option<Cell> {
        (age < self.stones()).then(|| self.frames[self.stones() - age].cell)
    }

    pub(crate) fn is_vacant(&self, cell: Cell) -> bool {
        self.lines.ring(cell, 0) & 3 == 0
    }

    #[inline]
    fn frame(&self) -> &Frame {
        &self.frames[self.frames.len() - 1]
    }

    pub(crate) fn frames(&self) -> &[Frame] {
        &self.frames
    }

    pub(crate) fn versions(&self) -> &[Version] {
        &self.versions
    }

    #[inline]
    pub(crate) fn version_number(&self, cell: Cell) -> usize {
        self.current[cell % CELLS] as usize
    }

    #[inline]
    pub(crate) fn version(&self, cell: Cell) -> &Version {
        &self.versions[self.version_number(cell)]
    }

    #[inline]
    pub(crate) fn pattern(&self, side: usize, cell: Cell, direction: usize) -> Pattern {
        self.version(cell).lines[direction].pattern(side)
    }
}

pub(crate) fn side_of(color: Color) -> usize {
    usize::from(color == Color::White)
}
