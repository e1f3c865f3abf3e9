//! What is known of each cell, in a form that is quick to update.

use minesweeper::{Grid, Point, View};

/// An index into the board with its border.
pub(crate) type Spot = usize;

/// Rows of wall above and below, so that a cell two steps away needs no bounds check.
const BORDER: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum State {
    Unknown,
    /// Proved to be a mine.
    Mine,
    /// Proved safe, but its number has not been seen.
    Safe,
    Open,
    Wall,
}

#[derive(Clone, Debug)]
pub(crate) struct Board {
    pub(crate) grid: Grid,
    pub(crate) stride: usize,
    /// The steps to the eight neighbours, in reading order. Step `7 - n` undoes step `n`.
    steps: [isize; 8],
    pub(crate) state: Vec<State>,
    /// For each cell, a bit for each neighbour that is unknown.
    pub(crate) unknown: Vec<u8>,
    /// For each cell, its number (0 while closed) less the proved mines around it.
    pub(crate) need: Vec<i8>,
    pub(crate) mine_count: u32,
    /// The mines among the unknown cells.
    pub(crate) mines_left: i32,
    pub(crate) unknown_cells: u32,
    /// Every number that has an unknown neighbour, and some that no longer have.
    pub(crate) clues: Vec<Spot>,
    /// The cells in [`State::Safe`].
    pub(crate) safe: Vec<Spot>,
    /// Numbers whose surroundings have changed since they were last looked at alone.
    pub(crate) changed: Vec<Spot>,
    /// Numbers that decide nothing alone, and have yet to be compared with their neighbours.
    pub(crate) unpaired: Vec<Spot>,
    pub(crate) is_unpaired: Vec<bool>,
}

impl Board {
    pub(crate) fn closed(grid: Grid, mine_count: u32) -> Self {
        let mut board = Self::walled(grid, mine_count);
        for y in 0..grid.rows() {
            let start = board.spot(Point::new(0, y));
            board.state[start..][..grid.cols().into()].fill(State::Unknown);
        }
        board.find_unknown_neighbours();
        board
    }

    /// Takes the numbers alone: flags, and whatever a loss reveals, count as closed cells.
    pub(crate) fn of_view(view: &View) -> Self {
        let mut board = Self::walled(view.grid(), view.mine_count());
        for (y, row) in view.cells().chunks(view.grid().cols().into()).enumerate() {
            let start = board.spot(Point::new(0, y as u16));
            let cells = board.state[start..].iter_mut().zip(&mut board.need[start..]);
            for (cell, (state, need)) in row.iter().zip(cells) {
                *state = if cell.clue().is_some() { State::Open } else { State::Unknown };
                *need = cell.clue().map_or(0, |number| number.min(9) as i8);
            }
        }
        board.find_unknown_neighbours();
        board.unknown_cells = board.spots(State::Unknown).count() as u32;
        let matters = |&spot: &Spot| board.unknown[spot] != 0 || board.need[spot] != 0;
        board.clues = board.spots(State::Open).filter(matters).collect();
        board.changed = board.clues.iter().rev().copied().collect();
        board
    }

    fn walled(grid: Grid, mine_count: u32) -> Self {
        let stride = usize::from(grid.cols()) + BORDER;
        let len = (usize::from(grid.rows()) + 2 * BORDER) * stride + BORDER;
        let row = stride as isize;
        Self {
            grid,
            stride,
            steps: [-row - 1, -row, -row + 1, -1, 1, row - 1, row, row + 1],
            state: vec![State::Wall; len],
            unknown: vec![0; len],
            need: vec![0; len],
            mine_count,
            mines_left: mine_count as i32,
            unknown_cells: grid.cells() as u32,
            clues: Vec::new(),
            safe: Vec::new(),
            changed: Vec::new(),
            unpaired: Vec::new(),
            is_unpaired: vec![false; len],
        }
    }

    fn find_unknown_neighbours(&mut self) {
        let first = self.stride + 1;
        for (bit, step) in self.steps.into_iter().enumerate() {
            let neighbours = &self.state[first.wrapping_add_signed(step)..];
            for (mask, &state) in self.unknown[first..].iter_mut().zip(neighbours) {
                *mask |= u8::from(state == State::Unknown) << bit;
            }
        }
    }

    pub(crate) fn spot(&self, at: Point) -> Spot {
        (usize::from(at.y) + BORDER) * self.stride + usize::from(at.x) + BORDER
    }

    pub(crate) fn point(&self, spot: Spot) -> Point {
        Point::new((spot % self.stride - BORDER) as u16, (spot / self.stride - BORDER) as u16)
    }

    /// The cells in one state, in reading order.
    pub(crate) fn spots(&self, wanted: State) -> impl Iterator<Item = Spot> + '_ {
        self.state
            .iter()
            .enumerate()
            .filter(move |(_, state)| **state == wanted)
            .map(|(spot, _)| spot)
    }

    pub(crate) fn corners(&self) -> [Spot; 4] {
        let (right, bottom) = (self.grid.cols() - 1, self.grid.rows() - 1);
        [(0, 0), (right, 0), (0, bottom), (right, bottom)].map(|(x, y)| self.spot(Point::new(x, y)))
    }

    pub(crate) fn is_untouched(&self) -> bool {
        !self.state.contains(&State::Open)
    }

    /// The eight neighbours, walls included.
    pub(crate) fn around(&self, spot: Spot) -> [Spot; 8] {
        self.steps.map(|step| spot.wrapping_add_signed(step))
    }

    /// The neighbours whose bits are set in `mask`.
    pub(crate) fn masked(&self, spot: Spot, mask: u8) -> impl Iterator<Item = Spot> + use<> {
        let steps = self.steps;
        bits(mask.into()).map(move |bit| spot.wrapping_add_signed(steps[bit & 7]))
    }

    pub(crate) fn unknown_around(&self, spot: Spot) -> impl Iterator<Item = Spot> + use<> {
        self.masked(spot, self.unknown[spot])
    }

    pub(crate) fn is_clue(&self, spot: Spot) -> bool {
        self.state[spot] == State::Open && self.unknown[spot] != 0
    }

    /// Drops from [`Self::clues`] the numbers that have nothing more to say.
    pub(crate) fn forget_finished_clues(&mut self) {
        let unknown = &self.unknown;
        self.clues.retain(|&spot| unknown[spot] != 0);
    }

    pub(crate) fn mark_mine(&mut self, spot: Spot) {
        self.mines_left -= 1;
        self.settle(spot, State::Mine);
    }

    pub(crate) fn mark_safe(&mut self, spot: Spot) {
        self.safe.push(spot);
        self.settle(spot, State::Safe);
    }

    /// Opens a cell that is unknown or proved safe.
    pub(crate) fn open(&mut self, spot: Spot, number: u8) {
        if self.state[spot] == State::Unknown {
            self.settle(spot, State::Open);
        }
        self.state[spot] = State::Open;
        self.need[spot] += number as i8;
        if self.unknown[spot] != 0 {
            self.clues.push(spot);
            self.changed.push(spot);
        }
    }

    fn settle(&mut self, spot: Spot, state: State) {
        self.state[spot] = state;
        self.unknown_cells -= 1;
        for (bit, near) in self.around(spot).into_iter().enumerate() {
            self.unknown[near] &= !(0x80 >> bit);
            self.need[near] -= i8::from(state == State::Mine);
            if self.state[near] == State::Open && (self.unknown[near] != 0 || self.need[near] != 0)
            {
                self.changed.push(near);
            }
        }
    }

    /// Runs `look` as if the unknown cell were open, leaving its number to the caller.
    pub(crate) fn supposing_open<T>(&mut self, spot: Spot, look: impl FnOnce(&Self) -> T) -> T {
        self.flip_open(spot, State::Open);
        self.unknown_cells -= 1;
        let seen = look(self);
        self.unknown_cells += 1;
        self.flip_open(spot, State::Unknown);
        seen
    }

    fn flip_open(&mut self, spot: Spot, state: State) {
        self.state[spot] = state;
        for (bit, near) in self.around(spot).into_iter().enumerate() {
            self.unknown[near] ^= 0x80 >> bit;
        }
    }
}

/// The places of the set bits, lowest first.
pub(crate) fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        bit
    })
}

/// The square of the distance between two cells.
pub(crate) fn distance(from: Point, to: Point) -> u64 {
    u64::from(from.x.abs_diff(to.x)).pow(2) + u64::from(from.y.abs_diff(to.y)).pow(2)
}
