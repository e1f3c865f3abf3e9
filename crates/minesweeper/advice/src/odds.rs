use crate::cells::Cells;
use minesweeper::{Grid, Point};
use serde::{Deserialize, Serialize};

/// The chance of a mine in each cell, as closely as a page shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Odds {
    per_cents: Cells,
    pub exact: bool,
    /// The cell to open, if it was asked for and there is one.
    pub best: Option<Point>,
}

impl Odds {
    const OPEN: u8 = 101;

    /// `chance` gives `None` for an open cell.
    pub fn new(
        grid: Grid,
        chance: impl Fn(Point) -> Option<f64>,
        exact: bool,
        best: Option<Point>,
    ) -> Self {
        let values = grid.points().map(|at| chance(at).map_or(Self::OPEN, per_cent)).collect();
        Self { per_cents: Cells { grid, values }, exact, best }
    }

    /// `None` for an open cell. It is 0 or 100 only when that is proved.
    pub fn per_cent(&self, at: Point) -> Option<u8> {
        let Cells { grid, values } = &self.per_cents;
        let per_cent = grid.contains(at).then(|| values[grid.index(at)]);
        per_cent.filter(|&per_cent| per_cent != Self::OPEN)
    }
}

/// Rounds a chance, but never to a certainty that it is not.
pub fn per_cent(chance: f64) -> u8 {
    let rounded = (chance * 100.0 + 0.5) as u8;
    if chance > 0.0 && chance < 1.0 { rounded.clamp(1, 99) } else { rounded }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn doubt_is_never_rounded_to_certainty() {
        assert_eq!([0.0, 1e-9, 0.125, 0.9999, 1.0].map(per_cent), [0, 1, 13, 99, 100]);
    }
}
