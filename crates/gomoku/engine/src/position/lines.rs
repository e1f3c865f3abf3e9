//! The stones, kept as one ring of bits for each row, column and diagonal.

use super::{CELLS, Cell};
use crate::pattern::{WALL, stone};
use gomoku::{Point, Settings};

const LOW_BITS: u64 = 0x5555_5555_5555_5555;

/// Where a cell lies: its ring in each direction, and its coordinates.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
struct Place {
    rings: [u8; 4],
    x: u8,
    y: u8,
}

impl Place {
    /// The cell's first bit within its ring.
    #[inline(always)]
    fn shift(self, direction: usize) -> u32 {
        2 * u32::from(if direction == 0 { self.x } else { self.y })
    }
}

#[derive(Clone)]
pub(super) struct Lines {
    rings: [u64; 256],
    places: [Place; CELLS],
    pub steps: [isize; 4],
    /// By place in a ring, the low bits of the points within reach of it.
    within_reach: [u64; 32],
}

impl Lines {
    pub(super) fn new(settings: Settings, reach: u32) -> Self {
        let width = isize::from(settings.width());
        let near = |at: usize| {
            (0..32usize).filter(move |&to| to != at && to.abs_diff(at) <= reach as usize)
        };
        let mut lines = Self {
            rings: [u64::MAX; 256],
            places: [Place::default(); CELLS],
            steps: [1, width, width + 1, width - 1],
            within_reach: std::array::from_fn(|at| near(at).map(|to| 1 << (2 * to)).sum()),
        };
        for Point { x, y } in settings.points() {
            let place = Place { rings: [y, 32 + x, 96 + x - y, 128 + x + y], x, y };
            lines.places[usize::from(y) * width as usize + usize::from(x)] = place;
            for direction in 0..4 {
                lines.rings[usize::from(place.rings[direction])] ^= WALL << place.shift(direction);
            }
        }
        lines
    }

    #[inline(always)]
    pub(super) fn point(&self, cell: Cell) -> Point {
        let place = self.places[cell % CELLS];
        Point::new(place.x, place.y)
    }

    pub(super) fn number(&self, cell: Cell, direction: usize) -> u8 {
        self.places[cell % CELLS].rings[direction]
    }

    pub(super) fn has_room(&self, side: usize, length: u8) -> bool {
        self.rings.iter().any(|ring| {
            let free = !(ring >> (side ^ 1)) & LOW_BITS;
            (0..length).fold(free, |span, step| span & free >> (2 * step)) != 0
        })
    }

    /// Adds the stone, or takes it away again.
    #[inline(always)]
    pub(super) fn toggle(&mut self, cell: Cell, side: usize) {
        let place = self.places[cell % CELLS];
        for direction in 0..4 {
            self.rings[usize::from(place.rings[direction])] ^=
                stone(side) << place.shift(direction);
        }
    }

    /// The line through `cell`, turned so that the cell is at the bottom.
    #[inline(always)]
    pub(super) fn ring(&self, cell: Cell, direction: usize) -> u64 {
        let place = self.places[cell % CELLS];
        self.rings[usize::from(place.rings[direction])].rotate_right(place.shift(direction))
    }

    #[inline(always)]
    pub(super) fn vacant_near(&self, cell: Cell, direction: usize) -> Neighbours {
        let place = self.places[cell % CELLS];
        let (ring, shift) =
            (self.rings[usize::from(place.rings[direction])], place.shift(direction));
        let step = self.steps[direction];
        Neighbours {
            left: !(ring | ring >> 1) & LOW_BITS & self.within_reach[shift as usize / 2 % 32],
            ring,
            shift,
            step,
            first_cell: cell as isize - (shift / 2) as isize * step,
        }
    }
}

/// The vacant cells within reach of a cell along one line.
pub(super) struct Neighbours {
    left: u64,
    ring: u64,
    shift: u32,
    step: isize,
    first_cell: isize,
}

pub(super) struct Neighbour {
    pub cell: Cell,
    ring: u64,
    shift: u32,
    origin_shift: u32,
}

impl Neighbour {
    /// The line as seen from this neighbour.
    #[inline(always)]
    pub(super) fn ring(&self) -> u64 {
        self.ring.rotate_right(self.shift)
    }

    /// The line as seen from the original cell, once `side` has played on this neighbour.
    #[inline(always)]
    pub(super) fn origin_ring_after(&self, side: usize) -> u64 {
        (self.ring | stone(side) << self.shift).rotate_right(self.origin_shift)
    }
}

impl Iterator for Neighbours {
    type Item = Neighbour;

    #[inline(always)]
    fn next(&mut self) -> Option<Neighbour> {
        if self.left == 0 {
            return None;
        }
        let shift = self.left.trailing_zeros();
        self.left &= self.left - 1;
        let cell = (self.first_cell + (shift / 2) as isize * self.step) as Cell;
        Some(Neighbour { cell, ring: self.ring, shift, origin_shift: self.shift })
    }
}
