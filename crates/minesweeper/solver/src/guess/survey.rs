//! The chances around each cell, which both the choice of candidates and the outlook read.

use crate::board::{Board, Spot, State};
use crate::count::{INTERIOR, Odds};

/// An interior this small is looked at cell by cell.
const SMALL_INTERIOR: u32 = 24;
/// Allows for rounding in sums of chances.
const TOLERANCE: f32 = 1e-5;

/// What is around one cell.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Surroundings {
    /// The neighbours that are in doubt.
    pub(crate) doubtful: f32,
    /// Those of them that touch no number.
    pub(crate) unseen: f32,
    /// Roughly, the chance that none of them is a mine, or that all are.
    pub(crate) settled: f32,
    /// Roughly, the variance of the cell's number.
    pub(crate) spread: f32,
    /// Whether the cell's number seems to be known already, so that it would teach nothing.
    pub(crate) seems_dead: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Survey {
    /// The chance that a cell can never show a number: 1 for walls and mines, 0 for open cells.
    pub(crate) blind: Vec<f32>,
    /// The chance of a mine where that is in doubt, and 0 elsewhere.
    pub(crate) doubt: Vec<f32>,
    pub(crate) unknown: Vec<Spot>,
    /// The unknown cells in a corner or beside a mine.
    nooks: Vec<Spot>,
    /// The unknown cells along the edges.
    pub(crate) rim: Vec<Spot>,
    /// The cells that may be safe and are not like any other in the interior.
    pub(crate) watched: Vec<Spot>,
}

impl Survey {
    /// Takes in what stays the same whichever cell is opened next.
    pub(crate) fn prepare(&mut self, board: &Board) {
        self.blind.clear();
        self.blind.extend(
            board.state.iter().map(|state| f32::from(matches!(state, State::Wall | State::Mine))),
        );
        self.doubt.clear();
        self.doubt.resize(board.state.len(), 0.0);
        self.unknown.clear();
        self.unknown.extend(board.spots(State::Unknown));
        self.nooks.clear();
        self.rim.clear();
        for &spot in &self.unknown {
            let walls =
                board.around(spot).iter().filter(|&&near| board.state[near] == State::Wall).count();
            if walls > 3 || board.need[spot] < 0 {
                self.nooks.push(spot);
            }
            if walls > 0 {
                self.rim.push(spot);
            }
        }
    }

    /// Takes in the odds of the prepared board, with `opened` open if there is such a cell.
    pub(crate) fn update(&mut self, odds: &Odds, opened: Option<Spot>) {
        let mut set = |spot: Spot, mine: f32| {
            self.blind[spot] = mine;
            self.doubt[spot] = if mine < 1.0 { mine } else { 0.0 };
        };
        let interior = odds.chances[INTERIOR].mine as f32;
        self.unknown.iter().for_each(|&spot| set(spot, interior));
        odds.frontier.cells.iter().for_each(|&spot| set(spot, odds.mine(spot) as f32));
        opened.into_iter().for_each(|spot| set(spot, 0.0));

        let is_small = odds.frontier.groups[INTERIOR].size <= SMALL_INTERIOR;
        let inside = if is_small { &self.unknown } else { &self.nooks };
        let inside = inside
            .iter()
            .filter(|&&spot| odds.frontier.group(spot) == INTERIOR && Some(spot) != opened);
        self.watched.clear();
        self.watched.extend(
            odds.frontier.cells.iter().chain(inside).filter(|&&spot| self.blind[spot] < 1.0),
        );
    }

    #[inline]
    pub(crate) fn surroundings(&self, board: &Board, odds: &Odds, spot: Spot) -> Surroundings {
        let (mut doubtful, mut unseen, mut expected, mut spread) = (0, 0, 0.0, 0.0);
        let (mut none, mut all) = (1.0, 1.0);
        for near in board.around(spot) {
            let mine = self.doubt[near];
            doubtful += u8::from(mine > 0.0);
            unseen += u8::from((mine > 0.0) & (odds.frontier.group(near) == INTERIOR));
            expected += mine;
            spread += mine * (1.0 - mine);
            none *= 1.0 - mine;
            all *= if mine > 0.0 { mine } else { 1.0 };
        }
        let is_whole = |sum: f32| (sum - (sum + 0.5) as u8 as f32).abs() < TOLERANCE;
        let seems_dead =
            unseen == 0 && (is_whole(expected) || is_whole(expected + self.doubt[spot]));
        let settled = if doubtful == 0 { 0.0 } else { none + all };
        Surroundings {
            doubtful: doubtful.into(),
            unseen: unseen.into(),
            settled,
            spread,
            seems_dead,
        }
    }

    /// The chance that no number will ever tell `spot` from the cell `along` from it. `across` is
    /// the step at right angles to that.
    #[inline]
    pub(crate) fn hidden_pair(&self, spot: Spot, along: usize, across: usize) -> f32 {
        let line = |middle: Spot| {
            self.blind[middle - across] * self.blind[middle] * self.blind[middle + across]
        };
        line(spot - along) * line(spot + 2 * along)
    }

    /// The chance that `spot` and the cell `along` from it will end as a fifty-fifty.
    #[inline]
    pub(crate) fn coin_toss(&self, odds: &Odds, spot: Spot, along: usize, across: usize) -> f32 {
        let group = odds.frontier.group(spot);
        if self.doubt[spot] == 0.0
            || self.doubt[spot + along] == 0.0
            || odds.frontier.group(spot + along) != group
        {
            return 0.0;
        }
        odds.chances[group].split as f32 * self.hidden_pair(spot, along, across)
    }

    /// The same for the square whose top left cell is `spot`, much more roughly.
    #[inline]
    pub(crate) fn square_toss(&self, spot: Spot, row: usize) -> f32 {
        let cells = [spot, spot + 1, spot + row, spot + row + 1];
        let evenness: f32 =
            cells.iter().map(|&cell| 4.0 * self.doubt[cell] * (1.0 - self.doubt[cell])).product();
        if evenness == 0.0 {
            return 0.0;
        }
        let corners = [spot - row - 1, spot - row + 2, spot + 2 * row - 1, spot + 2 * row + 2];
        evenness * evenness * corners.iter().map(|&corner| self.blind[corner]).product::<f32>()
    }

    /// A cell of a pair that holds at most one mine, and that no number will ever tell apart.
    /// Opening it now risks only a toss that cannot be avoided, and may teach something.
    pub(crate) fn unavoidable_toss(&self, board: &Board, odds: &Odds) -> Option<Spot> {
        let is_toss = |spot: Spot, along, across| {
            let toss = self.coin_toss(odds, spot, along, across);
            toss > 0.0
                && self.hidden_pair(spot, along, across) == 1.0
                && self.doubt[spot] <= toss / 2.0 * (1.0 + TOLERANCE)
        };
        self.watched
            .iter()
            .copied()
            .find(|&spot| is_toss(spot, 1, board.stride) || is_toss(spot, board.stride, 1))
    }
}
