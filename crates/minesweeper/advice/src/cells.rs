//! A byte for each cell. It travels in runs, so a large board that is mostly closed is short.

use minesweeper::Grid;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cells {
    pub(crate) grid: Grid,
    /// Row by row.
    pub(crate) values: Vec<u8>,
}

/// Columns, rows, and each run's length and value.
type Runs = (u16, u16, Vec<(u32, u8)>);

impl Serialize for Cells {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let runs = self.values.chunk_by(u8::eq).map(|run| (run.len() as u32, run[0]));
        let runs: Runs = (self.grid.cols(), self.grid.rows(), runs.collect());
        runs.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Cells {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        expand(Runs::deserialize(deserializer)?)
            .ok_or_else(|| D::Error::custom("the runs do not fill a board"))
    }
}

fn expand((cols, rows, runs): Runs) -> Option<Cells> {
    let grid = Grid::new(cols.into(), rows.into()).ok()?;
    let mut values = vec![0; grid.cells()];
    let mut rest = &mut values[..];
    for (length, value) in runs {
        rest.split_off_mut(..length as usize)?.fill(value);
    }
    rest.is_empty().then_some(Cells { grid, values })
}
